/** Decodes a project's pictures and sounds, which a program cannot wait for. */
import { bytesOf, mediaTypeOf, nameOf, refuse } from '../project/files.js';
import type { Files, MediaType } from '../project/files.js';

export const LARGEST_SIDE = 4096;
/** What a project's pictures, or its sounds, may unpack to. */
const MOST_DECODED_MB = 256;

type Bytes = Uint8Array<ArrayBuffer>;
type FileBytes = Readonly<Record<string, Bytes>>;

const decodePicture = (bytes: Bytes): Promise<ImageBitmap> => createImageBitmap(new Blob([bytes]));

/** Decoding takes its buffer away, so it gets a copy. */
const decodeSound = (bytes: Bytes): Promise<AudioBuffer> =>
  new OfflineAudioContext(1, 1, 44_100).decodeAudioData(bytes.slice().buffer);

const bytesIn = (decoded: ImageBitmap | AudioBuffer): number =>
  4 *
  ('width' in decoded ? decoded.width * decoded.height : decoded.length * decoded.numberOfChannels);

const isHuge = (decoded: ImageBitmap | AudioBuffer): boolean =>
  'width' in decoded && Math.max(decoded.width, decoded.height) > LARGEST_SIDE;

function checkSize(bytes: number): void {
  if (bytes > MOST_DECODED_MB * 1e6) throw refuse('tooLarge', { max: MOST_DECODED_MB });
}

/** One that cannot be used is left out, and fails at the line that asks for it. */
async function allOf<T extends ImageBitmap | AudioBuffer>(
  files: FileBytes,
  type: MediaType,
  decode: (bytes: Bytes) => Promise<T>,
): Promise<Map<string, T>> {
  const found = new Map<string, T>();
  let bytes = 0;
  for (const path of Object.keys(files).filter((path) => mediaTypeOf(path) === type)) {
    const decoded = await decode(files[path]).catch(() => undefined);
    if (!decoded || isHuge(decoded)) continue;
    checkSize((bytes += bytesIn(decoded)));
    found.set(path, decoded);
  }
  return found;
}

export const picturesIn = (files: FileBytes): Promise<Map<string, ImageBitmap>> =>
  allOf(files, 'images', decodePicture);

export const soundsIn = (files: FileBytes): Promise<Map<string, AudioBuffer>> =>
  allOf(files, 'sounds', decodeSound);

async function decoded(path: string, content: string): Promise<ImageBitmap | AudioBuffer | null> {
  const bytes = bytesOf(path, content);
  if (mediaTypeOf(path) === 'images') return decodePicture(bytes);
  if (mediaTypeOf(path) === 'sounds') return decodeSound(bytes);
  await new FontFace('tried', bytes).load();
  return null;
}

/**
 * Throws a `Refusal` that names a picture, sound or font that cannot be used. Without `paths`, it
 * looks at those in Pygame Zero's folders.
 */
export async function checkMedia(
  files: Files,
  paths = Object.keys(files).filter(nameOf),
): Promise<void> {
  let bytes = 0;
  for (const path of paths) {
    const media = await decoded(path, files[path]).catch(() => {
      throw refuse('badFile', { name: path });
    });
    if (media && isHuge(media)) throw refuse('hugePicture', { name: path, max: LARGEST_SIDE });
    checkSize((bytes += media ? bytesIn(media) : 0));
  }
}
