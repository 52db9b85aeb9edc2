import type { Cases } from './case.js';

export const eater: Cases = {
  gaps: [
    [
      ['eater', ['hunter', '', 'eat'], ['ghost']],
      ['eater', ['hunter', 'screen']],
    ],
    [
      ['+=', ['-=', '=', '+']],
      ['-=', ['+=', '=', '-']],
      ['HEIGHT', ['WIDTH', '0', '400', 'height'], ['600']],
    ],
    [
      ['hunter', ['eater', '"hunter"', '(400, 300)'], ['hunter.pos']],
      [
        'hunter.y - eater.y',
        [
          'hunter.x - eater.x',
          'eater.y - hunter.y',
          'hunter.y - eater.x',
          'hunter.x - eater.y',
          'hunter.y + eater.y',
          'hunter.y',
        ],
      ],
    ],
    [
      ['rock', ['rocks', ''], ['apple']],
      ['eater', ['hunter', 'rock', 'rocks']],
    ],
    [
      ['lose', ['win', 'lost']],
      ['0', ['1', '4', '-1', 'rocks']],
    ],
  ],
  right: [
    [
      'a second eater that catches too',
      [5],
      [
        ['    eater.draw()', '    eater.draw()\n    twin.draw()'],
        [
          '',
          "    far = twin.distance_to(hunter)\n    if far <= 40:\n        return recess.lose()\n    twin.x += (hunter.x - twin.x) / far\n    twin.y += (hunter.y - twin.y) / far\ntwin = Actor('eater', (740, 60))\n",
        ],
      ],
    ],
    [
      'a second eater',
      [3, 5],
      [
        ['    eater.draw()', '    eater.draw()\n    ghost.draw()'],
        ['', '    ghost.x -= 0.2\nghost = Actor("ghost", (760, 40))\n'],
      ],
    ],
    ['a speed that grows with each rock', [5], [['1.5', '(2.7 - 0.3 * len(rocks))']]],
    [
      'other pictures and names',
      [1, 2, 5],
      [
        [/hunter/g, 'tree'],
        [/eater/g, 'ghost'],
        ['"rock"', '"dot"'],
        ['crunch', 'pop'],
      ],
    ],
    [
      'other speeds',
      [2, 5],
      [
        ['1.5', '3'],
        ['= 5', '= 8'],
      ],
    ],
    ['a chase along each axis', [3], [[/1\.5 \* \((.*)\) \/ distance/g, 'max(-1, min(1, $1))']]],
    [
      'a hunter moved by animate',
      [2],
      [[/hunter\.([xy]) ([+-])= 5/g, 'animate(hunter, $1=hunter.$1 $2 15, duration=0.05)']],
    ],
    [
      'rocks in random places',
      [5],
      [
        ['import recess', 'import random, recess'],
        ['"rock", pos', '"rock", (random.randint(150, 650), random.randint(150, 450))'],
      ],
    ],
  ],
  wrong: [
    ['no edge', [2], [[' and hunter.left > 0', '']], 'saw.offScreen'],
    ['one step for a key that is held', [2], [['def update', 'def on_key_down']], 'saw.stopped'],
  ],
  harmless: ['3 out: eater.y += 1.5 * (hunter.y - eater.y) / distance'],
};
