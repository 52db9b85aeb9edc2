import * as v from 'valibot';
import { deleteToBin } from '../../storage/bin.js';
import type { Row } from '../../storage/collection.js';
import { newId } from '../../storage/ids.js';
import { unlessSlow } from '../../storage/health.js';
import { LiveRow } from '../../storage/live.js';
import { currentPlayer } from '../../storage/players/scope.js';
import { SaveSlot } from '../../storage/saves.js';
import { isEqual } from '../../storage/three-way.js';
import type { Lesson } from '../lesson/lesson.js';
import { workIn } from '../marks/paper.js';
import { modelOf, workKey, type Task } from '../tasks/kinds.js';
import { attemptShape, type Attempt } from '../tasks/shapes.js';
import { canSeal, newKeyPair } from '../transport/envelopes.js';
import type { HandIn } from './hand-in.js';
import { pupilIds, pupilWork } from './collections.js';
import {
  allKeys,
  compareAttempts,
  FIRST_ROUND,
  type StoredAttempt,
  type TaskWork,
  type Work,
} from './work.js';
import { ratedAgain } from '../tasks/markings.js';
import type { MarkingTools } from '../tasks/task-kind.js';

/** Where the work is kept: in storage or, for a preview, in memory. */
export type WorkRow = Pick<
  LiveRow<Work>,
  'id' | 'value' | 'unavailable' | 'current' | 'update' | 'refresh' | 'close'
>;

/** By slot, this visit's unfinished games, so that they are handed in even if none can be saved. */
const underWay = new Map<string, Attempt>();

export function blankWork(lesson: Lesson, name: string, pupil: string): Work {
  return { lesson, name, pupil, round: `${FIRST_ROUND}${newId()}`, tasks: {} };
}

/** A row that lasts as long as the visit. */
export function rowInMemory(work: Work, changed: () => void): WorkRow {
  const row: WorkRow = {
    id: work.lesson.id,
    value: work,
    unavailable: false,
    get current() {
      return row.value ?? null;
    },
    async update(update) {
      row.value = update(row.current);
      changed();
      return true;
    },
    refresh: async () => undefined,
    close: () => undefined,
  };
  return row;
}

async function ownPupilId(): Promise<string> {
  const id = (await unlessSlow(pupilIds.get('id'))) ?? newId();
  pupilIds.update('id', (known) => known ?? id).catch(() => undefined);
  return id;
}

/** The row of the player's work on a lesson. Format 2 kept one for each version, by its fingerprint. */
async function rowFor({ id, fingerprint }: Lesson): Promise<string> {
  const all = (await unlessSlow(pupilWork.list())) ?? [];
  const isOld = (row: Row<Work>): boolean => row.value.lesson.id === id && !row.id.startsWith(id);
  const found =
    all.find((row) => row.id === fingerprint) ??
    all.find((row) => row.id === id) ??
    all.find(isOld);
  return found?.id ?? id;
}

/** A pupil's work on one lesson, as it is in every tab. */
export class PupilWork {
  readonly #lesson: Lesson;
  readonly #row: WorkRow;
  readonly #blank: Work;
  readonly #saves: boolean;

  /** `blank` stands in while the row is empty. With `saves` off, tags keep nothing either. */
  constructor(blank: Work, row: WorkRow, saves = true) {
    this.#lesson = blank.lesson;
    this.#blank = blank;
    this.#row = row;
    this.#saves = saves;
  }

  /** `name` is the player's, for a lesson that they have not opened before. */
  static async open(
    lesson: Lesson,
    name: string,
    changed: () => void,
    rowId?: string,
  ): Promise<PupilWork> {
    const [id, pupil] = await Promise.all([rowId ?? rowFor(lesson), ownPupilId()]);
    const row = await new LiveRow(pupilWork, id, changed).opened;
    const blank = blankWork(lesson, name, pupil);
    const work = new PupilWork(blank, row);
    if (work.isUnread) return work;
    void row.update((stored) => {
      const opened = { ...(stored ?? blank), lesson, pupil: stored?.pupil ?? pupil };
      return isEqual(opened, stored) ? stored : opened;
    });
    return work;
  }

  /** For when storage does not answer: new work in a row of its own, which overwrites nothing. */
  static beside(blank: Work, changed: () => void): PupilWork {
    return new PupilWork(
      blank,
      new LiveRow(pupilWork, `${blank.lesson.id}-${blank.round}`, changed),
    );
  }

  /** Storage is still being waited for, so `now` says nothing of what the pupil has done. */
  get isUnread(): boolean {
    return this.#row.value === undefined && !this.#row.unavailable;
  }

  get now(): Work {
    return this.#row.current ?? this.#blank;
  }

  /** Somebody other than the player is at it, since it was started afresh. */
  get isVisitors(): boolean {
    return !this.now.round.startsWith(FIRST_ROUND);
  }

  /** A puzzle that was dealt from the name has been played, so another name would not fit it. */
  get nameIsFixed(): boolean {
    return this.#lesson.tasks.some(
      (task) => modelOf(task).dealsOwn?.(task) && this.on(task).tried.length,
    );
  }

  on(task: Task, work = this.now): TaskWork {
    const key = workKey(task);
    const dealtTo = `${task.id}.${work.round}`;
    return work.tasks[key] ?? { tried: [], deal: 0, dealtTo, slot: `lesson-${work.round}-${key}` };
  }

  /** For a tag's `save`. From now on it is the task's slot on every device. */
  claimSlot(task: Task): string {
    if (!this.now.tasks[workKey(task)]) this.#changeTask(task, () => ({}));
    return this.#saves ? this.on(task).slot : 'off';
  }

  rename(name: string): void {
    this.change(() => ({ name }));
  }

  /** The last pupil's work goes to the bin, from which it comes back beside the next pupil's. */
  async startAfresh(): Promise<void> {
    const { id } = this.#row;
    const { name, round, lesson } = this.now;
    const fresh = {
      lesson,
      name: '',
      pupil: newId(),
      round: newId(),
      since: Date.now(),
      tasks: {},
    };
    const label = {
      what: 'work',
      name: [name, lesson.title].filter(Boolean).join(': '),
      player: currentPlayer(),
    } as const;
    const aside = `${lesson.id}-${round}`;
    const binning = deleteToBin(label, async (rows) => {
      const last = await rows.get(pupilWork, id);
      await rows.update(pupilWork, aside, () => last);
      await rows.update(pupilWork, aside, () => null);
      await rows.update(pupilWork, id, () => fresh);
      // A device that passes from hand to hand stands for nobody in later lessons.
      await rows.update(pupilIds, 'id', () => newId());
    });
    await binning.catch(() => {
      // The next pupil need not wait for storage. The last one's work is kept beside theirs.
      pupilWork.put(aside, this.now).catch(() => undefined);
      void this.#row.update(() => fresh);
    });
    await this.#row.refresh();
  }

  /** Marks each attempt again, since an answer or a pass mark may have been corrected. */
  async rateAgain(tools: MarkingTools): Promise<void> {
    for (const task of this.#lesson.tasks) {
      const { attempt, at } = this.on(task);
      if (!attempt || attempt.shortened) continue;
      const { passed, stars } = await ratedAgain(task, attempt, tools);
      if (passed === attempt.passed) continue;
      this.#changeTask(task, (now) =>
        now.at === at ? { attempt: { ...attempt, passed, stars } } : {},
      );
    }
  }

  /** Notes which work a code has carried. */
  markSent({ attempts }: HandIn): void {
    for (const task of this.#lesson.tasks.filter((each) => attempts[workKey(each)])) {
      const { at: sent = 0 } = this.on(task);
      this.#changeTask(task, () => ({ sent }));
    }
  }

  dealAgain(task: Task): void {
    const deal = this.on(task).deal + 1;
    this.#changeTask(task, () => ({ deal }));
  }

  /** Counts an attempt once, and gives its number. */
  tried(task: Task, attempt: string): number {
    if (!this.on(task).tried.includes(attempt)) {
      this.#changeTask(task, ({ tried }) => ({ tried: [...new Set([...tried, attempt])] }));
    }
    return this.on(task).tried.indexOf(attempt) + 1;
  }

  /** Notes a game that is not over. */
  playing(task: Task, attempt: Attempt): void {
    underWay.set(this.on(task).slot, attempt);
  }

  /** For a task whose latest answer counts. */
  set(task: Task, attempt: StoredAttempt | undefined): void {
    const now = Date.now();
    // It follows the last answer even where that came from a device whose clock is ahead.
    this.#changeTask(task, ({ at = 0 }) => ({ attempt, at: Math.max(now, at + 1) }));
  }

  /** The teacher's feedback on the task is about this very attempt. */
  isGivenBack(task: Task, attempt: Attempt): boolean {
    return this.now.feedback?.tasks[task.id]?.work === workIn(workKey(task), attempt);
  }

  /**
   * Keeps the better attempt; on a tie, the later. `rate` rates the old one as the task is now. One
   * that was given back makes way even for a worse, since the teacher has it and is to see the next.
   * Under a school's system it stays, because the grade there would fall.
   */
  finish(task: Task, attempt: StoredAttempt, rate: (old: StoredAttempt) => StoredAttempt): void {
    const at = Date.now();
    const stays = (old: StoredAttempt): boolean =>
      (this.now.reported || !this.isGivenBack(task, old)) &&
      compareAttempts(attempt, old.shortened ? old : rate(old)) < 0;
    this.#changeTask(task, ({ attempt: old }) => (old && stays(old) ? {} : { attempt, at }));
  }

  /** The best finished attempt, else the game under way. */
  async attemptAt(task: Task): Promise<Attempt | undefined> {
    const { attempt, slot, deal, dealtTo } = this.on(task);
    const [known, tag] = [attempt ?? underWay.get(slot), modelOf(task).savedBy?.(task)];
    if (known || !tag || !this.#saves) return known;
    const save = await unlessSlow(new SaveSlot(tag, slot).read((save) => save));
    if (typeof save !== 'object' || !save.cursor) return undefined;
    const { moves, cursor, hints, time } = save;
    return { moves: moves.slice(0, cursor), solved: false, hints, time, deal, dealtTo };
  }

  /** `whole` gives what goes into the code for an attempt, or nothing if that is gone. */
  async handIn(
    whole: (task: Task, attempt: Attempt) => Promise<Attempt | undefined>,
  ): Promise<HandIn> {
    await unlessSlow(this.#row.refresh());
    await this.#makeKey();
    const attempts: HandIn['attempts'] = {};
    for (const task of this.#lesson.tasks) {
      const stored: StoredAttempt | undefined = await this.attemptAt(task);
      if (!stored || stored.shortened) continue;
      // Parsing leaves out what this device worked out for itself.
      const tries = this.on(task).tried.length || undefined;
      const attempt = await whole(task, v.parse(attemptShape, { ...stored, tries }));
      if (attempt) attempts[workKey(task)] = attempt;
    }
    const { name, pupil, tasks, keyPairs, handedIn = 0 } = this.now;
    const made = Math.max(
      Date.now(),
      handedIn + 1,
      ...Object.values(tasks).map(({ at = 0 }) => at),
    );
    const publicKey = keyPairs?.[0]?.public;
    return { lesson: this.#lesson.id, name: name.trim(), pupil, made, publicKey, attempts };
  }

  /** Does nothing if, by the time that it is stored, the next pupil has started afresh. */
  change(change: (work: Work) => Partial<Work>): void {
    const round = this.#row.value?.round;
    const shown = this.now;
    void this.#row.update((work) =>
      work && round && work.round !== round
        ? work
        : { ...(work ?? shown), ...change(work ?? shown) },
    );
  }

  close(): void {
    this.#row.close();
  }

  /** Where none can be made, the work is handed in without. */
  async #makeKey(): Promise<void> {
    if (this.now.keyPairs?.length || !canSeal()) return;
    const made = await newKeyPair().catch(() => undefined);
    if (made) this.change(({ keyPairs }) => ({ keyPairs: allKeys(keyPairs, [made]) }));
  }

  #changeTask(task: Task, change: (work: TaskWork) => Partial<TaskWork>): void {
    this.change((work) => {
      const before = this.on(task, work);
      return { tasks: { ...work.tasks, [workKey(task)]: { ...before, ...change(before) } } };
    });
  }
}
