import { html, nothing, unsafeCSS, type TemplateResult } from 'lit';
import { texts } from '../../compiled/en/progress.js';
import { range } from '../../core/grid.js';
import { define } from '../../shell/element/define.js';
import { readBackup } from '../../storage/backup-file.js';
import { writeBackup } from '../../storage/backup.js';
import { deletePlayer } from '../../storage/bin.js';
import type { Row } from '../../storage/collection.js';
import { newId } from '../../storage/ids.js';
import { players, type Player } from '../../storage/players/collections.js';
import { currentPlayer, FIRST_PLAYER } from '../../storage/players/scope.js';
import { button } from '../../ui/button.js';
import { textField } from '../../ui/fields.js';
import { downloadOwn, fileButton, readText, onFileDrop } from '../../ui/files.js';
import { CHECK, DOWNLOAD, NEW, PENCIL, TRASH } from '../../ui/icons.js';
import { avatar, AVATAR_COUNT } from '../frame/avatar.js';
import { wordsOf } from '../frame/page-parts.js';
import { pageStyles } from '../frame/page-styles.js';
import { Page } from '../frame/page.js';
import { parseRoute, replaceAddress, type RouteTo } from '../frame/routes.js';
import { onHandOver } from '../launch/hand-over.js';
import { COLLECTIONS } from './all-collections.js';
import { importBackup } from './importing.js';
import css from './players.css?inline';
import { offerUndo, RecentlyDeleted } from './recently-deleted.js';

const NAME_LIMIT = 30;

const newPlayer = (avatar: number): Player => ({
  name: '',
  avatar,
  person: newId(),
  joined: Date.now(),
});

/** The app also shows it in place of any page, while it does not know who is playing. */
export class PlayersPage extends Page<RouteTo<'players'>> {
  static override styles = [pageStyles, unsafeCSS(css)];
  readonly #t = this.translator(texts);
  readonly #common = wordsOf(this);
  readonly #unnamed = { id: FIRST_PLAYER, updated: 0, value: { ...newPlayer(0), joined: 0 } };
  readonly #deleted = new RecentlyDeleted(this, ['player']);
  #failure?: unknown;
  readonly #bringIn = ([file]: File[]): Promise<void> =>
    this.#attempt(async () =>
      importBackup(this, await readBackup(file, readText), this.#common('playerBroughtIn')),
    );
  override readonly drop = onFileDrop(this.#bringIn);

  protected override open(): void {
    onHandOver(this, this.#bringIn);
  }

  protected heading(): string {
    return this.#t('whoPlays');
  }

  protected body(): TemplateResult {
    const t = this.#t;
    return html`<ul class="players">
        ${this.#everybody.map((row) => this.#card(row))}
      </ul>
      ${this.problem(this.#failure)}
      <div class="row centred">
        ${button({ label: t('addPlayer'), icon: NEW, look: 'primary', disabled: !this.roster.all, run: () => this.#add() })}
        ${fileButton(t('openPlayer'), '', this.#bringIn)}
      </div>
      <p class="soft centred-text">${t('playersText')}</p>
      ${this.#deleted.render()}`;
  }

  get #everybody(): Row<Player>[] {
    const { all } = this.roster;
    return all?.length === 0 ? [this.#unnamed] : (all ?? []);
  }

  #nameOf({ id, value }: Row<Player>): string {
    return (
      value.name.trim() ||
      this.#t('player', { n: this.#everybody.findIndex((row) => row.id === id) + 1 })
    );
  }

  #isAtThisTab({ id }: Row<Player>): boolean {
    return !this.roster.mustAsk && id === currentPlayer();
  }

  async #attempt(work: () => Promise<unknown>): Promise<void> {
    this.#failure = undefined;
    await work().catch((error: unknown) => (this.#failure = error));
    await this.showProblem();
  }

  #change({ id, value }: Row<Player>, changes: Partial<Player>): Promise<void> {
    return this.#attempt(() => players.update(id, (now) => ({ ...(now ?? value), ...changes })));
  }

  #choose({ id }: Row<Player>): void {
    if (parseRoute(location.hash).page === 'players') replaceAddress({ page: 'home' });
    this.roster.choose(id);
    if (id === currentPlayer()) this.reopen();
  }

  #add(): void {
    const all = this.#everybody;
    const value = newPlayer(all.length % AVATAR_COUNT);
    const row = { id: value.person, updated: 0, value };
    // What was stored so far is somebody's too.
    void this.#change(all[0], {});
    void this.#change(row, {});
    this.#edit(row);
  }

  async #carry(row: Row<Player>): Promise<void> {
    await this.#change(row, {});
    const file = await writeBackup({ player: row.id, collections: COLLECTIONS });
    downloadOwn(this.#nameOf(row), 'player', file);
  }

  async #remove(row: Row<Player>): Promise<void> {
    const name = this.#nameOf(row);
    this.dialogs.close();
    await offerUndo(
      this,
      this.#t('playerRemoved', { name }),
      deletePlayer(row.id, name, COLLECTIONS),
    );
  }

  #card(row: Row<Player>): TemplateResult {
    const name = this.#nameOf(row);
    return html`<li>
      <button
        class="btn"
        aria-current=${this.#isAtThisTab(row) || nothing}
        @click=${() => this.#choose(row)}
      >
        ${avatar(row.value.avatar)}<bdi>${name}</bdi>
      </button>
      ${button({ label: this.#t('editNamed', { name }), icon: PENCIL, look: 'bare', run: () => this.#edit(row) })}
    </li>`;
  }

  #edit(opened: Row<Player>): void {
    const t = this.#t;
    const row = { ...opened };
    const set = (changes: Partial<Player>): void => {
      void this.#change(row, changes);
      row.value = { ...row.value, ...changes };
      this.requestUpdate();
    };
    const face = (n: number): TemplateResult =>
      html`<button
        class="btn"
        aria-label=${t('picture', { n: n + 1 })}
        aria-pressed=${row.value.avatar === n}
        @click=${() => set({ avatar: n })}
      >
        ${avatar(n)}
      </button>`;
    const onEnter = (): unknown => row.value.name && this.dialogs.close();
    const removal = {
      label: t('removePlayer'),
      icon: TRASH,
      look: 'danger',
      run: () => this.#attempt(() => this.#remove(row)),
    };
    this.dialogs.open(
      t('editPlayer'),
      () =>
        html`${textField(t('playerName'), row.value.name, NAME_LIMIT, (name) => set({ name }), 0, { autofocus: true, onEnter })}
          <div class="faces">${range(AVATAR_COUNT).map(face)}</div>
          <div class="row">
            ${button({ label: t('carry'), icon: DOWNLOAD, run: () => this.#attempt(() => this.#carry(row)) })}
            ${this.#isAtThisTab(row) || this.#everybody.length < 2 ? nothing : button(removal)}
          </div>
          <footer>
            ${button({ label: t('done'), icon: CHECK, look: 'primary', run: this.dialogs.close })}
          </footer>`,
    );
  }
}

define('recess-players-page', PlayersPage);
