import type { Card } from '../../../core/card.js';

export const card: Card = {
  tag: 'python-game',
  kind: 'code',
  order: 2,
  accent: '#b9a4ff',
  toy: true,
  sample: 'def update():\n    cat.x += 5',
  route: { page: 'make' },
};
