import * as v from 'valibot';
import { nameKey } from '../../pupils/names.js';
import { anyTask, count, position, positionParts, type Attempt } from '../shapes.js';
import type { TaskModel } from '../task-kind.js';

export const PASS_BY = ['solved', 'par', 'score', 'stars'] as const;

export const gameShape = v.object({
  ...anyTask,
  kind: v.literal('game'),
  ...position,
  hints: v.boolean(),
  /** Each pupil gets a puzzle of their own, with these options. */
  own: v.optional(v.boolean()),
  pass: v.optional(v.object({ by: v.picklist(PASS_BY), n: count })),
});
export type GameTask = v.InferOutput<typeof gameShape>;

/** The seed of a pupil's own puzzle. The pupil's device and the teacher's both deal from it. */
export function ownSeed(
  lesson: string,
  name: string,
  { dealtTo = '', deal = 0 }: Pick<Attempt, 'dealtTo' | 'deal'>,
): string {
  return [lesson, dealtTo, nameKey(name), deal].join('|');
}

export const game: TaskModel<GameTask> = {
  counts: () => 'best',
  substance: (task) => [...positionParts(task), task.own ? null : task.puzzle, task.hints],
  dealsOwn: ({ own }) => !!own,
  savedBy: ({ tag }) => tag,
  response: (_, { score, count }) => String(score ?? count ?? ''),
};
