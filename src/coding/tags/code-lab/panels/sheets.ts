/** The contents of the dialogs for hints and for files. */
import { html, nothing, type TemplateResult } from 'lit';
import { button, type Action } from '../../../../ui/button.js';
import { fileButton } from '../../../../ui/files.js';
import { HINT, UNDO } from '../../../../ui/icons.js';
import { stack } from '../../../blocks/pieces.js';
import type { Program } from '../collections.js';
import type { Editors } from '../editors.js';
import { toPython } from '../../../blocks/logic/to-python.js';
import type { Words } from '../words.js';

export const HINTS = 3;

function picture(
  words: Words,
  { dialect }: Editors,
  program: Program,
  asBlocks: boolean,
): TemplateResult {
  if (asBlocks && typeof program !== 'string') {
    return html`<div class="still">${stack({ ...words, specs: dialect.specs }, program)}</div>`;
  }
  const text =
    typeof program === 'string'
      ? program
      : toPython(program, { ...dialect, params: undefined }).text;
  return html`<pre class="output" dir="ltr" tabindex="0">${text}</pre>`;
}

/** A nudge, then the idea, then one worked step. */
export function hintSheet(
  words: Words,
  editors: Editors,
  shown: number,
  more: () => void,
): TemplateResult {
  const { t, say } = words;
  const { id, challenge } = editors.exercise;
  const hints = [
    ...[1, 2].map((n) => html`<p>${say({ key: `hint.${id}.${n}` })}</p>`),
    html`<p>${t('hint.worked')}</p>
      ${picture(words, editors, challenge?.worked ?? '', editors.mode === 'blocks')}`,
  ];
  return html`<ol class="hints" aria-live="polite">
      ${hints.slice(0, shown).map((hint) => html`<li>${hint}</li>`)}
    </ol>
    <footer>
      ${button({ label: t('hint.more'), icon: HINT, look: 'primary', disabled: shown === HINTS, run: more })}
    </footer>`;
}

interface Files {
  actions: Action[];
  earlier: Program[];
  open(files: File[]): unknown;
  restore(program: Program): void;
}

export function filesSheet(
  words: Words,
  editors: Editors,
  { actions, earlier, open, restore }: Files,
): TemplateResult {
  const { t } = words;
  const entry = (program: Program): TemplateResult =>
    html`<li>
      ${picture(words, editors, program, false)}${button({ label: t('files.restore'), icon: UNDO, run: () => restore(program) })}
    </li>`;
  return html`<div class="choices">
      ${fileButton(t('files.open'), '.py,.txt,text/x-python', open)}${actions.map(button)}
    </div>
    ${
      earlier.length
        ? html`<h3>${t('files.earlier')}</h3>
            <ul class="earlier">
              ${earlier.map(entry)}
            </ul>`
        : nothing
    }`;
}
