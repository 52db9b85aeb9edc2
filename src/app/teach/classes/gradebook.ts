/** A class's marks: pupils by lessons. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Lesson } from '../../../classroom/lesson/lesson.js';
import type { Markbook } from '../../../classroom/marks/markbook-store.js';
import { ClassIndex } from '../../../classroom/marks/owners.js';
import { registerOf, type Entry } from '../../../classroom/marks/register.js';
import type { SchoolClass } from '../../../classroom/pupils/school-class.js';
import { button } from '../../../ui/button.js';
import { download } from '../../../ui/files.js';
import { DOWNLOAD, RESTART } from '../../../ui/icons.js';
import { spreadsheetText } from '../../../ui/spreadsheet.js';
import { wordsOf } from '../../frame/page-parts.js';
import type { Page } from '../../frame/page.js';
import { hrefOf } from '../../frame/routes.js';
import { markForFile, markOnPage, openWarnings } from '../results/marks-in-words.js';

interface Column {
  lesson: Lesson;
  /** In the order of the class list. */
  entries: Entry[];
  /** How many senders might be pupils of the class, but have not been matched. */
  doubtful: number;
}

/** The lessons in which any of the class has, or may have, a result; the oldest first. */
function columnsOf(book: Markbook, index: ClassIndex): Column[] {
  const columns = (book.lessons ?? []).map((results) => {
    const scripts = book.scriptsOf(results);
    const { entries } = registerOf(results.scheme, scripts, results.decisions, index);
    return {
      lesson: results.scheme.lesson,
      entries: entries.filter(({ onList }) => onList),
      doubtful: entries.filter(({ maybe }) => maybe?.length).length,
      first: scripts.reduce((first, { made }) => Math.min(first, made), Infinity),
    };
  });
  return columns
    .filter(
      ({ entries, doubtful }) =>
        doubtful || entries.some(({ scripts, percent }) => scripts.length || percent !== undefined),
    )
    .sort((a, b) => a.first - b.first);
}

export function gradebook(
  page: Page,
  book: Markbook,
  schoolClass: SchoolClass,
  title: string,
): TemplateResult {
  const t = wordsOf(page);
  const index = new ClassIndex(schoolClass);
  const columns = columnsOf(book, index);
  const titleOf = ({ lesson }: Column): string => lesson.title || t('untitled');
  const doubts = ({ doubtful }: Column): string => (doubtful ? t('doubtful', { n: doubtful }) : '');
  const save = (): void => {
    const head = columns.map((column) =>
      [titleOf(column), doubts(column)].filter(Boolean).join(' – '),
    );
    const rows = index.pupils.map(({ name }, n) => [
      name,
      ...columns.map(({ lesson, entries }) => markForFile(t, lesson, entries[n])),
    ]);
    download(`${title}.csv`, spreadsheetText([[t('pupil'), ...head], ...rows]), 'text/csv');
  };
  const heading = (column: Column): TemplateResult =>
    html`<th scope="col">
      <a href=${hrefOf({ page: 'results', key: column.lesson.id })}
        ><bdi>${titleOf(column)}</bdi></a
      >
      ${column.doubtful ? html`<div class="soft">${doubts(column)}</div>` : nothing}
    </th>`;
  const row = ({ name }: { name: string }, n: number): TemplateResult =>
    html`<tr>
      <th scope="row"><bdi>${name}</bdi></th>
      ${columns.map(({ lesson, entries }) => html`<td>${markOnPage(t, lesson, entries[n])}</td>`)}
    </tr>`;
  const retry = button({ label: page.t('retry'), icon: RESTART, run: () => book.tryAgain() });
  return html`<h2>${t('pupilCount', { n: index.pupils.length })}</h2>
    ${openWarnings(
      page,
      columns.flatMap(({ entries }) => entries),
      retry,
    )}
    <div class="scroller" tabindex="0" role="region" aria-label=${t('marks')}>
      <table>
        <tr>
          <th scope="col">${t('pupil')}</th>
          ${columns.map(heading)}
        </tr>
        ${index.pupils.map(row)}
      </table>
    </div>
    <p class="soft">${t('gradebookText')}</p>
    <div class="row">
      ${button({ label: t('saveMarks'), icon: DOWNLOAD, look: 'primary', disabled: !book.complete, run: save })}
    </div>`;
}
