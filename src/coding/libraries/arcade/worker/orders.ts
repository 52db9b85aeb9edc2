/** Reads the numbers that `_orders.py` queues. Each order is its kind, its length and its values. */
import type { Art } from './art.js';
import { SPRITE_LENGTH, type Brush, type View } from './brush.js';
import { layoutOf } from './lettering.js';
import type { Painter } from './painter.js';

const KINDS = ['clear', 'view', 'rectangle', 'ellipse', 'path', 'shaded', 'text', 'sprites'];
/** What a stroke costs beside its numbers. */
const STROKE_WEIGHT = 20;

export class OrderReader {
  /** The textures, by Python's numbers for them. A stroke holds on to those that it uses. */
  readonly arts = new Map<number, Art>();
  /** How many numbers have been read. */
  mark = 0;
  #view: View = [1, 0, 0, 1, 0, 0, 0, 0, 1, 1];
  readonly #painter: Painter;

  constructor(painter: Painter) {
    this.#painter = painter;
  }

  /** `texts` has a text and a style for each order to write. */
  read(numbers: Float64Array, texts: string[]): void {
    const first = this.mark;
    for (let at = 0; numbers[at + 1] >= 0;) {
      const end = at + 2 + Math.floor(numbers[at + 1]);
      this.mark = first + end;
      this.#carryOut(KINDS[numbers[at]], numbers.subarray(at + 2, end), texts);
      at = end;
    }
    this.mark = first + numbers.length;
  }

  #carryOut(kind: string, values: Float64Array, texts: string[]): void {
    switch (kind) {
      case 'clear':
        return this.#painter.clear(values[0], values[1], values[2], this.mark);
      case 'view':
        this.#view = [...values.subarray(0, 10)];
        return;
      case 'rectangle':
      case 'ellipse':
        return this.#add(values.length, (brush) => brush[kind](values[0], values.subarray(1)));
      case 'path':
        return this.#add(values.length, (brush) =>
          brush.path(values[0], values[1], values[2], values.subarray(3)),
        );
      case 'shaded':
        return this.#add(values.length, (brush) =>
          brush.shaded(values.subarray(0, 6), values.subarray(6)),
        );
      case 'text': {
        const [text, style] = texts.slice(values[1], values[1] + 2).map(String);
        const layout = layoutOf(text, style);
        return this.#add(text.length, (brush) => brush.text(values[0], layout, values.subarray(2)));
      }
      case 'sprites': {
        const all = values.subarray(2);
        const arts = Array.from({ length: all.length / SPRITE_LENGTH }, (_, n) =>
          this.arts.get(all[(n + 1) * SPRITE_LENGTH - 1]),
        );
        return this.#add(all.length, (brush) => brush.sprites(all, arts, values[0], !!values[1]));
      }
    }
  }

  #add(weight: number, paint: (brush: Brush) => void): void {
    this.#painter.add({ mark: this.mark, view: this.#view, paint }, weight + STROKE_WEIGHT);
  }
}
