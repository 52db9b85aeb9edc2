import { hasComments, type CommentOn } from '../../../classroom/marks/feedback-for.js';
import { pointsOf } from '../../../classroom/lesson/lesson.js';
import type { Cell, Entry } from '../../../classroom/marks/register.js';
import type { Task } from '../../../classroom/tasks/kinds.js';
import { listSeparator, spreadsheetText } from '../../../ui/spreadsheet.js';
import { wordsOf } from '../../frame/page-parts.js';
import { pointsFor } from '../feedback/points.js';
import { commentText, markingWords, stateName } from '../marking/words.js';
import type { Figure } from '../tasks/task-view.js';
import { viewOf } from '../tasks/views.js';
import { markForFile } from './marks-in-words.js';
import { columnName, summaryOf, type Table } from './table.js';

/** One row a pupil, with one mark. */
export function marksCsv({ page, lesson, entries }: Table): string {
  const t = wordsOf(page);
  const rows = entries
    .filter(({ name }) => name)
    .map((entry) => [entry.name, markForFile(t, lesson, entry)]);
  return spreadsheetText([[t('pupil'), lesson.title || t('untitled')], ...rows]);
}

/** A spreadsheet that wants semicolons would read 1.5 as a date. */
const decimal = (n: number): string => String(n).replace('.', listSeparator() === ';' ? ',' : '.');

const figuresOf = (task: Task): Figure[] =>
  Object.keys(viewOf(task).figures ?? { answer: true }) as Figure[];

/** One row a pupil, with all that is known of the work that counts for each task, and the comments on every try. */
export function fullCsv(table: Table, commentOn: CommentOn): string {
  const { page, lesson, tasks, entries } = table;
  const t = wordsOf(page);
  const m = markingWords(page);
  const columns = (task: Task): string[] =>
    [
      ...figuresOf(task).map((key) => t(key)),
      t('passedBy'),
      m('pointsUpTo', { max: pointsOf(task) }),
      m('comment'),
    ].map((name) => `${columnName(table, task)}: ${name}`);
  const cells = (cell: Cell): unknown[] => {
    const { task, state, share, givenKeys } = cell;
    const [checked, { figures }] = [cell.counted?.checked, viewOf(task)];
    const own = figuresOf(task).map((key) =>
      checked ? (figures ? figures[key]?.(checked) : summaryOf(page, cell.counted)) : '',
    );
    const marks =
      share === undefined
        ? [stateName(page, state), stateName(page, state)]
        : [Number(share === 1), decimal(pointsFor(share, pointsOf(task)))];
    const others = cell.tries.filter((each) => each !== cell.counted).map((each) => each.givenKeys);
    const comments = [givenKeys, ...others].map((keys) => commentText(page, commentOn(keys)));
    return [...own, ...marks, comments.filter(Boolean).join('\n\n')];
  };
  const row = (entry: Entry): unknown[] => {
    const flags = entry.scripts.filter(({ flag }) => flag).map(({ flag }) => page.explain(flag));
    const problems = [...flags, entry.twin && t('sameWork', { name: entry.twin })]
      .filter(Boolean)
      .join(' ');
    const start = [entry.name, markForFile(t, lesson, entry)];
    if (entry.percent === undefined && !hasComments(entry, commentOn))
      return [...start, '', problems];
    const solved = entry.cells.filter(({ counted }) => counted?.checked?.solved).length;
    return [...start, solved, problems, ...entry.cells.flatMap(cells)];
  };
  const head = [t('pupil'), t('mark'), t('solved'), t('flag'), ...tasks.flatMap(columns)];
  return spreadsheetText([head, ...entries.map(row)]);
}
