/** The parts of the dialog for opening a project. */
import { html, nothing, type TemplateResult } from 'lit';
import type { DraftProject, Option } from '../../../coding/project/opening/draft.js';
import type { Reading, Subject } from '../../../coding/project/opening/reader.js';
import type { Report, Why } from '../../../coding/project/opening/source.js';
import { encodingMenu } from '../../../import/encoding-menu.js';
import { menuField, textField } from '../../../ui/fields.js';
import { icon, OPEN } from '../../../ui/icons.js';
import type { Page } from '../../frame/page.js';
import { makeWords } from './words.js';
import { searchKey } from '../../../core/search-key.js';

const SEARCH_FROM = 8;
const MOST_FOLDERS_SHOWN = 300;
const MOST_PATHS_SHOWN = 100;
const REASONS: readonly Why[] = ['unmentioned', 'unusable', 'badName', 'elsewhere', 'clutter'];

function andMore(page: Page, n: number): unknown {
  return n > 0 ? html`<li class="soft">${makeWords(page)('opening.more', { n })}</li>` : nothing;
}

interface FolderActions {
  query: string;
  search(text: string): void;
  pick(id: number): unknown;
}

export function folderList(
  page: Page,
  folders: readonly Option[],
  { query, search, pick }: FolderActions,
): TemplateResult {
  const t = makeWords(page);
  // A repository's zip wraps everything in one folder, whose name tells none of them apart.
  const top = `${folders[0].path.split('/')[0]}/`;
  const wrapped = folders.every(({ path }) => path.startsWith(top));
  const shortened = (path: string): string =>
    ((wrapped && path.slice(top.length)) || path).slice(0, -1) || '/';
  const words = searchKey(query).split(/\s+/);
  const found = folders
    .map(({ id, path }) => ({ id, name: shortened(path) }))
    .filter(({ name }) => words.every((word) => searchKey(name).includes(word)));
  const onEnter = (): unknown => found.length === 1 && pick(found[0].id);
  const field = textField(t('opening.search'), query, 100, search, 0, { verbatim: true, onEnter });
  const row = ({ id, name }: (typeof found)[number]): TemplateResult =>
    html`<li>
      <button type="button" class="btn" @click=${() => pick(id)}>
        ${icon(OPEN)}<bdi>${name}</bdi>
      </button>
    </li>`;
  return html`<p>${t('opening.whichFolder', { n: folders.length })}</p>
    ${folders.length >= SEARCH_FROM ? field : nothing}
    <ul class="opening opening-folders ${folders.length >= SEARCH_FROM ? 'long' : ''}">
      ${found.slice(0, MOST_FOLDERS_SHOWN).map(row)}
      ${andMore(page, found.length - MOST_FOLDERS_SHOWN)}
      ${found.length ? nothing : html`<li class="soft">${t('opening.noMatch')}</li>`}
    </ul>`;
}

export function guessList(
  page: Page,
  guesses: readonly Reading[],
  set: (subject: Subject, encoding: string) => unknown,
): unknown {
  if (!guesses.length) return nothing;
  const t = makeWords(page);
  const row = (guess: Reading): TemplateResult =>
    html`<div class="guess">
      ${menuField(
        guess.path || t('opening.names'),
        encodingMenu(page.language, guess.use),
        guess.encoding,
        (id) => set(guess.subject, id),
      )}
      <samp dir="auto" aria-live="polite">${guess.preview}</samp>
    </div>`;
  return html`<p>${t('opening.letters')}</p>
    ${guesses.map(row)}`;
}

export function changeList(page: Page, { leftOut, moved }: Report, open: boolean): unknown {
  if (!leftOut.size && !moved.length) return nothing;
  const t = makeWords(page);
  const group = (title: string, lines: string[]): unknown => {
    if (!lines.length) return nothing;
    return html`<h4>${title}</h4>
      <ul>
        ${lines.slice(0, MOST_PATHS_SHOWN).map((line) => html`<li><bdi dir="ltr">${line}</bdi></li>`)}
        ${andMore(page, lines.length - MOST_PATHS_SHOWN)}
      </ul>`;
  };
  const pathsFor = (reason: Why): string[] =>
    [...leftOut].filter(([, why]) => why === reason).map(([path]) => path);
  const moves = moved.map(({ from, to }) => `${from} → ${to}`);
  return html`<details ?open=${open}>
    <summary>${t('opening.changes')}</summary>
    ${group(t('opening.moved'), moves)}
    ${REASONS.map((reason) => group(t(`opening.why.${reason}`), pathsFor(reason)))}
  </details>`;
}

/** Empty if everything was taken as it came. */
export function noticeFor(page: Page, { programs, guesses, report }: DraftProject): string {
  const t = makeWords(page);
  return [
    programs.length > 1 && t('opening.toldOthers', { n: programs.length - 1 }),
    report.leftOut.size && t('opening.toldLeftOut'),
    report.moved.length && t('opening.toldMoved'),
    guesses.length && t('opening.toldGuessed'),
  ]
    .filter(Boolean)
    .join(' ');
}
