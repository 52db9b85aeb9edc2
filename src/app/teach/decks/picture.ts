import { refuseDeck } from './errors.js';

const LIMIT_MB = 30;
/** The longer side, in pixels: about 15 kB for a photo, and sharp on a card. */
const SIDE = 320;
const LARGEST_SIDE = 1000;

/** Unlike `createImageBitmap`, an image element also opens SVG. */
async function imageOf(file: Blob): Promise<HTMLImageElement> {
  if (file.size > LIMIT_MB * 1e6) throw refuseDeck('pictureTooBig', { max: LIMIT_MB });
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await image.decode().catch(() => undefined);
  URL.revokeObjectURL(image.src);
  if (!image.naturalWidth || !image.naturalHeight) throw refuseDeck('notPicture');
  return image;
}

/** Drawing a picture anew also drops a photo's place and date. `side` is the longer one, at most. */
function drawn(image: HTMLImageElement, side: number): HTMLCanvasElement {
  const sides = [image.naturalWidth, image.naturalHeight];
  const scale = Math.min(1, side / Math.max(...sides));
  const [width, height] = sides.map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const ctx = canvas.getContext('2d') as CanvasRenderingContext2D;
  // JPEG, the one lossy format that every browser writes, would turn transparency black.
  ctx.fillStyle = '#fff';
  ctx.fillRect(0, 0, width, height);
  ctx.imageSmoothingQuality = 'high';
  ctx.drawImage(image, 0, 0, width, height);
  return canvas;
}

/** A picture file as a small `data:` URL. */
export async function smallPicture(file: Blob): Promise<string> {
  return drawn(await imageOf(file), SIDE).toDataURL('image/jpeg', 0.8);
}

/** As large a `data:` URL as fits in so many characters. */
export async function pictureWithin(file: Blob, length: number): Promise<string> {
  const image = await imageOf(file);
  for (let side = LARGEST_SIDE; ; side *= 0.8) {
    const canvas = drawn(image, side);
    // A browser that cannot write WebP gives PNG.
    for (const type of ['image/webp', 'image/jpeg']) {
      const address = canvas.toDataURL(type, 0.7);
      if (address.length <= length) return address;
    }
  }
}
