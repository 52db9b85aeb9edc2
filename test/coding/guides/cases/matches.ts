import type { Cases } from './case.js';

export const matches: Cases = {
  gaps: [
    [['match', ['', 'matches'], ['flower']]],
    [
      ['15', ['14', '16', '0', '1', '"15"']],
      ['pile', ['15', '14', 'n', 'pile - 1']],
    ],
    [
      ['2', ['1', '3', '-2']],
      ['3', ['1', '2', '4']],
      ['-', ['+', '*', '//', '%']],
    ],
    [
      ['computer', ['computer()', 'take', 'draw', '"computer"']],
      ['3', ['1', '2', '4', '15', 'pile'], ['min(3, pile)']],
    ],
    [
      ['0', ['1', '3', '15', '-1']],
      ['lose', ['win', 'lost']],
      ['win', ['lose', 'won']],
    ],
    [
      ['4', ['2', '3', '5', '8', '12']],
      ['4', ['2', '3', '5', '8', '12']],
    ],
  ],
  right: [
    ['a random pile', [6], [['pile = 15', 'pile = random.randint(10, 15)']]],
    ['no pause', [4, 6], [['0.7', '0']]],
    [
      'other pictures and names',
      [2, 6],
      [
        ['"match"', '"flower"'],
        [/pile/g, 'heap'],
      ],
    ],
    ['a pause of 2.5 s', [4, 6], [['0.7', '2.5']]],
    ['a short pause', [4, 6], [['0.7', '0.1']]],
    ['a computer with no chance', [4, 6], [['random.randint(1, 3)', 'pile % 4 or 1']]],
    ['another way to draw lots', [4], [['random.randint(1, 3)', 'random.choice([3, 2, 1])']]],
    [
      'typed digits',
      [3],
      [
        ['(key):', '(unicode):'],
        [/keys\.K_(\d)/g, '"$1"'],
        [/\bkey\b/g, 'unicode'],
      ],
    ],
  ],
  wrong: [
    ['win and lose swapped', [5], [['if my_turn:', 'if not my_turn:']], 'saw.lostNotWon'],
    ['no waiting for one’s turn', [4], [[' and my_turn:', ':']], 'saw.outOfTurn'],
  ],
  harmless: ['4 without: recess.say(f"I take {min(amount, pile)}.")'],
};
