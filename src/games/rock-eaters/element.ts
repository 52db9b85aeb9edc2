import { html, nothing } from 'lit';
import { DIRECTIONS, directionTo, neighbour } from '../../core/grid.js';
import type { Advice } from '../../core/rules.js';
import type { Point } from '../../shell/canvas/draw.js';
import { withOptions } from '../../shell/element/attributes.js';
import { button } from '../../ui/button.js';
import type { Cells } from '../../shell/input/cell-grid.js';
import { GameElement } from '../../shell/element/game-element.js';
import { PAUSE } from '../../ui/icons.js';
import { directionOf, type Gestures } from '../../shell/input/input.js';
import { pad } from '../../shell/input/pad.js';
import type { Change } from '../../shell/element/engine-controller.js';
import type { Layers } from '../../shell/canvas/frame.js';
import type { Demo } from '../../shell/watch/step-player.js';
import type { Stat } from '../../shell/element/surface.js';
import { RUBBLE } from './art.js';
import { colourDemo } from './demo.js';
import { game } from './game.js';
import {
  distance,
  inDanger,
  MOST_WAITS,
  roaming,
  SIDE,
  targetOf,
  walledIn,
} from './logic/field.js';
import { type Options, type State } from './rules.js';
import type { Text } from '../../compiled/en/rock-eaters.js';
import { clearingSide, fieldOn, View, type Field } from './view.js';

const WARNING = 'M12 3 2 20h20zm0 7v4m0 3v.1';

export class RockEaters extends withOptions(GameElement<State, Options, Text>, game) {
  readonly #view = new View();
  /** The press on the board has made its move; a swipe that bends must not make another. */
  #swiped = false;
  /** A level that is played in a clearing shows only that. */
  #side = SIDE;

  protected changed({ kind, previous, move }: Change<State>): void {
    const { state, t } = this;
    this.#side = this.match.level ? clearingSide(state) : SIDE;
    this.#focusHunter();
    if (kind !== 'move') return;
    const n = roaming(state).length;
    if (previous.eaters.includes(state.hunter)) {
      const { size, centre } = this.#field;
      const colours = [...RUBBLE, '#2fd0a8', '#ffe08a'];
      this.particles.burst(centre(state.hunter), {
        colours,
        count: 18,
        speed: size * 5,
        size: size / 5,
      });
      this.sound.play('coin');
      this.announce(t('caught', { n }));
    } else this.sound.play(move === 'wait' ? 'tap' : 'step');
    if (n) this.sound.tone({ hz: 700, to: 250, ms: 200, wave: 'noise', gain: 0.2, delay: 140 });
    if (this.status === 'playing') this.announce(this.#surroundings());
  }

  protected paint(layers: Layers): void {
    const { kind, previous, at } = this.change;
    this.#view.paint(layers, {
      state: this.state,
      before: kind === 'move' ? previous : undefined,
      at,
      danger: this.options.danger && this.status === 'playing',
      hinted: this.advice?.marks?.[0],
      side: this.#side,
    });
  }

  protected override goal(): string {
    if (this.status !== 'playing') return this.t(this.status === 'won' ? 'over.won' : 'over.lost');
    if (walledIn(this.state)) return this.t('hint.walled');
    return this.t(this.journey === 1 ? 'goal.first' : this.journey === 3 ? 'goal.wait' : 'goal');
  }

  protected override stats(): Stat[] {
    const { t, record } = this;
    const tally: Stat = [t('wonLost'), `${record?.won ?? 0} : ${record?.lost ?? 0}`];
    return [
      [t('moves'), this.match.moveCount],
      [t('opt.eaters'), roaming(this.state).length],
      ...(this.journey ? [] : [tally]),
    ];
  }

  protected override panel(): unknown {
    const { t, state } = this;
    const n = walledIn(state) ? '∞' : Math.max(0, MOST_WAITS - state.waits);
    const wait = {
      label: t('wait', { n }),
      icon: PAUSE,
      look: 'primary',
      disabled: !n,
      run: () => this.#go('wait'),
    };
    const danger = {
      label: t('danger'),
      icon: WARNING,
      pressed: this.options.danger,
      run: () => this.#toggleDanger(),
    };
    return html`${pad(t, (way) => this.#go(way))}
      <div class="row">
        ${this.#mayWait ? button(wait) : nothing}${this.journey ? nothing : button(danger)}
      </div>`;
  }

  protected override cells(): Cells {
    const { cells, rect } = this.#field;
    return {
      cols: this.#side,
      count: cells.length,
      rect: (index) => rect(cells[index]),
      label: (index) => {
        const cell = cells[index];
        const place = this.t('cell', { row: Math.floor(cell / SIDE) + 1, col: (cell % SIDE) + 1 });
        return `${place}: ${this.#contents(cell)}`;
      },
      choose: (index) => this.#choose(cells[index]),
    };
  }

  protected override pointAt({ marks = [] }: Advice): Point {
    return this.#field.centre(marks[0]);
  }

  protected override gestures(): Gestures {
    return {
      press: () => (this.#swiped = false),
      swipe: (way) => {
        if (!this.#swiped) this.#go(way);
        this.#swiped = true;
      },
    };
  }

  protected override onKey(event: KeyboardEvent): boolean {
    const way = directionOf(event);
    // With Shift the arrows move the cursor alone, to look around.
    if (!way || event.shiftKey) return false;
    if (!event.repeat) this.#go(way);
    return true;
  }

  protected override demos(): Demo[] {
    return [colourDemo(this.t, this.#view)];
  }

  get #field(): Field {
    return fieldOn(this.stage, this.#side);
  }

  #focusHunter(): void {
    this.grid.moveTo(this.#field.cells.indexOf(this.state.hunter));
  }

  /** The first level's eater cannot bite a hunter who keeps walking. */
  get #mayWait(): boolean {
    return this.journey !== 1 || walledIn(this.state);
  }

  #go(move: string): void {
    if (move === 'wait' && !this.#mayWait) return;
    if (move === 'wait' && this.playersTurn && targetOf(this.state, move) < 0) {
      this.tell({ text: this.t('mustMove') });
    }
    this.input(move);
  }

  #choose(cell: number): void {
    const { hunter } = this.state;
    this.#focusHunter();
    if (distance(cell, hunter) <= 1) {
      this.#go(cell === hunter ? 'wait' : directionTo(hunter, cell, SIDE));
    } else if (this.playersTurn) this.tell({ text: this.t('tooFar') });
  }

  #toggleDanger(): void {
    this.options = { ...this.options, danger: !this.options.danger };
    this.sound.play('tap');
    this.requestUpdate();
  }

  #contents(cell: number): string {
    const { t, state } = this;
    const eater = state.eaters.includes(cell);
    if (!eater && cell !== state.hunter && state.rocks[cell]) return t('rock');
    const thing = cell === state.hunter ? t('you') : t(eater ? 'eater' : 'open');
    return inDanger(state, cell) ? `${thing} (${t('danger')})` : thing;
  }

  #surroundings(): string {
    const sides = DIRECTIONS.flatMap((way) => {
      const cell = neighbour(this.state.hunter, way, SIDE, SIDE);
      return cell < 0 ? [] : `${this.t(`dir.${way}`)}: ${this.#contents(cell)}.`;
    });
    return sides.join(' ');
  }
}
