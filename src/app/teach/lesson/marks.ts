/** What passes, and what a paper is worth. */
import { nameKey } from '../classes/names.js';
import type { Attempt, Lesson, Task, TaskOf } from '../codes/shapes.js';

/** An attempt as the check found it. */
export interface Mark extends Attempt {
  /** Null until the teacher has marked it. */
  passed: boolean | null;
  /** The moves that count against par. */
  count?: number;
  par?: number | null;
  score?: number | null;
  stars?: number;
  /** What the moves were made on. */
  puzzle?: string;
}

/** One code's outcome. A flagged one counts for nothing. */
export interface Paper {
  code: string;
  name: string;
  marks: (Mark | null)[];
  percent: number;
  flag?: unknown;
  /** Another name under which the very same work came in. */
  twin?: string;
}

export function percentOf(tasks: readonly Task[], passed: (task: number) => unknown): number {
  const required = [...tasks.keys()].filter((task) => !tasks[task].optional);
  const counted = required.length ? required : [...tasks.keys()];
  return Math.round((100 * counted.filter(passed).length) / Math.max(1, counted.length));
}

/** `spoiled` means that the pupil could have known the answer, so that few moves show nothing. */
export function gamePasses(
  { pass }: TaskOf<'game'>,
  mark: Omit<Mark, 'passed'>,
  spoiled: boolean,
): boolean {
  const { solved, count = 0, par, score, stars = 0 } = mark;
  if (pass?.by === 'score') return (score ?? 0) >= pass.n;
  if (pass?.by === 'stars') return stars >= pass.n;
  if (pass?.by === 'par') return solved && !spoiled && count <= (par ?? count) + pass.n;
  return solved;
}

const EASTERN_DIGITS = /[\u0660-\u0669\u06f0-\u06f9]/g;

/** What a typed number can mean: `1,000` is a thousand to some and one to others. */
export function numbersIn(typed: string): number[] {
  const plain = typed
    .normalize('NFKC')
    .replace(EASTERN_DIGITS, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[\s'’٬]/g, '')
    .replace('−', '-')
    .replace('٫', '.');
  const [digits] = /^[^\d.,+-]*([+-]?[\d.,]*\d)\D*$/.exec(plain)?.slice(1) ?? [];
  const readings = [
    /^[+-]?(\d{1,3}(,\d{3})+|\d*)(\.\d+)?$/.test(digits) && digits.replaceAll(',', ''),
    /^[+-]?([1-9]\d{0,2}(\.\d{3})+|\d*)(,\d+)?$/.test(digits) &&
      digits.replaceAll('.', '').replace(',', '.'),
  ];
  return readings.filter(Boolean).map(Number);
}

/** Case, spacing and a closing stop make no difference; other signs do. */
const answerKey = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s|[.!?。]+\s*$/g, '');

/** Null if it is for the teacher to say. */
export function answerPasses(
  { form, answers, tolerance = 0 }: TaskOf<'question'>,
  answer: string,
): boolean | null {
  if (!answers?.length) return null;
  if (form !== 'number') return answers.some((right) => answerKey(right) === answerKey(answer));
  const isNear = (right: number): boolean =>
    numbersIn(answer).some((n) => Math.abs(n - right) <= tolerance + 1e-9);
  return answers.map(Number).some(isNear);
}

/** The lesson as pupils get it. */
export function withoutAnswers(lesson: Lesson): Lesson {
  if (!lesson.tasks.some(({ kind }) => kind === 'question')) return lesson;
  const blank = (task: Task): Task =>
    task.kind === 'question' ? { ...task, answers: undefined, tolerance: undefined } : task;
  return { ...lesson, tasks: lesson.tasks.map(blank), blanked: true };
}

/** The seed of a pupil's own puzzle. The pupil's device and the teacher's both deal from it. */
export function ownSeed({ id }: Lesson, task: number, name: string, deal = 0): string {
  return [id, task, nameKey(name), deal].join('|');
}
