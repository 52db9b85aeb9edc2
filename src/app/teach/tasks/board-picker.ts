/** Choosing the board of a task that is played or watched. */
import type { Position } from '../../../classroom/tasks/shapes.js';
import type { Card } from '../../../core/card.js';
import type { Demo } from '../../../shell/watch/step-player.js';
import { button } from '../../../ui/button.js';
import { RESTART } from '../../../ui/icons.js';
import { wordsOf } from '../../frame/page-parts.js';
import type { Page } from '../../frame/page.js';
import { positionOf } from '../../play/share/sheet.js';
import { Picker } from '../picker.js';

/** Starts on the task's own board, and passes on each board that the teacher changes it to. */
export async function boardPicker(
  page: Page,
  cards: readonly Card[],
  { tag, options, puzzle }: Position,
  change: (position: Position) => void,
): Promise<Picker> {
  const picker = new Picker(page, cards, () => ({ controls: 'minimal' }));
  await picker.choose(tag, options, puzzle);
  picker.shown = (element) => {
    const position = positionOf(element);
    if (position.puzzle !== puzzle || picker.touched) change(position);
    // Some demos come only once the game has found par.
    void element.allDemos().then(page.refresh);
  };
  return picker;
}

export const demosIn = (picker: Picker): Demo[] =>
  picker.state === 'valid' ? picker.element.watchable : [];

/** The preview's own refusal, else `obstacle`'s. */
export function pickerObstacle(
  { state }: Picker,
  obstacle: () => string | undefined,
): string | undefined {
  if (state === 'valid') return obstacle();
  return state === 'refused' ? '' : undefined;
}

export function dealAgain(page: Page, run: () => void): unknown {
  return button({ label: wordsOf(page)('another'), icon: RESTART, run });
}

/** The next task is most likely on the same game, with the same settings. */
export const onAnotherBoard = <T extends Position>(last: T): T => ({ ...last, puzzle: '' });
