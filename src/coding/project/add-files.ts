/** Files that a pupil adds to a project. */
import { Assets } from '../media/assets.js';
import { checkRoom, contentOf, mediaTypeOf, type Files } from './files.js';

/** Where a chosen file goes. A picture or sound gets a name that `sounds.<name>` can take. */
function pathFor({ name }: File): string {
  const [, stem, ending] = /^(.*)(\.\w+)$/.exec(name.toLowerCase()) ?? ['', '', ''];
  const word = stem
    .normalize('NFKC')
    .replace(/[^\p{L}\p{N}]+/gu, '_')
    .replace(/^_|_$/g, '');
  const identifier = /^\p{L}/u.test(word) ? word : `my_${word}`;
  return mediaTypeOf(name) ? `${mediaTypeOf(name)}/${identifier}${ending}` : name;
}

/** Pictures, sounds and the like to add to a project. One that cannot be used refuses them all. */
export async function readFiles(chosen: File[]): Promise<Files> {
  checkRoom(
    chosen.length,
    chosen.reduce((sum, { size }) => sum + size, 0),
  );
  const entries = chosen.map(async (file) => [
    pathFor(file),
    contentOf(pathFor(file), new Uint8Array(await file.arrayBuffer())),
  ]);
  const files: Files = Object.fromEntries(await Promise.all(entries));
  await Assets.load(files);
  return files;
}
