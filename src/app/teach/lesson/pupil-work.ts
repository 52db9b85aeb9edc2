import * as v from 'valibot';
import { newId } from '../../../storage/database.js';
import { unlessSlow } from '../../../storage/health.js';
import { LiveRow } from '../../../storage/live.js';
import { SaveSlot } from '../../../storage/saves.js';
import { fingerprint } from '../codes/formats.js';
import { attemptShape, type Attempt, type HandIn, type Lesson } from '../codes/shapes.js';
import { FIRST_ROUND, pupilWork, type StoredAttempt, type StoredWork } from './collections.js';
import { kindOf } from './kinds/index.js';

/** Where the work is kept: in storage or, for a preview or a school's system, in memory. */
export type WorkRow = Pick<
  LiveRow<StoredWork>,
  'value' | 'current' | 'update' | 'refresh' | 'close'
>;

/** By slot, this visit's unfinished games, so that they are handed in even if none can be saved. */
const underWay = new Map<string, Attempt>();

export function blankWork(lesson: Lesson, name = ''): StoredWork {
  return { lesson, name, round: `${FIRST_ROUND}${newId()}`, attempts: {} };
}

/** A row that lasts as long as the page. */
export function rowInMemory(work: StoredWork, changed: (work: StoredWork) => void): WorkRow {
  const row: WorkRow = {
    value: work,
    get current() {
      return row.value ?? null;
    },
    async update(update) {
      changed((row.value = update(row.current) as StoredWork));
      return true;
    },
    refresh: async () => undefined,
    close: () => undefined,
  };
  return row;
}

/** A pupil's work on one lesson, as it is in every tab. */
export class PupilWork {
  readonly id: string;
  readonly #lesson: Lesson;
  readonly #row: WorkRow;
  readonly #blank: StoredWork;
  readonly #saves: boolean;

  constructor(lesson: Lesson, row: WorkRow, { name = '', saves = true } = {}) {
    this.id = fingerprint(lesson);
    this.#lesson = lesson;
    this.#blank = blankWork(lesson, name);
    this.#row = row;
    this.#saves = saves;
  }

  /** `name` is the player's, for a lesson that they have not opened before. */
  static async open(lesson: Lesson, name: string, changed: () => void): Promise<PupilWork> {
    const row = await new LiveRow(pupilWork, fingerprint(lesson), changed).opened;
    const work = new PupilWork(lesson, row, { name });
    void row.update((stored) => ({ ...(stored ?? work.#blank), lesson }));
    return work;
  }

  get name(): string {
    return this.#now.name;
  }

  /** Changes when the next pupil starts afresh. */
  get round(): string {
    return this.#now.round;
  }

  /** A puzzle that was dealt from the name has been played, so another name would not fit it. */
  get nameIsFixed(): boolean {
    return this.#lesson.tasks.some((task, index) => 'own' in task && task.own && this.tries(index));
  }

  slot(task: number): string {
    return this.#saves ? this.#slotName(task) : 'off';
  }

  /** The attempt that goes in, if one is finished. */
  attempt(task: number): StoredAttempt | undefined {
    return this.#now.attempts[task];
  }

  tries(task: number): number {
    return this.#now.tried?.[task]?.length ?? 0;
  }

  /** Which of the pupil's own puzzles is on the board. */
  deal(task: number): number {
    return this.#now.deals?.[task] ?? 0;
  }

  rename(name: string): void {
    this.#change((work) => ({ ...work, name }));
  }

  startAfresh(): void {
    const fresh = { ...this.#blank, name: '', round: newId() };
    void this.#row.update(() => fresh);
  }

  dealAgain(task: number): void {
    const next = this.deal(task) + 1;
    this.#change((work) => ({ ...work, deals: { ...work.deals, [task]: next } }));
  }

  /** Counts an attempt once, and gives its number. */
  tried(task: number, attempt: string): number {
    const numberIn = ({ tried }: StoredWork): number => (tried?.[task]?.indexOf(attempt) ?? -1) + 1;
    const add = (work: StoredWork): StoredWork =>
      numberIn(work)
        ? work
        : { ...work, tried: { ...work.tried, [task]: [...(work.tried?.[task] ?? []), attempt] } };
    if (!numberIn(this.#now)) this.#change(add);
    return numberIn(this.#now);
  }

  /** Notes a game that is not over. */
  playing(task: number, attempt: Attempt): void {
    underWay.set(this.#slotName(task), attempt);
  }

  /** For a task whose last answer is the one that counts. */
  set(task: number, attempt: StoredAttempt | undefined): void {
    this.#change((work) => {
      const others = Object.entries(work.attempts).filter(([index]) => index !== String(task));
      return {
        ...work,
        attempts: Object.fromEntries(attempt ? [...others, [task, attempt]] : others),
      };
    });
  }

  /** Keeps the attempt whose `merits` are greater, compared in order; on a tie, the later. */
  finish(task: number, attempt: StoredAttempt, merits: (attempt: StoredAttempt) => number[]): void {
    this.#change((work) => {
      const old = work.attempts[task];
      // One that a school's system kept without its moves is beaten only by another that passes.
      const rate = old?.shortened ? ({ passed }: StoredAttempt) => [Number(passed)] : merits;
      const before = old && rate(old);
      const lead =
        (before &&
          rate(attempt)
            .map((merit, n) => merit - before[n])
            .find(Boolean)) ??
        0;
      return lead < 0 ? work : { ...work, attempts: { ...work.attempts, [task]: attempt } };
    });
  }

  /** For each task the best finished attempt, else the game under way, else null. */
  attempts(): Promise<(Attempt | null)[]> {
    return Promise.all(
      this.#lesson.tasks.map(async (_, task) => this.attempt(task) ?? this.#unfinished(task)),
    );
  }

  async handIn(): Promise<HandIn> {
    await unlessSlow(this.#row.refresh());
    const attempts = (await this.attempts()).map((stored, index) => {
      if (!stored) return null;
      // Parsing leaves out what this device worked out for itself.
      const attempt = v.parse(attemptShape, { ...stored, tries: this.tries(index) || undefined });
      return kindOf(this.#lesson.tasks[index]).handIn?.(attempt) ?? attempt;
    });
    return { lesson: this.id, name: this.name.trim(), attempts: await Promise.all(attempts) };
  }

  close(): void {
    this.#row.close();
  }

  get #now(): StoredWork {
    return this.#row.current ?? this.#blank;
  }

  #slotName(task: number): string {
    return `lesson-${this.id}-${this.round}-${task}`;
  }

  async #unfinished(index: number): Promise<Attempt | null> {
    const task = this.#lesson.tasks[index];
    const known = underWay.get(this.#slotName(index));
    if (known || !('hints' in task) || !this.#saves) return known ?? null;
    const save = await unlessSlow(
      new SaveSlot(task.tag, this.#slotName(index)).read((save) => save),
    );
    if (typeof save !== 'object' || !save.cursor) return null;
    const { moves, cursor, hints, time } = save;
    return { moves: moves.slice(0, cursor), solved: false, hints, time, deal: this.deal(index) };
  }

  /** Does nothing if, by the time that it is stored, the next pupil has started afresh. */
  #change(change: (work: StoredWork) => StoredWork): void {
    const round = this.#row.value?.round;
    const shown = this.#now;
    void this.#row.update((work) =>
      work && round && work.round !== round ? work : change(work ?? shown),
    );
  }
}
