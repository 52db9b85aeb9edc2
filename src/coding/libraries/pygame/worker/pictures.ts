/** In Python's worker: between picture files and a surface's pixels. */
import UPNG from '@pdf-lib/upng';
import { blank } from '../../../run/worker/canvas.js';
import { media } from '../../../run/worker/media.js';
import type { Pixels } from './pixels.js';

const LARGEST_SIDE = 4096;
const OPAQUE = 0xff000000;
const PNG = { signature: 0x89504e47, withAlpha: 4 };

export interface Decoded {
  pixels: Uint32Array;
  facts: {
    size: [number, number];
    /** It has an alpha for each pixel. */
    blends: boolean;
    /** The one colour that is clear, as in a GIF. */
    key: number[] | null;
  };
}

export function readPixels(
  { data, offset, stride, width, height }: Pixels,
  into: Uint32Array = new Uint32Array(width * height),
): Uint32Array {
  if (stride === width) into.set(data.subarray(offset, offset + width * height));
  else {
    for (let y = 0, at = offset; y < height; y++, at += stride) {
      into.set(data.subarray(at, at + width), y * width);
    }
  }
  return into;
}

export function writePixels(target: Pixels, pixels: Uint32Array): void {
  const { data, offset, stride, width, height } = target;
  for (let y = 0; y < height; y++) {
    data.set(pixels.subarray(y * width, (y + 1) * width), offset + y * stride);
  }
}

/** A picture whose clear pixels have one colour takes it as its key, and so stays clear after `convert`. */
function sorted(pixels: Uint32Array, size: [number, number], mayHaveKey: boolean): Decoded {
  const clear = pixels.find((pixel) => pixel < OPAQUE);
  const isKeyed =
    mayHaveKey &&
    clear !== undefined &&
    clear >>> 24 === 0 &&
    pixels.every((pixel) => pixel >= OPAQUE || pixel === clear);
  if (!isKeyed) return { pixels, facts: { size, blends: clear !== undefined, key: null } };
  const key = (clear | OPAQUE) >>> 0;
  // A palette may hold the key's colour twice. The one that shows is moved by a shade.
  const keyed = pixels.map((pixel) => (pixel === key ? pixel ^ 0x10000 : pixel | OPAQUE));
  const parts = [0, 8, 16].map((shift) => (key >> shift) & 255);
  return { pixels: keyed, facts: { size, blends: false, key: parts } };
}

/** A canvas forgets the colour of clear pixels, which `convert` shows, so a PNG does not pass one. */
function decodePng(bytes: Uint8Array<ArrayBuffer>): Decoded | undefined {
  const header = new DataView(bytes.buffer);
  if (Math.max(header.getUint32(16), header.getUint32(20)) > LARGEST_SIDE) return undefined;
  const png = UPNG.decode(bytes.buffer);
  // Of an animated file, pygame shows the plain picture.
  delete png.tabs.acTL;
  const pixels = new Uint32Array(UPNG.toRGBA8(png)[0], 0, png.width * png.height);
  const hasAlpha = !!(png.ctype & PNG.withAlpha);
  const decoded = sorted(pixels, [png.width, png.height], !hasAlpha);
  decoded.facts.blends ||= hasAlpha;
  return decoded;
}

function decodeOther(path: string): Decoded | undefined {
  const picture = media.picture(path);
  if (!picture) return undefined;
  const { image, width, height } = picture;
  const ctx = blank(width, height, true);
  ctx.drawImage(image, 0, 0);
  const pixels = new Uint32Array(ctx.getImageData(0, 0, width, height).data.buffer);
  return sorted(pixels, [width, height], /\.gif$/i.test(path));
}

/** Nothing for a file that is damaged, too large or of an unknown kind. */
export function decode(bytes: Uint8Array<ArrayBuffer>, path: string): Decoded | undefined {
  const isPng = bytes.length > 24 && new DataView(bytes.buffer).getUint32(0) === PNG.signature;
  try {
    return isPng ? decodePng(bytes) : decodeOther(path);
  } catch {
    return undefined;
  }
}

export function encode(source: Pixels): Uint8Array {
  const pixels = readPixels(source).buffer as ArrayBuffer;
  return new Uint8Array(UPNG.encode([pixels], source.width, source.height, 0));
}
