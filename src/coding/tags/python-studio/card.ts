import type { Card } from '../../../core/card.js';

export const card: Card = {
  tag: 'python-studio',
  kind: 'code',
  order: 3,
  accent: '#8fe0b4',
  toy: true,
  sample: 'for n in range(9):\n    print(n * n)',
};
