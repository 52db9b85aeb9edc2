/** From a row of the register to what its pupil is given back. */
import { countedTasks, pointsOf, type Lesson } from '../lesson/lesson.js';
import { isBlank, remarksIn, wordsIn, type Comment } from './comments.js';
import type { Cell, Entry, Try } from './register.js';
import type { Feedback, TaskFeedback } from '../pupils/feedback.js';

export type CommentOn = (givenKeys: readonly string[]) => Comment;

export const hasComments = ({ cells }: Entry, commentOn: CommentOn): boolean =>
  cells.some(({ givenKeys }) => !isBlank(commentOn(givenKeys)));

function onCell(cell: Cell, commentOn: CommentOn, mayRead?: (work: Try) => boolean): TaskFeedback {
  const [latest, ...before] = cell.tries.filter((work) => mayRead?.(work) ?? true);
  const { givenKeys, given, share } = latest ?? cell;
  // A pupil who sends new work before the first is given back still gets to read what was said.
  const earlier =
    given === undefined && isBlank(commentOn(givenKeys))
      ? before.map((work) => commentOn(work.givenKeys)).find((each) => !isBlank(each))
      : undefined;
  const comment = earlier ?? commentOn(givenKeys);
  const remarks = remarksIn(comment);
  // Only a program's checks give a share.
  const { share: checked, count: passed = 0, par: total } = latest?.checked ?? {};
  return {
    work: latest?.work,
    points: pointsOf(cell.task),
    share,
    best: !mayRead && (cell.share ?? 0) > (share ?? 0) ? cell.share : undefined,
    checks: checked !== undefined && total ? { passed, total } : undefined,
    text: wordsIn(comment) || undefined,
    remarks: remarks.length ? remarks : undefined,
    earlier: earlier && true,
  };
}

/** With `mayRead`, it tells of that work alone, and nothing of the row as a whole. */
export function feedbackFor(
  { tasks }: Lesson,
  { cells, scripts, percent }: Entry,
  commentOn: CommentOn,
  made: number,
  mayRead?: (work: Try) => boolean,
): Feedback {
  const told = cells.filter(
    ({ task, tries }) => tasks.includes(task) && (!mayRead || tries.some(mayRead)),
  );
  const counted = countedTasks(tasks);
  const open = cells.some(
    ({ task, tries, share }) => counted.includes(task) && tries.length && share === undefined,
  );
  return {
    made,
    senders: [...new Set(scripts.map(({ sender }) => sender))],
    ...(!mayRead && { percent, open }),
    tasks: Object.fromEntries(told.map((cell) => [cell.task.id, onCell(cell, commentOn, mayRead)])),
  };
}
