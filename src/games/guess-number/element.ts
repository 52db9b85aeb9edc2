import { html, unsafeCSS, type CSSResultGroup } from 'lit';
import { live } from 'lit/directives/live.js';
import { clamp } from '../../core/grid.js';
import type { Advice } from '../../core/rules.js';
import { withOptions } from '../../shell/element/attributes.js';
import type { Pointed } from '../../shell/journey/guide.js';
import { button, type Action } from '../../ui/button.js';
import { GameElement } from '../../shell/element/game-element.js';
import { CHECK, DOWN, UP } from '../../ui/icons.js';
import { digitOf, type Gestures, type Press } from '../../shell/input/input.js';
import type { Change } from '../../shell/element/engine-controller.js';
import type { Layers } from '../../shell/canvas/frame.js';
import type { Demo } from '../../shell/watch/step-player.js';
import type { Stat } from '../../shell/element/surface.js';
import { searchDemo } from './demo.js';
import entryCss from './entry.css?inline';
import { game } from './game.js';
import { numberAt, pointOf, reaches, roundStep } from './ruler.js';
import {
  ANSWERS,
  found,
  mostGuesses,
  possible,
  type Answer,
  type Options,
  type State,
} from './rules.js';
import { contradiction } from './solver.js';
import type { Text } from '../../compiled/en/guess-number.js';
import { paintScene } from './view.js';

const LESS = 'M5 12h14';
const MORE = 'M5 12h14m-7-7v14';
const ICONS = { low: UP, right: CHECK, high: DOWN };
const PITCHES = { low: 0.8, right: 1, high: 1.5 };
const ANSWER_KEYS: Record<string, Answer | undefined> = {
  ArrowUp: 'low',
  ArrowRight: 'low',
  ArrowDown: 'high',
  ArrowLeft: 'high',
  Enter: 'right',
};

export class GuessNumber extends withOptions(GameElement<State, Options, Text>, game) {
  static override styles: CSSResultGroup = [GameElement.styles, unsafeCSS(entryCss)];

  /** The next guess as it stands in the field, which may not be a number yet. */
  #entry = '';
  /** Digits typed on the board add to the entry; otherwise the next one replaces it. */
  #typing = false;
  #sliding = false;
  /** The last change that moved the number line, as the computer's question does not. */
  #zoom!: Change<State>;

  protected changed(change: Change<State>): void {
    const { kind, by, previous } = change;
    const { state } = this;
    const last = state.clues.at(-1);
    if (by === 'player') this.#zoom = kind === 'start' ? { ...change, previous: state } : change;
    this.#entry = String(clamp(last?.guess ?? 1, state.low, state.high));
    this.#typing = false;
    if (kind !== 'move') return;
    if (last && by === 'player') this.sound.play('pop', PITCHES[last.answer]);
    if (state.secret || state.asked) this.announce(this.#speech());
    if (state.secret && possible(state) === possible(previous) && !found(state)) {
      this.tell({ text: this.t('wasted', { low: state.low, high: state.high }) });
    } else if (!state.asked && (state.secret || this.status !== 'playing')) {
      this.announce(this.goal());
    }
  }

  protected override hinted({ move }: Advice): void {
    this.#entry = move;
    this.#typing = false;
  }

  protected override pointAt({ move }: Advice): Pointed {
    return move === this.#entry ? '.entry .primary' : pointOf(this.stage, this.state, +move);
  }

  protected paint(layers: Layers): void {
    const { state } = this;
    const card = found(state) ? state.low : 0;
    paintScene(layers, {
      known: state,
      before: this.#zoom.previous,
      at: this.#zoom.at,
      card,
      pin: card || (state.secret ? this.#guess : state.asked),
      says: this.#speech(),
    });
  }

  protected override goal(): string {
    const { t, state } = this;
    const { max, low, high, secret, clues } = state;
    const n = this.#guess;
    if (found(state)) return t('foundIn', { n: low, count: clues.length });
    if (!possible(state)) return this.locale.text(contradiction(state));
    if (!secret) return t('goal.computer', { max, most: mostGuesses(max) });
    if (n && (n < low || n > high)) return t('ruledOut', { n, low, high });
    if (this.#entry && !n) return t('notNumber', { max });
    if (!clues.length) return t('goal.player', { max });
    return low < high ? t('between', { low, high }) : t('oneLeft');
  }

  protected override verdict(): string {
    if (this.state.secret) return super.verdict();
    return this.t(this.status === 'won' ? 'gotIt' : 'impossible');
  }

  protected override stats(): Stat[] {
    const { t, state } = this;
    return [
      [t('guesses'), state.clues.length + (state.asked ? 1 : 0)],
      [t(state.secret ? 'par' : 'atMost'), mostGuesses(state.max)],
      [t('possible'), possible(state)],
    ];
  }

  protected override panel(): unknown {
    const { t, state } = this;
    if (!state.secret) {
      const reply = (answer: Answer): Action => ({
        label: t(answer),
        icon: ICONS[answer],
        look: answer === 'right' ? 'primary' : '',
        run: () => this.input(answer),
      });
      return html`<div class="entry">${ANSWERS.map(reply).map(button)}</div>`;
    }
    const type = (event: Event): void => this.#enter((event.target as HTMLInputElement).value);
    const confirm = (event: KeyboardEvent): void => {
      if (event.key !== 'Enter' || event.repeat) return;
      // The key's own click would land on whichever button gets the focus next.
      event.preventDefault();
      const field = event.target as HTMLInputElement;
      this.#confirm();
      // The next guess is typed over this one.
      if (this.playersTurn) void this.updateComplete.then(() => field.select());
    };
    return html`<div class="entry" dir="ltr">
      ${button({ label: t('less'), icon: LESS, look: 'bare', repeats: true, run: () => this.#nudge(-1) })}
      <input
        type="number"
        inputmode="numeric"
        min="1"
        max=${state.max}
        aria-label=${t('yourGuess')}
        .value=${live(this.#entry)}
        @input=${type}
        @keydown=${confirm}
        @focus=${(event: Event) => (event.target as HTMLInputElement).select()}
      />
      ${button({ label: t('more'), icon: MORE, look: 'bare', repeats: true, run: () => this.#nudge(1) })}
      ${button({ label: t('guess'), icon: CHECK, look: 'primary', run: () => this.#confirm() })}
    </div>`;
  }

  protected override describe(): string {
    return `${this.t('title')}. ${this.#speech()}`;
  }

  protected override gestures(): Gestures {
    if (!this.state.secret || !this.playersTurn) return {};
    const drag = ({ x }: Press): void => {
      if (this.#sliding) this.#slide(numberAt(this.stage, this.state, x));
    };
    const press = (at: Press): void => {
      this.#sliding = reaches(this.stage, at.y);
      drag(at);
    };
    return { press, drag };
  }

  protected override onKey(event: KeyboardEvent): boolean {
    const { key } = event;
    const { state } = this;
    if (this.status !== 'playing') return false;
    if (!state.secret) {
      const answer = ANSWER_KEYS[key];
      if (answer) this.input(answer);
      return !!answer;
    }
    const leap = roundStep(possible(state) / 10);
    const by = { ArrowLeft: -1, ArrowRight: 1, ArrowDown: -leap, ArrowUp: leap }[key];
    const digit = digitOf(event);
    if (by) this.#nudge(by);
    else if (key === 'Home' || key === 'End') this.#slide(key === 'End' ? state.high : state.low);
    else if (key === 'Enter') this.#confirm();
    else if (key === 'Backspace') this.#enter(this.#entry.slice(0, -1), true);
    else if (digit < 0) return false;
    else this.#enter(((this.#typing ? this.#entry : '') + digit).slice(0, 8), true);
    return true;
  }

  protected override demos(): Demo[] {
    return [searchDemo(this.t, this.state)];
  }

  /** The entry as a number that may be guessed, or 0. */
  get #guess(): number {
    const n = +this.#entry;
    return Number.isInteger(n) && n > 0 && n <= this.state.max ? n : 0;
  }

  /** What the owl says. */
  #speech(): string {
    const { t, state } = this;
    const last = state.clues.at(-1);
    if (state.asked) return t(possible(state) > 1 ? 'ask' : 'sure', { n: state.asked });
    if (!possible(state)) return t('puzzled');
    return last ? t(`is.${last.answer}`, { n: last.guess }) : t('think');
  }

  #enter(text: string, typing = false): void {
    this.#entry = text;
    this.#typing = typing;
    this.tell();
  }

  #slide(n: number): void {
    if (String(n) === this.#entry) return;
    const { low, high } = this.state;
    this.#enter(String(n));
    this.sound.tone({ hz: 400 + 400 * clamp((n - low) / (high - low + 1), 0, 1), ms: 30 });
    this.announce(n < low || n > high ? this.goal() : this.#entry);
  }

  #nudge(by: number): void {
    this.#slide(clamp(Math.round(+this.#entry) + by, 1, this.state.max));
  }

  #confirm(): void {
    this.#typing = false;
    if (!this.#guess) this.tell({ text: this.t('notNumber', { max: this.state.max }) });
    this.input(String(this.#guess));
  }
}
