/** Our own pictures are vectors, painted at whatever size the screen needs. */
import { TAU } from '../../../shell/canvas/draw.js';
import { paintFigure, type Shape } from '../../../shell/canvas/figure.js';

type Context = CanvasRenderingContext2D;

export const INK = '#2a2140';
export const WHITE = '#fff';
export const GLINT = '#fff9';

export interface Picture {
  width: number;
  height: number;
  /** Paints around the origin, in the picture's own pixels. */
  paint(ctx: Context): void;
  /** Gets a dark edge, so that it stands out on any colour. */
  outlined: boolean;
}

/** The longer side runs from -50 to 50. */
export function tile(width: number, height: number, shapes: readonly Shape[]): Picture {
  const paint = (ctx: Context): void =>
    paintFigure(ctx, shapes, { x: 0, y: 0 }, Math.max(width, height));
  return { width, height, paint, outlined: false };
}

export function sticker(width: number, height: number, shapes: readonly Shape[]): Picture {
  return { ...tile(width, height, shapes), outlined: true };
}

export function box(
  fill: string,
  x: number,
  y: number,
  width: number,
  height: number,
  r = 0,
): Shape {
  const [across, down] = [width - 2 * r, height - 2 * r];
  const corner = (dx: number, dy: number): string => `a${r} ${r} 0 0 1 ${dx * r} ${dy * r}`;
  const sides = `h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}`;
  return [fill, `M${x + r} ${y}${sides}v${-down}${corner(1, -1)}z`];
}

export function burst(fill: string, points: number, outer: number, inner: number, y = 0): Shape {
  const corners = Array.from({ length: 2 * points }, (_, n) => {
    const [angle, radius] = [(n * TAU) / (2 * points), n % 2 ? inner : outer];
    return `${Math.sin(angle) * radius} ${y - Math.cos(angle) * radius}`;
  });
  return [fill, `M${corners.join(' ')}z`];
}

export function eye(x: number, y: number, r: number): Shape[] {
  return [
    [WHITE, x, y, r, r * 1.1],
    [INK, x + r * 0.12, y + r * 0.1, r * 0.58, r * 0.66],
    [WHITE, x + r * 0.3, y - r * 0.2, r * 0.2],
  ];
}

export const eyes = (x: number, y: number, r: number): Shape[] => [
  ...eye(-x, y, r),
  ...eye(x, y, r),
];

export function smile(y: number, half: number, x = 0): Shape {
  return [
    INK,
    `M${x - half} ${y}q${half} ${half * 1.4} ${2 * half} 0q${-half} ${half * 0.4} ${-2 * half} 0`,
  ];
}

/** The same shapes on the left and on the right. `make` is given -1, then 1. */
export const pair = (make: (side: number) => Shape[]): Shape[] => [...make(-1), ...make(1)];

/** A page has one kind of canvas, and a worker another. */
export function rendered<Canvas extends HTMLCanvasElement | OffscreenCanvas>(
  picture: Picture,
  scale: number,
  canvasOf: (width: number, height: number) => Canvas,
): Canvas {
  const [width, height] = [Math.ceil(picture.width * scale), Math.ceil(picture.height * scale)];
  const blank = (): Context & { canvas: Canvas } =>
    canvasOf(width, height).getContext('2d') as Context & { canvas: Canvas };
  const plain = blank();
  plain.setTransform(width / picture.width, 0, 0, height / picture.height, width / 2, height / 2);
  picture.paint(plain);
  if (!picture.outlined) return plain.canvas;
  const ctx = blank();
  const edge = Math.min(2, Math.max(picture.width, picture.height) * 0.03) * scale;
  for (let n = 0; n < 12; n++) {
    ctx.drawImage(plain.canvas, Math.cos((n * TAU) / 12) * edge, Math.sin((n * TAU) / 12) * edge);
  }
  ctx.globalCompositeOperation = 'source-in';
  ctx.fillStyle = INK;
  ctx.fillRect(0, 0, width, height);
  ctx.globalCompositeOperation = 'source-over';
  ctx.drawImage(plain.canvas, 0, 0);
  return ctx.canvas;
}
