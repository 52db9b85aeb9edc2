import { WorkerPool } from '../../../shell/jobs/worker-pool.js';
import { LiveRow } from '../../../storage/live.js';
import { nameKey } from '../classes/names.js';
import { fingerprint, readHandIn } from '../codes/formats.js';
import type { HandIn, Lesson } from '../codes/shapes.js';
import { givenMarks, handIns } from './collections.js';
import { refuseLesson } from './errors.js';
import { kindOf } from './kinds/index.js';
import type { Check } from './kinds/kind.js';
import { percentOf, type Mark, type Paper } from './marks.js';
import { keyOfCode } from './results-store.js';

/** Progress is shown no more often than this, since showing it takes time from the checking. */
const PROGRESS_MS = 250;

type Checked = Omit<Paper, 'percent'> & {
  /** Equal for the very same moves in the very same time. */
  signature?: string;
};

const markKey = (code: string, task: number): string => `${keyOfCode(code)}|${task}`;

/** One version of a lesson's codes, checked. A code is kept first, and judged when there is time. */
export class Marking {
  papers: Paper[] = [];
  /** How many codes are checked, while more are to come. */
  progress?: { done: number; total: number };
  readonly codes: LiveRow<Record<string, string>>;
  readonly #lesson: Lesson;
  readonly #id: string;
  readonly #changed: () => void;
  readonly #given: LiveRow<Record<string, boolean>>;
  readonly #pool = new WorkerPool();
  readonly #checks: Check[];
  readonly #checked = new Map<string, Checked>();

  constructor(lesson: Lesson, changed: () => void) {
    const pool = this.#pool;
    this.#lesson = lesson;
    this.#id = fingerprint(lesson);
    this.#changed = changed;
    this.#checks = lesson.tasks.map((task, index) =>
      kindOf(task).checker(task, { lesson, index, pool }),
    );
    this.codes = new LiveRow(handIns, this.#id, () => void this.#checkAll());
    this.#given = new LiveRow(givenMarks, this.#id, () => this.#total());
  }

  get complete(): boolean {
    return !this.progress && this.codes.value !== undefined && this.#given.value !== undefined;
  }

  /** The teacher's mark stands in place of the check's. */
  give({ code }: Paper, task: number, passed: boolean): void {
    void this.#given.update((marks) => ({ ...marks, [markKey(code, task)]: passed }));
  }

  close(): void {
    for (const each of [this.#pool, this.codes, this.#given]) each.close();
  }

  get #stored(): string[] {
    return Object.values(this.codes.current ?? {});
  }

  async #checkAll(): Promise<void> {
    if (this.progress) return;
    const waiting = (): string[] => this.#stored.filter((code) => !this.#checked.has(code));
    let shownAt = -Infinity;
    for (let codes = waiting(); codes.length && !this.#pool.signal.aborted; codes = waiting()) {
      const total = this.#stored.length;
      this.progress = { done: total - codes.length, total };
      if (performance.now() - shownAt > PROGRESS_MS) {
        shownAt = performance.now();
        this.#changed();
      }
      this.#checked.set(codes[0], await this.#check(codes[0]));
    }
    this.progress = undefined;
    this.#total();
  }

  async #check(code: string): Promise<Checked> {
    let handIn: HandIn | undefined;
    try {
      handIn = await readHandIn(code);
      const { lesson, name, attempts } = handIn;
      if (lesson !== this.#id) throw refuseLesson('otherLesson');
      const marks: (Mark | null)[] = [];
      for (const [task, check] of this.#checks.entries()) {
        const attempt = attempts[task];
        const mark = attempt ? await check(attempt, name) : null;
        if (mark === undefined) throw refuseLesson('altered', { n: task + 1 });
        marks.push(mark);
      }
      const timed = attempts.filter((attempt) => attempt && attempt.time > 999);
      return { code, name, marks, signature: timed.length ? JSON.stringify(timed) : undefined };
    } catch (flag) {
      return { code, name: handIn?.name ?? '', marks: [], flag };
    }
  }

  #total(): void {
    const given = this.#given.current ?? {};
    const checked = this.#stored.flatMap((code) => this.#checked.get(code) ?? []);
    const alike = new Map<string | undefined, Checked[]>();
    for (const each of checked)
      alike.set(each.signature, [...(alike.get(each.signature) ?? []), each]);
    this.papers = checked.map(({ signature, ...paper }) => {
      const marks = paper.marks.map(
        (mark, task) =>
          mark && { ...mark, passed: given[markKey(paper.code, task)] ?? mark.passed },
      );
      const twin =
        signature &&
        alike.get(signature)?.find(({ name }) => nameKey(name) !== nameKey(paper.name))?.name;
      return {
        ...paper,
        marks,
        twin,
        percent: percentOf(this.#lesson.tasks, (task) => marks[task]?.passed),
      };
    });
    this.#changed();
  }
}
