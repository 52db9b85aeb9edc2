import { hash } from '../../core/random.js';
import type { Row } from '../../storage/collection.js';
import { unlessSlow } from '../../storage/health.js';
import { retyped } from '../../storage/three-way.js';
import {
  allFiles,
  changesBetween,
  mainOf,
  sourcesOf,
  withChanges,
} from '../project/project-data.js';
import type { FileChanges, Sources } from '../project/project-data.js';
import type { Workspace } from '../project/workspace.js';
import { copies, type Copy } from './collections.js';
import { keptRow, type KeptRow } from './kept-row.js';

/** Where a tag keeps its copies. */
export interface Slot {
  /** With `off`, nothing is stored. */
  name: string;
  /** Tags that were given one name share their work. Those that named none each have their own. */
  shared: boolean;
}

const MOST_EARLIER = 10;

/** The copies that are open on this page. */
const open = new Set<StarterCopy>();
const isOpen = (id: string): boolean => [...open].some((copy) => copy.id === id);

/** A pupil's copy of what came with a page. Each starter has its own, so none is written over. */
export class StarterCopy implements Workspace {
  readonly id: string;
  readonly starter: Sources;
  readonly opened: Promise<unknown>;
  /** Hears of each change that is made through this copy. */
  edited?: () => void;
  readonly #key: string;
  readonly #given: Record<string, string>;
  readonly #row: KeptRow<Copy>;
  #others: Row<Copy>[] = [];
  #known?: { copy: Copy | null; sources: Sources };

  constructor(starter: Sources, slot: Slot, changed: () => void) {
    const stores = slot.name !== 'off';
    let twins = 0;
    this.#key = keyOf(starter, slot);
    while (!slot.shared && isOpen(`${this.#key}|${twins}`)) twins++;
    this.id = `${this.#key}|${twins}`;
    this.starter = starter;
    this.#given = allFiles(starter);
    this.#row = keptRow(copies, stores ? this.id : undefined, changed);
    open.add(this);
    const others = stores ? unlessSlow(copies.list(`${slot.name} #`)) : undefined;
    this.opened = Promise.all([this.#row.opened, others]).then(
      ([, rows = []]) => (this.#others = rows),
    );
  }

  get sources(): Sources {
    const copy = this.#row.current;
    if (this.#known?.copy !== copy) {
      const files = withChanges(this.#given, copy?.changes ?? {});
      this.#known = { copy, sources: sourcesOf(files, copy?.main ?? mainOf(this.starter)) };
    }
    return this.#known.sources;
  }

  get untouched(): boolean {
    return !this.#row.current;
  }

  /** It is not the starter. */
  get differs(): boolean {
    return Object.keys(this.#row.current?.changes ?? {}).length > 0;
  }

  /** Work on starters that this slot no longer shows, newest first. */
  get earlier(): Row<Copy>[] {
    const isLeft = ({ id, value }: Row<Copy>): boolean =>
      !isOpen(id) && Object.keys(value.changes).length > 0;
    return this.#others.filter(isLeft).slice(0, MOST_EARLIER);
  }

  isOf(starter: Sources, slot: Slot): boolean {
    return this.#key === keyOf(starter, slot);
  }

  /** Takes up work from elsewhere, unless there is some here. */
  beginFrom(sources: Sources): void {
    void this.#row.update((copy) => copy ?? this.#copyOf(sources));
  }

  /** In place of all its files. */
  become(sources: Sources): void {
    this.#update(() => this.#copyOf(sources));
  }

  /** Goes on with the work on this slot's last starter, unless there is some on this one. */
  takeUpEarlier(): void {
    const [latest] = this.earlier;
    if (latest && this.untouched) void this.#row.update((copy) => copy ?? latest.value);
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
    open.delete(this);
    this.#row.close();
  }

  #copyOf(sources: Sources): Copy {
    return { changes: changesBetween(this.#given, allFiles(sources)), main: mainOf(sources) };
  }

  #update(update: (copy: Copy) => Copy): void {
    void this.#row.update((copy) => {
      const { changes, main } = update(copy ?? { changes: {}, main: mainOf(this.starter) });
      const differing = Object.entries(changes).filter(
        ([path, now]) => now !== (this.#given[path] ?? null),
      );
      return { changes: Object.fromEntries(differing), main };
    });
    this.edited?.();
  }
}

const keyOf = (starter: Sources, { name }: Slot): string =>
  `${name} #${hash(JSON.stringify(starter))}`;
