import { LIMITS } from '../../lesson/limits.js';
import type { Attempt, CheckedAttempt } from '../shapes.js';
import { starsForPass } from '../stars.js';
import type { Marking } from '../task-kind.js';
import { answerKey, blocksAround, digestOf, numbersIn, SLACK } from './answers.js';
import { choiceMeant, isPractice, type Question } from './model.js';

/** Null if it is for the teacher to say. */
export function answerPasses(task: Question, answer: string): boolean | null {
  const { id, form, answers, seal, tolerance = 0 } = task;
  if (seal) {
    const keys = form === 'number' ? numbersIn(answer).flatMap(blocksAround) : [answerKey(answer)];
    return keys.some((key) => seal.includes(digestOf(id, key)));
  }
  if (!answers?.length) return null;
  if (form !== 'number') return answers.some((right) => answerKey(right) === answerKey(answer));
  const isNear = (right: number): boolean =>
    numbersIn(answer).some((n) => Math.abs(n - right) <= tolerance + SLACK);
  return answers.map(Number).some(isNear);
}

export function checkedAnswer(task: Question, attempt: Attempt): CheckedAttempt {
  const meant = task.form === 'choice' ? choiceMeant(task, attempt)?.id : attempt.answer;
  const passed = answerPasses(task, meant ?? '');
  const stars = passed ? starsForPass((attempt.number ?? 1) > 1) : 0;
  return { ...attempt, solved: true, passed, ...(isPractice(task) && { stars }) };
}

export const markQuestion: Marking<Question> = {
  check: (task) => async (attempt) =>
    (attempt.answer ?? '').length > LIMITS.answer ? undefined : checkedAnswer(task, attempt),
  // A reload must not tell the pupil what only Check does.
  rate: (task, attempt) =>
    isPractice(task) && !attempt.solved
      ? { ...attempt, passed: null }
      : checkedAnswer(task, attempt),
};
