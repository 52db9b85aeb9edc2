/** A paper is one code, checked. It is kept, and checked again only where a task's marking changes. */
import * as v from 'valibot';
import { hash } from '../../core/random.js';
import type { Lesson } from '../lesson/lesson.js';
import type { HandIn } from '../pupils/hand-in.js';
import { senderKey } from '../pupils/school-class.js';
import { modelOf, taskIdIn, taskShape, workKey, type Task } from '../tasks/kinds.js';
import { checkFor, reuseFor } from '../tasks/markings.js';
import { checkedShape, type Attempt, type CheckedAttempt } from '../tasks/shapes.js';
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

export function workIn(key: string, attempt: Attempt): string {
  const { moves, answer = '', deal = 0, files, main, language } = attempt;
  return digest([key, moves, answer, deal, ...[files, main, language].filter(Boolean)]);
}

/** Parsing puts the fields in one order. */
function rulesOf(task: Task): unknown {
  const wordless = { title: undefined, prompt: undefined, plain: undefined, picture: undefined };
  const plain = v.parse(taskShape, {
    ...task,
    ...wordless,
    optional: undefined,
    points: undefined,
  });
  return modelOf(task).markedBy?.(plain) ?? plain;
}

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
      this.#tasks.set(workKey(task), { task, marking: digest([CHECKS_VERSION, rulesOf(task)]) });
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

  /** By sender, marking and work, and again by the last two alone. */
  readonly #found = new Map<string, CheckedAttempt>();

  constructor(tools: MarkingTools) {
    this.#tools = tools;
  }

  /** A program on this paper need not be run again for another. */
  remember({ sender, pieces }: Paper): void {
    for (const { work, marking, checked } of Object.values(pieces)) {
      if (!checked) continue;
      for (const who of [sender, '']) this.#found.set([who, marking, work].join('|'), checked);
    }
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
    const paper = {
      name: handIn.name,
      sender: senderKey(handIn),
      made: handIn.made ?? received,
      signature,
      pieces,
    };
    this.remember(paper);
    return paper;
  }

  async #piece(scheme: MarkScheme, key: string, attempt: Attempt, handIn: HandIn): Promise<Piece> {
    const [task, marking, work] = [
      scheme.taskFor(key),
      scheme.markingOf(key),
      workIn(key, attempt),
    ];
    if (!task || !marking) return { work };
    const reuse = reuseFor(task);
    const who = reuse === 'sender' ? senderKey(handIn) : '';
    const found = reuse && this.#found.get([who, marking, work].join('|'));
    if (found && found.answer === attempt.answer) {
      const { hints, time, number, tries } = attempt;
      return { work, marking, checked: { ...found, hints, time, number, tries } };
    }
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
