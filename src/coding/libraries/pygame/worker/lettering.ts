/** In Python's worker: text, drawn by the browser into a surface's pixels. */
import { blank } from '../../../run/worker/canvas.js';
import { writePixels } from './pictures.js';
import type { Pixels } from './pixels.js';

export interface Lettering {
  font: string;
  /** A pixel. Its alpha does not count. */
  ink: number;
  smooth: boolean;
  ascent: number;
  spacing: number;
  em: number;
  /** Lines along the text, in ems below its baseline. */
  rules: number[];
}

let shared: OffscreenCanvasRenderingContext2D | undefined;

function contextFor(font: string, width = 1, height = 1): OffscreenCanvasRenderingContext2D {
  shared ??= blank(1024, 128, true);
  const { canvas } = shared;
  if (width > canvas.width || height > canvas.height) Object.assign(canvas, { width, height });
  shared.font = font;
  // pygame sets every line from left to right.
  shared.direction = 'ltr';
  return shared;
}

/** Its width, how far its ink goes below the baseline, and the font's ascent and descent. */
export function measure(font: string, text: string): number[] {
  const extent = contextFor(font).measureText(text);
  return [
    Math.round(Math.max(extent.width, extent.actualBoundingBoxRight)),
    Math.ceil(extent.actualBoundingBoxDescent),
    Math.ceil(extent.fontBoundingBoxAscent),
    Math.ceil(extent.fontBoundingBoxDescent),
  ];
}

/** Every pixel takes the ink's colour, and the letters' cover for its alpha. */
export function letter(target: Pixels, text: string, style: Lettering): void {
  const { width, height } = target;
  if (!width || !height) return;
  const ctx = contextFor(style.font, width, height);
  ctx.clearRect(0, 0, width, height);
  text.split('\n').forEach((line, n) => {
    const baseline = style.ascent + n * style.spacing;
    ctx.fillText(line, 0, baseline);
    for (const ems of style.rules) {
      const thickness = Math.max(1, Math.round(style.em / 14));
      ctx.fillRect(
        0,
        Math.round(baseline + ems * style.em),
        ctx.measureText(line).width,
        thickness,
      );
    }
  });
  const pixels = new Uint32Array(ctx.getImageData(0, 0, width, height).data.buffer);
  const ink = style.ink & 0xffffff;
  for (let at = 0; at < pixels.length; at++) {
    const cover = pixels[at] >>> 24;
    pixels[at] = ink | ((style.smooth ? cover : cover < 128 ? 0 : 255) << 24);
  }
  writePixels(target, pixels);
}
