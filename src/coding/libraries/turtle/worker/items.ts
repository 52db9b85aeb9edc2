/** What a turtle drawing is made of. Places are in the program's coordinates, sizes in pixels. */

/** Left, top, right, bottom. */
export type Box = readonly [number, number, number, number];

/** What the window shows. */
export interface View {
  width: number;
  height: number;
  /** Pixels to one of the program's units. */
  scaleX: number;
  scaleY: number;
  /** The point in the middle of the window. */
  centreX: number;
  centreY: number;
  background: string;
  /** The path of a picture behind the drawing, or empty. */
  backdrop: string;
}

/** One polygon of a turtle's shape, pointing up. An empty paint is none. */
export interface Part {
  points: number[];
  fill: string;
  outline: string;
  width: number;
}

export interface Font {
  css: string;
  family: string;
  size: number;
  styles: string[];
}

export type Content =
  | { kind: 'line'; paint: string; width: number; points: number[] }
  | { kind: 'fill'; paint: string; points: number[] }
  | { kind: 'text'; paint: string; x: number; y: number; align: number; text: string; font: Font }
  | { kind: 'figure'; x: number; y: number; dx: number; dy: number; parts: Part[] }
  | { kind: 'picture'; x: number; y: number; path: string }
  /** Old drawing that is kept only as pixels, with the view that it was painted in. */
  | { kind: 'layer'; bitmap: ImageBitmap; view: View };

/** An item never changes: another with the same id replaces it. */
export interface Item {
  readonly id: number;
  /** The turtle whose `clear()` removes it. A turtle's own figure has its id here. */
  readonly owner: number;
  /** Greater is on top. Among equals, the greater id is. */
  readonly depth: number;
  readonly content: Content;
  /** About what it costs to keep and to paint, in points of a line. */
  readonly weight: number;
  /** The first mark at which it is seen. */
  readonly since: number;
  /** How many frames had been painted when it came. */
  readonly frame: number;
  /** Where it lies in a view, once that has been worked out. */
  bounds?: { view: View; box: Box };
}

const WEIGHT_OF_AN_ITEM = 6;

export function weightOf(content: Content): number {
  if ('points' in content) return WEIGHT_OF_AN_ITEM + content.points.length / 2;
  if ('text' in content) return WEIGHT_OF_AN_ITEM + content.text.length;
  const parts = 'parts' in content ? content.parts : [];
  return parts.reduce((sum, part) => sum + 2 + part.points.length / 2, WEIGHT_OF_AN_ITEM);
}

export const byDepth = (a: Item, b: Item): number => a.depth - b.depth || a.id - b.id;

/** The index of the first of these sorted items that is not below `item`. */
export function placeAmong(items: readonly Item[], item: Item): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (byDepth(items[middle], item) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

export const pixelX = (view: View, x: number): number =>
  Math.floor(view.width / 2) + (x - view.centreX) * view.scaleX;

export const pixelY = (view: View, y: number): number =>
  Math.floor(view.height / 2) - (y - view.centreY) * view.scaleY;
