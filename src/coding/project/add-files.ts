/** Files that a pupil adds to a project. */
import { decode, usualEncodings } from '../../import/encodings.js';
import { mayBeText, unicodeText } from '../../import/text.js';
import { checkMedia } from '../media/assets.js';
import { withoutMetadata } from '../media/metadata.js';
import { tidyName } from '../media/names.js';
import {
  checkPaths,
  checkRoom,
  contentOf,
  identityOf,
  isProgram,
  mediaTypeOf,
  type Files,
} from './files.js';
import { freePath } from './free-path.js';
import { cleanProgram, hasTextEnding, statedProgram } from './program-text.js';

/** Where Pygame Zero looks for a file. A picture or sound gets a name that `sounds.<name>` can take. */
function mediaPathFor({ name }: File): string {
  const [, stem, ending] = /^(.*)(\.\w+)$/.exec(name.toLowerCase()) ?? ['', '', ''];
  return mediaTypeOf(name) ? `${mediaTypeOf(name)}/${tidyName(stem)}${ending}` : name.normalize();
}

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

function read(path: string, bytes: Uint8Array<ArrayBuffer>): string {
  if (mediaTypeOf(path) === 'images') return contentOf(path, withoutMetadata(bytes));
  if (!hasTextEnding(path)) return contentOf(path, bytes);
  const text = (isProgram(path) ? statedProgram(bytes) : unicodeText(bytes)) ?? localText(bytes);
  if (text === undefined) return contentOf(path, bytes);
  return contentOf(path, new TextEncoder().encode(isProgram(path) ? cleanProgram(text) : text));
}

/**
 * Files to add to a project, under their own names unless they are `forPygameZero`. One that cannot
 * be used refuses them all.
 */
export async function readFiles(chosen: File[], forPygameZero = true): Promise<Files> {
  const pathFor = forPygameZero ? mediaPathFor : ({ name }: File): string => name.normalize();
  checkRoom(
    chosen.length,
    chosen.reduce((sum, { size }) => sum + size, 0),
  );
  checkPaths(chosen.map(pathFor));
  const wanted = new Set(chosen.map(pathFor).map((path) => identityOf(path)));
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
  await checkMedia(files);
  return files;
}
