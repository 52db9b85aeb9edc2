import { html, type TemplateResult } from 'lit';
import { toPython } from '../../../blocks/logic/to-python.js';
import { stack } from '../../../blocks/pieces.js';
import { BLANK } from '../../../challenges/family.js';
import type { Program } from '../collections.js';
import type { Editors } from '../editors.js';
import type { Words } from '../words.js';

/** A program or a piece of one, only to look at. */
export function picture(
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
      : toPython(program, { ...dialect, params: undefined }).text.replaceAll(`"${BLANK}"`, BLANK);
  return html`<pre class="output" dir="ltr" tabindex="0">${text}</pre>`;
}
