/** In Python's worker: the project's files, and what the program does to them. */
import type { PyodideAPI } from 'pyodide';

const FOLDER = '/project';
/** The bits of `O_WRONLY` and `O_RDWR`. */
const WRITING = 3;

const TAKING_PATHS = ['open', 'stat', 'lstat', 'mkdir', 'rmdir', 'unlink', 'rename', 'chdir'];

const isSame = (a: Uint8Array, b?: Uint8Array): boolean =>
  a.length === b?.length && a.every((byte, at) => byte === b[at]);

export class Folder {
  readonly #FS: PyodideAPI['FS'];
  /** As the page knows them. */
  readonly #known = new Map<string, Uint8Array>();
  #lookedAt = 0;
  #saved = false;

  constructor({ FS }: PyodideAPI) {
    const { close } = FS;
    this.#FS = FS;
    FS.close = (stream: { flags: number }) => {
      this.#saved ||= (stream.flags & WRITING) !== 0;
      close(stream);
    };
    const calls = FS as unknown as Record<string, (...args: unknown[]) => unknown>;
    for (const name of TAKING_PATHS) {
      const original = calls[name];
      calls[name] = (...args) => original(...args.map((arg) => this.#meant(arg)));
    }
  }

  /** A file has been written and closed since the last look. */
  get saved(): boolean {
    return this.#saved;
  }

  fill(files: Record<string, Uint8Array>): void {
    for (const [name, bytes] of Object.entries(files)) {
      const path = `${FOLDER}/${name}`;
      this.#FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
      this.#FS.writeFile(path, bytes);
      this.#known.set(name, bytes);
    }
    [this.#lookedAt, this.#saved] = [Date.now(), false];
  }

  /** Since the last call. Null stands for a file that is gone. */
  changes(): Map<string, Uint8Array | null> {
    const changes = new Map<string, Uint8Array | null>();
    const [since, gone] = [this.#lookedAt, new Set(this.#known.keys())];
    [this.#lookedAt, this.#saved] = [Date.now(), false];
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

  /** Windows takes backslashes and any letter case, so programs that were written there do too. */
  #meant(given: unknown): unknown {
    const FS = this.#FS;
    if (typeof given !== 'string') return given;
    const path = given.startsWith('/') ? given : `${FS.cwd()}/${given}`;
    if (!path.startsWith(`${FOLDER}/`)) return given;
    return path
      .slice(FOLDER.length + 1)
      .split(/[\\/]/)
      .reduce((folder, name) => {
        const { exists, parentObject } = FS.analyzePath(`${folder}/${name}`);
        const names = exists ? [] : Object.keys(parentObject?.contents ?? {});
        return `${folder}/${names.find((other) => other.toLowerCase() === name.toLowerCase()) ?? name}`;
      }, FOLDER);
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
