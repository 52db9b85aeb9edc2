import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { texts } from '../../compiled/en/progress.js';
import { range } from '../../core/grid.js';
import { button } from '../../ui/button.js';
import { download, fileButton, readText } from '../../ui/files.js';
import { CHECK, DOWNLOAD, NEW, PENCIL, TRASH } from '../../ui/icons.js';
import { readBackup } from '../../storage/backup-file.js';
import { erasePlayer, mergeBackup, writeBackup } from '../../storage/backup.js';
import type { Row } from '../../storage/collection.js';
import { newId } from '../../storage/database.js';
import { players, type Player } from '../../storage/players/collections.js';
import { currentPlayer, FIRST_PLAYER } from '../../storage/players/scope.js';
import { problem } from '../frame/page-parts.js';
import { valueOf } from '../../ui/fields.js';
import type { PageFunction } from '../frame/view.js';
import '../play/progress/star-count.css';
import './players.css';
import { COLLECTIONS } from './all-collections.js';
import { avatar, AVATAR_COUNT } from '../frame/avatar.js';

const NAME_LIMIT = 30;

const newPlayer = (avatar: number): Player => ({
  name: '',
  avatar,
  person: newId(),
  joined: Date.now(),
});

/** `#/players`. The app also shows it in place of any page, while it does not know who is playing. */
const playersPage: PageFunction = (page, route) => {
  const t = page.translator(texts);
  const { roster } = page;
  const unnamed = { id: FIRST_PLAYER, updated: 0, value: { ...newPlayer(0), joined: 0 } };
  const everybody = (): Row<Player>[] =>
    roster.all?.length === 0 ? [unnamed] : (roster.all ?? []);
  const nameOf = ({ id, value }: Row<Player>): string =>
    value.name.trim() || t('player', { n: everybody().findIndex((row) => row.id === id) + 1 });
  let failure: unknown;

  const attempt = async (work: () => Promise<unknown>): Promise<void> => {
    failure = undefined;
    await work().catch((error: unknown) => (failure = error));
    page.requestUpdate();
  };
  const change = ({ id, value }: Row<Player>, changes: Partial<Player>): Promise<void> =>
    attempt(() => players.update(id, (now) => ({ ...(now ?? value), ...changes })));
  const fileOf = (player: string): Promise<Blob> =>
    writeBackup(undefined, { player, collections: COLLECTIONS });
  const bringIn = async (file: Blob): Promise<void> =>
    mergeBackup(await readBackup(file, readText), COLLECTIONS);

  const choose = ({ id }: Row<Player>): void => {
    if (route.name === 'players') history.replaceState(null, '', '#/');
    roster.choose(id);
    if (id === currentPlayer()) page.reopen();
  };

  const carry = async (row: Row<Player>): Promise<void> => {
    await change(row, {});
    download(`recess-${nameOf(row)}.json`, await fileOf(row.id), 'application/json');
  };

  const remove = async (row: Row<Player>): Promise<void> => {
    const [name, file] = [nameOf(row), await fileOf(row.id)];
    page.dialogs.close();
    await erasePlayer({ player: row.id, collections: COLLECTIONS });
    page.notify(t('playerRemoved', { name }), () => attempt(() => bringIn(file)));
  };

  const edit = (opened: Row<Player>): void => {
    const row = { ...opened };
    const set = (changes: Partial<Player>): void => {
      void change(row, changes);
      row.value = { ...row.value, ...changes };
      page.requestUpdate();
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
    const removal = { label: t('removePlayer'), icon: TRASH, look: 'danger' };
    page.dialogs.open(
      t('editPlayer'),
      () =>
        html`<label class="field tall">
            <span>${t('playerName')}</span>
            <input
              dir="auto"
              autofocus
              maxlength=${NAME_LIMIT}
              .value=${live(row.value.name)}
              @input=${(event: Event) => set({ name: valueOf(event) })}
              @keyup=${({ key }: KeyboardEvent) => key === 'Enter' && row.value.name && page.dialogs.close()}
            />
          </label>
          <div class="faces">${range(AVATAR_COUNT).map(face)}</div>
          <div class="row">
            ${button({ label: t('carry'), icon: DOWNLOAD, run: () => attempt(() => carry(row)) })}
            ${row.id === currentPlayer() ? nothing : button({ ...removal, run: () => attempt(() => remove(row)) })}
          </div>
          <footer>
            ${button({ label: t('done'), icon: CHECK, look: 'primary', run: page.dialogs.close })}
          </footer>`,
    );
  };

  const add = (): void => {
    const all = everybody();
    const value = newPlayer(all.length % AVATAR_COUNT);
    const row = { id: value.person, updated: 0, value };
    // What was stored so far is somebody's too.
    void change(all[0], {});
    void change(row, {});
    edit(row);
  };

  const card = (row: Row<Player>): TemplateResult =>
    html`<li>
      <button
        class="btn"
        aria-current=${(!roster.mustAsk && row.id === currentPlayer()) || nothing}
        @click=${() => choose(row)}
      >
        ${avatar(row.value.avatar)}<bdi>${nameOf(row)}</bdi>
      </button>
      ${button({ label: t('editNamed', { name: nameOf(row) }), icon: PENCIL, look: 'bare', run: () => edit(row) })}
    </li>`;

  return {
    title: () => t('whoPlays'),
    body: () =>
      html`<ul class="players">
          ${everybody().map(card)}
        </ul>
        ${problem(page, failure)}
        <div class="row centred">
          ${button({ label: t('addPlayer'), icon: NEW, look: 'primary', disabled: !roster.all, run: add })}
          ${fileButton(t('openPlayer'), '.json', ([file]) => attempt(() => bringIn(file)))}
        </div>
        <p class="soft centred-text">${t('playersText')}</p>`,
  };
};

export default playersPage;
