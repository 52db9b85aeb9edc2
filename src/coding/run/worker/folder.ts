/** In Python's worker: the project's files, and what the program does to them. */
import type { PyodideAPI } from 'pyodide';
import type { Written } from '../orders.js';
import { followWindowsPaths } from './windows-paths.js';

const FOLDER = '/project';
/** The bits of `O_WRONLY` and `O_RDWR`, and of `O_APPEND`. */
const WRITING = 3;
const APPENDING = 1024;

interface Stream {
  flags: number;
  node: { id: number };
}

const isSame = (a: Uint8Array, b?: Uint8Array): boolean =>
  a.length === b?.length && a.every((byte, at) => byte === b[at]);

export class Folder {
  readonly #FS: PyodideAPI['FS'];
  /** As the page knows them. A file keeps its id when it is renamed. */
  readonly #known = new Map<string, { id: number; bytes: Uint8Array }>();
  /** By id, the files that have changed since the last look: true if only by appending. */
  readonly #touched = new Map<number, boolean>();
  #saved = false;

  constructor({ FS }: PyodideAPI) {
    this.#FS = FS;
    followWindowsPaths(FS, FOLDER);
    const calls = FS as unknown as Record<string, (...args: unknown[]) => unknown>;
    const before = (name: string, note: (stream: Stream, node: Stream['node']) => void): void => {
      const original = calls[name];
      calls[name] = (...args) => {
        note(args[0] as Stream, args[1] as Stream['node']);
        return original(...args);
      };
    };
    before('write', ({ node, flags }) => this.#touch(node.id, (flags & APPENDING) !== 0));
    before('msync', ({ node }) => this.#touch(node.id, false));
    before('doTruncate', (_, node) => this.#touch(node.id, false));
    before('close', ({ flags }) => (this.#saved ||= (flags & WRITING) !== 0));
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
      this.#known.set(name, { id: this.#FS.lstat(path).ino, bytes });
    }
    this.#looked();
  }

  /** Throws away all that a program has left in it. */
  refill(files: Record<string, Uint8Array>): void {
    const FS = this.#FS;
    const empty = (folder: string): void => {
      for (const name of FS.readdir(folder).filter((each: string) => !/^\.\.?$/.test(each))) {
        const path = `${folder}/${name}`;
        if (FS.isDir(FS.lstat(path).mode)) {
          empty(path);
          FS.rmdir(path);
        } else FS.unlink(path);
      }
    };
    FS.chdir('/');
    if (this.#known.size) empty(FOLDER);
    this.fill(files);
  }

  /** Since the last call, by path. */
  changes(): Map<string, Written> {
    const changes = new Map<string, Written>();
    const gone = new Set(this.#known.keys());
    for (const [path, id] of this.#filesIn(FOLDER)) {
      const name = path.slice(FOLDER.length + 1);
      const known = this.#known.get(name);
      gone.delete(name);
      if (id === known?.id && !this.#touched.has(id)) continue;
      const bytes = this.#FS.readFile(path);
      const appended = (!known || id === known.id) && this.#touched.get(id) === true;
      this.#known.set(name, { id, bytes });
      if (!isSame(bytes, known?.bytes)) changes.set(name, { bytes, appended });
    }
    for (const name of gone) {
      this.#known.delete(name);
      changes.set(name, null);
    }
    this.#looked();
    return changes;
  }

  #touch(id: number, appends: boolean): void {
    this.#touched.set(id, appends && this.#touched.get(id) !== false);
  }

  #looked(): void {
    this.#touched.clear();
    this.#saved = false;
  }

  *#filesIn(path: string): Generator<[path: string, id: number]> {
    const FS = this.#FS;
    if (!FS.analyzePath(path, true).exists) return;
    const { mode, ino } = FS.lstat(path);
    if (FS.isFile(mode)) yield [path, ino];
    if (!FS.isDir(mode)) return;
    for (const name of FS.readdir(path)) {
      if (name !== '.' && name !== '..') yield* this.#filesIn(`${path}/${name}`);
    }
  }
}
