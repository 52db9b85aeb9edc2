/** One check in the exercise's form. */
import { html, nothing, type TemplateResult } from 'lit';
import { CHECK_LIMITS, type Check } from '../../../../coding/exercise/check.js';
import { isWorkedOut } from '../../../../coding/exercise/work-out.js';
import { button } from '../../../../ui/button.js';
import { field, textField, tickField, valueOf } from '../../../../ui/fields.js';
import { TRASH } from '../../../../ui/icons.js';
import type { Page } from '../../../frame/page.js';
import { limit } from '../../../../ui/limit.js';
import { expectedOf } from './example.js';
import { exerciseWords } from './words.js';
import { linesIn } from './form-python.js';

export const NEW_CHECKS = {
  run: { input: [] },
  call: { call: '' },
  words: { input: [], includes: [], excludes: [] },
  rules: { uses: [], avoids: [] },
} satisfies Record<string, Check>;
export type CheckSort = keyof typeof NEW_CHECKS;

export function sortOf(check: Check): CheckSort {
  if (check.includes ?? check.excludes) return 'words';
  if (check.call !== undefined) return 'call';
  return isWorkedOut(check) ? 'run' : 'rules';
}

/** What trying the solution has found of a check. */
export interface Finding {
  /** The check, with what it expects. */
  shown?: Check;
  problem?: string;
  warning?: string;
  /** The solution asks for input. */
  asks?: boolean;
}

export interface Row {
  check: Check;
  place: number;
  finding?: Finding;
  /** The finding is of something typed earlier. */
  stale: boolean;
  change(changes: Partial<Check>): void;
  remove(): void;
}

type List = 'input' | 'includes' | 'excludes' | 'uses' | 'avoids';

/** The control keeps what is typed, since a list does not know of a last empty line. */
function listField(page: Page, { check, change }: Row, name: List): TemplateResult {
  const t = exerciseWords(page);
  const isCode = name === 'uses' || name === 'avoids';
  const entriesIn = (text: string): string[] =>
    (isCode ? text.split(/[\s,]+/) : linesIn(text)).filter(
      (line) => name === 'input' || line.trim(),
    );
  const type = (event: Event): void => change({ [name]: entriesIn(valueOf(event)) });
  const lines = check[name] ?? [];
  const shown = isCode
    ? lines.join(' ')
    : lines
        .map((line) => `${line}\n`)
        .join('')
        .replace(/(?<=.)\n$/, '');
  const control = html`<textarea
    dir=${isCode ? 'ltr' : 'auto'}
    rows=${isCode ? 1 : Math.min(6, Math.max(2, lines.length + 1))}
    ${limit(CHECK_LIMITS.line, { most: CHECK_LIMITS.list, of: entriesIn })}
    spellcheck="false"
    autocapitalize="off"
    placeholder=${isCode ? { uses: 'for  def', avoids: 'while  sum' }[name] : nothing}
    .defaultValue=${shown}
    @input=${type}
  ></textarea>`;
  return field(t(`list.${name}`), control, 'tall');
}

function givenFields(page: Page, row: Row): unknown[] {
  const t = exerciseWords(page);
  const { check, change } = row;
  const sort = sortOf(check);
  const code = { dir: 'ltr', verbatim: true, placeholder: 'double(4)' } as const;
  const lists: List[] = [
    ...((check.call === undefined && sort !== 'rules') || check.input?.length || row.finding?.asks
      ? ['input' as const]
      : []),
    ...(sort === 'words' ? (['includes', 'excludes'] as const) : []),
    ...((check.uses ?? check.avoids) ? (['uses', 'avoids'] as const) : []),
  ];
  return [
    check.call === undefined
      ? nothing
      : textField(
          t('callField'),
          check.call,
          CHECK_LIMITS.line,
          (call) => change({ call }),
          0,
          code,
        ),
    lists.map((name) => listField(page, row, name)),
  ];
}

export function checkRow(page: Page, row: Row): TemplateResult {
  const t = exerciseWords(page);
  const { check, place, finding: { shown = check, problem, warning } = {}, change } = row;
  const name = `${t('checkN', { n: place + 1 })}: ${t(`sort.${sortOf(check)}`)}`;
  const model = Array.isArray(shown.draws) ? shown.draws : undefined;
  const remove = { label: t('removeCheck', { n: place + 1 }), icon: TRASH, run: row.remove };
  return html`<li class="check-row" aria-label=${name}>
    <header>
      <strong>${name}</strong>
      ${shown.prints || shown.oneOf ? tickField(t('exactly'), check.exact, (exact) => change({ exact })) : nothing}
      ${shown.draws ? tickField(t('anywhere'), check.anywhere, (anywhere) => change({ anywhere })) : nothing}
      ${tickField(t('hide'), check.hidden, (hidden) => change({ hidden }))}
      ${button({ ...remove, look: 'bare quiet' })}
    </header>
    ${givenFields(page, row)}
    <div class="found ${row.stale ? 'stale' : ''}">
      ${problem ? html`<p class="problem">${problem}</p>` : html`<dl class="compared">${expectedOf(page, shown, model)}</dl>`}
      ${warning ? html`<p class="warning">${warning}</p>` : nothing}
    </div>
  </li>`;
}
