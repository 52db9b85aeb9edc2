import { refuseDeck } from './errors.js';

const LIMIT_MB = 30;
/** The longer side, in pixels: about 15 kB for a photo, and sharp on a card. */
const SIDE = 320;

/** Unlike `createImageBitmap`, an image element also opens SVG. */
async function imageOf(file: Blob): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await image.decode().catch(() => undefined);
  URL.revokeObjectURL(image.src);
  if (!image.naturalWidth || !image.naturalHeight) throw refuseDeck('notPicture');
  return image;
}

/** A picture file as a small `data:` URL. Drawing it anew also drops a photo's place and date. */
export async function smallPicture(file: Blob): Promise<string> {
  if (file.size > LIMIT_MB * 1e6) throw refuseDeck('pictureTooBig', { max: LIMIT_MB });
  const image = await imageOf(file);
  const sides = [image.naturalWidth, image.naturalHeight];
  const scale = Math.min(1, SIDE / Math.max(...sides));
  const [width, height] = sides.map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const ctx = canvas.getContext('2d') as CanvasRenderingContext2D;
  // JPEG, the one lossy format that every browser writes, would turn transparency black.
  ctx.fillStyle = '#fff';
  ctx.fillRect(0, 0, width, height);
  ctx.imageSmoothingQuality = 'high';
  ctx.drawImage(image, 0, 0, width, height);
  return canvas.toDataURL('image/jpeg', 0.8);
}
