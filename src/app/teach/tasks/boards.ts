/** For tasks that are played or watched on a game's board. */
import { refuseLesson } from '../../../classroom/lesson/errors.js';
import type { Position } from '../../../classroom/tasks/shapes.js';
import { cardOf, loadDefinition, type AnyDefinition } from '../../frame/catalogue.js';
import { optionWords } from '../../frame/option-words.js';
import type { Page } from '../../frame/page.js';

const definitions = new Map<string, AnyDefinition>();

export async function loadGame({ tag }: Pick<Position, 'tag'>): Promise<AnyDefinition> {
  if (!cardOf(tag)) throw refuseLesson('codeNewer');
  const definition = definitions.get(tag) ?? (await loadDefinition(tag));
  definitions.set(tag, definition);
  return definition;
}

export function optionsOf(page: Page, { tag, options }: Position): string | undefined {
  const game = definitions.get(tag);
  return game && optionWords(page, game, options);
}
