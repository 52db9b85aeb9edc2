/** Between drawings and what is stored: picture files, our own pictures and unfinished work. */
import UPNG from '@pdf-lib/upng';
import { deflateSync, inflateSync } from 'fflate';
import { GALLERY, PICTURES } from '../media/art/gallery.js';
import { rendered, type Picture } from '../media/art/picture.js';
import { contextOf, fileOf } from '../media/canvas.js';
import { bytesIn, joined, numberBytes } from '../media/chunks.js';
import { NOTE_KEYWORD, noteIn } from '../media/picture-notes.js';
import type { PackedDrawing } from '../project/drafts.js';
import { base64Of, fromBase64 } from '../project/files.js';
import { canvasOf, rasterOf } from './canvas.js';
import { BRUSH_SIDE, layoutOf, reopened, savedFrames, type Drawing } from './drawing.js';
import { alphaOf, CLEAR, cropped, sampled, sizeOf, type Raster } from './raster.js';

type Bytes = Uint8Array<ArrayBuffer>;

/** A picture from elsewhere that is no larger than this is taken for pixel art. */
const LARGEST_GRID = 64;
/** A small palette lets a drawing travel in a link. */
const PALETTE_SIZE = { sprite: 48, other: 256 };
const LARGEST_SPRITE = 160 * 160;
const PNG_HEADER_BYTES = 33;

/** A brush's soft edges have hundreds of shades, of which a few look the same. */
function inFewerColours({ width, height, pixels }: Raster): Raster {
  const most = pixels.length <= LARGEST_SPRITE ? PALETTE_SIZE.sprite : PALETTE_SIZE.other;
  if (new Set(pixels).size <= most) return { width, height, pixels };
  const fewer = new Uint32Array(UPNG.quantize(pixels.slice().buffer, most - 1).abuf);
  return {
    width,
    height,
    pixels: fewer.map((colour, at) => (pixels[at] === CLEAR ? CLEAR : colour)),
  };
}

/** With a palette, wherever one can hold its colours. */
const pngOf = ({ width, height, pixels }: Raster): Bytes =>
  new Uint8Array(UPNG.encode([pixels.slice().buffer], width, height, 0));

/** The library has a checksum, but no type for it and no way to write a text chunk. */
const { crc } = UPNG as unknown as {
  crc: { crc(bytes: Bytes, from: number, length: number): number };
};

function withNote(png: Bytes, note: unknown): Bytes {
  const chunk = bytesIn(`tEXt${NOTE_KEYWORD}${JSON.stringify(note)}`);
  const [length, sum] = [chunk.length - 4, crc.crc(chunk, 0, chunk.length)].map((n) =>
    numberBytes(n, false),
  );
  return joined([
    png.subarray(0, PNG_HEADER_BYTES),
    length,
    chunk,
    sum,
    png.subarray(PNG_HEADER_BYTES),
  ]);
}

/** One file for each frame. A photo stays a JPEG for as long as nothing of it is clear. */
export async function filesOf(
  drawing: Drawing,
  wasJpeg: boolean,
): Promise<{ ending: string; frames: Bytes[] }> {
  const saved = savedFrames(drawing);
  const [first] = saved;
  const isPhoto = wasJpeg && saved.length === 1 && drawing.style === 'brush';
  if (isPhoto && first.pixels.every((colour) => alphaOf(colour) === 255))
    return { ending: '.jpg', frames: [await fileOf(canvasOf(first), 'image/jpeg')] };
  const isBrushed = drawing.style === 'brush' && drawing.kind !== 'picture';
  const frames = (isBrushed ? saved.map(inFewerColours) : saved).map(pngOf);
  const note = { ...layoutOf(drawing), frames: frames.length };
  return { ending: '.png', frames: frames.with(0, withNote(frames[0], note)) };
}

export async function drawingIn(files: readonly Bytes[]): Promise<Drawing> {
  const read = async (bytes: Bytes): Promise<Raster> =>
    rasterOf(await createImageBitmap(new Blob([bytes])));
  const all = await Promise.all(files.map(read));
  const size = sizeOf(all[0]);
  const frames = all.map((frame) => sampled(frame, size));
  const note = noteIn(files[0]);
  if (note) {
    const { kind, style, trims, grid, box } = note;
    return reopened(frames, { kind, style, trims, grid, box });
  }
  const style = Math.max(...size) <= LARGEST_GRID ? 'pixels' : 'brush';
  return { kind: 'picture', style, frames, size, trims: false };
}

/** One of our pictures. A character or thing gets room around it, for a hat or a sword. */
export function ourDrawing(name: string): Drawing {
  const picture = PICTURES.get(name) as Picture;
  const side = Math.max(picture.width, picture.height);
  const zoom = Math.ceil(BRUSH_SIDE / side);
  const raster = rasterOf(rendered(picture, zoom, (...size) => contextOf(...size).canvas));
  const isPlace = name in GALLERY.places;
  const margin = isPlace ? 0 : Math.round(side / 6);
  const size = [picture.width + 2 * margin, picture.height + 2 * margin] as const;
  const frame = cropped(raster, [-margin * zoom, -margin * zoom, size[0] * zoom, size[1] * zoom]);
  const small = name in GALLERY.characters ? 'character' : 'thing';
  const kind = isPlace && zoom === 1 ? 'background' : small;
  return { kind, style: 'brush', frames: [frame], size, trims: !isPlace };
}

/** Most strokes leave all frames but one alone. */
const packedFrames = new WeakMap<Raster, string>();

export function pack({ frames, size, ...looks }: Drawing): PackedDrawing {
  const packFrame = (frame: Raster): string => {
    if (!packedFrames.has(frame))
      packedFrames.set(
        frame,
        base64Of(deflateSync(new Uint8Array(frame.pixels.buffer), { level: 1 })),
      );
    return packedFrames.get(frame) as string;
  };
  return { ...looks, size: [...size], grid: [...sizeOf(frames[0])], frames: frames.map(packFrame) };
}

export function unpack({ grid: [width, height], frames, ...rest }: PackedDrawing): Drawing {
  const unpackFrame = (text: string): Raster => {
    const pixels = new Uint32Array(width * height);
    inflateSync(fromBase64(text), { out: new Uint8Array(pixels.buffer) });
    return { width, height, pixels };
  };
  return { ...rest, frames: frames.map(unpackFrame) };
}
