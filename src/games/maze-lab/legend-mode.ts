import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { MEANINGS, swappedLegend, type Legend, type Meaning } from '../../maze/legend.js';
import type { Gestures } from '../../shell/input/input.js';
import type { Action } from '../../ui/button.js';
import { CHECK, SWAP, UNDO } from '../../ui/icons.js';
import type { Bench, Mode } from './mode.js';
import type { Picture } from './view.js';

export interface LegendLinks {
  legend: Legend;
  /** Reads the text again onto the board, or says why these meanings give no maze. */
  apply(legend: Legend): unknown;
  /** What is wrong with the maze on the board, if anything. */
  flaw(): string | undefined;
  /** Brings back the maze from before the text was read. */
  undo(): void;
}

/** A maze that was read from text is on the board, beside a menu for each of its symbols. */
export class LegendMode implements Mode {
  readonly gestures: Gestures;
  readonly #bench: Bench;
  readonly #links: LegendLinks;
  #legend: Legend;

  constructor(bench: Bench, links: LegendLinks) {
    this.#bench = bench;
    this.#links = links;
    this.#legend = links.legend;
    this.gestures = bench.lens.gestures;
  }

  goal(): string {
    return [this.#links.flaw(), this.#bench.t('checkSymbols')].filter(Boolean).join(' ');
  }

  picture(): Picture {
    return { maze: this.#bench.drawing.maze };
  }

  panel(): unknown {
    const { t } = this.#bench;
    const entry = ([symbol, meaning]: [string, Meaning]): TemplateResult => {
      const pick = (event: Event): void => {
        const chosen = MEANINGS[(event.target as HTMLSelectElement).selectedIndex];
        this.#use(new Map(this.#legend).set(symbol, chosen));
      };
      const option = (each: Meaning): TemplateResult =>
        html`<option .selected=${live(each === meaning)}>${t(`tool.${each}`)}</option>`;
      return html`<label>
        <code>${symbol === ' ' ? '␣' : symbol}</code>
        <select aria-label=${symbol === ' ' ? t('blank') : symbol} @change=${pick}>
          ${MEANINGS.map(option)}
        </select>
      </label>`;
    };
    return html`<div class="legend">${[...this.#legend].map(entry)}</div>`;
  }

  tools(): Action[] {
    const { t, leave } = this.#bench;
    const undo = (): void => {
      leave();
      this.#links.undo();
    };
    return [
      { label: t('undo'), icon: UNDO, look: 'flip', run: undo },
      { label: t('swapWalls'), icon: SWAP, run: () => this.#use(swappedLegend(this.#legend)) },
      { label: t('done'), icon: CHECK, look: 'primary', run: leave },
    ];
  }

  key({ key }: KeyboardEvent): boolean {
    const done = key === 'Escape' || key === 'Enter';
    if (done) this.#bench.leave();
    return done;
  }

  #use(legend: Legend): void {
    this.#legend = legend;
    this.#links.apply(legend);
    this.#bench.respond('tap');
  }
}
