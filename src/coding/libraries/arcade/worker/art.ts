/** What a texture looks like. It is kept as a way to paint it, so it is sharp at any size. */
import { media } from '../../../run/worker/media.js';
import { layoutOf, write } from './lettering.js';
import { cssOf, type Context } from './paints.js';

type Box = [left: number, top: number, width: number, height: number];

/** As `_pictures.py` describes it. */
type Source =
  | [kind: 'file', path: string]
  | [kind: 'own', name: string, box: Box, tint: number, label: string, ink: number]
  | [kind: 'disc' | 'square', side: number, inner: number, outer: number]
  | [kind: 'fill', paint: number]
  | [kind: 'text', text: string, style: string, paint: number];

/** The part of the source is transposed first, and then flipped. */
export type Recipe = [source: Source, part: Box, flipX: boolean, flipY: boolean, swap: boolean];

/** Our small pictures are drawn this much larger, since most stand in for bigger ones. */
const OWN_SHARPNESS = 4;
const LARGE_OWN = 256;

/** Multiplies the colours of all that is on a canvas, and leaves their opacity. */
export function tint(ctx: Context, paint: number): void {
  const { width, height } = ctx.canvas;
  const image = ctx.getImageData(0, 0, width, height);
  const { data } = image;
  for (let channel = 0; channel < 3; channel++) {
    const share = ((paint >>> (24 - 8 * channel)) & 255) / 255;
    for (let at = channel; at < data.length; at += 4) data[at] *= share;
  }
  ctx.putImageData(image, 0, 0);
}

function paintOwn(ctx: Context, source: Source & { 0: 'own' }): void {
  const [, name, box, shade, label, ink] = source;
  const [left, top, width, height] = box;
  const picture = media.picture(name, Math.max(width, height) > LARGE_OWN ? 1 : OWN_SHARPNESS);
  ctx.imageSmoothingQuality = 'medium';
  if (picture) ctx.drawImage(picture.image, ...box);
  if (shade !== 0xffffffff) tint(ctx, shade);
  ctx.font = `bold ${width / 3}px ${media.PLAIN_FAMILY}`;
  Object.assign(ctx, { fillStyle: cssOf(ink), textAlign: 'center', textBaseline: 'top' });
  ctx.fillText(label, left + width / 2, top + height / 24);
}

function paintDisc(ctx: Context, side: number, inner: number, outer: number): void {
  const half = Math.abs(side) / 2 || 0;
  const shading = (ctx.fillStyle = ctx.createRadialGradient(half, half, 0, half, half, half));
  shading.addColorStop(0, cssOf(inner));
  shading.addColorStop(1, cssOf(outer));
  ctx.arc(half, half, half, 0, 2 * Math.PI);
  ctx.fill();
}

/** Rings from the edge inwards, each of which replaces what is under it. */
function paintSquare(ctx: Context, side: number, inner: number, outer: number): void {
  const rings = Math.min(Math.ceil(side / 2), 64);
  const [from, to] = [outer & 255, inner & 255];
  for (let n = 0; n < rings; n++) {
    const inset = (n * side) / 2 / rings;
    const ring: Box = [inset, inset, side - 2 * inset, side - 2 * inset];
    ctx.fillStyle = cssOf((inner & ~255) | Math.round(from + ((to - from) * n) / rings));
    ctx.clearRect(...ring);
    ctx.fillRect(...ring);
  }
}

function paintSource(ctx: Context, source: Source, part: Box): void {
  switch (source[0]) {
    case 'file': {
      const picture = media.picture(source[1]);
      return picture && ctx.drawImage(picture.image, ...part, ...part);
    }
    case 'own':
      return paintOwn(ctx, source);
    case 'disc':
      return paintDisc(ctx, source[1], source[2], source[3]);
    case 'square':
      return paintSquare(ctx, source[1], source[2], source[3]);
    case 'fill':
      ctx.fillStyle = cssOf(source[1]);
      return ctx.fillRect(...part);
    case 'text': {
      const layout = layoutOf(source[1], source[2]);
      ctx.fillStyle = cssOf(source[3]);
      ctx.translate(-layout.left, -layout.top);
      return write(ctx, layout);
    }
  }
}

export class Art {
  readonly width: number;
  readonly height: number;
  readonly #recipe: Recipe;

  constructor(recipe: Recipe) {
    const [, [, , width, height], , , swap] = (this.#recipe = recipe);
    [this.width, this.height] = swap ? [height, width] : [width, height];
  }

  /** Fills a new canvas. */
  paint(ctx: Context, pixelated: boolean): void {
    const [source, part, flipX, flipY, swap] = this.#recipe;
    const { width, height } = ctx.canvas;
    ctx.imageSmoothingEnabled = !pixelated;
    ctx.imageSmoothingQuality = width < this.width ? 'medium' : 'low';
    ctx.translate(flipX ? width : 0, flipY ? height : 0);
    ctx.scale(((flipX ? -1 : 1) * width) / this.width, ((flipY ? -1 : 1) * height) / this.height);
    if (swap) ctx.transform(0, 1, 1, 0, 0, 0);
    ctx.translate(-part[0], -part[1]);
    paintSource(ctx, source, part);
  }
}
