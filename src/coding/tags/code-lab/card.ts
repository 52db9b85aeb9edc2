import type { Card } from '../../../core/card.js';

export const card: Card = {
  tag: 'code-lab',
  kind: 'code',
  order: 1,
  accent: '#6fd9c3',
  toy: true,
  sample: 'while not at_exit():\n    forward()',
};
