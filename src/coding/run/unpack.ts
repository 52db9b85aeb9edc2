/** Makes a project's files ready for Python's worker. */
import { likelyLibrary } from '../libraries/table.js';
import { checkMedia, picturesIn, soundsIn } from '../media/assets.js';
import { bytesOf, folderOf, nameOf, refuse } from '../project/files.js';
import { allFiles, mainOf, programsOf, type Sources } from '../project/project-data.js';
import type { Stock } from './orders.js';

export interface Unpacked {
  stock: Stock;
  /** By path. They stay with the page, which plays them. */
  sounds: ReadonlyMap<string, AudioBuffer>;
}

/** The text of all of a project's programs. */
export function codeOf(sources: Sources): string {
  return Object.values(programsOf(sources)).join('\n');
}

/** Throws a `Refusal` that names a file that cannot be used. */
export async function unpack(sources: Sources): Promise<Unpacked> {
  const files: Stock['files'] = {};
  for (const [path, content] of Object.entries(allFiles(sources))) {
    try {
      files[path] = bytesOf(path, content);
    } catch {
      throw refuse('badFile', { name: path });
    }
  }
  const library = likelyLibrary(codeOf(sources))?.name;
  const [pictures, sounds] = await Promise.all([picturesIn(files), soundsIn(files)]);
  const home = folderOf(mainOf(sources));
  const isUnusable = (path: string): boolean =>
    path.startsWith(home) &&
    !!nameOf(path.slice(home.length)) &&
    !pictures.has(path) &&
    !sounds.has(path);
  // Pygame Zero's folders hold nothing but what its game needs.
  if (library === 'pgzero') await checkMedia(sources.files, Object.keys(files).filter(isUnusable));
  const seconds = new Map([...sounds].map(([path, { duration }]) => [path, duration]));
  return { stock: { files, pictures, sounds: seconds, letters: !!library }, sounds };
}
