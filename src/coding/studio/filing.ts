/** Making, renaming, deleting and bringing back a workspace's files, one change at a time. */
import { texts } from '../../compiled/en/python-studio.js';
import { excerpt, refusals } from '../../core/refusal.js';
import { newId } from '../../storage/ids.js';
import { bytesOf, checkFiles, checkPaths, contentOf, FILES_LIMIT_MB } from '../project/files.js';
import {
  folderOf,
  identityOf,
  isProgram,
  isText,
  mediaTypeOf,
  type Files,
} from '../project/files.js';
import {
  allFiles,
  mainOf,
  sourcesOf,
  withChanges,
  type FileChanges,
  type Sources,
} from '../project/project-data.js';
import type { Workspace } from '../project/workspace.js';
import { LIMITS } from '../runtime/limits.js';
import { formerFiles, type FormerFile } from '../project/collections.js';
import { keptRow, type KeptRow } from './kept-row.js';
import type { Copy } from './collections.js';

const refuse = refusals(texts);
const KEPT_MS = 30 * 24 * 3600 * 1000;
const MOST_FORMER = 50;
/** A program may write over a file in every run, which must not crowd out the others. */
const MOST_WRITTEN_OVER = 15;

interface Change {
  changes: FileChanges;
  main?: string;
  /** The paths whose old content is kept among the former files. */
  losing?: readonly string[];
}

type Plan = (files: Files, main: string) => Change | Promise<Change>;

/** The newest that fit. */
function stillKept(files: FormerFile[], now: number): FormerFile[] {
  let room = 2 * FILES_LIMIT_MB * 1e6;
  let writtenOver = 0;
  const fits = ({ at, content, byProgram }: FormerFile): boolean =>
    at > now - KEPT_MS &&
    (!byProgram || writtenOver++ < MOST_WRITTEN_OVER) &&
    (room -= content.length) > 0;
  return files.filter(fits).slice(0, MOST_FORMER);
}

export class Filing {
  readonly workspace: Workspace;
  /** Why the last change was refused. */
  failure?: unknown;
  /** What the last change took away, and how to take it back. */
  gone?: { names: string[]; undo(): Promise<boolean> };
  /** What else there is to tell of the last change. */
  notice?: () => unknown;
  readonly #former: KeptRow<FormerFile[]>;
  readonly #changed: () => void;
  #last: Promise<unknown> = Promise.resolve();
  /** The files as the run under way has them, and those that it has written. */
  #run = { files: {} as Files, written: new Set<string>() };

  constructor(workspace: Workspace, stores: boolean, changed: () => void) {
    this.workspace = workspace;
    this.#changed = changed;
    this.#former = keptRow(formerFiles, stores ? workspace.id : undefined, changed);
    void this.#former.opened.then(() => {
      if (this.former.length < (this.#former.current?.length ?? 0)) this.#forget([]);
    });
  }

  get former(): FormerFile[] {
    return stillKept(this.#former.current ?? [], Date.now());
  }

  /** Resolves when every change so far is made or refused. */
  get settled(): Promise<unknown> {
    return this.#last;
  }

  /** Resolves to the new file's path. A name with no ending is a Python file's. */
  async create(typed: string): Promise<string | undefined> {
    let path = '';
    const made = await this.#apply((files) => {
      path = this.#freePath(typed, '.py', files);
      if (mediaTypeOf(path)) throw refuse('badPath', { name: path });
      return { changes: { [path]: '' } };
    });
    return made ? path : undefined;
  }

  /** Resolves to the new path. A name with no ending keeps the old one. */
  async rename(from: string, typed: string): Promise<string | undefined> {
    let to = '';
    const made = await this.#apply(({ [from]: content, ...others }, main) => {
      if (content === undefined) throw refuse('fault.file', { name: from });
      to = this.#freePath(typed, /\.[^./]+$/.exec(from)?.[0] ?? '', others);
      if (from === main && !isProgram(to)) throw refuse('notAProgram', { name: to });
      if (mediaTypeOf(to) !== mediaTypeOf(from)) throw refuse('badPath', { name: to });
      const changes = { [from]: null, [to]: contentOf(to, bytesOf(from, content)) };
      return { changes, main: from === main ? to : main };
    });
    return made ? to : undefined;
  }

  remove(path: string): Promise<boolean> {
    return this.#apply(() => ({ changes: { [path]: null }, losing: [path] }));
  }

  /** Makes this the file that Run starts. */
  choose(path: string): Promise<boolean> {
    return this.#apply(() => ({ changes: {}, main: path }));
  }

  /** A file takes the place of one that a program would call by the same name, and of those `replaced`. */
  add(read: () => Promise<Files> | Files, replaced: readonly string[] = []): Promise<boolean> {
    return this.#apply(async (files, main) => {
      const added = await read();
      const home = folderOf(main);
      const names = new Set(Object.keys(added).map((path) => identityOf(path, home)));
      const losing = Object.keys(files).filter(
        (path) => names.has(identityOf(path, home)) || replaced.includes(path),
      );
      const gone = Object.fromEntries(losing.map((path) => [path, null]));
      const program = Object.keys(added).find(
        (path) => identityOf(path, home) === identityOf(main, home),
      );
      return { changes: { ...gone, ...added }, main: program ?? main, losing };
    });
  }

  async bringBack({ id, path, content }: FormerFile): Promise<void> {
    if (await this.add(() => ({ [path]: content }))) this.#forget([id]);
  }

  /** Takes over what was made of another starter. */
  adopt({ changes, main }: Copy): Promise<boolean> {
    const starter = this.workspace.starter as Sources;
    const files = withChanges(allFiles(starter), changes);
    return this.replaceAll(files, main in files ? main : mainOf(starter));
  }

  /** Makes the files these, and no others. */
  replaceAll(wanted: Files, main: string): Promise<boolean> {
    return this.#apply((files) => {
      const losing = Object.keys(files).filter((path) => files[path] !== wanted[path]);
      const gone = Object.fromEntries(losing.map((path) => [path, null]));
      return { changes: { ...gone, ...wanted }, main, losing };
    });
  }

  beginRun(files: Files): void {
    this.#run = { files, written: new Set() };
  }

  /** What a run appends to a file joins what others have put there. What it writes over is kept. */
  written(changes: FileChanges, appended: readonly string[] = []): Promise<boolean> {
    const run = this.#run;
    const plan: Plan = (files, main) => {
      const merged: Record<string, string | null> = {};
      const losing: string[] = [];
      for (const [path, content] of Object.entries(changes).filter(([path]) => path !== main)) {
        const [had, now] = [run.files[path] ?? '', files[path] ?? ''];
        const joins =
          content !== null &&
          appended.includes(path) &&
          content.startsWith(had) &&
          [had, now, content].every((each) => isText(path, each));
        merged[path] = joins ? now + content.slice(had.length) : content;
        const isOwn = run.written.has(path) && now === had;
        if (!joins && !isOwn && now !== '') losing.push(path);
        // What it has only added to still holds what others wrote.
        if (!joins || now === '') run.written.add(path);
      }
      run.files = withChanges(run.files, changes);
      return { changes: merged, losing };
    };
    return this.#apply(plan, true);
  }

  /** Takes the message about the last change away. */
  dismiss(): void {
    this.failure = this.gone = this.notice = undefined;
  }

  close(): void {
    this.#former.close();
  }

  #freePath(typed: string, ending: string, taken: Files): string {
    const name = typed.trim().normalize().replaceAll('\\', '/');
    checkPaths([name]);
    const path = /\.[^./]+$/.test(name) ? name : name + ending;
    const home = folderOf(mainOf(this.workspace.sources ?? {}));
    const isTaken = Object.keys(taken).some(
      (other) => identityOf(other, home) === identityOf(path, home),
    );
    if (isTaken) throw refuse('nameTaken', { name: excerpt(path) });
    return path;
  }

  /** Also drops those whose time is up. */
  #forget(ids: readonly string[]): void {
    const now = Date.now();
    void this.#former.update(
      (all) => all && stillKept(all, now).filter(({ id }) => !ids.includes(id)),
    );
  }

  /** Resolves to whether the change was made. A program's leaves the message on show alone. */
  #apply(plan: Plan, byProgram = false): Promise<boolean> {
    const refused = (error: unknown): boolean => {
      this.failure = error;
      return false;
    };
    const applied = this.#last.then(() => {
      if (!byProgram) this.dismiss();
      return this.#make(plan, byProgram)
        .then(() => true, refused)
        .finally(this.#changed);
    });
    return (this.#last = applied);
  }

  async #make(plan: Plan, byProgram: boolean): Promise<void> {
    const sources = await this.workspace.whole();
    const [files, before] = [allFiles(sources), mainOf(sources)];
    const { main = before, losing = [], ...planned } = await plan(files, before);
    const moved = main === before ? {} : { [before]: files[before], [main]: files[main] };
    const changes = { ...moved, ...planned.changes };
    const after = withChanges(files, changes);
    if (!(main in after) || !isText(main, after[main])) throw refuse('notAProgram', { name: main });
    if (after[main].length > LIMITS.program) throw refuse('fault.size', { max: LIMITS.program });
    checkFiles(sourcesOf(after, main).files);
    checkPaths(Object.keys(after));
    await this.workspace.change(changes, main);

    const at = Date.now();
    const names = losing.filter((path) => path in files && files[path] !== after[path]);
    const lost = names.map((path) => ({ id: newId(), path, content: files[path], at, byProgram }));
    if (!lost.length) return;
    void this.#former.update((all) => stillKept([...lost, ...(all ?? [])], at));
    if (byProgram) return;
    const reverse = Object.fromEntries(
      Object.keys(changes).map((path) => [path, files[path] ?? null]),
    );
    const undo = async (): Promise<boolean> => {
      // Whatever has been typed in them since is kept in its turn.
      const undone = await this.#apply((now) => {
        const typedSince = Object.keys(reverse).filter((path) => now[path] !== after[path]);
        return { changes: reverse, main: before, losing: typedSince };
      });
      if (undone) this.#forget(lost.map(({ id }) => id));
      return undone;
    };
    this.gone = { names, undo };
  }
}
