import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { runLeague, type Standing } from '../../../coding/arena/league.js';
import { playBoards, withRunner, type Player } from '../../../coding/arena/players.js';
import { contestOf, type Exercise } from '../../../coding/challenges/challenges.js';
import { button } from '../../../ui/button.js';
import { download } from '../../../ui/files.js';
import { CLOSE, DOWNLOAD, icon, WATCH } from '../../../ui/icons.js';
import { spreadsheetText } from '../../../ui/spreadsheet.js';
import type { Page } from '../../frame/page.js';
import type { Contest } from '../../../coding/arena/collections.js';
import { watch } from './watch.js';
import type { ArenaWords } from './words.js';

const PODIUM = 3;

/** One league, from its first game to its final table. */
export class LeagueView {
  running = true;
  readonly #page: Page;
  readonly #words: ArenaWords;
  readonly #exercise: Exercise;
  readonly #round: number;
  readonly #life = new AbortController();
  #watching?: AbortController;
  #table: Standing[] = [];
  #all = 1;

  constructor(page: Page, words: ArenaWords, { entrants, game, round }: Contest) {
    this.#page = page;
    this.#words = words;
    this.#round = round;
    this.#exercise = contestOf(game, String(round));
    const progress = (table: Standing[], all: number): void => {
      [this.#table, this.#all] = [table, all];
      page.requestUpdate();
    };
    // If Python cannot start, the page says so itself.
    void runLeague(entrants, game, { seed: String(round), signal: this.#life.signal, progress })
      .catch(() => undefined)
      .then(() => this.#finish());
  }

  stop(): void {
    this.#life.abort();
    this.#watching?.abort();
    this.#finish();
  }

  render(): TemplateResult {
    const { t, say } = this.#words;
    const { id, challenge, boards } = this.#exercise;
    const table = this.#table;
    const done = table.length === this.#all;
    const title = challenge
      ? say({ key: `opt.challenge.${id}` })
      : `${say({ key: `family.${id}` })} · ${t('round', { n: this.#round })}`;
    const played = t('played', { n: table.length, all: this.#all });
    const row = (standing: Standing): unknown =>
      guard([standing.rank, this.#page.language], () => this.#row(standing));
    return html`<section class="sheet league">
      <div class="row spread">
        <h2>${title}</h2>
        ${this.running ? button({ label: t('stop'), icon: CLOSE, run: () => this.stop() }) : button({ label: t('saveTable'), icon: DOWNLOAD, look: 'quiet', run: () => this.#save() })}
      </div>
      <p class="unseen" role="status">${done ? played : nothing}</p>
      ${done ? this.#podium() : html`<label class="progress">${played}<progress max=${this.#all} value=${table.length}></progress></label>`}
      <p class="soft ranking">
        ${this.#scored ? t('ranking.apples', { n: boards[0].target ?? 0 }) : t('ranking.moves')}
      </p>
      <div class="scroller">
        <table>
          <thead>
            <tr>
              <th scope="col">${t('rank')}</th>
              <th scope="col" class="who">${t('blocks.name')}</th>
              ${this.#figures.map((name) => html`<th scope="col">${name}</th>`)}
              <th scope="colgroup" colspan=${boards.length}>${t('games')}</th>
            </tr>
          </thead>
          <tbody>
            ${repeat(table, ({ player }) => player, row)}
          </tbody>
        </table>
      </div>
    </section>`;
  }

  get #scored(): boolean {
    return this.#table.some(({ score }) => score !== null);
  }

  get #figures(): string[] {
    const { t } = this.#words;
    return this.#scored ? [t('survived'), t('apples')] : [t('boardsWon'), t('movesUsed')];
  }

  #finish(): void {
    this.running = false;
    this.#page.requestUpdate();
  }

  /** The best of the programs. The built-in players are only there to be measured against. */
  #podium(): unknown {
    const programs = this.#table.filter(({ player }) => 'program' in player);
    const best = programs.filter(({ forfeit, won, score }) => !forfeit && (won || score));
    if (programs.length < PODIUM || !best.length) return nothing;
    const step = (rank: number): TemplateResult => {
      const names = best
        .filter((each) => each.rank === rank)
        .map(({ player }) => this.#words.nameOf(player));
      return html`<li class="place-${rank}">
        <strong dir="auto">${names.join(', ')}</strong><span>${rank}</span>
      </li>`;
    };
    return html`<ol class="podium">
      ${[...new Set(best.slice(0, PODIUM).map(({ rank }) => rank))].map(step)}
    </ol>`;
  }

  #row(standing: Standing): TemplateResult {
    const { player, rank, won, moves, score, forfeit, unchecked, boards } = standing;
    const { t, nameOf, reason } = this.#words;
    const name = nameOf(player);
    const all = this.#exercise.boards.length;
    const game = ({ won, count, score }: Standing['boards'][number], n: number): TemplateResult => {
      const figure = score ?? (won ? count : '');
      const [good, bad] =
        score === null
          ? (['watchWon', 'watchLost'] as const)
          : (['watchSurvive', 'watchCrash'] as const);
      const label = `${figure} ${t(won ? good : bad, { name, n: n + 1 })}`;
      return html`<td class="game">
        <button
          type="button"
          class=${won ? 'won' : 'lost'}
          aria-label=${label}
          @click=${() => this.#watch(player, n)}
        >
          ${won ? nothing : icon(CLOSE)}${figure}
        </button>
      </td>`;
    };
    const look = {
      label: t('watchLost', { name, n: boards.length }),
      icon: WATCH,
      look: 'bare quiet',
      run: () => this.#watch(player, boards.length - 1),
    };
    return html`<tr class=${'strategy' in player ? 'built-in' : ''}>
      <td class="rank">${forfeit || unchecked || !rank ? '–' : rank}</td>
      <th scope="row" class="who">
        <bdi>${name}</bdi>
        ${'strategy' in player ? html`<span class="soft">${t('builtIn')}</span>` : nothing}
      </th>
      ${
        unchecked
          ? html`<td colspan=${all + 2} class="forfeit"><div>${t('unchecked')}</div></td>`
          : forfeit
            ? html`<td colspan=${all + 2} class="forfeit">
                <div>
                  <span><strong>${t('forfeit')}</strong> ${reason(forfeit)}</span>${button(look)}
                </div>
              </td>`
            : html`<td><bdi>${won} / ${all}</bdi></td>
                <td>${score ?? (won ? moves : '–')}</td>
                ${boards.map(game)}`
      }
    </tr>`;
  }

  async #watch(player: Player, board: number): Promise<void> {
    const { t, nameOf } = this.#words;
    const exercise = this.#exercise;
    this.#watching?.abort();
    const { signal } = (this.#watching = new AbortController());
    if ('program' in player) this.#page.notify(t('preparing'));
    const verdict = await withRunner(signal, (runner) =>
      playBoards(runner, player, exercise, true),
    ).catch(() => undefined);
    if (!verdict || signal.aborted) return;
    this.#page.notify('');
    const captions = verdict.boards.map(({ won, count, score }) =>
      this.#scored
        ? t('applesIn', { apples: score ?? 0, n: count })
        : t(won ? 'wonIn' : 'notWon', { n: count }),
    );
    const showing = { exercise, results: verdict.boards, captions, board };
    await watch(this.#page, nameOf(player), showing, 'program' in player ? player : {});
  }

  #save(): void {
    const { t, nameOf, reason } = this.#words;
    const head = [t('rank'), t('blocks.name'), ...this.#figures, t('forfeit')];
    const rows = this.#table.map(({ player, rank, won, moves, score, forfeit, unchecked }) =>
      forfeit || unchecked
        ? ['', nameOf(player), '', '', forfeit ? reason(forfeit) : t('unchecked')]
        : [rank || '', nameOf(player), won, score ?? moves, ''],
    );
    download(`${this.#exercise.id}.csv`, spreadsheetText([head, ...rows]), 'text/csv');
  }
}
