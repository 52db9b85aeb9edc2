/** Files that a pupil adds to a project. */
import { decode, usualEncodings } from '../../import/encodings.js';
import { mayBeText, unicodeText } from '../../import/text.js';
import { Assets } from '../media/assets.js';
import {
  checkPaths,
  checkRoom,
  contentOf,
  isProgram,
  mediaTypeOf,
  nameOf,
  type Files,
} from './files.js';
import { freePath } from './free-path.js';
import { cleanProgram, hasTextEnding, statedProgram } from './program-text.js';

/** Where a chosen file goes. A picture or sound gets a name that `sounds.<name>` can take. */
function pathFor({ name }: File): string {
  const [, stem, ending] = /^(.*)(\.\w+)$/.exec(name.toLowerCase()) ?? ['', '', ''];
  const word = stem
    .normalize('NFKC')
    .replace(/[^\p{L}\p{N}]+/gu, '_')
    .replace(/^_|_$/g, '');
  const identifier = /^\p{L}/u.test(word) ? word : `my_${word}`;
  return mediaTypeOf(name) ? `${mediaTypeOf(name)}/${identifier}${ending}` : name.normalize();
}

/** Equal for files that a program, or a desktop's disk, could not tell apart. */
const identityOf = (path: string): string =>
  nameOf(path) ? `${mediaTypeOf(path)}/${nameOf(path)}` : path.toLowerCase();

/** The detector is too large for an embed, so the reader's language names the code page. */
function localText(bytes: Uint8Array): string | undefined {
  const languages = [document.documentElement.lang, ...navigator.languages];
  const [encoding = 'cp1252'] = usualEncodings(
    languages.filter((language) => !language.startsWith('en')),
    'text',
  );
  const text = decode(bytes, encoding);
  return mayBeText(bytes) && !text.includes('\uFFFD') ? text : undefined;
}

function read(path: string, bytes: Uint8Array): string {
  if (!hasTextEnding(path)) return contentOf(path, bytes);
  const text = (isProgram(path) ? statedProgram(bytes) : unicodeText(bytes)) ?? localText(bytes);
  if (text === undefined) return contentOf(path, bytes);
  return contentOf(path, new TextEncoder().encode(isProgram(path) ? cleanProgram(text) : text));
}

/** Pictures, sounds and the like to add to a project. One that cannot be used refuses them all. */
export async function readFiles(chosen: File[]): Promise<Files> {
  checkRoom(
    chosen.length,
    chosen.reduce((sum, { size }) => sum + size, 0),
  );
  checkPaths(chosen.map(pathFor));
  const wanted = new Set(chosen.map(pathFor).map(identityOf));
  const taken = new Set<string>();
  const files: Record<string, string> = {};
  for (const file of chosen) {
    const tidied = pathFor(file);
    // A numbered name must not be the one that a later file comes with.
    const isTaken = (path: string): boolean =>
      taken.has(identityOf(path)) || (path !== tidied && wanted.has(identityOf(path)));
    const path = freePath(tidied, isTaken);
    taken.add(identityOf(path));
    files[path] = read(path, new Uint8Array(await file.arrayBuffer()));
  }
  await Assets.load(files);
  return files;
}
