/** In Python's worker: the project's files, and what the program does to them. */
import type { PyodideAPI } from 'pyodide';

const FOLDER = '/project';

const isSame = (a: Uint8Array, b?: Uint8Array): boolean =>
  a.length === b?.length && a.every((byte, at) => byte === b[at]);

export class Folder {
  readonly #FS: PyodideAPI['FS'];
  /** As the page knows them. */
  readonly #known = new Map<string, Uint8Array>();
  #lookedAt = 0;

  constructor({ FS }: PyodideAPI) {
    this.#FS = FS;
  }

  fill(files: Record<string, Uint8Array>): void {
    for (const [name, bytes] of Object.entries(files)) {
      const path = `${FOLDER}/${name}`;
      this.#FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
      this.#FS.writeFile(path, bytes);
      this.#known.set(name, bytes);
    }
    this.#lookedAt = Date.now();
  }

  /** Since the last call. Null stands for a file that is gone. */
  changes(): Map<string, Uint8Array | null> {
    const changes = new Map<string, Uint8Array | null>();
    const [since, gone] = [this.#lookedAt, new Set(this.#known.keys())];
    this.#lookedAt = Date.now();
    for (const [path, changed] of this.#filesIn(FOLDER)) {
      const name = path.slice(FOLDER.length + 1);
      if (gone.delete(name) && changed < since) continue;
      const bytes = this.#FS.readFile(path);
      if (isSame(bytes, this.#known.get(name))) continue;
      this.#known.set(name, bytes);
      changes.set(name, bytes);
    }
    for (const name of gone) {
      this.#known.delete(name);
      changes.set(name, null);
    }
    return changes;
  }

  /** Each with the time of its last change. */
  *#filesIn(path: string): Generator<[path: string, changed: number]> {
    const FS = this.#FS;
    if (!FS.analyzePath(path, true).exists) return;
    const { mode, mtime, ctime } = FS.lstat(path);
    if (FS.isFile(mode)) yield [path, Math.max(Number(mtime), Number(ctime))];
    if (!FS.isDir(mode)) return;
    for (const name of FS.readdir(path)) {
      if (name !== '.' && name !== '..') yield* this.#filesIn(`${path}/${name}`);
    }
  }
}
