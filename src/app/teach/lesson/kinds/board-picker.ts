/** Choosing the board of a task that is played or watched. */
import type { Card } from '../../../../core/card.js';
import { button } from '../../../../ui/button.js';
import { RESTART } from '../../../../ui/icons.js';
import { cardOf, loadDefinition, type AnyDefinition } from '../../../frame/catalogue.js';
import { refuseCode } from '../../../../classroom/transport/codec.js';
import type { SharedGame } from '../../codes/shapes.js';
import { wordsOf } from '../../../frame/page-parts.js';
import { optionWords } from '../../../frame/option-words.js';
import type { Page } from '../../../frame/page.js';
import { Picker } from '../../picker.js';
import { positionOf } from '../../../play/share/sheet.js';

const definitions = new Map<string, AnyDefinition>();

export async function loadGame(_: Page, { tag }: SharedGame): Promise<void> {
  if (!cardOf(tag)) throw refuseCode('codeNewer');
  definitions.set(tag, await loadDefinition(tag));
}

export function optionsOf(page: Page, { tag, options }: SharedGame): string | undefined {
  const game = definitions.get(tag);
  return game && optionWords(page, game, options);
}

/** Starts on the task's own board, and passes on each board that the teacher changes it to. */
export async function boardPicker(
  page: Page,
  cards: readonly Card[],
  { tag, options, puzzle }: SharedGame,
  change: (position: SharedGame) => void,
): Promise<Picker> {
  const picker = new Picker(page, cards, () => ({ controls: 'minimal' }));
  await picker.choose(tag, options, puzzle);
  picker.shown = (element) => {
    const position = positionOf(element);
    if (position.puzzle !== puzzle || picker.touched) change(position);
  };
  return picker;
}

export function dealAgain(page: Page, picker: Picker): unknown {
  return button({ label: wordsOf(page)('another'), icon: RESTART, run: () => picker.dealAgain() });
}
