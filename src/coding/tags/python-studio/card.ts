import type { Card } from '../../../core/card.js';

export const card: Card = {
  tag: 'python-studio',
  kind: 'code',
  order: 3,
  accent: '#8fe0b4',
  toy: true,
};
