import { hash } from '../../core/random.js';
import { unlessSlow } from '../../storage/health.js';
import { retyped } from '../../storage/three-way.js';
import { allFiles, mainOf, sourcesOf, withChanges } from '../project/project-data.js';
import type { FileChanges, Sources } from '../project/project-data.js';
import type { Workspace } from '../project/workspace.js';
import { copies, type Copy } from './collections.js';
import { keptRow, type KeptRow } from './kept-row.js';

/** A pupil's copy of what came with a page. Each starter has its own, so none is written over. */
export class StarterCopy implements Workspace {
  readonly id: string;
  readonly starter: Sources;
  readonly opened: Promise<unknown>;
  readonly #given: Record<string, string>;
  readonly #row: KeptRow<Copy>;
  #earlier?: Copy;
  #known?: { copy: Copy | null; sources: Sources };

  /** With the slot `off`, nothing is stored. */
  constructor(starter: Sources, slot: string, changed: () => void) {
    this.id = StarterCopy.idOf(starter, slot);
    this.starter = starter;
    this.#given = allFiles(starter);
    this.#row = keptRow(copies, slot === 'off' ? undefined : this.id, changed);
    const others = slot === 'off' ? undefined : unlessSlow(copies.list(`${slot} #`));
    this.opened = Promise.all([this.#row.opened, others]).then(([, rows]) => {
      this.#earlier = rows?.find(({ value }) => Object.keys(value.changes).length)?.value;
    });
  }

  static idOf(starter: Sources, slot: string): string {
    return `${slot} #${hash(JSON.stringify(starter))}`;
  }

  get sources(): Sources {
    const copy = this.#row.current;
    if (this.#known?.copy !== copy) {
      const files = withChanges(this.#given, copy?.changes ?? {});
      this.#known = { copy, sources: sourcesOf(files, copy?.main ?? mainOf(this.starter)) };
    }
    return this.#known.sources;
  }

  /** The latest work on another starter in this place, until there is any on this one. */
  get earlier(): Copy | undefined {
    return this.#row.current ? undefined : this.#earlier;
  }

  async whole(): Promise<Sources> {
    return this.sources;
  }

  type(path: string, before: string, after: string): void {
    this.#update(({ changes, main }) => {
      const text = retyped(before, after, changes[path] ?? before);
      return { changes: { ...changes, [path]: text }, main };
    });
  }

  async change(changes: FileChanges, main: string): Promise<void> {
    this.#update((copy) => ({ changes: { ...copy.changes, ...changes }, main }));
  }

  close(): void {
    this.#row.close();
  }

  #update(update: (copy: Copy) => Copy): void {
    void this.#row.update((copy) => {
      const { changes, main } = update(copy ?? { changes: {}, main: mainOf(this.starter) });
      const differing = Object.entries(changes).filter(
        ([path, now]) => now !== (this.#given[path] ?? null),
      );
      return { changes: Object.fromEntries(differing), main };
    });
  }
}
