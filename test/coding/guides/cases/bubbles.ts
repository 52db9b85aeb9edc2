import type { Cases, Variant } from './case.js';

export const bubbles: Cases = {
  gaps: [
    [['bubble', ['', 'bubbles', '?'], ['balloon']]],
    [
      ['4', ['6', '3', '5', '24', '0']],
      ['6', ['4', '5', '7', '24', 'row']],
    ],
    [
      ['pos', ['bubble.pos', 'bubble', '(100, 80)', 'mouse']],
      ['bubble_popped', ['bubble', 'popped', ''], ['explosion']],
    ],
    [
      ['pop', ['popped', 'bubble'], ['click']],
      ['popped', ['bubbles', 'pos', 'bubble']],
    ],
    [
      ['len(bubbles)', ['len(popped)', 'bubbles', '0', '23', '25'], ['24', '4 * 6']],
      ['win', ['lose', 'won', 'score']],
    ],
  ],
  right: [
    ...['bubbles[8]', 'random.choice(bubbles)'].map((bomb): Variant => [
      `a bomb under ${bomb}`,
      [5],
      [
        ['import recess', 'import random, recess'],
        ['popped = []', `popped = []\nbomb = ${bomb}`],
        [
          '            bubble.image =',
          '            if bubble is bomb:\n                return recess.lose()\n            bubble.image =',
        ],
        ['== len(bubbles)', '== len(bubbles) - 1'],
      ],
    ]),
    [
      'other pictures and names',
      [2, 5],
      [
        ['"bubble"', '"dot"'],
        ['"bubble_popped"', '"sun"'],
        [/bubbles/g, 'sheet'],
        ['screen.fill("steelblue")', 'screen.blit("space", (0, 0))'],
      ],
    ],
    ['pictures that overlap', [3, 5], [['"bubble"', '"cloud"']]],
    [
      'bubbles that vanish',
      [5],
      [['        bubble.draw()', '        if bubble not in popped:\n            bubble.draw()']],
    ],
    [
      'a time limit and a late win',
      [5],
      [
        ['recess.win()', 'clock.schedule(recess.win, 2.5)'],
        ['', 'clock.schedule(recess.lose, 15)\n'],
      ],
    ],
  ],
  wrong: [
    ['a heap', [2], [['* 80', '* 8']], 'saw.heaped'],
    ['a loss at the last bubble', [5], [['recess.win', 'recess.lose']], 'saw.lostNotWon'],
    [
      'rows and columns swapped',
      [2, 5],
      [
        ['row in range(4)', 'row in range(6)'],
        ['column in range(6)', 'column in range(4)'],
      ],
      'saw.someOffScreen',
    ],
    [
      'the old line left in',
      [2],
      [['"steelblue")\n', '"steelblue")\n    screen.blit("bubble", (260, 160))\n']],
      'saw.oneMore',
    ],
    ['a bubble that counts twice', [4], [['if bubble not in popped', 'if True']], 'saw.score'],
  ],
  harmless: ['4 in: popped = []', '4 in: recess.score(len(popped))'],
};
