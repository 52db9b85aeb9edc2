/** The project's own pictures, sounds and fonts, and what its library calls them. */
import { PICTURES } from '../media/art/gallery.js';
import type { GameLibrary } from '../media/sprite-code.js';
import { framePath, noteIn } from '../media/picture-notes.js';
import { OWN_SOUNDS } from '../media/sounds.js';
import { folderOf, fromBase64, isProgram, mediaTypeOf, nameOf } from '../project/files.js';
import type { MediaType } from '../project/files.js';
import { mainOf } from '../project/project-data.js';
import type { Office } from './files-sheet.js';

/** One file, or the frames of one drawing. */
export interface Entry {
  type: MediaType;
  paths: string[];
}

/** A note lies within this much of a picture's Base64. */
const NOTE_REACH = 400;

export const withoutEnding = (path: string): string => path.replace(/\.\w+$/, '');
export const stemOf = (path: string): string => withoutEnding(path.slice(folderOf(path).length));
export const isOurs = (type: MediaType, name: string): boolean =>
  type === 'images' ? PICTURES.has(name) : OWN_SOUNDS.has(name);

function noteOf(content: string): ReturnType<typeof noteIn> {
  try {
    return noteIn(fromBase64(content.slice(0, NOTE_REACH)));
  } catch {
    // A page's `files` may hold anything.
    return undefined;
  }
}

export class OwnMedia {
  readonly #office: Office;

  constructor(office: Office) {
    this.#office = office;
  }

  get main(): string {
    return mainOf(this.#office.filing.workspace.sources ?? {});
  }

  get home(): string {
    return folderOf(this.main);
  }

  get program(): string {
    return this.#office.desk.files[this.main] ?? '';
  }

  /** A program that has none yet gets Pygame Zero, which needs no import. */
  get library(): GameLibrary {
    return this.#office.desk.library ?? 'pgzero';
  }

  get entries(): Entry[] {
    const { files } = this.#office.desk;
    const later = new Set<string>();
    const all = Object.keys(files).flatMap((path): Entry[] => {
      const type = mediaTypeOf(path);
      if (!type) return [];
      const note = type === 'images' ? noteOf(files[path]) : undefined;
      const frames = Array.from({ length: note?.frames ?? 1 }, (_, n) => framePath(path, n));
      // One with a note of its own has been drawn over a frame's name.
      const paths = frames.filter((each, n) => !n || (each in files && !noteOf(files[each])));
      for (const each of paths.slice(1)) later.add(each);

      return [{ type, paths }];
    });
    return all.filter(({ paths }) => !later.has(paths[0]));
  }

  /** The file that has this path but for capitals and its ending. */
  twinOf(path: string): string | undefined {
    const key = (each: string): string =>
      `${mediaTypeOf(each)} ${withoutEnding(each).toLowerCase()}`;
    return Object.keys(this.#office.desk.files).find((other) => key(other) === key(path));
  }

  /** The drawing or sound that begins with the twin of this path. */
  entryAt(path: string): Entry | undefined {
    const twin = this.twinOf(path);
    return this.entries.find(({ paths }) => paths[0] === twin);
  }

  /** Pygame Zero knows a file by its name, and the others by its path. Nothing if it is out of reach. */
  nameFor(path: string): string | undefined {
    if (!path.startsWith(this.home)) return undefined;
    const near = path.slice(this.home.length);
    if (this.library !== 'pgzero') return near;
    const isMusic = mediaTypeOf(near) === 'sounds' && near.startsWith('music/');
    return nameOf(isMusic ? near.replace('music', 'sounds') : near);
  }

  namesFor(paths: readonly string[]): string[] {
    return paths.flatMap((path) => this.nameFor(path) ?? []);
  }

  /** What it was drawn as, if it was drawn here. */
  kindOf(path: string): string | undefined {
    return noteOf(this.#office.desk.files[path] ?? '')?.kind;
  }

  /** Some program has the file's name, with its ending. */
  isSpeltOut(path: string): boolean {
    const name = path.slice(folderOf(path).length).toLowerCase();
    return Object.entries(this.#office.desk.files).some(
      ([other, text]) => isProgram(other) && text.toLowerCase().includes(name),
    );
  }
}
