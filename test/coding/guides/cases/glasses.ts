import type { Cases } from './case.js';

export const glasses: Cases = {
  gaps: [
    [['glass', ['', 'glasses'], ['flower']]],
    [
      ['7', ['6', '8', '3', '0']],
      ['draw', ['blit', 'show', 'copy']],
    ],
    [
      ['glass', ['pos', 'glasses', '"glass"', 'n']],
      ['-=', ['+=', '-', '=='], ['=']],
    ],
    [
      ['3', ['1', '2', '4', '7', '0']],
      ['180', ['360', '90', '0', '45']],
    ],
    [
      ['180', ['0', '360', '90', '-180']],
      ['win', ['lose', 'won']],
    ],
  ],
  right: [
    [
      'other pictures, names and sounds',
      [2, 5],
      [
        ['"glass"', '"ball"'],
        [/glass\b/g, 'cup'],
        ['ding', 'pop'],
      ],
    ],
    [
      'a lift and a turn by animate',
      [3, 4],
      [
        ['glass.y -= 60', 'animate(glass, y=150, duration=0.5)'],
        [
          'glass.angle = 180 - glass.angle',
          'animate(glass, angle=180 - glass.angle, duration=0.8)',
        ],
      ],
    ],
    [
      'turning on and on',
      [5],
      [
        ['180 - glass.angle', 'glass.angle + 180'],
        ['glass.angle == 180', 'glass.angle % 360'],
      ],
    ],
    ['a pause before the flip', [5], [['        flip()', '        clock.schedule(flip, 2.5)']]],
    [
      'a second click that puts it down',
      [3, 5],
      [
        [
          '        if glass.collidepoint(pos) and',
          '        if glass.collidepoint(pos) and glass in chosen:\n            chosen.remove(glass)\n            glass.y += 60\n        elif glass.collidepoint(pos) and',
        ],
      ],
    ],
  ],
  wrong: [
    ['moved aside', [3], [['glass.y -=', 'glass.x -=']], 'saw.left'],
    ['glasses that never turn back', [4], [['180 - glass.angle', '180']], 'saw.turned'],
    ['any for all', [5], [['all(', 'any(']], 'saw.over'],
  ],
  harmless: ['3 in: chosen = []', '4 without: sounds.ding.play()', '4 out: sounds.ding.play()'],
};
