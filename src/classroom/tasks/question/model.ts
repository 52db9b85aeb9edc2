import * as v from 'valibot';
import { LIMITS } from '../../lesson/limits.js';
import { anyTask, textUpTo, type Attempt } from '../shapes.js';
import type { TaskModel } from '../task-kind.js';
import { answerKey, digestOf, originFor, stepOf } from './answers.js';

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
  seal: v.optional(v.object({ digests: v.array(v.string()), origin: v.number() })),
});
export type Question = v.InferOutput<typeof questionShape>;

/**
 * The choice that the pupil meant. Its id survives a mended spelling, and its words survive being
 * typed into another choice's place. Nothing if the teacher has taken it out.
 */
export function choiceMeant({ choices }: Question, { answer, words }: Attempt): Choice | undefined {
  const [byId, byWords] = [
    choices.find(({ id }) => id === answer),
    choices.find(({ text }) => text === words),
  ];
  return byId?.text === words ? byId : (byWords ?? byId);
}

export function answerInWords(task: Question, attempt: Attempt): string {
  if (task.form !== 'choice') return attempt.answer ?? '';
  return choiceMeant(task, attempt)?.text ?? attempt.words ?? '?';
}

function sealed({ answers = [], ...task }: Question): Question {
  if (!answers.length) return task;
  const { id, form, tolerance = 0 } = task;
  const origin = form === 'number' ? originFor(Number(answers[0]), tolerance) : 0;
  const keys = answers.map((right) =>
    form === 'number' ? stepOf(Number(right), tolerance, origin) : answerKey(right),
  );
  return { ...task, seal: { origin, digests: keys.map((key) => digestOf(id, key)) } };
}

const markedByHand = ({ answers, seal }: Question): boolean => !answers?.length && !seal;

export const question: TaskModel<Question> = {
  counts: 'latest',
  substance: ({ form }) => [form],
  withoutAnswers: (task) => ({ ...task, answers: undefined, tolerance: undefined }),
  sealed,
  markedByHand,
  response: answerInWords,
  outgrowsReport: ({ form }) => form === 'text',
};
