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
    if (this.duel.bouts.length) await this.#watch(0);
  }

  render(): TemplateResult {
    const { t } = this.#words;
    const { bouts, unchecked } = this.duel;
    if (unchecked) return html`<p class="problem">${t('unchecked')}</p>`;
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
    const { t, reason } = this.#words;
    const winners = [...this.#seen].map((n) => this.duel.bouts[n].winner);
    const [first, second, draws] = [0, 1, null].map(
      (side) => winners.filter((winner) => winner === side).length,
    );
    const { forfeits } = this.duel;
    const stands = (side: number): number => Number(!forfeits.some((each) => each.side === side));
    const lead = forfeits.length ? stands(1) - stands(0) : second - first;
    const result = lead ? t('duelResult', { name: this.#names[Number(lead > 0)] }) : t('duelDrawn');
    const blames = forfeits.map((each) =>
      this.#blame(each.side, `${t('forfeit')} ${reason(each)}`),
    );
    return html`<p class="score">
        <bdi>${this.#names[0]}</bdi><strong>${first}</strong>:<strong>${second}</strong
        ><bdi>${this.#names[1]}</bdi>
        <small
          >${draws ? t('draws', { n: draws }) : nothing} ${this.#isOver ? result : nothing}</small
        >
      </p>
      ${this.#isOver ? blames : nothing}`;
  }

  #blame(side: number, why: string): TemplateResult {
    return html`<p class="problem"><bdi>${this.#names[side]}</bdi> – ${why}</p>`;
  }

  #outcome(n: number): TemplateResult {
    const { winner, foul } = this.duel.bouts[n];
    return html`<p><strong>${this.#ending(n)}</strong></p>
      ${foul ? this.#blame(1 - Number(winner), this.#words.say(foul)) : nothing}`;
  }

  #watch(n: number): Promise<void> {
    const { t } = this.#words;
    const { exercise, bouts } = this.duel;
    const { first, result } = bouts[n];
    const sides = { first: this.#names[first], second: this.#names[1 - first] };
    const isFlood = exercise.family === 'flood';
    const caption = t(isFlood ? 'sides.flood' : 'sides.bachet', sides);
    const next = { label: t('nextGame'), icon: FORWARD, run: () => this.#watch(n + 1) };
    const footer = (): TemplateResult =>
      html`<footer class="duel">
        <div role="status">${this.#seen.has(n) ? this.#outcome(n) : nothing} ${this.#score()}</div>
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
      names: [sides.first, sides.second],
      // A game of matches has only a few moves.
      speed: isFlood ? 1 : 0,
    };
    return watch(this.#page, t('gameOf', { n: n + 1, all: bouts.length }), showing, {
      ended,
      footer,
    });
  }
}
