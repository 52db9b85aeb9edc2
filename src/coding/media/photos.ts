/** A camera's picture is many times the size of a game's window, so it is shrunk on its way in. */
import { FILES_LIMIT_MB, mediaTypeOf, refuse } from '../project/files.js';
import { LARGEST_SIDE } from './assets.js';
import { contextOf, fileOf } from './canvas.js';
import { textOf } from './chunks.js';
import { scaled, type Size } from './size.js';

const LARGEST_PHOTO_MB = 60;
/** Endings of photos that a project cannot hold. Where the browser reads them, they become JPEG. */
export const CAMERA_ENDINGS = ['.heic', '.heif', '.avif', '.jfif'];
/**
 * The longest side that a JPEG keeps. Up to `usual` it may well be a background that was made for
 * its game, and up to `named` if a program already asks for it.
 */
export const KEPT_SIDE = { usual: 1280, named: 2048, any: LARGEST_SIDE };
const SHRUNK_SIDE = 800;
/** A picture of another kind is taken for a photo or a screenshot from this size on, if nothing of it is clear. */
const PHOTO_BYTES = 300_000;

export interface Fitted {
  file: File;
  /** If it was shrunk. It is `needless` where the picture would have run as it was. */
  change?: { from: Size; to: Size; needless: boolean };
}

function isOpaque(ctx: CanvasRenderingContext2D): boolean {
  const { data } = ctx.getImageData(0, 0, ctx.canvas.width, ctx.canvas.height);
  return data.every((value, at) => at % 4 < 3 || value === 255);
}

/**
 * Any other file comes back as it is. So does a picture that can run as it is, if it is no photo
 * (sprite sheets and tiles depend on their pixels) or no larger than `keptSide`.
 */
export async function fitPhoto(file: File, keptSide: number): Promise<Fitted> {
  const isForeign = CAMERA_ENDINGS.some((ending) => file.name.toLowerCase().endsWith(ending));
  if (!isForeign && mediaTypeOf(file.name) !== 'images') return { file };
  const { name } = file;
  if (file.size > LARGEST_PHOTO_MB * 1e6)
    throw refuse('photoTooBig', { name, max: LARGEST_PHOTO_MB });
  const start = textOf(new Uint8Array(await file.slice(0, 12).arrayBuffer()));
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  if (!bitmap && /ftyp(hei|hev|mif|msf)/.test(start)) throw refuse('heic', { name });
  if (!bitmap && isForeign) throw refuse('badFile', { name });
  if (!bitmap) return { file };
  try {
    const from = [bitmap.width, bitmap.height] as const;
    const side = Math.max(...from);
    const isJpeg = isForeign || start.startsWith('\xff\xd8');
    const needless = !isForeign && side <= LARGEST_SIDE && file.size <= FILES_LIMIT_MB * 1e6;
    const mayBePhoto =
      keptSide === KEPT_SIDE.usual &&
      file.size > PHOTO_BYTES &&
      Math.min(...from) > SHRUNK_SIDE &&
      !start.startsWith('GIF');
    if (needless && (!(isJpeg || mayBePhoto) || side <= keptSide)) return { file };
    const by = Math.min(1, SHRUNK_SIDE / side);
    const to = scaled(from, by);
    const ctx = contextOf(...to);
    ctx.imageSmoothingQuality = 'high';
    ctx.drawImage(bitmap, 0, 0, ...to);
    if (needless && !isJpeg && !isOpaque(ctx)) return { file };
    const bytes = await fileOf(ctx.canvas, isJpeg ? 'image/jpeg' : 'image/png');
    const renamed = isForeign ? name.replace(/\.\w+$/, '.jpg') : name;
    return {
      file: new File([bytes], renamed),
      change: by < 1 ? { from, to, needless } : undefined,
    };
  } finally {
    bitmap.close();
  }
}
