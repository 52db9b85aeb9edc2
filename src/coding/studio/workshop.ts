/** What the painter and the sound maker share: unfinished work, saving and listening. */
import { newId } from '../../storage/ids.js';
import { isEqual } from '../../storage/three-way.js';
import { drafts } from '../project/collections.js';
import type { Draft } from '../project/drafts.js';
import { contentOf } from '../project/files.js';
import type { Office } from './files-sheet.js';
import { keptRow, type KeptRow } from './kept-row.js';
import { Listener } from './listener.js';
import { OwnMedia } from './own-media.js';
import { Using, type Resize } from './using.js';

type Drafts = Record<string, Draft>;
export type Work = Omit<Draft, 'name' | 'origin'>;

/** One sitting at a drawing or a sound. */
export interface Job extends Pick<Draft, 'name' | 'origin'> {
  keep(work: Work): void;
  finish(): void;
}

export class Workshop {
  readonly office: Office;
  readonly own: OwnMedia;
  readonly using: Using;
  readonly listener: Listener;
  readonly #drafts: KeptRow<Drafts>;

  constructor(office: Office, stores: boolean, resize: Resize) {
    this.office = office;
    this.own = new OwnMedia(office);
    this.using = new Using(office, this.own, resize);
    this.listener = new Listener(office.changed);
    this.#drafts = keptRow(drafts, stores ? office.filing.workspace.id : undefined, office.changed);
  }

  /** Each with its id. */
  get drafts(): [string, Draft][] {
    return Object.entries(this.#drafts.current ?? {});
  }

  close(): void {
    this.#drafts.close();
    this.listener.close();
  }

  /** Shows what goes wrong. */
  async attempt(action: () => Promise<unknown>): Promise<void> {
    this.office.filing.dismiss();
    await action().catch((error: unknown) => (this.office.filing.failure = error));
    this.office.changed();
  }

  /** A name that no file and no unfinished work has. */
  freeName(type: 'images' | 'sounds', wanted: string): string {
    const begun = this.drafts.map(([, { name }]) => name);
    const isTaken = (name: string): boolean =>
      begun.includes(name) ||
      !!this.own.twinOf(`${this.own.home}${type}/${name}.${type === 'images' ? 'png' : 'wav'}`);
    let name = wanted;
    for (let n = 2; isTaken(name); n++) name = wanted + n;
    return name;
  }

  /**
   * Each sitting writes under an id of its own, so that two tabs never write over each other. It
   * takes the place of the draft with the id `from`, unless that has changed since.
   */
  begin(draft: Draft, from?: string): Job {
    const id = newId();
    const write = (kept: Drafts): void =>
      this.#change((all) => {
        const isStale = ([key, each]: [string, Draft]): boolean =>
          key === id || (key === from && isEqual(each, draft));
        return {
          ...Object.fromEntries(Object.entries(all).filter((each) => !isStale(each))),
          ...kept,
        };
      });
    const { name, origin } = draft;
    const job: Job = {
      name,
      origin,
      keep: (work) => write({ [id]: { name: job.name, ...(origin && { origin }), ...work } }),
      finish: () => write({}),
    };
    return job;
  }

  /** The files take the place of the drawing or sound at `over`, with all its frames. */
  async save(
    job: Job,
    files: readonly (readonly [string, Uint8Array])[],
    over: string,
  ): Promise<void> {
    const { filing } = this.office;
    const paths = files.map(([path]) => path);
    const before = this.own.entryAt(over)?.paths ?? [];
    const twins = paths.flatMap((path) => this.own.twinOf(path) ?? []);
    const contents = Object.fromEntries(
      files.map(([path, bytes]) => [path, contentOf(path, bytes)]),
    );
    if (!(await filing.add(() => contents, [...before, ...twins]))) return;
    job.finish();
    // Undo would drop the new work for good. Bringing the old file back from Files keeps both.
    filing.dismiss();
    this.using.relist(before, paths);
    const entry = this.own.entryAt(paths[0]);
    if (entry && this.office.dialogs.isOpen) await this.using.offerSaved(entry);
  }

  #change(change: (all: Drafts) => Drafts): void {
    void this.#drafts.update((all) => {
      const changed = change(all ?? {});
      return Object.keys(changed).length ? changed : null;
    });
  }
}
