import type { Cases } from './case.js';

export const maze: Cases = {
  gaps: [
    [
      ['hunter', ['', 'hunt'], ['cat']],
      ['draw', ['blit', 'show', 'copy']],
    ],
    [['#', ['o', ' ', '', 'wall', '##']]],
    [
      ['60', ['-60', '0', '1', '30', '120']],
      ['0, 60', ['60, 0', '0, -60', '60, 60', '0, 0', '0, 6', '60']],
    ],
    [
      ['walls', ['MAZE', 'wall', '[]', '[hunter]']],
      ['return', ['break', 'continue', 'pass', 'exit()'], ['return False']],
    ],
    [['o', [' ', '#', '0', 'O', 'coin']]],
    [
      ['remove', ['pop', 'count', 'index', 'delete']],
      ['0', ['1', '4', '-1', 'coins']],
    ],
  ],
  right: [
    [
      'a door that opens with a key',
      [6],
      [
        [
          'def draw():',
          'key = Actor("key", (330, 330))\ndoor = Actor("door", (390, 90))\nbag = []\ndef draw():',
        ],
        [
          '    hunter.draw()',
          '    hunter.draw()\n    if not bag:\n        key.draw()\n        door.draw()',
        ],
        [
          '    hunter.pos = pos',
          '    if door.collidepoint(pos) and not bag:\n        return\n    hunter.pos = pos\n    if key.collidepoint(pos):\n        bag.append(key)',
        ],
      ],
    ],
    [
      'a hunter that glides',
      [3, 6],
      [
        ['hunter.pos = pos', 'hunter.goal = pos'],
        [
          '',
          'hunter.goal = hunter.pos\ndef update():\n    hunter.x += max(-2, min(2, hunter.goal[0] - hunter.x))\n    hunter.y += max(-2, min(2, hunter.goal[1] - hunter.y))\n',
        ],
      ],
    ],
    ['a map of lists', [5], [[/^ {4}(".{9}"),$/gm, '    list($1),']]],
    [
      'other pictures and names',
      [2, 6],
      [
        [/hunter/g, 'tree'],
        ['"wall"', '"rock"'],
        ['"coin"', '"dot"'],
        [/MAZE/g, 'level'],
      ],
    ],
    [
      'a hunter moved by animate',
      [3, 4, 6],
      [['hunter.pos = pos', 'animate(hunter, pos=pos, duration=0.4)']],
    ],
    [
      'held keys',
      [4, 6],
      [
        [
          'def on_key_down(key):',
          'def update():\n    if hunter.x % 60 != 30 or hunter.y % 60 != 30:\n        return',
        ],
        [/key == keys\.(\w+)/g, 'keyboard[keys.$1]'],
        ['hunter.pos = pos', 'animate(hunter, pos=pos, duration=0.2)'],
      ],
    ],
    [
      'a maze of one’s own, in other signs',
      [4, 6],
      [
        ['"#   #  o#"', '"#  o   o#"'],
        [/#/g, 'X'],
      ],
    ],
    [
      'a floor',
      [2, 6],
      [
        [
          '        if sign == "#":',
          '        floor.append(Actor("floor", pos))\n        if sign == "#":',
        ],
        ['walls = []', 'walls = []\nfloor = []'],
        ['"wheat")\n', '"wheat")\n    for tile in floor:\n        tile.draw()\n'],
      ],
    ],
  ],
  wrong: [
    ['a coin that is walled in', [6], [['"#   #  o#"', '"#   # #o#"']], 'saw.unreachable'],
    ['a hunter in a wall', [2], [['(90, 90)', '(30, 30)']], 'saw.inWall'],
  ],
  harmless: ['6 without: sounds.coin.play()', '6 out: sounds.coin.play()'],
};
