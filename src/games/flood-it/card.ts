import type { Card } from '../../core/card.js';

export const card: Card = {
  tag: 'flood-it',
  kind: 'puzzle',
  order: 1,
  accent: '#5cc8ff',
  levels: 14,
  friend: { mode: 'duel', opponent: 'human' },
  feat: { options: { mode: 'duel', opponent: 'best' } },
};
