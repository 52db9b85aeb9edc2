/** A project as a desktop's Python expects it, with whatever of ours it uses. */
import { strFromU8, strToU8, zipSync, type Zippable } from 'fflate';
import { PICTURES } from '../media/art/gallery.js';
import { ownPictureFile, ownSoundFile } from '../media/own-files.js';
import recess from './desktop-recess.py?raw';
import { bytesOf, folderOf, isProgram, isText, mediaTypeOf, nameOf, type Files } from './files.js';
import { OWN_SOUNDS, SONG_NAMES } from '../media/sounds.js';
import { allFiles, mainOf, type ProjectData } from './project-data.js';
import { factsOf, isPygameZero, type Facts } from './python-facts.js';
import { MARKS } from './zip-marks.js';

const isWav = (bytes: Uint8Array): boolean => strFromU8(bytes.subarray(0, 4)) === 'RIFF';

/** Those of our pictures and sounds that `text` names, unless the project has its `own`. */
function builtInMedia(text: string, own: readonly string[]): Map<string, Uint8Array> {
  const words = new Set(text.toLowerCase().match(/[a-z]+/g));
  // By the first word, since a program may put "alien_hurt" together from its parts.
  const needs = (kind: string, name: string): boolean =>
    words.has(name.split('_')[0]) &&
    !own.some((path) => mediaTypeOf(path) === kind && nameOf(path) === name);
  const media = new Map<string, Uint8Array>();
  for (const name of PICTURES.keys()) {
    if (needs('images', name)) media.set(`images/${name}.png`, ownPictureFile(name));
  }
  for (const name of OWN_SOUNDS.keys()) {
    const isWanted = !SONG_NAMES.includes(name) || text.includes(`sounds.${name}`);
    if (isWanted && needs('sounds', name)) media.set(`sounds/${name}.wav`, ownSoundFile(name));
  }
  return media;
}

/**
 * The pieces that a program may play and a desktop would not find, since it looks only in `music`
 * and for MP3 and Ogg. It does take a file with no ending, and tells its kind from its bytes.
 */
function missingMusic(programs: readonly Facts[], files: Files): Map<string, Uint8Array> {
  const pieces = new Map<string, Uint8Array>();
  if (!programs.some(({ code }) => /(?<![\w.])(pgzero\.)?music\.(play|queue)/.test(code)))
    return pieces;
  const named = new Set(programs.flatMap(({ strings }) => strings));
  const inFolder = (folder: string): [string, string][] =>
    Object.keys(files)
      .filter((path) => path.toLowerCase().startsWith(folder) && mediaTypeOf(path) === 'sounds')
      .map((path) => [path.slice(folder.length, path.lastIndexOf('.')).toLowerCase(), path]);
  for (const name of OWN_SOUNDS.keys())
    if (named.has(name)) pieces.set(`music/${name}`, ownSoundFile(name));
  for (const [name, path] of inFolder('sounds/')) {
    if (named.has(name)) pieces.set(`music/${name}`, bytesOf(path, files[path]));
  }
  for (const [name, path] of inFolder('music/')) {
    const bytes = bytesOf(path, files[path]);
    if (isWav(bytes)) pieces.set(`music/${name}`, bytes);
    else pieces.delete(`music/${name}`);
  }
  return pieces;
}

export function desktopZip(data: ProjectData): Uint8Array<ArrayBuffer> {
  const [files, main] = [allFiles(data), mainOf(data)];
  const [paths, home] = [Object.keys(files), folderOf(main)];
  const texts = paths.filter((path) => isText(path, files[path]));
  const text = texts.map((path) => files[path]).join('\n');
  const programs = texts.filter(isProgram).map((path) => factsOf(files[path]));
  const forPygameZero = programs.some(isPygameZero);
  const beside = Object.fromEntries(
    paths
      .filter((path) => path.startsWith(home))
      .map((path) => [path.slice(home.length), files[path]]),
  );

  const entries: Zippable = {};
  const added = new Map(
    forPygameZero
      ? [...builtInMedia(text, Object.keys(beside)), ...missingMusic(programs, beside)]
      : [],
  );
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
