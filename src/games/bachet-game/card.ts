import type { Card } from '../../core/card.js';

export const card: Card = {
  tag: 'bachet-game',
  kind: 'number',
  order: 1,
  accent: '#ff9d5c',
  levels: 12,
  friend: { opponent: 'human' },
  feat: { options: { opponent: 'perfect', last: 'loses' } },
};
