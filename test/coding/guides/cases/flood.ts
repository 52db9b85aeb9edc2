import type { Cases } from './case.js';

export const flood: Cases = {
  gaps: [
    [['apple', ['pink', '', 'thing'], ['star', 'gem', 'ball']]],
    [
      ['8', ['7', '9', '60', '1']],
      ['8', ['7', '9', 'x', '1']],
      ['thing', ['"apple"', '"thing"', 'board', 'x'], ['board[x, y]']],
    ],
    [
      ['60', ['8', '480', '64', '80', '30']],
      ['60', ['8', '480', '64', '80', '30']],
      ['new', ['old', '"apple"', 'pos', '"new"']],
    ],
    [
      ['y + 1', ['y', 'y - 1', 'x + 1', 'y + 2', '1']],
      ['y - 1', ['y', 'y + 1', 'x - 1', 'y - 2', '-1']],
    ],
    [
      ['1', ['0', '2', '4', '64']],
      ['win', ['lose', 'won']],
    ],
    [
      ['20', ['0', '19', '21', '10']],
      ['lose', ['win', 'lost']],
    ],
  ],
  right: [
    [
      'other pictures and names',
      [2, 6],
      [
        ['"apple"', '"cat"'],
        ['"gem"', '"dot"'],
        [/board\b/g, 'grid'],
      ],
    ],
    ['a fifth thing', [6], [['"lavender"', '"lavender", "heart": "white"']]],
    [
      'a flood that spreads diagonally',
      [4, 6],
      [
        [
          '',
          '        for a, b in (1, 1), (1, -1), (-1, 1), (-1, -1):\n            flood(x + a, y + b, old, new)\n',
        ],
      ],
    ],
    [
      'the old line left in, which is painted over',
      [2],
      [['"darkslateblue")\n', '"darkslateblue")\n    draw_square(0, 0, "apple")\n']],
    ],
  ],
  wrong: [
    [
      'the old line left in',
      [4],
      [['        flood(0, 0', '        board[0, 0] = new\n        flood(0, 0']],
      'saw.patchLeft',
    ],
    [
      'across and down swapped',
      [3],
      [['pos[0] // 60, pos[1]', 'pos[1] // 60, pos[0]']],
      'saw.corner',
    ],
  ],
  harmless: [
    '6 in: moves = []',
    '6 without: recess.say(f"Moves left: {20 - len(moves)}")',
    '6 out: recess.say(f"Moves left: {20 - len(moves)}")',
  ],
};
