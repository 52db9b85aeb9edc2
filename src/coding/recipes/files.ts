import { PICTURES } from '../media/art/gallery.js';
import { ownPictureFile, ownSoundFile } from '../media/own-files.js';
import { OWN_SOUNDS } from '../media/sounds.js';
import { contentOf, type Files } from '../project/files.js';

/** Those of our pictures and sounds that the code names by a path, as files. */
export function filesNamedIn(code: string): Files {
  const files: Record<string, string> = {};
  for (const [, path, name] of code.matchAll(/"(images\/(\w+)\.png)"/g)) {
    if (PICTURES.has(name)) files[path] = contentOf(path, ownPictureFile(name));
  }
  for (const [, path, name] of code.matchAll(/"(sounds\/(\w+)\.wav)"/g)) {
    if (OWN_SOUNDS.has(name)) files[path] = contentOf(path, ownSoundFile(name));
  }
  return files;
}
