/** In Python's worker: what the `arcade` package calls to draw. */
import { numbersOf } from '../../../run/worker/numbers.js';
import { surface } from '../../../run/worker/surface.js';
import { provide } from '../../../runtime/worker/provide.js';
import { Art } from './art.js';
import { layoutOf } from './lettering.js';
import { OrderReader } from './orders.js';
import { outlineOf } from './outline.js';
import { Painter } from './painter.js';

const painter = new Painter();
const reader = new OrderReader(painter);

provide('arcade_host', {
  /** `first` is the mark at which the numbers start. The debugger can make Python send them twice. */
  draw(first: unknown, queue: unknown, texts: unknown): void {
    numbersOf(queue, (numbers) => {
      const unread = numbers.slice(Math.max(0, reader.mark - Number(first)));
      reader.read(unread, JSON.parse(String(texts)));
    });
  },

  show(isFrame: unknown): void {
    painter.show(reader.mark, isFrame === true);
    surface.show(painter);
  },

  addPicture(id: unknown, recipe: unknown): void {
    reader.arts.set(Number(id), new Art(JSON.parse(String(recipe))));
  },

  dropPicture(id: unknown): void {
    reader.arts.delete(Number(id));
  },

  outline(id: unknown, detailed: unknown): string {
    const art = reader.arts.get(Number(id));
    return JSON.stringify(art ? outlineOf(art, detailed === true) : []);
  },

  measure(text: unknown, style: unknown): string {
    const { left, top, width, height } = layoutOf(String(text), String(style));
    return JSON.stringify([left, -top, width, height]);
  },

  pixelAt: (x: unknown, y: unknown): number => painter.pixelAt(Number(x), Number(y)),
});
