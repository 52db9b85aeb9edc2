import type { Cases } from './case.js';

export const cat: Cases = {
  gaps: [
    [['5', ['0', '-5', '500', '"5"', 'x'], ['1', '12', '2.5']]],
    [
      ['left', ['right', 'up', 'down', 'a']],
      ['-=', ['+=', '=', '==', '-', '*=']],
    ],
    [
      ['fish', ['', 'fsh', 'background'], ['apple', 'cat']],
      ['fish', ['cat', 'screen', '"fish"']],
    ],
    [['+=', ['-=', '=', '==', '+', '*=']]],
    [['400', ['0', '40', '200', '4000', 'fish.y'], ['HEIGHT', '450', 'WIDTH']]],
    [['600', ['0', '60', '400', '6000', '-600'], ['WIDTH', '550']]],
    [
      ['fish', ['cat', 'screen', '"fish"']],
      ['pop', ['', 'fish', 'sound'], ['coin', 'eep']],
    ],
    [['1', ['0', '-1', 'cat.score', '"1"'], ['2', '10']]],
  ],
  right: [
    [
      'a hero that fills most of the window',
      [1, 3, 8],
      [['cat.score = 0', 'cat.score = 0\ncat.scale = 7']],
    ],
    [
      'a global score, edges and a catch by distance',
      [2, 8],
      [
        ['cat.score = 0', 'score = 0'],
        [/cat\.score/g, 'score'],
        ['def update():', 'def update():\n    global score'],
        ['keyboard.right', 'keyboard.right and cat.right < WIDTH'],
        ['cat.colliderect(fish)', 'cat.distance_to(fish) < 50'],
      ],
    ],
    [
      'a start above the screen, and no trip below it',
      [4, 6, 8],
      [
        ['"fish")', '"fish", (300, -60))'],
        ['fish.y = 0', 'fish.y = -60'],
        ['fish.y = 500', 'fish.pos = (random.randint(0, 600), -60)'],
      ],
    ],
    [
      'a fish that spins and speeds up',
      [5, 8],
      [['fish.y += 4', 'fish.y += 1 + fish.y / 40 + cat.score\n    fish.angle += 5']],
    ],
    [
      'two fish',
      [6, 8],
      [
        ['fish = Actor("fish")', 'shoal = [Actor("fish"), Actor("fish", (500, -200))]'],
        ['    fish.draw()', '    for fish in shoal:\n        fish.draw()'],
        [
          '    fish.y += 4',
          '    for fish in shoal:\n        fall(fish)\ndef fall(fish):\n    fish.y += 4',
        ],
      ],
    ],
    [
      'a bomb that falls too',
      [5, 8],
      [
        ['cat.score = 0', 'cat.score = 0\nbomb = Actor("bomb", (580, 0))'],
        ['    cat.draw()', '    cat.draw()\n    bomb.draw()'],
        [
          'def update():',
          'def update():\n    bomb.y = (bomb.y + 3) % 450\n    if cat.colliderect(bomb):\n        recess.lose()',
        ],
      ],
    ],
    [
      'other pictures, names and colours',
      [1, 3, 5, 8],
      [
        [/cat/g, 'tree'],
        [/fish/g, 'dot'],
        ['screen.fill("skyblue")', 'screen.blit("sea", (0, 0))'],
      ],
    ],
    [
      'a large thing to catch',
      [5, 6, 8],
      [
        ['"fish"', '"house"'],
        ['"cat"', '"dot"'],
      ],
    ],
    [
      'a slow hero and a quick fall',
      [5, 6, 8],
      [
        ['= 5\n', '= 2\n'],
        ['+= 4', '+= 12'],
      ],
    ],
    [
      'a jump for each press',
      [2, 8],
      [
        [/ {4}if keyboard\.\w+:\n.*\n/g, ''],
        [
          'def update():\n',
          'def on_key_down(key):\n    cat.x += {keys.LEFT: -40, keys.RIGHT: 40}.get(key, 0)\ndef update():\n    pass\n',
        ],
      ],
    ],
    [
      'frames for walking',
      [2, 8],
      [
        [
          '        cat.x += 5',
          '        cat.x += 5\n        cat.image = "dog" if cat.x % 20 < 10 else "fox"',
        ],
      ],
    ],
    [
      'a score that is drawn',
      [8],
      [
        ['        recess.score(cat.score)\n', ''],
        ['    cat.draw()', '    cat.draw()\n    screen.draw.text(f"Fish: {cat.score}", (9, 9))'],
      ],
    ],
    [
      'a miss that ends the game',
      [7, 8],
      [
        [
          '    if fish.y > 400:',
          '    if 400 < fish.y < 480:\n        recess.lose()\n    if fish.y > 480:',
        ],
        ['"fish")', '"fish", (200, 0))'],
      ],
    ],
    [
      'a cloud, music and a title screen',
      [2, 8],
      [
        [
          'def draw():\n',
          'music.play("happy")\ncat.begun = False\ndef on_key_down(key):\n    cat.begun |= key == keys.SPACE\ndef draw():\n    if not cat.begun:\n        cat.draw()\n        return screen.draw.text("Press space", (9, 9))\n',
        ],
        ['"skyblue")', '"skyblue")\n    screen.blit("cloud", (400, 20))'],
        ['def update():\n', 'def update():\n    if not cat.begun:\n        return\n'],
      ],
    ],
  ],
  wrong: [
    ['moved with no key', [1], [['    if keyboard.right:\n    ', '']], 'saw.allStill'],
    [
      'drawn before the sky',
      [3],
      [
        ['    fish.draw()\n', ''],
        ['def draw():\n', 'def draw():\n    fish.draw()\n'],
      ],
      'saw.alone',
    ],
    [
      'drawn in update',
      [3],
      [
        ['    fish.draw()\n', ''],
        ['', '    fish.draw()\n'],
      ],
      'saw.alone',
    ],
    ['falling sideways', [4], [['fish.y += 4', 'fish.x += 4']], 'saw.right'],
    [
      'a point for a miss',
      [8],
      [
        ['        cat.score += 1\n        recess.score(cat.score)\n', ''],
        [
          '        fish.y = 0\n',
          '        fish.y = 0\n        cat.score += 1\n        recess.score(cat.score)\n',
        ],
      ],
      'saw.score',
    ],
    ['a score that stays at 1', [8], [['score += 1', 'score = 1']], 'saw.score'],
  ],
  harmless: ['8 out: recess.score(cat.score)'],
};
