/** A project as a desktop's Python expects it, with whatever of ours it uses. */
import { strToU8, zipSync, type Zippable } from 'fflate';
import { PICTURES } from '../media/art/gallery.js';
import { pngOf } from '../media/thumbnails.js';
import recess from './desktop-recess.py?raw';
import { bytesOf, folderOf, isProgram, isText, mediaTypeOf, nameOf } from './files.js';
import { SAMPLE_RATE, OWN_SOUNDS, samplesOf } from '../media/sounds.js';
import { allFiles, mainOf, type ProjectData } from './project-data.js';
import { factsOf, isPygameZero } from './python-facts.js';
import { MARKS } from './zip-marks.js';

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

/** Those of our pictures and sounds that `text` names, unless the project has its `own`. */
function builtInMedia(text: string, own: readonly string[]): Map<string, Uint8Array> {
  const words = new Set(text.toLowerCase().match(/[a-z]+/g));
  // By the first word, since a program may put "alien_hurt" together from its parts.
  const needs = (kind: string, name: string): boolean =>
    words.has(name.split('_')[0]) &&
    !own.some((path) => mediaTypeOf(path) === kind && nameOf(path) === name);
  const media = new Map<string, Uint8Array>();
  for (const name of PICTURES.keys()) {
    if (!needs('images', name)) continue;
    const path = `images/${name}.png`;
    media.set(path, bytesOf(path, pngOf(name).split(',')[1]));
  }
  for (const [name, notes] of OWN_SOUNDS) {
    if (needs('sounds', name)) media.set(`sounds/${name}.wav`, wavOf(samplesOf(notes)));
  }
  return media;
}

export function desktopZip(data: ProjectData): Uint8Array<ArrayBuffer> {
  const [files, main] = [allFiles(data), mainOf(data)];
  const [paths, home] = [Object.keys(files), folderOf(main)];
  const texts = paths.filter((path) => isText(path, files[path]));
  const text = texts.map((path) => files[path]).join('\n');
  const programs = texts.filter(isProgram).map((path) => factsOf(files[path]));
  const forPygameZero = programs.some(isPygameZero);
  const beside = paths
    .filter((path) => path.startsWith(home))
    .map((path) => path.slice(home.length));

  const entries: Zippable = {};
  const added = forPygameZero ? builtInMedia(text, beside) : new Map<string, Uint8Array>();
  if (programs.some(({ imports }) => imports.has('recess')))
    added.set('recess.py', strToU8(recess));
  for (const [path, bytes] of added) entries[home + path] = [bytes, { comment: MARKS.added }];

  // Pygame Zero refuses a picture or sound whose name has capitals.
  const lowered = (path: string): string => {
    const local = path.slice(home.length);
    const byName = forPygameZero && path.startsWith(home) && nameOf(local) && !text.includes(local);
    const lower = home + local.toLowerCase();
    return byName && !Object.hasOwn(files, lower) && !Object.hasOwn(entries, lower) ? lower : path;
  };
  for (const path of paths) {
    const name = lowered(path);
    const renamed = name === path ? undefined : MARKS.renamed + path;
    entries[name] = [bytesOf(path, files[path]), { comment: path === main ? MARKS.main : renamed }];
  }
  return zipSync(entries);
}
