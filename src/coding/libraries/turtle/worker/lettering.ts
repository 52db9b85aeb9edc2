/** Fonts, and where the lines of a text go. */
import type { Font } from './items.js';

const MONOSPACE = /courier|mono|consol|menlo|monaco|terminal|fixed/i;
const SERIF = /times|georgia|garamond|palatino|cambria|roman|^serif$/i;

/** A family that the device lacks gives way to one of its kind. */
export function fontOf(family: string, size: number, styles: string[]): Font {
  const name = family.replace(/[^\p{L}\p{N} -]/gu, '');
  const serif = SERIF.test(name) ? 'Times, serif' : 'Arial, Helvetica, sans-serif';
  const fallback = MONOSPACE.test(name) ? '"Courier New", monospace' : serif;
  const manner = ['italic', 'bold'].filter((style) => styles.includes(style)).join(' ');
  return { css: `${manner} ${size}px "${name}", ${fallback}`, family: name, size, styles };
}

export interface Layout {
  /** Each line's baseline is `rise` above the bottom of the text. */
  lines: { text: string; width: number; rise: number }[];
  width: number;
  height: number;
}

/** A canvas that is never shown keeps every text that it has measured, so it is replaced. */
const MOST_MEASURED = 500;
let ruler: OffscreenCanvasRenderingContext2D | undefined;
let measured = 0;

export function layOut(text: string, font: Font): Layout {
  if (++measured % MOST_MEASURED === 0) ruler = undefined;
  const ctx = (ruler ??= new OffscreenCanvas(1, 1).getContext('2d') ?? undefined);
  if (!ctx) return { lines: [], width: 0, height: 0 };
  ctx.font = font.css;
  const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = ctx.measureText('');
  const spacing = ascent + descent;
  const lines = text.split('\n').map((line, index, all) => {
    const spaced = withoutTabs(line);
    const rise = descent + spacing * (all.length - 1 - index);
    return { text: spaced, width: ctx.measureText(spaced).width, rise };
  });
  const width = Math.max(...lines.map((line) => line.width));
  return { lines, width, height: spacing * lines.length };
}

const TAB_STOP = 8;

function withoutTabs(line: string): string {
  return line
    .split('\t')
    .reduce((left, next) => left + ' '.repeat(TAB_STOP - (left.length % TAB_STOP)) + next);
}
