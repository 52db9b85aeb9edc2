import type { Cases } from './case.js';

export const snake: Cases = {
  gaps: [
    [
      ['snake_head', ['snake_body', 'head', 'snake'], ['frog']],
      ['0', ['1', '2', '-1', '3']],
    ],
    [
      ['head', ['way', '(x, y)', 'snake', 'x']],
      ['move', ['move()', 'draw', 'snake']],
    ],
    [
      ['0, -40', ['0, 40', '-40, 0', '40, 0', '0, -1', '40, -40', '0, 0']],
      ['0, 40', ['0, -40', '40, 0', '-40, 0', '0, 1', '40, 40', '0, 0']],
    ],
    [
      ['apple.pos', ['apple', 'apple.x', 'snake[0]', '(420, 260)'], ['apple.center']],
      ['pop', ['clear', 'reverse', 'copy', 'remove']],
    ],
    [
      ['snake', ['snake[0]', 'way', 'apple', 'snake[:2]', 'head'], ['snake[1:]', 'snake[:-1]']],
      ['lose', ['win', 'lost']],
    ],
  ],
  right: [
    [
      'a length that is drawn, and a timer in update',
      [2, 5],
      [
        [
          'snake[0]).draw()',
          'snake[0]).draw()\n    screen.draw.text(f"Length {len(snake)}", (9, 9))',
        ],
        [
          'clock.schedule_interval(move, 0.25)',
          'waited = [0]\ndef update(dt):\n    waited[0] += dt\n    if waited[0] > 0.1:\n        waited[0] = 0\n        move()',
        ],
      ],
    ],
    [
      'other pictures and names',
      [1, 5],
      [
        ['"snake_head"', '"frog"'],
        ['"snake_body"', '"dot"'],
        ['"apple"', '"pineapple"'],
        [/snake\b/g, 'worm'],
      ],
    ],
    [
      'a snake that cannot reverse',
      [3, 5],
      [
        ['keys.LEFT:', 'keys.LEFT and way != (40, 0):'],
        ['keys.RIGHT:', 'keys.RIGHT and way != (-40, 0):'],
        ['keys.UP:', 'keys.UP and way != (0, 40):'],
        ['keys.DOWN:', 'keys.DOWN and way != (0, -40):'],
      ],
    ],
    ['a pause of 2.5 s', [2, 3], [['0.25', '2.5']]],
    ['a quick snake', [5], [['0.25', '0.05']]],
    [
      'held keys',
      [3, 5],
      [
        ['def on_key_down(key):', 'def update():'],
        [/key == keys\.(\w+)/g, 'keyboard[keys.$1]'],
      ],
    ],
    ['the body drawn under the head too', [1, 5], [['snake[1:]', 'snake']]],
    [
      'another start',
      [1, 5],
      [['(140, 260), (100, 260), (60, 260)', '(220, 180), (180, 180), (140, 180), (100, 180)']],
    ],
  ],
  wrong: [
    [
      'the old pop left in',
      [4],
      [['    if head == apple', '    snake.pop()\n    if head == apple']],
      'saw.length',
    ],
    ['no crash at the edge', [5], [[/ or not Rect.*:/g, ':']], 'saw.notLost'],
  ],
  harmless: [
    '1 in: Actor("snake_head", snake[0]).draw()',
    '4 without: apple.x = random.randrange(20, WIDTH, 40)',
    '4 without: apple.y = random.randrange(20, HEIGHT, 40)',
    '4 without: sounds.crunch.play()',
    '4 without: recess.score(len(snake) - 3)',
    '5 without: return',
  ],
};
