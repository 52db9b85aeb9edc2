/** The contents of the dialogs for files and help. */
import { html, nothing, type TemplateResult } from 'lit';
import { button, type Action } from '../../../../ui/button.js';
import { fileButton } from '../../../../ui/files.js';
import { UNDO } from '../../../../ui/icons.js';
import type { Program } from '../collections.js';
import type { Editors } from '../editors.js';
import type { Words } from '../words.js';
import { picture } from './picture.js';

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
      ${picture(words, editors, program, editors.hidesPython)}${button({ label: t('files.restore'), icon: UNDO, run: () => restore(program) })}
    </li>`;
  return html`<div class="choices">
      ${editors.hidesPython ? nothing : fileButton(t('files.open'), '.py,.txt,text/x-python', open)}${actions.map(button)}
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

/** What Help says about Python, unless that is hidden. */
export const pythonHelp = ({ t }: Words): TemplateResult =>
  html`<h3>${t('opt.editor.python')}</h3>
    <p>${t('help.python')}</p>
    <p>${t('help.leave')}</p>`;
