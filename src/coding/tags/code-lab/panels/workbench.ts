/** The editors' half of the tag. */
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { button, type Action } from '../../../../ui/button.js';
import { CODE, REDO, UNDO } from '../../../../ui/icons.js';
import { signatureOf, type Editors } from '../editors.js';
import type { Mode } from '../offer.js';
import { BLOCKS } from '../icons.js';
import { FAMILIES } from '../../../challenges/families.js';
import type { Words } from '../words.js';

interface Bench {
  /** The Python editor has been on screen, so it is worth making. */
  seen: boolean;
  /** The first block asks to be tapped. */
  beckons: boolean;
  spectated: boolean;
  /** On a small screen, gives the editor the board's room. */
  grow: Action;
  /** The Python editor has got the keyboard. */
  typing(): void;
  carryOn(): void;
}

/** Each function with what it does. A tap types it. */
function reference({ t, say }: Words, editors: Editors): TemplateResult {
  const { exercise } = editors;
  const { choose } = FAMILIES[exercise.family];
  const entry = (name: string): TemplateResult => {
    const call = signatureOf(exercise, name);
    return html`<button type="button" @click=${() => editors.python.insert(call)}>
      <code dir="ltr">${call}</code><span>${say({ key: `function.${name}` })}</span>
    </button>`;
  };
  return html`<div
    class="reference scroller"
    role="group"
    tabindex="0"
    aria-label=${t('reference')}
  >
    ${choose ? html`<p><code dir="ltr">choose(${choose.params.join(', ')})</code><span>${say({ key: `choose.${exercise.family}` })}</span></p>` : nothing}
    ${editors.functions.map(entry)}
  </div>`;
}

export function workbench(words: Words, editors: Editors, bench: Bench): TemplateResult {
  const { t } = words;
  const { mode, blocks, hidesPython } = editors;
  const code = html`<div class="source" @focusin=${bench.typing}>
    ${bench.seen ? editors.python.element : nothing}
  </div>`;
  if (bench.spectated) return html`<div class="bench watched" part="editor">${code}</div>`;
  const script = mode === 'blocks' ? blocks?.script : undefined;
  const tab = (each: Mode, icon: string): TemplateResult =>
    button({
      label: t(`opt.editor.${each}`),
      icon,
      pressed: mode === each,
      run: () => (editors.mode = each),
    });
  const tabs = [blocks ? tab('blocks', BLOCKS) : nothing, tab('python', CODE)];
  const carry = { label: t('carryOn'), icon: CODE, look: 'carry', run: bench.carryOn };
  const travel = (way: 'undo' | 'redo', icon: string, possible = true): TemplateResult =>
    button({
      label: t(way),
      icon,
      look: `bare quiet flip ${way}`,
      repeats: true,
      disabled: !possible,
      run: () => editors.travel(way),
    });
  return html`<div class="bench ${mode}-mode" part="editor">
    <div class="bar">
      <div class="tabs">${hidesPython ? nothing : tabs}</div>
      ${travel('undo', UNDO, script?.canUndo)}${travel('redo', REDO, script?.canRedo)}${button(bench.grow)}
    </div>
    ${script ? keyed(blocks, blocks?.render(bench.beckons)) : reference(words, editors)}
    ${hidesPython ? nothing : [code, script ? button(carry) : nothing]}
  </div>`;
}
