/**
 * How a lesson of First Python is written down. In any text here, `$cat` stands for `word.cat` or
 * `name.cat` of first-python.json, and a block's common indent is dropped.
 */
import type { Check } from '../../../coding/exercise/check.js';

interface Prediction {
  kind: 'output';
  program: string;
  input?: string[];
  prints: string;
}

interface Choice {
  kind: 'question';
  /** The prompt's `{example}`. */
  example: string;
  /** The line of the right choice, from 0. */
  right: number;
}

export interface Program {
  kind: 'exercise' | 'mend';
  /** The prompt's `{example}`. */
  example?: string;
  starter?: string;
  /** Code that is the last hint. */
  clue?: string;
  solution: string;
  /** The first is shown beside the prompt, as an example. */
  checks: Check[];
  points?: number;
  optional?: boolean;
}

export type TaskPlan = Prediction | Choice | Program;

/** By id. Codes that pupils have handed in depend on these, so a released task stays as it is. */
export type LessonPlan = Record<string, TaskPlan>;

export const hidden = true;

/** The right one of a few answers is printed, with any words round it, and none of the others. */
export const says = (answer: string, ...others: string[]): Check => ({
  includes: [answer],
  excludes: others,
});
