/** Takes out of a picture file where, when and by whom it was made. Its pixels stay as they are. */
import { bytesOf, contentOf, mediaTypeOf } from '../project/files.js';
import type { ProjectData } from '../project/project-data.js';
import { bytesIn, chunksOf, joined, PNG_START, riffFile, textOf } from './chunks.js';
import { isNote } from './picture-notes.js';

type Bytes = Uint8Array<ArrayBuffer>;

const TELLING_CHUNKS = ['eXIf', 'iTXt', 'tEXt', 'zTXt', 'tIME', 'caBX', 'EXIF', 'XMP '];
/** The bits of a WebP's first chunk that promise EXIF and XMP. */
const WEBP_METADATA = 0b1100;
const JPEG = { firstExtra: 0xe0, exif: 0xe1, lastExtra: 0xef, comment: 0xfe, scan: 0xda };
const JPEG_END = '\xff\xd9';
/** The extras that say how to read the colours. */
const NEEDED_EXTRA = /^(JFIF|ICC_PROFILE|Adobe)/;
/** EXIF's entry for which way is up, in either byte order, but for its value. */
const ORIENTATION = ['\x01\x12\0\x03\0\0\0\x01\0', '\x12\x01\x03\0\x01\0\0\0'];
const GIF = {
  header: 13,
  extension: 0x21,
  picture: 0x2c,
  comment: 0xfe,
  application: 0xff,
  end: 0x3b,
};
/** The additions to a GIF that make it repeat, or say how to read the colours. */
const NEEDED_APPLICATION = /^(NETSCAPE|ANIMEXTS|ICCRGBG1)/;

/** An EXIF segment that says only which way is up, if this one says that it is turned. */
function orientationFrom(exif: string): string {
  const entry = ORIENTATION.find((each) => exif.includes(each));
  const value = entry ? exif[exif.indexOf(entry) + entry.length] : '';
  if (value <= '\x01') return '';
  return `\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01${ORIENTATION[0]}${value}\0\0\0\0\0\0`;
}

function plainJpeg(file: Bytes): Bytes {
  const parts = [file.subarray(0, 2)];
  let at = 2;
  while (file[at] === 0xff && at + 4 < file.length && file[at + 1] !== JPEG.scan) {
    const marker = file[at + 1];
    // Any marker may be padded with more of its first byte.
    const length = marker === 0xff ? 1 : 2 + file[at + 2] * 256 + file[at + 3];
    const segment = file.subarray(at, (at += length));
    const isExtra =
      marker === JPEG.comment || (marker >= JPEG.firstExtra && marker <= JPEG.lastExtra);
    if (!isExtra || NEEDED_EXTRA.test(textOf(segment, 4, 16))) parts.push(segment);
    else if (marker === JPEG.exif) parts.push(bytesIn(orientationFrom(textOf(segment))));
  }
  // Phones put more pictures, and even a film, after the end.
  const end = textOf(file, at).indexOf(JPEG_END);
  return joined([...parts, file.subarray(at, end < 0 ? undefined : at + end + JPEG_END.length)]);
}

function plainGif(file: Bytes): Bytes {
  const paletteLength = (flags: number): number => (flags & 0x80 ? 3 * 2 ** ((flags & 7) + 1) : 0);
  let at = GIF.header + paletteLength(file[10]);
  const parts = [file.subarray(0, at)];
  while (at < file.length && file[at] !== GIF.end) {
    if (file[at] !== GIF.extension && file[at] !== GIF.picture) {
      // Some programs pad between blocks.
      at++;
      continue;
    }
    const start = at;
    const label = file[at] === GIF.extension ? file[at + 1] : undefined;
    at += label === undefined ? 11 + paletteLength(file[at + 9]) : 2;
    // The data comes in pieces that each begin with their length. An empty one ends it.
    while (file[at]) at += file[at] + 1;
    const block = file.subarray(start, ++at);
    const isTelling =
      label === GIF.comment ||
      (label === GIF.application && !NEEDED_APPLICATION.test(textOf(block, 3, 11)));
    if (!isTelling) parts.push(block);
  }
  return joined([...parts, file.subarray(at, at + 1)]);
}

export function withoutMetadata(file: Bytes): Bytes {
  if (textOf(file, 0, 4) === 'GIF8') return plainGif(file);
  if (textOf(file, 0, 2) === '\xff\xd8') return plainJpeg(file);
  const chunks = chunksOf(file);
  const kept = chunks.filter((chunk) => isNote(chunk) || !TELLING_CHUNKS.includes(chunk.type));
  if (kept.length === chunks.length) return file;
  const parts = kept.map(({ whole }) => whole);
  if (textOf(file, 0, 8) === PNG_START) return joined([bytesIn(PNG_START), ...parts]);
  const webp = riffFile('WEBP', parts);
  if (kept[0]?.type === 'VP8X') webp[20] &= ~WEBP_METADATA;
  return webp;
}

/** For a project that leaves the device, however its pictures came into it. */
export function projectWithoutMetadata(project: ProjectData): ProjectData {
  const plain = ([path, content]: [string, string]): [string, string] => {
    if (mediaTypeOf(path) !== 'images') return [path, content];
    try {
      return [path, contentOf(path, withoutMetadata(bytesOf(path, content)))];
    } catch {
      // What is not Base64 is no picture, and goes as it is.
      return [path, content];
    }
  };
  return { ...project, files: Object.fromEntries(Object.entries(project.files).map(plain)) };
}
