/** The outcomes of a program's checks, for its author and for their teacher. */
import { html, nothing, unsafeCSS, type TemplateResult } from 'lit';
import { button } from '../../ui/button.js';
import { CHECK, CLOSE, icon, WATCH } from '../../ui/icons.js';
import { pythonWords } from '../runtime/fault.js';
import type { Check } from './check.js';
import { drawingView } from './drawing-view.js';
import { messageFor, type Say } from './messages.js';
import type { Outcome, Trial } from './outcome.js';
import { firstColumn, firstDifference, linesOf, linesOfText, type Line } from './printed.js';
import css from './results.css?inline';

export const resultStyles = unsafeCSS(css);

/** So many lines are shown before the first difference, and in all. */
const LINES = { before: 4, most: 12 };

export interface Showing {
  say: Say;
  /** The path of the program that was run. */
  main: string;
  aloud?(text: string): unknown;
  replay?(check: Check, trial: Trial): unknown;
}

/** Some lines around the one `at`, which is marked from `column` on. */
function excerpt(say: Say, lines: readonly Line[], at = -1, column = 0): unknown {
  if (!lines.some(({ text }) => text.trim())) return html`<i>${say({ key: 'nothingOut' })}</i>`;
  const from = Math.max(0, at - LINES.before);
  const rows = [...lines, ...(at === lines.length ? [{ text: '' }] : [])];
  const row = ({ text }: Line, n: number): unknown =>
    from + n === at
      ? html`<span>${text.slice(0, column)}<mark>${text.slice(column) || ' '}</mark></span>`
      : html`<span>${text || ' '}</span>`;
  const more = html`<span>…</span>`;
  return [
    from ? more : nothing,
    rows.slice(from, from + LINES.most).map(row),
    rows.length > from + LINES.most ? more : nothing,
  ];
}

/** Both sides of a comparison, each with the first difference marked. */
function compared(say: Say, expected: string, got: Line[], exact?: boolean): unknown[] {
  const wanted = linesOfText(expected);
  const at = firstDifference(expected, got, exact);
  if (!at) return [excerpt(say, wanted), excerpt(say, got)];
  const [a, b] = [wanted[at.wanted]?.text ?? '', got[at.got]?.text ?? ''];
  return [
    excerpt(say, wanted, at.wanted, firstColumn(a, b, exact)),
    excerpt(say, got, at.got, firstColumn(b, a, exact)),
  ];
}

export function labelled(label: string, content: unknown, look = ''): TemplateResult {
  return html`<div class=${look}>
    <dt>${label}</dt>
    <dd>${content}</dd>
  </div>`;
}

/** What was expected beside what came out. */
export function sideBySide(
  say: Say,
  labels: readonly string[],
  expected: string,
  got: Line[],
  exact?: boolean,
): TemplateResult[] {
  return compared(say, expected, got, exact).map((side, n) => labelled(labels[n], side, 'printed'));
}

export const chips = (texts: readonly string[]): TemplateResult[] =>
  texts.map((text) => html`<code dir="auto">${text || ' '}</code>`);

function details(say: Say, check: Check, { trial, model }: Outcome): unknown[] {
  const { input, call, prints, gives, includes, excludes, oneOf, exact } = check;
  const t = (key: string): string => say({ key });
  const listed = (key: string, texts: readonly string[] = []): unknown =>
    texts.length ? labelled(t(key), chips(texts), 'listed') : nothing;
  const lines = linesOf(trial?.transcript ?? []);
  const sides = [t('expected'), t('cameOut')];
  const isWordy = !!(includes?.length || excludes?.length || oneOf?.length);
  const value = linesOfText(trial?.value ?? '');
  return [
    listed('typedIn', input),
    listed('called', call ? [call] : []),
    listed('expectedWords', includes),
    listed('unwantedWords', excludes),
    listed('expectedOneOf', oneOf),
    gives === undefined ? nothing : sideBySide(say, sides, gives, value, true),
    prints === undefined ? nothing : sideBySide(say, sides, prints, lines, exact),
    isWordy && prints === undefined ? labelled(sides[1], excerpt(say, lines), 'printed') : nothing,
    model
      ? labelled(t('drawings'), drawingView(t('drawings'), trial?.drawing ?? [], model), 'drawn')
      : nothing,
  ];
}

/** What a check tries, in a line. */
function titleOf(say: Say, { hidden, input = [], call, uses = [], avoids = [] }: Check): unknown {
  if (hidden) return say({ key: 'hiddenCheck' });
  const tried = call ? [call] : input.length ? input : uses;
  return [chips(tried.slice(0, 6)), tried.length ? nothing : html`<s>${chips(avoids)}</s>`];
}

function result(showing: Showing, check: Check, outcome: Outcome, place: number): TemplateResult {
  const { say, main, replay, aloud } = showing;
  const { miss, trial } = outcome;
  const message = messageFor(say, check, outcome, main);
  const open = miss && trial && !check.hidden;
  const words = open && trial.fault && pythonWords(trial.fault);
  const watch = open && replay && (() => replay(check, trial));
  return html`<li class=${miss ? 'failed' : 'passed'}>
    <h3>
      ${icon(miss ? CLOSE : CHECK)}
      <span>${say({ key: 'checkN', params: { n: place + 1 } })}</span>
      <span class="tried">${open ? nothing : titleOf(say, check)}</span>
      ${watch ? button({ label: say({ key: 'replayCheck' }), icon: WATCH, run: watch }) : nothing}
    </h3>
    <p class=${miss ? 'said' : 'unseen'}>
      <span>${message}</span>${miss ? aloud?.(message) : nothing}
    </p>
    ${words ? html`<code class="own-words" lang="en" dir="ltr">${words}</code>` : nothing}
    ${open && trial.seed ? html`<dl>${details(say, check, outcome)}</dl>` : nothing}
  </li>`;
}

/** The failed checks come first. There may be fewer outcomes than checks, while more are to come. */
export function resultsView(
  showing: Showing,
  checks: readonly Check[],
  outcomes: readonly Outcome[],
): TemplateResult {
  // A program that Python cannot read fails every check alike.
  const unread = outcomes[0]?.trial?.seed === '';
  const rank = (place: number): number =>
    outcomes[place].miss ? Number(!!checks[place].hidden) : 2;
  const places = unread ? [0] : [...outcomes.keys()].sort((a, b) => rank(a) - rank(b));
  const shown = (place: number): Check => (unread ? {} : checks[place]);
  return html`<ul class="outcomes">
    ${places.map((place) => result(showing, shown(place), outcomes[place], place))}
  </ul>`;
}
