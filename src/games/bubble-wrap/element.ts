import { css, html, nothing } from 'lit';
import { cellMove, parseCell } from '../../core/grid.js';
import { withOptions } from '../../shell/element/attributes.js';
import type { Cells } from '../../shell/input/cell-grid.js';
import { centreOf, contains, type Point } from '../../shell/canvas/draw.js';
import { GameElement, type GameTool } from '../../shell/element/game-element.js';
import type { Gestures } from '../../shell/input/input.js';
import type { Change } from '../../shell/element/engine-controller.js';
import type { Layers } from '../../shell/canvas/frame.js';
import { duration, formatTime } from '../../shell/time/stopwatch.js';
import type { Stat } from '../../shell/element/surface.js';
import { game } from './game.js';
import { bubbleCount, type Options, type State } from './rules.js';
import type { Text } from '../../compiled/en/bubble-wrap.js';
import { layClock, sheetOf, View, type Sheet } from './view.js';

export class BubbleWrap extends withOptions(GameElement<State, Options, Text>, game) {
  static override styles = [
    GameElement.styles,
    css`
      [role='progressbar'] {
        height: 18px;
        overflow: hidden;
        border: 2px solid var(--soft);
        border-radius: 9px;
        background: var(--well);
      }
      [role='progressbar'] div {
        height: 100%;
        background: #2f9fd8;
      }
      .board button {
        border-radius: 50%;
      }
    `,
  ];

  readonly #view = new View();
  /** The clock for screen readers. It shows whole seconds, as new text in every frame costs a layout. */
  readonly #timer = Object.assign(document.createElement('div'), {
    role: 'timer',
    className: 'unseen',
  });

  protected changed({ kind, move, at }: Change<State>): void {
    if (kind !== 'move') return this.#view.pops.clear();
    const { cols, rows } = this.state;
    const count = bubbleCount(this.state);
    const cell = parseCell(move, cols, rows);
    const { rect, size } = this.#sheet;
    const puff = { colours: ['#fff', '#5ab8e8'], count: 7, ms: 320, gravity: 0 };
    this.#view.pops.set(cell, at);
    this.particles.burst(centreOf(rect(cell)), {
      ...puff,
      speed: size * 3.2,
      size: size / 8,
      shape: 'dot',
    });
    // No two bubbles sound alike, and the pitch climbs as the sheet empties.
    this.sound.play('pop', 0.8 + Math.random() * 0.35 + (0.5 * this.match.moveCount) / count);
    this.announce(this.t('left', { n: count - this.match.moveCount }));
  }

  protected paint(layers: Layers): void {
    const sheet = this.#sheet;
    this.#view.paint(layers, sheet, this.state, this.#timed, this.advice?.marks?.[0]);
    if (!this.#timed) return;
    layClock(layers, sheet, (frame) => {
      const ms = this.match.stopwatch.elapsed;
      const late = ms > (this.record?.best ?? Infinity);
      const text = formatTime(ms) + (late ? ' !' : '');
      if (this.#timer.textContent !== text) this.#timer.textContent = text;
      if (this.match.moveCount && this.status === 'playing') frame.again();
      return { ms, late };
    });
  }

  protected override goal(): string {
    if (this.status === 'won') return this.t('flat');
    return this.t(this.#timed ? 'goal' : 'goal.calm');
  }

  protected override verdict(): string {
    return this.#timed
      ? this.t('doneIn', { time: duration(this.match.stopwatch.elapsed) })
      : this.t('done');
  }

  protected override stats(): Stat[] {
    const best = this.record?.best;
    const count: Stat = [this.t('popped'), `${this.match.moveCount}/${bubbleCount(this.state)}`];
    if (!this.#timed) return [count];
    return [count, [this.t('record'), best == null ? '–' : this.locale.text(duration(best))]];
  }

  protected override panel(): unknown {
    const length = bubbleCount(this.state);
    return html`${this.#timed ? this.#timer : nothing}
      <div
        role="progressbar"
        aria-label=${this.t('popped')}
        aria-valuenow=${this.match.moveCount}
        aria-valuemax=${length}
      >
        <div .style=${`width:${(100 * this.match.moveCount) / length}%`}></div>
      </div>`;
  }

  protected override offers(tool: GameTool): boolean {
    return tool === 'restart' || tool === 'newGame';
  }

  protected override cells(): Cells {
    const { cols, popped } = this.state;
    return {
      cols,
      count: popped.length,
      rect: this.#sheet.rect,
      label: (cell) => this.t(popped[cell] ? 'popped' : 'bubble'),
      choose: (cell) => this.#pop(cell),
    };
  }

  /** A bubble pops as the finger lands. Sliding pops a row of them, except against the clock. */
  protected override gestures(): Gestures {
    const press = (point: Point): void => {
      const { rect } = this.#sheet;
      this.#pop(this.state.popped.findIndex((_, cell) => contains(rect(cell), point)));
    };
    return { press, drag: this.#timed ? undefined : press, tap: undefined };
  }

  get #timed(): boolean {
    return this.options.mode === 'timed';
  }

  get #sheet(): Sheet {
    return sheetOf(this.stage, this.state, this.#timed);
  }

  #pop(cell: number): void {
    if (cell < 0 || this.state.popped[cell]) return;
    this.grid.moveTo(cell);
    this.input(cellMove(cell, this.state.cols));
  }
}
