import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { button } from '../../../ui/button.js';
import { download, fileButton, onFileDrop } from '../../../ui/files.js';
import { DOWNLOAD } from '../../../ui/icons.js';
import { spreadsheetText } from '../../../ui/spreadsheet.js';
import { newId } from '../../../storage/database.js';
import { LiveRow } from '../../../storage/live.js';
import { LIMITS } from '../codes/shapes.js';
import { problem, wordsOf } from '../../frame/page-parts.js';
import { valueOf } from '../../../ui/fields.js';
import '../lesson/lesson.css';
import { checkingStatus } from '../lesson/results-table.js';
import { textOfFile } from '../lesson/text-of-file.js';
import type { PageFunction } from '../../frame/view.js';
import { readClassList, type ClassList } from './class-list.js';
import { classes, type SchoolClass } from './collections.js';
import { Gradebook, type Column } from './gradebook.js';

const BLANK: SchoolClass = { name: '', list: '', meant: {} };

/** `#/class` makes a class, and `#/class/<id>` shows its list and its marks. */
const classPage: PageFunction = async (page, { rest: [id = newId()] }) => {
  const t = wordsOf(page);
  const refresh = (): void => page.requestUpdate();
  const stored = await new LiveRow(classes, id, refresh).opened;
  const book = new Gradebook(refresh);
  const now = (): SchoolClass => stored.current ?? BLANK;
  const title = (): string => now().name || t('newClass');
  let failure: unknown;

  const change = (changes: Partial<SchoolClass>): void => {
    failure = undefined;
    history.replaceState(null, '', `#/class/${id}`);
    void stored.update((row) => ({ ...(row ?? BLANK), ...changes }));
  };

  const open = async ([file]: File[]): Promise<void> => {
    const { list, name } = now();
    try {
      const { pupils, repeated } = readClassList(await textOfFile(file));
      if (!pupils.length) throw new Error(t('classEmpty'));
      // A quoted name keeps its comma when the list is read again.
      const lines = [...pupils, ...repeated].map((pupil) =>
        /[,;"]/.test(pupil) ? `"${pupil.replaceAll('"', '""')}"` : pupil,
      );
      change({ list: lines.join('\n'), name: name || file.name.replace(/\.\w+$/, '') });
      if (list) page.notify(t('listReplaced'), () => change({ list }));
    } catch (error) {
      failure = error;
      refresh();
    }
  };

  const heading = ({ title, version }: Column): TemplateResult =>
    html`<th scope="col">
      <a href="#/results/${version}"><bdi>${title || t('untitled')}</bdi></a>
    </th>`;

  const marks = ({ pupils }: ClassList): TemplateResult => {
    const columns = book.columns(now(), page.language);
    const rows = pupils.map((pupil) => [
      pupil,
      ...columns.map(({ marks }) => marks.get(pupil) ?? ''),
    ]);
    const head = [t('pupil'), ...columns.map(({ title }) => title || t('untitled'))];
    const save = (): void =>
      download(`${title()}.csv`, spreadsheetText([head, ...rows]), 'text/csv');
    const row = ([pupil, ...percents]: unknown[]): TemplateResult =>
      html`<tr>
        <th scope="row"><bdi>${pupil}</bdi></th>
        ${percents.map((n) => html`<td>${n === '' ? '–' : t('percent', { n: Number(n) })}</td>`)}
      </tr>`;
    return html`<section class="sheet">
      <h2>${t('pupilCount', { n: pupils.length })}</h2>
      <p role="status">${checkingStatus(t, book.markings)}</p>
      <div class="scroller" tabindex="0" role="region" aria-label=${t('marks')}>
        <table>
          <tr>
            <th scope="col">${t('pupil')}</th>
            ${columns.map(heading)}
          </tr>
          ${rows.map(row)}
        </table>
      </div>
      <p class="soft">${t('gradebookText')}</p>
      <div class="row">
        ${button({ label: t('saveMarks'), icon: DOWNLOAD, look: 'primary', disabled: !book.complete, run: save })}
      </div>
    </section>`;
  };

  const body = (): TemplateResult => {
    const drop = onFileDrop(open);
    let [list, refusal]: [ClassList, unknown] = [{ pupils: [], repeated: [] }, failure];
    try {
      list = readClassList(now().list);
    } catch (error) {
      refusal = error;
    }
    return html`<div class="picker">
      <section class="sheet" @dragover=${drop} @drop=${drop}>
        <label class="field tall">
          <span>${t('className')}</span>
          <input
            dir="auto"
            maxlength=${LIMITS.title}
            .value=${live(now().name)}
            @input=${(event: Event) => change({ name: valueOf(event) })}
          />
        </label>
        <label class="field tall">
          <span>${t('classList')}</span>
          <textarea
            dir="auto"
            rows="9"
            ?readonly=${stored.value === undefined}
            .value=${live(now().list)}
            @input=${(event: Event) => change({ list: valueOf(event) })}
          ></textarea>
        </label>
        ${problem(page, refusal)}
        ${list.repeated.length ? html`<p class="warning">${t('sameNames', { names: list.repeated.join(', ') })}</p>` : nothing}
        <div class="row">${fileButton(t('openList'), '.csv,.tsv,.txt,.xlsx', open)}</div>
        <p class="soft">${t('namesStay')}</p>
      </section>
      ${list.pupils.length ? marks(list) : nothing}
    </div>`;
  };

  const leave = (): void => [stored, book].forEach((each) => each.close());
  return { layout: 'wide', back: '#/lessons', title, body, leave };
};

export default classPage;
