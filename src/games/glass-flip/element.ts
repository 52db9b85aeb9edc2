import { range } from '../../core/grid.js';
import type { Advice } from '../../core/rules.js';
import { withOptions } from '../../shell/element/attributes.js';
import { centreOf } from '../../shell/canvas/draw.js';
import type { Pointed } from '../../shell/journey/guide.js';
import { button } from '../../ui/button.js';
import type { Cells } from '../../shell/input/cell-grid.js';
import { GameElement } from '../../shell/element/game-element.js';
import { CHECK, WATCH } from '../../ui/icons.js';
import { arrowOf, digitOf } from '../../shell/input/input.js';
import type { Change } from '../../shell/element/engine-controller.js';
import { scaleNote } from '../../shell/look/sound.js';
import type { Layers } from '../../shell/canvas/frame.js';
import type { Demo } from '../../shell/watch/step-player.js';
import type { Stat } from '../../shell/element/surface.js';
import { demosOf } from './demos.js';
import { game } from './game.js';
import { layoutOf } from './layout.js';
import { runs, withSide } from './logic/table.js';
import { glassesOf, moveOf, rules, type Options, type State } from './rules.js';
import type { Text } from '../../compiled/en/glass-flip.js';
import { TableView } from './view.js';

/** Between one glass and the next of a move. */
const STAGGER_MS = 35;

function inTurn(glasses: readonly number[], at = performance.now()): Map<number, number> {
  return new Map(glasses.map((glass, index) => [glass, at + index * STAGGER_MS]));
}

export class GlassFlip extends withOptions(GameElement<State, Options, Text>, game) {
  readonly #view = new TableView();
  #lifted = new Map<number, number>();
  #turning = new Map<number, number>();

  protected changed({ kind, previous, at }: Change<State>): void {
    const { down } = this.state;
    const flipped = range(down.length).filter((glass) => down[glass] !== previous.down[glass]);
    this.#lifted = new Map();
    this.#turning = inTurn(kind === 'start' ? [] : flipped, at);
    if (kind !== 'move') return;
    flipped.slice(0, 6).forEach((glass, index) => {
      const hz = scaleNote(index + (down[glass] ? 11 : 7));
      this.sound.tone({ hz, ms: 350, gain: 0.07, delay: index * STAGGER_MS });
    });
    const left = withSide(this.state, 0).length;
    this.announce(this.t('turned', { glasses: flipped.map((n) => n + 1).join(', '), left }));
  }

  protected override hinted({ move }: Advice): void {
    this.#lifted = inTurn(glassesOf(move));
  }

  protected override pointAt({ move }: Advice): Pointed {
    const wanted = glassesOf(move);
    const wrong = [...this.#lifted.keys()].find((glass) => !wanted.includes(glass));
    const glass = wrong ?? wanted.find((each) => !this.#lifted.has(each));
    return glass === undefined ? '.panel .primary' : centreOf(this.cells().rect(glass));
  }

  protected paint(layers: Layers): void {
    this.#view.paint(layers, { table: this.state, lifted: this.#lifted, turning: this.#turning });
  }

  protected override goal(): string {
    const { flip, rule } = this.state;
    if (this.status === 'won') return this.t('solved');
    return this.t(rule === 'any' || flip === 1 ? 'goal' : 'goal.neighbours', { flip });
  }

  protected override stats(): Stat[] {
    return [
      [this.t('moves'), this.match.moveCount],
      this.parStat(),
      [this.t('upright'), withSide(this.state, 0).length],
    ];
  }

  protected override panel(): unknown {
    const n = this.state.flip - this.#lifted.size;
    const label = n ? this.t('pickMore', { n }) : this.t('turnThese');
    const confirm = { label, icon: CHECK, look: 'primary', disabled: n > 0 };
    return button({ ...confirm, run: () => this.#confirm() });
  }

  protected override moreHelp(): unknown {
    const run = (): void => this.watch(this.demos()[1]);
    const offered = this.playable && this.hints === 'on';
    return offered ? button({ label: this.t('trick.title'), icon: WATCH, run }) : '';
  }

  protected override cells(): Cells {
    const { cols, places } = layoutOf(this.stage, this.state);
    return {
      cols,
      count: places.length,
      rect: (glass) => places[glass],
      label: (glass) => this.t(this.state.down[glass] ? 'isDown' : 'isUp', { n: glass + 1 }),
      selected: (glass) => this.#lifted.has(glass),
      choose: (glass) => this.#pick(glass),
    };
  }

  protected override onKey(event: KeyboardEvent): boolean {
    const { down, rule, flip } = this.state;
    const { length } = down;
    const digit = digitOf(event);
    const glass = (digit || 10) - 1;
    const arrow = arrowOf(event);
    if (digit >= 0 && glass < length) {
      this.grid.moveTo(glass);
      this.#pick(glass);
    } else if (event.key === 'Enter' && this.#lifted.size === flip) this.#confirm();
    else if (arrow && (rule === 'ring' || arrow === 'L' || arrow === 'R')) {
      // The glasses are one sequence, however they are laid out.
      const step = arrow === 'L' || arrow === 'U' ? length - 1 : 1;
      this.grid.moveTo((this.grid.cursor + step) % length);
      this.focus({ preventScroll: true });
    } else return false;
    return true;
  }

  protected override demos(): Demo[] {
    const { state } = this;
    const table = this.status === 'won' ? rules.start(this.puzzle, this.options) : state;
    return demosOf(this.t, this.locale.text, this.#view, table);
  }

  #pick(glass: number): void {
    const { flip, rule } = this.state;
    const lifted = this.#lifted;
    if (!this.playersTurn) return;
    if (rule !== 'any') {
      const all = runs(this.state);
      const run = all[Math.min(glass, all.length - 1)];
      this.#lifted = inTurn(run.every((each) => lifted.has(each)) ? [] : run);
    } else if (!lifted.delete(glass)) {
      if (lifted.size === flip) {
        this.sound.play('bad');
        return this.tell({ text: this.t('tooMany', { flip }) });
      }
      lifted.set(glass, performance.now());
    }
    this.sound.play(this.#lifted.has(glass) ? 'tap' : 'back', 1 + this.#lifted.size / 10);
    this.tell();
  }

  #confirm(): void {
    this.input(moveOf([...this.#lifted.keys()]));
  }
}
