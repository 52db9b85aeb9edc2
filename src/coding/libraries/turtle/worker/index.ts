/** In Python's worker: what the `turtle` package calls to draw. */
import { surface } from '../../../run/worker/surface.js';
import { provide } from '../../../runtime/worker/provide.js';
import { flattenOldest, MOST_WEIGHT } from './flatten.js';
import { layOut } from './lettering.js';
import { carryOut, readFont, readText } from './orders.js';
import { Painter } from './painter.js';
import { postscript } from './postscript.js';
import { sine } from './trigonometry.js';

const LONGEST_BATCH = 16_000_000;

export const painter = new Painter();
/** Orders are numbered from the opening of a window. */
let ordersDone = 0;

function parsed(json: unknown): unknown[] {
  if (typeof json !== 'string' || json.length > LONGEST_BATCH) {
    throw new RangeError('too much to draw at once');
  }
  const value: unknown = JSON.parse(json);
  return Array.isArray(value) ? value : [];
}

provide('turtle_host', {
  open(): void {
    ordersDone = 0;
  },

  /** The debugger can make Python send an order twice. */
  draw(first: unknown, json: unknown, show: unknown): void {
    for (const order of parsed(json).slice(Math.max(0, ordersDone - Number(first)))) {
      ordersDone++;
      carryOut(painter.scene, order);
      if (painter.scene.weight > MOST_WEIGHT) flattenOldest(painter);
    }
    if (show) surface.show(painter);
  },

  textWidth: (text: unknown, font: unknown): number =>
    layOut(readText(text), readFont(parsed(font))).width,

  postscript: (): string => postscript(painter.scene),

  sine: (radians: unknown, quarterTurns: unknown): number =>
    sine(Number(radians), Number(quarterTurns)),

  isExact: (radians: unknown, sin: unknown, cos: unknown): boolean =>
    sin === sine(Number(radians), 0) && cos === sine(Number(radians), 1),
});
