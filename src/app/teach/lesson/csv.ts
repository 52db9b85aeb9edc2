import { spreadsheetText } from '../../../ui/spreadsheet.js';
import { markOf } from '../classes/register.js';
import { wordsOf } from '../../frame/page-parts.js';
import { kindOf } from './kinds/index.js';
import type { Paper } from './marks.js';
import type { Table } from './results-table.js';

const GAME_COLUMNS = ['solved', 'moves', 'par', 'score', 'hints', 'seconds', 'attempts'] as const;
/** A spreadsheet's cell holds 32,767 characters. */
const LONGEST_CELL = 32_000;

/** One row a pupil, with one mark. */
export function marksCsv({ page, lesson, entries }: Table): string {
  const t = wordsOf(page);
  const rows = entries.filter(({ name }) => name).map((entry) => [entry.name, markOf(entry) ?? '']);
  return spreadsheetText([[t('pupil'), lesson.title || t('untitled')], ...rows]);
}

/** One row a code, with all that is known of each task. */
export function fullCsv({ page, lesson, taskNames, entries, explain }: Table): string {
  const t = wordsOf(page);
  const columnsOf = (task: number): string[] => {
    const own = 'hints' in lesson.tasks[task] ? GAME_COLUMNS : (['answer'] as const);
    return [...own, 'passedBy' as const].map((key) => `${taskNames[task]}: ${t(key)}`);
  };
  const cells = ({ marks }: Paper, index: number): unknown[] => {
    const [task, mark] = [lesson.tasks[index], marks[index]];
    if (!mark) return columnsOf(index).map(() => '');
    const { solved, count, par, score, hints, time, tries = 1, answer = '' } = mark;
    const words =
      task.kind === 'code' ? answer.slice(0, LONGEST_CELL) : kindOf(task).summary(page, task, mark);
    const own =
      'hints' in task
        ? [Number(solved), count, par, score, hints, Math.round(time / 1000), tries]
        : [words];
    return [...own, mark.passed === null ? '' : Number(mark.passed)];
  };
  const row = (name: string, paper: Paper): unknown[] => [
    name,
    ...(paper.flag
      ? ['', '', explain(paper.flag)]
      : [paper.percent, paper.marks.filter((mark) => mark?.solved).length]),
    ...(paper.flag ? [] : [paper.twin ? t('sameWork', { name: paper.twin }) : '']),
    ...[...lesson.tasks.keys()].flatMap((task) => cells(paper, task)),
  ];
  const head = [
    t('pupil'),
    t('mark'),
    t('solved'),
    t('flag'),
    ...[...lesson.tasks.keys()].flatMap(columnsOf),
  ];
  const rows = entries.flatMap(({ name, papers }) =>
    papers.length ? papers.map((paper) => row(name, paper)) : [[name, '', '', t('notHandedIn')]],
  );
  return spreadsheetText([head, ...rows]);
}
