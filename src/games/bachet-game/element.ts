import { html } from 'lit';
import { range } from '../../core/grid.js';
import type { Advice } from '../../core/rules.js';
import { withOptions } from '../../shell/element/attributes.js';
import { centreOf } from '../../shell/canvas/draw.js';
import type { Pointed } from '../../shell/journey/guide.js';
import { button } from '../../ui/button.js';
import type { Cells } from '../../shell/input/cell-grid.js';
import { GameElement } from '../../shell/element/game-element.js';
import { CHECK } from '../../ui/icons.js';
import { digitOf } from '../../shell/input/input.js';
import type { Change } from '../../shell/element/engine-controller.js';
import type { Layers } from '../../shell/canvas/frame.js';
import type { Demo } from '../../shell/watch/step-player.js';
import type { Stat } from '../../shell/element/surface.js';
import { bundleDemo } from './demo.js';
import { game } from './game.js';
import { bundled, lowered, spread, type Layout } from './layout.js';
import { rivalOf, seatHeight } from './rival.js';
import { type Options, type State } from './rules.js';
import type { Text } from '../../compiled/en/bachet-game.js';
import { paintTable, type Slide } from './view.js';

export class BachetGame extends withOptions(GameElement<State, Options, Text>, game) {
  /** The picked matches, each with the time that it lifts. */
  #lifted = new Map<number, number>();
  #inBundles = false;
  #slide?: Slide;

  protected changed({ kind, previous, move, by, at }: Change<State>): void {
    this.#slide = undefined;
    if (kind === 'move') {
      const n = +move;
      const picked = [...this.#lifted.keys()];
      const taken = picked.length === n ? picked : range(n).map((i) => this.state.pile + i);
      this.#slide = { from: this.#layout(previous), taken, away: previous.turn === 1, at };
      this.sound.play('pop', by === 'computer' ? 0.7 : 1);
      this.announce(this.t('took', { who: this.#side(previous.turn), n, left: this.state.pile }));
    }
    this.#lifted = new Map();
    this.#inBundles = false;
  }

  protected override preview(move: string): number {
    this.#liftLast(+move, 300);
    this.sound.play('tap', 0.7);
    return 900 + 60 * +move;
  }

  protected override hinted({ move }: Advice): void {
    this.#slide = { from: this.#layout(), taken: [], away: false, at: performance.now() };
    this.#inBundles = true;
    this.#liftLast(+move);
  }

  protected override pointAt({ move }: Advice): Pointed {
    const { places } = this.#layout();
    const lifted = [...this.#lifted.keys()];
    if (lifted.length === +move) return '.panel .primary';
    const lying = range(places.length).filter((match) => !this.#lifted.has(match));
    return centreOf(places[(lifted.length > +move ? lifted : lying).at(-1) as number]);
  }

  protected paint(layers: Layers): void {
    const bundleSize = this.state.take + 1;
    paintTable(layers, {
      layout: this.#layout(),
      lifted: this.#lifted,
      bundleSize,
      slide: this.#slide,
      rival: rivalOf(this.state, this.change.at),
    });
  }

  protected override goal(): string {
    const { t } = this;
    const { take, last, turn, opponent, pile } = this.state;
    const goal = t(last === 'wins' ? 'goal' : 'goal.loses', { take });
    if (!pile) return t(`over.${last}`);
    if (opponent === 'human') return `${this.#side(turn)}: ${goal}`;
    return turn ? t('computerPicks') : goal;
  }

  protected override stats(): Stat[] {
    const left: Stat = [this.t('left'), this.state.pile];
    if (this.journey) return [left, [this.t('slips'), this.state.slips]];
    return [left, [this.#side(0), this.record?.won ?? 0], [this.#side(1), this.record?.lost ?? 0]];
  }

  protected override panel(): unknown {
    const n = this.playersTurn ? this.#lifted.size : 0;
    const label = n ? this.t('takeThese', { n }) : this.t('pickSome');
    const confirm = { label, icon: CHECK, look: 'primary', disabled: !n };
    return html`${button({ ...confirm, run: () => this.#confirm() })}`;
  }

  protected override cells(): Cells {
    const { cols, places } = this.#layout();
    return {
      cols,
      count: places.length,
      rect: (match) => places[match],
      label: (match) => this.t('match', { n: match + 1, of: places.length }),
      selected: (match) => this.#lifted.has(match),
      choose: (match) => this.#toggle(match),
    };
  }

  protected override onKey(event: KeyboardEvent): boolean {
    const digit = digitOf(event);
    const count = digit || 10;
    if (digit >= 0) {
      const allowed = this.legalMoves().includes(String(count));
      if (allowed) this.#liftLast(count);
      this.sound.play(allowed ? 'tap' : 'bad');
    } else if (event.key === 'Enter' && this.#lifted.size) this.#confirm();
    else return false;
    return true;
  }

  protected override demos(): Demo[] {
    const { state } = this;
    return [bundleDemo(this.t, state.pile ? state : { ...state, pile: state.total })];
  }

  #layout(state = this.state): Layout {
    const { width, height, ratio } = this.stage;
    const seat = state.opponent === 'human' ? 0 : seatHeight(this.stage);
    const table = { width, height: height - seat, ratio };
    return lowered((this.#inBundles ? bundled : spread)(table, state), seat);
  }

  #side(turn: number): string {
    if (this.state.opponent === 'human') return this.t('player', { n: turn + 1 });
    return this.t(turn ? 'computer' : 'you');
  }

  #liftLast(count: number, delay = 0): void {
    const at = performance.now() + delay;
    this.#lifted = new Map(range(count).map((n) => [this.state.pile - 1 - n, at + n * 60]));
    this.requestUpdate();
  }

  #toggle(match: number): void {
    const { take } = this.state;
    if (!this.playersTurn) return;
    if (this.#lifted.delete(match)) this.sound.play('back');
    else if (this.#lifted.size < take) {
      this.#lifted.set(match, performance.now());
      this.sound.play('tap', 1 + this.#lifted.size / 10);
    } else {
      this.sound.play('bad');
      return this.tell({ text: this.t('tooMany', { take }) });
    }
    this.requestUpdate();
  }

  #confirm(): void {
    if (this.playersTurn) this.input(String(this.#lifted.size));
  }
}
