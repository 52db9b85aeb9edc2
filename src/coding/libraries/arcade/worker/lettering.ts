/** Breaks text into lines, and measures and paints them. */
import { blank } from '../../../run/worker/canvas.js';
import { media } from '../../../run/worker/media.js';
import { type Context } from './paints.js';

/** As `text.py` sends it. A `width` of 0 is the text's own. */
export type Style = [
  families: string,
  points: number,
  bold: boolean,
  italic: boolean,
  width: number,
  align: string,
  multiline: boolean,
  anchorX: string,
  anchorY: string,
];

/** Places are from the anchor, with y pointing down. */
export interface Layout {
  font: string;
  lines: { text: string; x: number; y: number }[];
  left: number;
  top: number;
  /** Of the longest line. */
  width: number;
  height: number;
}

const PIXELS_PER_POINT = 96 / 72;
const LARGEST_PIXELS = 2000;
const LONGEST_TEXT = 20_000;
const MOST_KEPT = 1000;
const SHARES: Record<string, number | undefined> = { center: 0.5, right: 1, bottom: 1 };

const kept = new Map<string, Layout>();
let ruler: Context | undefined;

function wrapped(ctx: Context, paragraph: string, width: number): string[] {
  const lines = [''];
  for (const word of paragraph.split(/(?<= )(?=\S)/)) {
    const line = lines[lines.length - 1];
    if (line && ctx.measureText((line + word).trimEnd()).width > width) lines.push(word);
    else lines[lines.length - 1] += word;
  }
  return lines.map((line) => line.trimEnd());
}

function layOut(text: string, style: Style): Layout {
  const [families, points, bold, italic, room, align, multiline, anchorX, anchorY] = style;
  const ctx = (ruler ??= blank(1, 1));
  const pixels = Math.max(1, Math.min(points * PIXELS_PER_POINT || 1, LARGEST_PIXELS));
  const face = `${italic ? 'italic ' : ''}${bold ? 'bold ' : ''}${pixels}px`;
  const font = (ctx.font = `${face} ${families}${media.PLAIN_FAMILY}`);
  const paragraphs = multiline ? text.split(/\r?\n/) : [text];
  const texts =
    multiline && room > 0 ? paragraphs.flatMap((each) => wrapped(ctx, each, room)) : paragraphs;
  const sizes = texts.map((line) => ctx.measureText(line));
  const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = sizes[0];
  const width = Math.ceil(Math.max(...sizes.map((size) => size.width)));
  const height = texts.length * (ascent + descent);
  const box = room > 0 ? room : width;
  const left = -box * (SHARES[anchorX] ?? 0);
  const top = anchorY === 'baseline' ? -ascent : -height * (SHARES[anchorY] ?? 0);
  const lines = texts.map((line, n) => ({
    text: line,
    x: left + (box - sizes[n].width) * (SHARES[align] ?? 0),
    y: top + ascent + n * (ascent + descent),
  }));
  return { font, lines, left: Math.min(...lines.map(({ x }) => x)), top, width, height };
}

/** `style` is the JSON of a `Style`. */
export function layoutOf(text: string, style: string): Layout {
  const shown = text.slice(0, LONGEST_TEXT);
  let layout = kept.get(style + shown);
  if (!layout) {
    if (kept.size >= MOST_KEPT) kept.clear();
    kept.set(style + shown, (layout = layOut(shown, JSON.parse(style))));
  }
  return layout;
}

export function write(ctx: Context, { font, lines }: Layout): void {
  ctx.font = font;
  for (const { text, x, y } of lines) ctx.fillText(text, x, y);
}
