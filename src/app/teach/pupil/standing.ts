/** How far a pupil has come with a task, as far as they may be told. */
import type { PupilWork } from '../../../classroom/pupils/work-store.js';
import type { Task } from '../../../classroom/tasks/kinds.js';
import type { GivenBack } from '../feedback/for-pupil.js';
import { viewOf } from '../tasks/views.js';

export type Standing =
  'new' | 'begun' | 'notPassedYet' | 'mark.passed' | 'answered' | 'watched' | 'chosen';

export const isFinished = (standing: Standing): boolean =>
  !['new', 'begun', 'notPassedYet'].includes(standing);

/** A game, a program or practice shows at once whether it passes. Of the rest, only the teacher tells. */
export function standingOf(task: Task, work: PupilWork, givenBack: GivenBack): Standing {
  const given = givenBack.shareOf(task);
  if (given !== undefined) return given < 1 ? 'notPassedYet' : 'mark.passed';
  const { attempt, tried } = work.on(task);
  if (!attempt) return 'new';
  const done = viewOf(task).done?.(task);
  if (done) return attempt.solved ? done : 'begun';
  if (attempt.passed === null && !attempt.solved && !tried.length) return 'begun';
  return (attempt.passed ?? attempt.solved) ? 'mark.passed' : 'notPassedYet';
}
