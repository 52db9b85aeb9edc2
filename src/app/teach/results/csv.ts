import type { Cell, Entry } from '../../../classroom/marks/register.js';
import type { Task } from '../../../classroom/tasks/kinds.js';
import { spreadsheetText } from '../../../ui/spreadsheet.js';
import { wordsOf } from '../../frame/page-parts.js';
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

const figuresOf = (task: Task): Figure[] =>
  Object.keys(viewOf(task).figures ?? { answer: true }) as Figure[];

/** One row a pupil, with all that is known of the work that counts for each task. */
export function fullCsv(table: Table): string {
  const { page, lesson, tasks, entries } = table;
  const t = wordsOf(page);
  const columns = (task: Task): string[] =>
    [...figuresOf(task), 'passedBy' as const].map((key) => `${columnName(table, task)}: ${t(key)}`);
  const cells = (cell: Cell): unknown[] => {
    const { task, state } = cell;
    const [checked, { figures }] = [cell.counted?.checked, viewOf(task)];
    const own = figuresOf(task).map((key) =>
      checked ? (figures ? figures[key]?.(checked) : summaryOf(page, cell)) : '',
    );
    return [
      ...own,
      state === 'passed' || state === 'failed' ? Number(state === 'passed') : t(`mark.${state}`),
    ];
  };
  const row = (entry: Entry): unknown[] => {
    const flags = entry.scripts.filter(({ flag }) => flag).map(({ flag }) => page.explain(flag));
    const problems = [...flags, entry.twin && t('sameWork', { name: entry.twin })]
      .filter(Boolean)
      .join(' ');
    const start = [entry.name, markForFile(t, lesson, entry)];
    if (entry.percent === undefined) return [...start, '', problems];
    const solved = entry.cells.filter(({ counted }) => counted?.checked?.solved).length;
    return [...start, solved, problems, ...entry.cells.flatMap(cells)];
  };
  const head = [t('pupil'), t('mark'), t('solved'), t('flag'), ...tasks.flatMap(columns)];
  return spreadsheetText([head, ...entries.map(row)]);
}
