import type { TagDefinition } from '../../../shell/element/definition.js';
import { card } from './card.js';
import { rules, type Options } from './rules.js';
import { texts, type Text } from '../../../compiled/en/python-studio.js';

export const game: TagDefinition<Options, Text> = {
  card,
  rules,
  texts,
};
