import { html, unsafeCSS, type TemplateResult } from 'lit';
import { contests } from '../../../coding/arena/collections.js';
import { FAMILY_NAMES } from '../../../coding/challenges/families.js';
import { LIMITS } from '../../../coding/runtime/limits.js';
import { pythonStatePanel } from '../../../coding/runtime/panels.js';
import { holdSandbox, sandbox } from '../../../coding/runtime/sandbox.js';
import { pythonSource } from '../../../coding/runtime/source.js';
import { define } from '../../../shell/element/define.js';
import { button } from '../../../ui/button.js';
import { PLAY } from '../../../ui/icons.js';
import { pageStyles } from '../../frame/page-styles.js';
import { Page } from '../../frame/page.js';
import { replaceAddress, type RouteTo } from '../../frame/routes.js';
import styles from './arena.css?inline';
import { DuelView } from './duel-view.js';
import { LeagueView } from './league-view.js';
import { Setup } from './setup.js';
import { arenaWords } from './words.js';

const TEACHERS = 'class';
const MINE = 'mine';

const familyNamed = (name?: string): string | undefined =>
  FAMILY_NAMES.find((family) => family === name);

/** If Python cannot start, its panel says so. */
const boot = (): Promise<void> => sandbox().booted.catch(() => undefined);

/**
 * With no key, the teacher's list. The attributes `game` and `program`, which the tag gives, enter
 * one program in that game's own list. Every list but the teacher's plays at once.
 */
export class ArenaPage extends Page<RouteTo<'arena'>> {
  static override styles = [pageStyles, unsafeCSS(styles)];
  override layout: Page['layout'] = 'wide';
  readonly #words = arenaWords(this);
  readonly #duel = new DuelView(this, this.#words);
  #setup!: Setup;
  #league?: LeagueView;

  protected override async open(): Promise<void> {
    const { key = TEACHERS, attributes = {} } = this.route;
    const family = familyNamed(attributes.game);
    const list = family ?? key;
    this.#setup = new Setup(this, this.#words, await this.liveRow(contests, list).opened);
    if (family) this.#enter(family, attributes.program ?? '');
    if (familyNamed(list)) this.back = { page: 'game', tag: 'code-lab' };
    this.#startPython();
    if (list !== TEACHERS) this.#startLeague();
  }

  protected heading(): string {
    return this.#words.t('arena');
  }

  protected body(): TemplateResult {
    const { t, say } = this.#words;
    const run = (): void => this.#startLeague();
    return html`<div class="arena">
      ${pythonStatePanel(say, boot)} ${this.#league?.render()}
      ${this.#setup.render(button({ label: t('startLeague'), icon: PLAY, look: 'primary', run }))}
      ${this.#duel.render(this.#setup.contest)}
    </div>`;
  }

  #enter(family: string, text: string): void {
    const program = text.slice(0, LIMITS.program + 1);
    const name = this.#words.t('mine');
    this.#setup.change(({ entrants }) => {
      const mine = { name, ...entrants.find(({ id }) => id === MINE), id: MINE, program };
      return { game: family, entrants: [mine, ...entrants.filter(({ id }) => id !== MINE)] };
    });
    replaceAddress({ page: 'arena', key: family });
  }

  #startPython(): void {
    const release = holdSandbox();
    pythonSource.addEventListener('change', this.refresh);
    this.keep({
      close: () => {
        this.#league?.stop();
        this.#duel.stop();
        pythonSource.removeEventListener('change', this.refresh);
        release();
      },
    });
    void boot();
  }

  #startLeague(): void {
    this.#league?.stop();
    this.#league = new LeagueView(this, this.#words, this.#setup.contest);
    this.requestUpdate();
    scrollTo(0, 0);
  }
}

define('recess-arena-page', ArenaPage);
