import { sprite, type Point } from './draw.js';
import { paintFigure, type Shape } from './figure.js';
import { Memo } from './memo.js';
import type { Frame } from './frame.js';

export type Stamp = (shapes: readonly Shape[], at: Point, scale?: number) => void;

/** Figures painted once for each size, then copied to whole pixels, which is the cheapest copy. */
export class Stamps {
  readonly #pictures = new Memo<Map<readonly Shape[], HTMLCanvasElement>>();

  /** Stamps figures `size` across. A figure is known by its list of shapes, so keep that list. */
  on({ ctx, ratio, snap }: Frame, size: number): Stamp {
    const side = snap(size);
    const pictures = this.#pictures.get([side, ratio], () => new Map());
    const middle = { x: side / 2, y: side / 2 };
    return (shapes, { x, y }, scale = 1) => {
      const picture =
        pictures.get(shapes) ??
        sprite({ width: side, height: side, ratio }, (own) =>
          paintFigure(own, shapes, middle, side),
        );
      pictures.set(shapes, picture);
      const shown = side * scale;
      ctx.drawImage(picture, snap(x - shown / 2), snap(y - shown / 2), shown, shown);
    };
  }
}
