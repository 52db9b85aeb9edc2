/** One hint at a time: a nudge, then the idea, then a worked piece. */
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { blocksIn } from '../../../blocks/logic/block.js';
import { spoken } from '../../../blocks/pieces.js';
import { readAloud } from '../../../../shell/language/read-aloud.js';
import { button } from '../../../../ui/button.js';
import { CLOSE, FORWARD } from '../../../../ui/icons.js';
import type { Program } from '../collections.js';
import type { Editors } from '../editors.js';
import { hintOf, type Words } from '../words.js';
import { picture } from './picture.js';

export const HINTS = 3;

/** A piece of blocks, step by step. A voice would make nothing of Python. */
function pieceInWords(words: Words, { dialect: { specs }, mode }: Editors, piece: Program): string {
  if (typeof piece === 'string' || mode !== 'blocks') return '';
  return blocksIn(piece)
    .filter((each) => piece.includes(each) || specs[each.kind].shape === 'step')
    .map((each) => spoken({ ...words, specs }, each))
    .join(', ');
}

/** `show` is given the number of the hint to show next, or 0 for none. */
export function hintCard(
  words: Words,
  editors: Editors,
  shown: number,
  show: (n: number) => void,
): TemplateResult {
  const { t } = words;
  const { exercise, mode } = editors;
  const piece = shown === HINTS ? exercise.challenge?.worked : undefined;
  const text = piece ? t('hint.worked') : hintOf(words, exercise, shown);
  const look = 'bare quiet';
  const next = (): void => show((shown % HINTS) + 1);
  const told = html`<div class="told scroller" role="group" aria-label=${t('hint')} tabindex="0">
    <p><bdi class="count">${shown}/${HINTS}</bdi> <span>${text}</span></p>
    ${piece ? picture(words, editors, piece, mode === 'blocks') : nothing}
  </div>`;
  return html`<div class="hint-card ${piece ? 'worked' : ''}" part="hint" aria-live="polite">
    ${keyed(shown, told)}
    <div class="buttons">
      ${readAloud(piece ? `${text} ${pieceInWords(words, editors, piece)}` : text, words.locale)}
      ${button({ label: t('hint.more'), icon: FORWARD, look: 'bare flip', run: next })}
      ${button({ label: t('close'), icon: CLOSE, look, run: () => show(0) })}
    </div>
  </div>`;
}
