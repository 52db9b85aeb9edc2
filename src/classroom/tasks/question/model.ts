import * as v from 'valibot';
import { LIMITS } from '../../lesson/limits.js';
import { anyTask, textUpTo, type Attempt } from '../shapes.js';
import type { TaskModel } from '../task-kind.js';
import { answerKey, blocksWithin, digestOf, isRespelling } from './answers.js';

export const FORMS = ['choice', 'number', 'text'] as const;

const choiceShape = v.object({ id: textUpTo(100), text: textUpTo(LIMITS.answer) });
export type Choice = v.InferOutput<typeof choiceShape>;

export const questionShape = v.object({
  ...anyTask,
  kind: v.literal('question'),
  form: v.picklist(FORMS),
  choices: v.pipe(v.array(choiceShape), v.maxLength(LIMITS.choices)),
  /** Those that are right; for a choice, its id. With none, the teacher marks it. */
  answers: v.optional(v.array(textUpTo(LIMITS.answer))),
  tolerance: v.optional(v.number()),
  /** In place of `answers`, where the task is marked on the pupil's device. */
  seal: v.optional(v.array(v.string())),
  /** The pupil is told at once whether it is right, and may try again. */
  practice: v.optional(v.boolean()),
  /** Each pupil reads it in their own language, so their words for a choice are not these. */
  translated: v.optional(v.boolean()),
});
export type Question = v.InferOutput<typeof questionShape>;

/**
 * The choice that the pupil meant. Its id survives a mended spelling, and its words survive being
 * typed into another choice's place. Nothing if the teacher has taken it out or typed over it.
 */
export function choiceMeant(
  { choices, translated }: Question,
  { answer, words }: Attempt,
): Choice | undefined {
  const byId = choices.find(({ id }) => id === answer);
  if (translated || words === undefined || byId?.text === words) return byId;
  return (
    choices.find(({ text }) => text === words) ??
    (byId && isRespelling(words, byId.text) ? byId : undefined)
  );
}

export function answerInWords(task: Question, attempt: Attempt): string {
  if (task.form !== 'choice') return attempt.answer ?? '';
  return choiceMeant(task, attempt)?.text ?? attempt.words ?? '?';
}

function sealed({ answers = [], tolerance = 0, ...task }: Question): Question {
  if (!answers.length) return task;
  const keys = answers.flatMap((right) =>
    task.form === 'number' ? blocksWithin(Number(right), tolerance) : answerKey(right),
  );
  return { ...task, seal: keys.map((key) => digestOf(task.id, key)).sort() };
}

const markedByHand = ({ answers, seal }: Question): boolean => !answers?.length && !seal;

/** With nothing to check an answer against, there is nothing to tell the pupil. */
export const isPractice = (task: Question): boolean => !!task.practice && !markedByHand(task);

export const question: TaskModel<Question> = {
  counts: () => 'latest',
  substance: ({ form }) => [form],
  withoutAnswers: (task) =>
    task.practice ? sealed(task) : { ...task, answers: undefined, tolerance: undefined },
  sealed,
  markedByHand,
  response: answerInWords,
  outgrowsReport: ({ form }) => form === 'text',
};
