/** A paper is one code, checked. It is kept, and checked again only where a task's marking changes. */
import * as v from 'valibot';
import { hash } from '../../core/random.js';
import type { Lesson } from '../lesson/lesson.js';
import type { HandIn } from '../pupils/hand-in.js';
import { senderKey } from '../pupils/school-class.js';
import { taskIdIn, taskShape, workKey, type Task } from '../tasks/kinds.js';
import { checkFor } from '../tasks/markings.js';
import { checkedShape, type Attempt } from '../tasks/shapes.js';
import type { Check, MarkingTools } from '../tasks/task-kind.js';
import { successors } from '../lesson/format-2.js';

/** Raise it when a release marks some attempt differently, so that stored papers are checked again. */
const CHECKS_VERSION = 1;

const pieceShape = v.object({
  /** The same for the same work, whichever code carries it. */
  work: v.string(),
  /** What it was checked by. Nothing while it could not be. */
  marking: v.optional(v.string()),
  /** Without its moves. Null if the attempt cannot have come from the task. */
  checked: v.nullish(checkedShape),
});
export type Piece = v.InferOutput<typeof pieceShape>;

export const paperShape = v.object({
  name: v.string(),
  sender: v.string(),
  /** When the code was made or, where it does not say, when it came in. */
  made: v.number(),
  /** Equal for the very same moves in the very same times. */
  signature: v.optional(v.string()),
  /** By work key. */
  pieces: v.record(v.string(), pieceShape),
});
export type Paper = v.InferOutput<typeof paperShape>;

const digest = (value: unknown): string => {
  const text = JSON.stringify(value);
  return `${hash(text).toString(36)}.${text.length.toString(36)}`;
};

export const keyOfCode = (code: string): string => digest(code);

export const workIn = (key: string, { moves, answer = '', deal = 0 }: Attempt): string =>
  digest([key, moves, answer, deal]);

/** A lesson with every task that pupils were ever given under it. */
export class MarkScheme {
  readonly lesson: Lesson;
  readonly versions: readonly Lesson[];
  /** Changes with anything that could change a code's result. */
  readonly stamp: string;
  /** By work key. */
  readonly #tasks = new Map<string, { task: Task; marking: string }>();
  readonly #successors: Map<string, string>;

  /** `others` are its other versions, the latest first. */
  constructor(lesson: Lesson, others: readonly Lesson[]) {
    this.lesson = lesson;
    this.versions = [lesson, ...others];
    this.#successors = successors(
      lesson.tasks,
      this.versions.filter(({ fingerprint }) => fingerprint),
    );
    for (const task of this.versions.toReversed().flatMap(({ tasks }) => tasks)) {
      // Parsing puts the fields in one order.
      const rules = v.parse(taskShape, {
        ...task,
        title: undefined,
        prompt: undefined,
        optional: undefined,
      });
      this.#tasks.set(workKey(task), { task, marking: digest([CHECKS_VERSION, rules]) });
    }
    const markings = new Set([...this.#tasks.values()].map(({ marking }) => marking));
    const fingerprints = new Set(this.versions.map(({ fingerprint }) => fingerprint));
    this.stamp = digest([...markings, ...fingerprints].sort());
  }

  /** The task that work with this key was done on, with its answers as they are now. */
  taskFor(key: string): Task | undefined {
    return this.#tasks.get(key)?.task;
  }

  /** The id of the task that work with this key counts for. */
  countsFor(key: string): string {
    return this.#successors.get(taskIdIn(key)) ?? taskIdIn(key);
  }

  markingOf(key: string): string | undefined {
    return this.#tasks.get(key)?.marking;
  }

  /** Work on a task that this device does not know waits until it does. */
  isUpToDate({ pieces }: Paper): boolean {
    return Object.entries(pieces).every(([key, { marking }]) => marking === this.markingOf(key));
  }
}

/** Checks codes. It makes each task's check once. */
export class Examiner {
  readonly #tools: MarkingTools;
  readonly #checks = new Map<string, Check>();

  constructor(tools: MarkingTools) {
    this.#tools = tools;
  }

  /** What `earlier` found is taken over where it still holds. */
  async paperFor(
    scheme: MarkScheme,
    handIn: HandIn,
    received: number,
    earlier?: Paper,
  ): Promise<Paper> {
    const pieces: Paper['pieces'] = {};
    for (const [key, attempt] of Object.entries(handIn.attempts)) {
      const known = earlier?.pieces[key];
      const holds = known?.marking && known.marking === scheme.markingOf(key);
      pieces[key] = holds ? known : await this.#piece(scheme, key, attempt, handIn);
    }
    const timed = Object.values(handIn.attempts).filter(({ time }) => time > 999);
    const signature = timed.length
      ? digest(timed.map(({ moves, answer, time }) => [moves, answer, time]))
      : undefined;
    return {
      name: handIn.name,
      sender: senderKey(handIn),
      made: handIn.made ?? received,
      signature,
      pieces,
    };
  }

  async #piece(scheme: MarkScheme, key: string, attempt: Attempt, handIn: HandIn): Promise<Piece> {
    const [task, marking, work] = [
      scheme.taskFor(key),
      scheme.markingOf(key),
      workIn(key, attempt),
    ];
    if (!task || !marking) return { work };
    const check = this.#checks.get(marking) ?? checkFor(task, this.#tools);
    this.#checks.set(marking, check);
    try {
      const checked = await check(attempt, handIn);
      this.#tools.signal.throwIfAborted();
      return { work, marking, checked: checked ? { ...checked, moves: [] } : null };
    } catch {
      // The device could not do it just now, which says nothing of the work.
      this.#checks.delete(marking);
      return { work };
    }
  }
}
