import type { Card } from '../../core/card.js';

export const card: Card = {
  tag: 'snake-game',
  kind: 'quick',
  order: 1,
  accent: '#8fdc5a',
  levels: 12,
  friend: { opponent: 'human' },
  feat: { options: { walls: 'solid' }, score: 30 },
};
