import type { TagDefinition } from '../../../shell/element/definition.js';
import { card } from './card.js';
import { rules, type Options } from './rules.js';
import { texts, type Text } from '../../../compiled/en/python-game.js';

export const game: TagDefinition<Options, Text> = {
  card,
  rules,
  texts,
};
