import { css, unsafeCSS } from 'lit';
import { clamp, DX, DY } from '../../core/grid.js';
import { Random } from '../../core/random.js';
import { withOptions, type Request } from '../../shell/element/attributes.js';
import type { Point } from '../../shell/canvas/draw.js';
import { arrowOf, type Gestures, type Press } from '../../shell/input/input.js';
import { scaleNote } from '../../shell/look/sound.js';
import type { Layers } from '../../shell/canvas/frame.js';
import { TagElement } from '../../shell/element/tag-element.js';
import { themed } from '../../ui/tokens.js';
import { game } from './game.js';
import { Pond } from './pond.js';
import type { Options } from './rules.js';
import type { Text } from '../../compiled/en/ripple-pond.js';

/** The keyboard, by position, laid over the pond. */
const KEY_ROWS = ['1234567890', 'QWERTYUIOP', 'ASDFGHJKL', 'ZXCVBNM'];
/** A sliding finger starts a ring every so many pixels. */
const TRAIL_PX = 56;
const NOTE_MS = 1500;
/** More notes at once would add up past full volume, and crackle. */
const MOST_NOTES = 10;

export class RipplePond extends withOptions(TagElement<Options, Text>, game) {
  static override styles = [
    TagElement.styles,
    css`
      .frame {
        grid-template: 'words top' auto 'board board' minmax(90px, 1fr) / minmax(0, 1fr) auto;
        gap: 4px;
      }
      .top {
        flex-wrap: nowrap;
      }
      .note {
        min-height: 44px;
        padding: 0 8px;
      }
      .panel,
      .tools {
        display: none;
      }
      .board {
        background: radial-gradient(
          at 40% 35%,
          ${unsafeCSS(themed('#1d93ad', '#14506e'))},
          ${unsafeCSS(themed('#0c5c80', '#0a2340'))}
        );
        cursor: pointer;
      }
    `,
  ];

  #pond!: Pond;
  /** Where the last ring began, which is where the arrow keys go on from. */
  #spot: Point = { x: 0.5, y: 0.5 };
  /** When the notes that are still loud began. */
  #notes: number[] = [];
  readonly #trails = new Map<number, Point>();

  protected load({ seed }: Request<Options>): void {
    this.#pond = new Pond(new Random(seed));
  }

  protected paint(layers: Layers): void {
    layers.whole((frame) => this.#pond.paint(frame));
  }

  protected override gestures(): Gestures {
    const press = (point: Press): void => {
      this.#trails.set(point.id, point);
      this.#drop({ x: point.x / this.stage.width, y: point.y / this.stage.height });
    };
    return {
      press,
      drag: (point) => {
        const last = this.#trails.get(point.id) ?? point;
        if (Math.hypot(point.x - last.x, point.y - last.y) > TRAIL_PX) press(point);
      },
      release: ({ id }) => this.#trails.delete(id),
    };
  }

  protected override onKey(event: KeyboardEvent): boolean {
    const way = arrowOf(event);
    const sign = /^(?:Key|Digit)(.)$/.exec(event.code)?.[1] ?? '?';
    const row = KEY_ROWS.findIndex((keys) => keys.includes(sign));
    const { x, y } = this.#spot;
    if (way) this.#drop({ x: x + DX[way] / 11, y: y + DY[way] / 8 });
    else if (row >= 0)
      this.#drop({
        x: (KEY_ROWS[row].indexOf(sign) + 0.5) / KEY_ROWS[row].length,
        y: (row + 1) / 5,
      });
    else if (event.key === ' ' || event.key === 'Enter')
      this.#drop({ x: Math.random(), y: Math.random() });
    else return false;
    return true;
  }

  #drop(at: Point): void {
    const now = performance.now();
    const { x, y } = (this.#spot = { x: clamp(at.x, 0, 1), y: clamp(at.y, 0, 1) });
    this.#pond.touch(this.#spot, now);
    this.stage.invalidate();
    this.#notes = this.#notes.filter((start) => now - start < NOTE_MS / 3);
    if (this.#notes.length >= MOST_NOTES) return;
    this.#notes.push(now);
    const hz = scaleNote(Math.round(x * 9 + (1 - y) * 3) - 2);
    this.sound.tone({ hz, ms: NOTE_MS, gain: 0.09 });
    this.sound.tone({ hz: hz * 2, to: hz * 4, ms: 70, gain: 0.03 });
  }
}
