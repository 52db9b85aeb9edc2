import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { pointsOf } from '../../../classroom/lesson/lesson.js';
import { LONGEST_COMMENT } from '../../../classroom/marks/comments.js';
import { mistakesIn, type Mistake } from '../../../classroom/marks/mistakes.js';
import type { Entry } from '../../../classroom/marks/register.js';
import type { Task } from '../../../classroom/tasks/kinds.js';
import { button } from '../../../ui/button.js';
import { textField } from '../../../ui/fields.js';
import { wordsOf } from '../../frame/page-parts.js';
import type { Page } from '../../frame/page.js';
import { viewOf } from '../tasks/views.js';
import type { Desk } from './desk.js';
import { pointsField } from './points-field.js';
import { markingWords } from './words.js';

export function mistakesOf(page: Page, entries: readonly Entry[], column: number): Mistake[] {
  return mistakesIn(entries, column, (task, attempt) => {
    const { mistake, summary, listing } = viewOf(task);
    // Of a program that nothing checks, no more is known than the teacher's mark.
    if (listing && attempt.passed === null) return wordsOf(page)('mark.failed');
    return mistake?.(page, task, attempt) || summary(page, task, attempt);
  });
}

/** A card for each way of going wrong, which takes one mark and one comment for all in it. */
export function groupCards(
  page: Page,
  desk: Desk,
  task: Task,
  mistakes: readonly Mistake[],
  show: (entry: Entry) => void,
): TemplateResult {
  const [t, m] = [wordsOf(page), markingWords(page)];
  const card = ({ words, pupils }: Mistake): TemplateResult => {
    const works = pupils.map(({ work }) => work);
    const give = (share: number): void => {
      for (const work of works) desk.give(work, share);
      page.notify(m('groupMarked', { n: works.length }), () =>
        works.forEach((work) => desk.give(work, work.given)),
      );
    };
    const [{ share }] = works;
    const common = works.every((work) => work.share === share) ? share : undefined;
    // One pupil's copy may have been reworded for them alone.
    const copies = works.flatMap(({ givenKeys }) => desk.comments.on(givenKeys).shared || []);
    const uses = (text: string): number => copies.filter((each) => each === text).length;
    const [comment] = copies.toSorted((a, b) => uses(b) - uses(a));
    const type = (text: string): void => works.forEach((work) => desk.type(work, 'shared', text));
    return html`<li class="sheet">
      <h2>${t('pupilCount', { n: pupils.length })}</h2>
      <p class="typed said" dir="auto">${words}</p>
      <div class="row">
        ${pupils.map(({ entry }) => button({ label: entry.name || '?', run: () => show(entry) }))}
      </div>
      ${textField(m('groupComment'), comment ?? '', LONGEST_COMMENT, type, 2)}
      ${pointsField(page, pointsOf(task), common, give, true)}
    </li>`;
  };
  if (!mistakes.length) return html`<p class="sheet">${m('noMistakes')}</p>`;
  return html`<ol class="groups">
    ${repeat(mistakes, ({ words }) => words, card)}
  </ol>`;
}
