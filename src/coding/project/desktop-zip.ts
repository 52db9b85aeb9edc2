/** A project as `pgzrun` expects it, with those of our pictures and sounds that it uses. */
import { strToU8, zipSync } from 'fflate';
import { PICTURES } from '../media/art/gallery.js';
import { rendered } from '../media/art/picture.js';
import recess from './desktop-recess.py?raw';
import { bytesOf, isText, mediaTypeOf, nameOf } from './files.js';
import { SAMPLE_RATE, samplesOf, SOUNDS } from '../media/sounds.js';
import { allFiles, type ProjectData } from './project-data.js';

/** One channel of 16-bit PCM. */
function wavOf(samples: Float32Array): Uint8Array {
  const data = Int16Array.from(samples, (sample) => Math.max(-1, Math.min(1, sample)) * 0x7fff);
  const numbers = (...values: number[]): Uint8Array =>
    new Uint8Array(Uint32Array.from(values).buffer);
  const twoShorts = (first: number, second: number): number => first + second * 0x10000;
  return Uint8Array.from([
    ...strToU8('RIFF'),
    ...numbers(36 + data.byteLength),
    ...strToU8('WAVEfmt '),
    ...numbers(16, twoShorts(1, 1), SAMPLE_RATE, 2 * SAMPLE_RATE, twoShorts(2, 16)),
    ...strToU8('data'),
    ...numbers(data.byteLength),
    ...new Uint8Array(data.buffer),
  ]);
}

export function desktopZip(data: ProjectData): Uint8Array<ArrayBuffer> {
  const files = allFiles(data);
  const paths = Object.keys(files);
  const texts = paths.filter((path) => isText(path, files[path]));
  const words = new Set(
    texts
      .map((path) => files[path])
      .join(' ')
      .toLowerCase()
      .match(/[a-z]+/g),
  );
  // By the first word, since a program may put "alien_hurt" together from its parts.
  const needs = (kind: string, name: string): boolean =>
    words.has(name.split('_')[0]) &&
    !paths.some((path) => mediaTypeOf(path) === kind && nameOf(path) === name);
  const entries: Record<string, Uint8Array> = {};
  for (const [name, picture] of PICTURES) {
    if (!needs('images', name)) continue;
    const path = `images/${name}.png`;
    entries[path] = bytesOf(path, rendered(picture, 1).toDataURL().split(',')[1]);
  }
  for (const [name, notes] of SOUNDS) {
    if (needs('sounds', name)) entries[`sounds/${name}.wav`] = wavOf(samplesOf(notes));
  }
  for (const path of paths) {
    // Pygame Zero refuses a picture or sound whose name has capitals.
    entries[nameOf(path) ? path.toLowerCase() : path] = bytesOf(path, files[path]);
  }
  return zipSync({ ...entries, 'recess.py': strToU8(recess) });
}
