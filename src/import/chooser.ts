/** Shows a table as it was read. Its heading row, each column's use and each row change with a tap. */
import { html, nothing, unsafeCSS, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { ref } from 'lit/directives/ref.js';
import type { Text } from '../compiled/en/chooser.js';
import { range } from '../core/grid.js';
import { grouped } from '../core/grouped.js';
import { excerpt } from '../core/refusal.js';
import type { Translate } from '../core/text.js';
import { menuOptions, tickField, valueOf, type MenuItem } from '../ui/fields.js';
import { DOWN, icon } from '../ui/icons.js';
import { pager } from '../ui/pager.js';
import styles from './chooser.css?inline';
import type { Incoming } from './incoming.js';
import { UNUSED, type CommonReason, type ReadRow, type Reading, type RoleOf } from './reading.js';
import { sourceFields } from './source-fields.js';

export const chooserStyles = unsafeCSS(styles);

type OwnReason<Result extends Reading> = Exclude<
  Result['rows'][number]['leftOut'],
  CommonReason | undefined
>;

export interface ChooserWords<Result extends Reading> {
  t: Translate<Text>;
  /** What a column can be for, beside nothing. */
  roles(): MenuItem<RoleOf<Result>>[];
  /** As in `Skipped as too long: lines 2, 5–7`, where `lines` is all that follows the colon. */
  skipped(reason: OwnReason<Result>, lines: string): string;
}

const PAGE = 30;
const COMMON_REASONS = new Map<string, 'isHeading' | 'isUnticked' | 'isHidden'>([
  ['heading', 'isHeading'],
  ['unticked', 'isUnticked'],
  ['hidden', 'isHidden'],
]);

/** `2, 5–7, 9`. No range breaks over two lines, and each reads from left to right in Arabic too. */
export function lineRanges(lines: readonly number[]): string {
  const ranges: [first: number, last: number][] = [];
  for (const line of lines) {
    const open = ranges.at(-1);
    if (open && line <= open[1] + 1) open[1] = line;
    else ranges.push([line, line]);
  }
  const list = ranges.map(([first, last]) =>
    first === last ? first : `${first}\u2060–\u2060${last}`,
  );
  return `\u2066${list.join(', ')}\u2069`;
}

function tick(label: string, on: boolean, set?: (on: boolean) => void): TemplateResult {
  const change = (event: Event): unknown => set?.((event.target as HTMLInputElement).checked);
  return html`<input
    type="checkbox"
    aria-label=${label}
    .checked=${live(on)}
    ?disabled=${!set}
    @change=${change}
  />`;
}

/** A long summary may stand above the heading row, and would be all that there is to see. */
function scrollToNames(table?: Element): void {
  requestAnimationFrame(() => {
    const [head, names] = ['thead', '.names'].map((part) => table?.querySelector(part));
    if (!head || !names || names.matches(':nth-child(-n + 3)')) return;
    const top = names.getBoundingClientRect().top - head.getBoundingClientRect().bottom;
    table?.parentElement?.scrollTo({ top });
  });
}

export class Chooser<Result extends Reading> {
  readonly #incoming: Incoming<Result>;
  readonly #words: ChooserWords<Result>;
  /** Each sheet and file is shown from its top. */
  #view: { of?: unknown; page: number; only?: ReadRow[] } = { page: 0 };

  constructor(incoming: Incoming<Result>, words: ChooserWords<Result>) {
    this.#incoming = incoming;
    this.#words = words;
  }

  /** Nothing until there is a file or a text. The caller shows `failure`, and what the table gives. */
  render(): unknown {
    const { file, typed, sheet, reading } = this.#incoming;
    if (!file && !typed.trim()) return nothing;
    if (this.#view.of !== sheet) this.#view = { of: sheet, page: 0 };
    return html`<div class="chooser">
      ${reading?.rows.length ? this.#table(reading) : nothing}
      ${sourceFields(this.#incoming, this.#words.t)}
    </div>`;
  }

  #show(view: { page: number; only?: ReadRow[] }): void {
    this.#view = { ...this.#view, ...view };
    this.#incoming.host.changed();
  }

  #table(reading: Result): TemplateResult {
    const { t } = this.#words;
    const leftOut = reading.rows.filter((row) => row.leftOut);
    // A row that is ticked under this filter stays in view, so that it can be unticked again.
    const only =
      this.#view.only && new Set([...this.#view.only, ...leftOut].map((row) => row.line));
    const rows = only ? reading.rows.filter(({ line }) => only.has(line)) : reading.rows;
    const pages = Math.ceil(rows.length / PAGE);
    const page = Math.max(0, Math.min(this.#view.page, pages - 1));
    const columns = this.#columnsOf(reading);
    const names = reading.rows.find(({ line }) => line === reading.heading)?.cells ?? [];
    const nameOf = (column: number): string =>
      excerpt(names[column] ?? '') ||
      this.#words.roles().find(([role]) => role === reading.fixedRoles?.[column])?.[1] ||
      t('columnNumber', { n: column + 1 });
    const unused = columns.filter((column) => reading.roles[column] === UNUSED);
    const filter = (on: boolean): void => this.#show({ page: 0, only: on ? leftOut : undefined });
    const isLong = reading.rows.length > PAGE && (leftOut.length || only);
    const box = html`<div
      class="read-table scroller"
      role="group"
      tabindex="0"
      aria-label=${t('asRead')}
    >
      <table ${ref(scrollToNames)}>
        <thead>
          <tr>
            <th scope="col" class="tick">${t('use')}</th>
            <th scope="col" class="tick">${t('heading')}</th>
            ${columns.map((column) => this.#columnHead(reading, column, nameOf(column)))}
          </tr>
        </thead>
        <tbody>
          ${rows.slice(page * PAGE, (page + 1) * PAGE).map((row) => this.#row(row, columns))}
        </tbody>
      </table>
    </div>`;
    // Each sheet and page gets a box of its own, which is not scrolled as the last one was.
    return html`${keyed(this.#view, box)}
      <div class="row turning">
        ${isLong ? tickField(t('onlyLeftOut'), !!only, filter) : nothing}
        <div class="row">${pager(t, page, pages, (page) => this.#show({ page }))}</div>
      </div>
      ${this.#summary(leftOut, unused.map(nameOf))}`;
  }

  /** Those that have something in them, or a use. */
  #columnsOf({ rows, roles }: Result): number[] {
    const filled: boolean[] = roles.map((role) => role !== UNUSED);
    for (const { cells } of rows) cells.forEach((cell, column) => (filled[column] ||= !!cell));
    return range(filled.length).filter((column) => filled[column]);
  }

  /** A menu is as wide as its longest choice, so the real one lies unseen over a narrow one. */
  #columnHead({ roles }: Result, column: number, name: string): TemplateResult {
    const role = roles[column];
    if (!role) return html`<th scope="col" class="unused"><bdi>${name}</bdi></th>`;
    const items: MenuItem[] = [...this.#words.roles(), [UNUSED, this.#words.t('leaveOut')]];
    const pick = (event: Event): void => this.#incoming.setRole(column, valueOf(event));
    return html`<th scope="col" class=${role === UNUSED ? 'unused' : 'chosen'}>
      <bdi>${name}</bdi>
      <div class="role">
        <span aria-hidden="true">${items.find(([each]) => each === role)?.[1]}</span>${icon(DOWN)}
        <select aria-label=${name} @change=${pick}>
          ${menuOptions(items, role)}
        </select>
      </div>
    </th>`;
  }

  #cells({ cells, leftOut }: ReadRow, columns: number[]): unknown {
    const roles = this.#incoming.reading?.roles ?? [];
    const shown = (text = ''): TemplateResult =>
      html`<bdi title=${text.slice(0, 300) || nothing}>${text.slice(0, 80)}</bdi>`;
    // A title runs across the table, so that it does not widen the first column.
    if (leftOut && columns.length > 1 && !cells.slice(1).some(Boolean)) {
      return html`<td class="across" colspan=${columns.length}>${shown(cells[0])}</td>`;
    }
    return columns.map((column) => {
      const isUnused = roles.length && (roles[column] ?? UNUSED) === UNUSED;
      return html`<td class=${isUnused ? 'unused' : ''}>${shown(cells[column])}</td>`;
    });
  }

  #row(row: ReadRow, columns: number[]): TemplateResult {
    const { t } = this.#words;
    const incoming = this.#incoming;
    const { line, leftOut, unusable } = row;
    const isNames = line === incoming.reading?.heading;
    const use = unusable ? undefined : (on: boolean): void => incoming.setRow(line, on);
    const head = (on: boolean): void => incoming.setHeading(on ? line : 0);
    return html`<tr class=${isNames ? 'names' : leftOut ? 'left-out' : ''}>
      <th scope="row" class="tick">
        <label><span>${line}</span>${tick(t('useLine', { line }), !leftOut, use)}</label>
      </th>
      <td class="tick"><label>${tick(t('headingLine', { line }), isNames, head)}</label></td>
      ${this.#cells(row, columns)}
    </tr>`;
  }

  /** Every line that is left out, by cause, and then the columns. */
  #summary(leftOut: ReadRow[], unused: string[]): unknown {
    const { t } = this.#words;
    const hidden = new Set(this.#incoming.sheet?.hidden);
    const causeOf = ({ line, leftOut: reason = '' }: ReadRow): string =>
      reason === 'unticked' && hidden.has(line) ? 'hidden' : reason;
    const causes = grouped(leftOut.map((row) => [causeOf(row), row.line] as const));
    const remarks = [...causes].map(([cause, numbers]) => {
      const lines = t('lines', { n: numbers.length, list: lineRanges(numbers) });
      const common = COMMON_REASONS.get(cause);
      return common ? t(common, { lines }) : this.#words.skipped(cause as OwnReason<Result>, lines);
    });
    const names = unused.map((name) => `\u2068${name}\u2069`).join(', ');
    if (names) remarks.push(t('unusedColumns', { names }));
    if (!remarks.length) return nothing;
    return html`<div class="remarks" tabindex="0">
      ${remarks.map((remark) => html`<p>${remark}</p>`)}
    </div>`;
  }
}
