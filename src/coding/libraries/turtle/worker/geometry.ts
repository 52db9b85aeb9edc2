/** Where items lie in the window, in its pixels. */
import { media } from '../../../run/worker/media.js';
import { pixelX, pixelY, type Box, type Content, type Item, type View } from './items.js';
import { layOut } from './lettering.js';

type Of<Kind> = Extract<Content, { kind: Kind }>;

export function inPixels(view: View, points: number[]): number[] {
  const pixels = [];
  for (let at = 0; at < points.length; at += 2) {
    pixels.push(pixelX(view, points[at]), pixelY(view, points[at + 1]));
  }
  return pixels;
}

/** A shape's x axis points to the turtle's right, and its y axis ahead. */
export function cornersOf(view: View, { x, y, dx, dy }: Of<'figure'>, points: number[]): number[] {
  const [left, top] = [pixelX(view, x), pixelY(view, y)];
  return points.map((value, index) =>
    index % 2
      ? top + dx * points[index - 1] - dy * value
      : left + dy * value + dx * points[index + 1],
  );
}

/** The lower left corner of a text. Tk's turtle writes one pixel to the left of its place. */
export function textCorner(view: View, text: Of<'text'>, width: number): [number, number] {
  return [pixelX(view, text.x) - 1 - width * text.align, pixelY(view, text.y)];
}

export function bitmapOf(
  view: View,
  content: Of<'picture' | 'layer'>,
): { bitmap: ImageBitmap; box: Box } | undefined {
  if (content.kind === 'layer') {
    const then = content.view;
    const x = (pixel: number): number => pixelX(view, (pixel - pixelX(then, 0)) / then.scaleX);
    const y = (pixel: number): number => pixelY(view, (pixelY(then, 0) - pixel) / then.scaleY);
    return { bitmap: content.bitmap, box: [x(0), y(0), x(then.width), y(then.height)] };
  }
  const bitmap = media.bitmap(content.path);
  if (!bitmap) return undefined;
  const left = Math.round(pixelX(view, content.x)) - Math.floor(bitmap.width / 2);
  const top = Math.round(pixelY(view, content.y)) - Math.floor(bitmap.height / 2);
  return { bitmap, box: [left, top, left + bitmap.width, top + bitmap.height] };
}

function around(points: readonly number[], margin: number): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let at = 0; at < points.length; at += 2) {
    left = Math.min(left, points[at]);
    right = Math.max(right, points[at]);
    top = Math.min(top, points[at + 1]);
    bottom = Math.max(bottom, points[at + 1]);
  }
  return [left - margin, top - margin, right + margin, bottom + margin];
}

function aroundInPixels(view: View, points: number[], margin: number): Box {
  return around(points.length ? inPixels(view, [...around(points, 0)]) : [], margin);
}

/** For smoothed edges, and for edges moved onto whole pixels. */
const FRINGE = 2;

function measure(view: View, content: Content): Box {
  switch (content.kind) {
    case 'line':
      return aroundInPixels(view, content.points, content.width / 2 + FRINGE);
    case 'fill':
      return aroundInPixels(view, content.points, FRINGE);
    case 'figure': {
      const corners = content.parts.flatMap((part) => cornersOf(view, content, part.points));
      return around(corners, Math.max(0, ...content.parts.map((part) => part.width)) / 2 + FRINGE);
    }
    case 'text': {
      const { width, height } = layOut(content.text, content.font);
      const [left, bottom] = textCorner(view, content, width);
      // Slanted letters and accents reach beyond a text's measure.
      return around([left, bottom - height, left + width, bottom], content.font.size / 2 + FRINGE);
    }
    default:
      return around(bitmapOf(view, content)?.box ?? [], FRINGE);
  }
}

export function boundsOf(view: View, item: Item): Box {
  if (item.bounds?.view !== view) item.bounds = { view, box: measure(view, item.content) };
  return item.bounds.box;
}

export const overlap = (a: Box, b: Box): boolean =>
  a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];

export const union = (a: Box, b: Box): Box => around([...a, ...b], 0);
