/** Copying, blending and filling rectangles of pixels. */
import { arithmetic, blendingFor, laidOver, mixed, type Blending } from './blending.js';
import { NO_KEY, SOLID, Sheet, type Edges } from './pixels.js';

/** A shorter run is quicker pixel by pixel than by a call of `fill` or `set`. */
const SHORT_RUN = 32;

export function fillRun(data: Uint32Array, from: number, to: number, pixel: number): void {
  if (to - from > SHORT_RUN) data.fill(pixel, from, to);
  else for (let at = from; at < to; at++) data[at] = pixel;
}

/** The rectangle of a blit, once it is clipped. Each method is one tight loop over it. */
class Patch {
  constructor(
    private readonly source: Sheet,
    private readonly from: number,
    private readonly target: Sheet,
    private readonly to: number,
    private readonly width: number,
    private readonly height: number,
  ) {}

  copy(): void {
    const { source, target, width, height, from, to } = this;
    const isWhole = width === source.stride && width === target.stride;
    const [rows, length] = isWhole ? [1, width * height] : [height, width];
    const [over, under] = [source.data, target.data];
    for (let y = 0; y < rows; y++) {
      const start = from + y * source.stride;
      const at = to + y * target.stride;
      if (length > SHORT_RUN) under.set(over.subarray(start, start + length), at);
      else for (let x = 0; x < length; x++) under[at + x] = over[start + x];
    }
  }

  copyAllBut(key: number): void {
    const { source, target, width, height } = this;
    const [over, under] = [source.data, target.data];
    for (let y = 0; y < height; y++) {
      let from = this.from + y * source.stride;
      let to = this.to + y * target.stride;
      for (const end = from + width; from < end; from++, to++) {
        const pixel = over[from] | 0;
        if (pixel !== key) under[to] = pixel;
      }
    }
  }

  layOver(opacity: number): void {
    const { source, target, width, height } = this;
    const [over, under] = [source.data, target.data];
    const keepsClear = target.solid !== 0;
    for (let y = 0; y < height; y++) {
      let from = this.from + y * source.stride;
      let to = this.to + y * target.stride;
      for (const end = from + width; from < end; from++, to++) {
        const pixel = over[from] | 0;
        const alpha = opacity === 255 ? pixel >>> 24 : (((pixel >>> 24) * opacity) / 255) | 0;
        if (alpha === 255) under[to] = pixel;
        else if (alpha !== 0 || !keepsClear) under[to] = laidOver(pixel, alpha, under[to] | 0);
      }
    }
  }

  fade(opacity: number): void {
    const { source, target, width, height } = this;
    const [over, under] = [source.data, target.data];
    for (let y = 0; y < height; y++) {
      let from = this.from + y * source.stride;
      let to = this.to + y * target.stride;
      for (const end = from + width; from < end; from++, to++) {
        under[to] = mixed(over[from] | 0, opacity, under[to] | 0, 256 - opacity) | SOLID;
      }
    }
  }

  blend({ blend, kept }: Blending): void {
    const { source, target, width, height } = this;
    const [over, under] = [source.data, target.data];
    for (let y = 0; y < height; y++) {
      let from = this.from + y * source.stride;
      let to = this.to + y * target.stride;
      for (const end = from + width; from < end; from++, to++) {
        const old = under[to] | 0;
        under[to] = (blend(over[from] | 0, old) & ~kept) | (old & kept);
      }
    }
  }
}

/** `flag` is 0, or one of pygame's BLEND_ constants. */
export function blit(target: Sheet, source: Sheet, x: number, y: number, flag = 0): void {
  const { clip } = target;
  const left = Math.max(x, clip.left);
  const top = Math.max(y, clip.top);
  const width = Math.min(x + source.width, clip.right) - left;
  const height = Math.min(y + source.height, clip.bottom) - top;
  if (width <= 0 || height <= 0) return;

  const over = source.data === target.data ? source.copy() : source;
  const from = over.at(left - x, top - y);
  const patch = new Patch(over, from, target, target.at(left, top), width, height);
  const { solid, blends, opacity, key } = over;
  if (flag === 0) {
    if (solid && opacity === 255) return key === NO_KEY ? patch.copy() : patch.copyAllBut(key | 0);
    if (blends && key === NO_KEY) return solid ? patch.fade(opacity) : patch.layOver(opacity);
  }
  patch.blend(blendingFor(over, target, flag));
}

export function blitPart(
  target: Sheet,
  source: Sheet,
  x: number,
  y: number,
  area: Edges,
  flag: number,
): void {
  const { blends, opacity, key } = source;
  blit(target, Object.assign(source.part(area), { blends, opacity, key }), x, y, flag);
}

export function fill(sheet: Sheet, pixel: number, edges: Edges, flag: number): void {
  const { left, top, right, bottom } = sheet.within(edges);
  if (left >= right) return;
  const blending = flag ? arithmetic(flag, sheet) : undefined;
  const { data } = sheet;
  for (let y = top; y < bottom; y++) {
    const end = sheet.at(right, y);
    if (!blending) {
      fillRun(data, sheet.at(left, y), end, pixel);
      continue;
    }
    const { blend, kept } = blending;
    for (let at = sheet.at(left, y); at < end; at++) {
      const old = data[at] | 0;
      data[at] = (blend(pixel, old) & ~kept) | (old & kept);
    }
  }
}

/** Gives `target` what `change` makes of each pixel of `source`, which has the same size. */
export function recolour(target: Sheet, source: Sheet, change: (pixel: number) => number): void {
  const { data, solid } = target;
  for (let y = 0; y < target.height; y++) {
    const [row, start] = [source.row(y), target.at(0, y)];
    for (let x = 0; x < target.width; x++) data[start + x] = change(row[x] | 0) | solid;
  }
}

/** Pixels of the colour `clear` lose their alpha. */
export function copy(target: Sheet, source: Sheet, clear: number): void {
  if (clear !== NO_KEY) {
    recolour(target, source, (pixel) => ((pixel ^ clear) << 8 ? pixel : pixel & ~SOLID));
  } else if (target.solid && !source.solid) {
    recolour(target, source, (pixel) => pixel);
  } else {
    const width = Math.min(source.width, target.width);
    const height = Math.min(source.height, target.height);
    new Patch(source, source.offset, target, target.offset, width, height).copy();
  }
}

export function scroll(sheet: Sheet, dx: number, dy: number): void {
  const part = sheet.part(sheet.clip);
  const [width, height] = [part.width - Math.abs(dx), part.height - Math.abs(dy)];
  if (width <= 0) return;
  for (let done = 0; done < height; done++) {
    const y = dy > 0 ? height - 1 - done : done - dy;
    const from = part.at(Math.max(0, -dx), y);
    part.data.copyWithin(part.at(Math.max(0, dx), y + dy), from, from + width);
  }
}
