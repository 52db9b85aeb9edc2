/** What was brought, be it a zip or loose files, as one list that is read only as needed. */
import { texts } from '../../../compiled/en/opening.js';
import { refusals } from '../../../core/refusal.js';
import { listZip, type ZipEntry } from '../../../import/zip.js';

export const refuse = refusals(texts);

export interface SourceFile extends ZipEntry {
  /** Stays the same while its name is read in one code page or another. */
  id: number;
}

export interface Source {
  /** A zip's, without its ending. Loose files have none. */
  name?: string;
  files: SourceFile[];
}

/** A file under the path that it has so far. */
export interface Item {
  path: string;
  file: SourceFile;
}

export type Why = 'clutter' | 'elsewhere' | 'badName' | 'unusable' | 'unmentioned';

/** What is done to the files, for whoever asks. */
export class Report {
  /** A path that ends in a slash stands for a whole folder. */
  readonly leftOut = new Map<string, Why>();
  readonly moved: { from: string; to: string }[] = [];

  /** Gives the others. */
  leaveOut(items: readonly Item[], why: Why, goes: (item: Item) => boolean): Item[] {
    const gone = new Set(items.filter(goes));
    for (const { path } of gone) this.leftOut.set(path, why);
    return items.filter((item) => !gone.has(item));
  }

  move(item: Item, to: string): Item {
    if (to !== item.path) this.moved.push({ from: item.path, to });
    return { ...item, path: to };
  }
}

export const baseNameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);
export const stemOf = (path: string): string => baseNameOf(path).replace(/(?<=.)\.\w+$/, '');

/** The folders around a path, from the top, which is ''. */
export function foldersAround(path: string): string[] {
  return ['', ...[...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1))];
}

/** Each file is read once, however often the choices change. */
function numbered(entries: readonly ZipEntry[]): SourceFile[] {
  return entries.map((entry, id) => {
    let bytes: Promise<Uint8Array | undefined> | undefined;
    return { ...entry, id, read: () => (bytes ??= entry.read()) };
  });
}

export async function zipSource(zip: File): Promise<Source> {
  return { name: zip.name.replace(/\.zip$/i, ''), files: numbered(await listZip(zip)) };
}

export function looseSource(files: readonly File[]): Source {
  const entryOf = (file: File): ZipEntry => ({
    name: file.name,
    comment: '',
    isLink: false,
    size: file.size,
    read: () =>
      file.arrayBuffer().then(
        (buffer) => new Uint8Array(buffer),
        () => Promise.reject(refuse('unreadable', { name: file.name })),
      ),
  });
  return { files: numbered(files.map(entryOf)) };
}
