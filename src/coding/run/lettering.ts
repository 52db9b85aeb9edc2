/** Lays out and paints `draw.text` and `draw.textbox`. */
import { clamp } from '../../core/grid.js';
import { TAU } from '../../shell/canvas/draw.js';
import type { TextStyle } from './report.js';

type Context = CanvasRenderingContext2D;

/** Pygame's own font is a bold grotesque, drawn at this share of the size asked for. */
const DEFAULT_EM = 0.6875;
const DEFAULT_FAMILY = 'Helvetica, Arial, "Liberation Sans", sans-serif';
const LARGEST_SIZE = 1000;

interface Layout {
  size: number;
  lines: { text: string; width: number }[];
  width: number;
  height: number;
  ascent: number;
  spacing: number;
}

/** Breaks at spaces only, so a long word may stick out. */
function wrapped(ctx: Context, paragraph: string, width = Infinity): string[] {
  if (width === Infinity) return [paragraph];
  const [first, ...words] = paragraph.split(' ');
  const lines = [first];
  for (const word of words) {
    const longer = `${lines.at(-1)} ${word}`;
    if (ctx.measureText(longer).width <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** Leaves the context's font set for it. */
function layOut(
  ctx: Context,
  text: string,
  style: TextStyle,
  size: number,
  family?: string,
): Layout {
  const em = family ? size : size * DEFAULT_EM;
  const manner = `${style.italic ? 'italic' : ''} ${(style.bold ?? !family) ? 'bold' : ''}`;
  ctx.font = `${manner} ${em}px ${family ?? DEFAULT_FAMILY}`;
  const own = family ? ctx.measureText('') : undefined;
  const ascent = own?.fontBoundingBoxAscent ?? em * 0.8;
  const tall = ascent + (own?.fontBoundingBoxDescent ?? em * 0.2);
  const spacing = (own ? tall : size * 0.75) * style.lineheight;
  const room = style.width ?? (style.widthem && style.widthem * em);
  const lines = text
    .split('\n')
    .flatMap((paragraph) => wrapped(ctx, paragraph, room))
    .map((line) => ({ text: line, width: ctx.measureText(line).width }));
  const width = Math.max(...lines.map((line) => line.width));
  return { size, lines, width, height: tall + spacing * (lines.length - 1), ascent, spacing };
}

/** The largest size at which the text stays inside its box. */
function sizeToFit(
  measure: (size: number) => Layout,
  { width = 0, height = 0 }: TextStyle,
): number {
  let [fits, tooBig] = [1, 257];
  while (tooBig - fits > 1) {
    const size = Math.floor((fits + tooBig) / 2);
    const layout = measure(size);
    if (layout.width <= width && layout.height <= height) fits = size;
    else tooBig = size;
  }
  return fits;
}

export function paintText(ctx: Context, text: string, style: TextStyle, family?: string): void {
  const measure = (size: number): Layout => layOut(ctx, text, style, size, family);
  const { size, lines, width, height, ascent, spacing } = measure(
    style.height === undefined ? clamp(style.fontsize, 1, LARGEST_SIZE) : sizeToFit(measure, style),
  );
  ctx.translate(style.x, style.y);
  ctx.rotate((-style.angle / 360) * TAU);
  ctx.translate(-style.anchor[0] * width, -style.anchor[1] * height);
  ctx.globalAlpha = clamp(style.alpha, 0, 1);
  ctx.textAlign = 'left';
  ctx.lineJoin = 'round';
  ctx.lineWidth = (style.owidth * size) / 12;
  ctx.strokeStyle = style.ocolor;
  if (style.background) {
    ctx.fillStyle = style.background;
    ctx.fillRect(0, 0, width, height);
  }
  lines.forEach((line, n) => {
    const [x, y] = [(width - line.width) * style.align, n * spacing + ascent];
    if (style.shadow) {
      const [dx, dy] = style.shadow.map((units) => (units * size) / 18);
      ctx.fillStyle = style.scolor;
      ctx.fillText(line.text, x + dx, y + dy);
    }
    if (style.owidth > 0) ctx.strokeText(line.text, x, y);
    ctx.fillStyle = style.color;
    if (style.gcolor) {
      const gradient = (ctx.fillStyle = ctx.createLinearGradient(0, n * spacing, 0, y));
      gradient.addColorStop(0, style.color);
      gradient.addColorStop(1, style.gcolor);
    }
    ctx.fillText(line.text, x, y);
  });
}
