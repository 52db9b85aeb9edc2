/** How results read, on a page and in a file alike. */
import { html, nothing } from 'lit';
import type { Markbook } from '../../../classroom/marks/markbook-store.js';
import type { Cell, Entry } from '../../../classroom/marks/register.js';
import { countedTasks, type Lesson } from '../../../classroom/lesson/lesson.js';
import { wordsOf, type T } from '../../frame/page-parts.js';
import type { Page } from '../../frame/page.js';

export interface OpenWork {
  unmarked: number;
  unchecked: number;
}

export function openIn(cells: readonly Cell[]): OpenWork {
  const count = (wanted: Cell['state']): number =>
    cells.filter(({ state }) => state === wanted).length;
  return { unmarked: count('unmarked'), unchecked: count('unchecked') };
}

/** What keeps a pupil's mark from being final. Empty if nothing does. */
export function openNote(t: T, lesson: Lesson, { cells }: Entry): string {
  const counted = countedTasks(lesson.tasks);
  const open = Object.entries(openIn(cells.filter(({ task }) => counted.includes(task))));
  return open
    .filter(([, n]) => n)
    .map(([state, n]) => t(`open.${state as keyof OpenWork}`, { n }))
    .join('; ');
}

/** A number only where the mark is final, so that no sum takes open work for failed. */
export function markForFile(t: T, lesson: Lesson, entry: Entry): number | string {
  const note = openNote(t, lesson, entry);
  if (entry.percent === undefined) {
    return t(
      entry.mayHaveSent ? 'mayHaveSent' : entry.scripts.length ? 'codeRefused' : 'notHandedIn',
    );
  }
  return note ? `${t('soFar', { n: entry.percent })}; ${note}` : entry.percent;
}

export function markOnPage(t: T, lesson: Lesson, entry: Entry): unknown {
  const note = openNote(t, lesson, entry);
  if (entry.percent === undefined)
    return html`<span class="flagged">${markForFile(t, lesson, entry)}</span>`;
  return html`<strong>${t(note ? 'soFar' : 'percent', { n: entry.percent })}</strong>
    ${note ? html`<div class="soft">${note}</div>` : nothing}`;
}

export function checkingStatus(page: Page, { progress }: Markbook): unknown {
  if (!progress) return nothing;
  return html`<label
    >${wordsOf(page)('checking')} <progress max=${progress.total} value=${progress.done}></progress
  ></label>`;
}

/** What is still open among these entries, with a way to check again. */
export function openWarnings(page: Page, entries: readonly Entry[], retry: unknown): unknown[] {
  const t = wordsOf(page);
  const { unmarked, unchecked } = openIn(entries.flatMap(({ cells }) => cells));
  return [
    unmarked ? html`<p class="warning">${t('toMark', { n: unmarked })}</p>` : nothing,
    unchecked
      ? html`<div class="row problem">
          <span class="grow">${t('toCheck', { n: unchecked })}</span>${retry}
        </div>`
      : nothing,
  ];
}
