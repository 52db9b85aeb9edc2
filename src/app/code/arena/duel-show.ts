import { html, nothing, type TemplateResult } from 'lit';
import type { Duel } from '../../../coding/arena/duel.js';
import { button } from '../../../ui/button.js';
import { END, FORWARD, WATCH } from '../../../ui/icons.js';
import type { Page } from '../../frame/page.js';
import { watch } from './watch.js';
import type { ArenaWords } from './words.js';

/** A duel that has been played. Each game's result is kept back until its replay ends. */
export class DuelShow {
  readonly duel: Duel;
  readonly #page: Page;
  readonly #words: ArenaWords;
  readonly #names: string[];
  readonly #seen = new Set<number>();

  constructor(page: Page, words: ArenaWords, duel: Duel, names: string[]) {
    this.duel = duel;
    this.#page = page;
    this.#words = words;
    this.#names =
      names[0] === names[1] ? names.map((name, side) => `${name} (${side + 1})`) : names;
  }

  /** Shows the first game, if there is one to show. */
  async begin(): Promise<void> {
    if (this.duel.bouts.length && !this.duel.forfeit) await this.#watch(0);
  }

  render(): TemplateResult {
    const { t, reason } = this.#words;
    const { bouts, forfeit, unchecked } = this.duel;
    if (unchecked) return html`<p class="problem">${t('unchecked')}</p>`;
    if (forfeit) {
      return html`<p class="score">${t('duelWon', { name: this.#names[1 - forfeit.side] })}</p>
        <p class="problem">
          <bdi>${this.#names[forfeit.side]}</bdi> – ${t('forfeit')} ${reason(forfeit)}
        </p>`;
    }
    const game = (_: unknown, n: number): TemplateResult => {
      const label = this.#seen.has(n)
        ? `${n + 1}. ${this.#ending(n)}`
        : t('watchGame', { n: n + 1 });
      return button({ label, icon: WATCH, run: () => this.#watch(n) });
    };
    const reveal = (): void => {
      for (const n of bouts.keys()) this.#seen.add(n);
      this.#page.requestUpdate();
    };
    return html`${this.#score()}
      <div class="row centred">
        ${bouts.map(game)}
        ${this.#isOver ? nothing : button({ label: t('showResult'), icon: END, look: 'quiet flip', run: reveal })}
      </div>`;
  }

  get #isOver(): boolean {
    return this.#seen.size === this.duel.bouts.length;
  }

  #ending(n: number): string {
    const { winner } = this.duel.bouts[n];
    const { t } = this.#words;
    return winner === null ? t('drawn') : t('duelWon', { name: this.#names[winner] });
  }

  /** Of the games that have been seen. */
  #score(): TemplateResult {
    const { t } = this.#words;
    const winners = [...this.#seen].map((n) => this.duel.bouts[n].winner);
    const [first, second, draws] = [0, 1, null].map(
      (side) => winners.filter((winner) => winner === side).length,
    );
    const leader = this.#names[Number(second > first)];
    const result = first === second ? t('duelDrawn') : t('duelResult', { name: leader });
    return html`<p class="score">
      <bdi>${this.#names[0]}</bdi><strong>${first}</strong>:<strong>${second}</strong
      ><bdi>${this.#names[1]}</bdi>
      <small
        >${draws ? t('draws', { n: draws }) : nothing} ${this.#isOver ? result : nothing}</small
      >
    </p>`;
  }

  #watch(n: number): Promise<void> {
    const { t } = this.#words;
    const { exercise, bouts } = this.duel;
    const { first, result } = bouts[n];
    const sides = { first: this.#names[first], second: this.#names[1 - first] };
    const caption = t(exercise.family === 'flood' ? 'sides.flood' : 'sides.bachet', sides);
    const next = { label: t('nextGame'), icon: FORWARD, run: () => this.#watch(n + 1) };
    const footer = (): TemplateResult =>
      html`<footer class="duel">
        <div role="status">
          ${this.#seen.has(n) ? html`<p><strong>${this.#ending(n)}</strong></p>` : nothing}
          ${this.#score()}
        </div>
        ${n + 1 < bouts.length ? button({ ...next, look: this.#seen.has(n) ? 'primary flip' : 'flip' }) : nothing}
      </footer>`;
    const ended = (): void => {
      if (this.#seen.has(n)) return;
      this.#seen.add(n);
      this.#page.requestUpdate();
    };
    const showing = {
      exercise: { ...exercise, boards: [result.board] },
      results: [result],
      captions: [caption],
      board: 0,
    };
    return watch(this.#page, t('gameOf', { n: n + 1, all: bouts.length }), showing, {
      ended,
      footer,
    });
  }
}
