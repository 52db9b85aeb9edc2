import type { Cases } from './case.js';

export const guess: Cases = {
  gaps: [
    [
      ['robot', ['', 'robots'], ['cat']],
      ['Guess my number!', ['', ' '], ['Rate mal!', '1 to 30?', '42']],
    ],
    [['30', ['29', '31', '6', '100']]],
    [
      ['30', ['1', '10', '29', '31', '100'], ['len(boxes)']],
      ['<', ['>', '<=', '>=', '==', '!=']],
      ['>', ['<', '>=', '<=', '=='], ['!=']],
    ],
    [['win', ['lose', 'won']]],
    [
      ['n', ['1', 'n - 1', 'n + 1', 'secret', 'secret - 1', '30']],
      ['n', ['30', 'n + 1', 'n - 1', 'secret', 'secret + 1', '1']],
    ],
    [
      ['5', ['4', '6', '30', '0', 'n']],
      ['lose', ['win', 'lost']],
    ],
  ],
  right: [
    [
      'other pictures, names and words',
      [3, 6],
      [
        ['"robot"', '"fox"'],
        [/secret/g, 'geheim'],
        ['"Too low!"', 'f"{n} ist zu klein"'],
        ['"Too high!"', 'f"{n} ist zu groß"'],
      ],
    ],
    [
      'clues that say where to go',
      [3],
      [
        ['Too low!', 'Higher!'],
        ['Too high!', 'Lower!'],
      ],
    ],
    [
      'clues that are drawn',
      [3, 6],
      [
        [/recess\.say\(/g, 'clues.append('],
        ['boxes = {}', 'boxes = {}\nclues = ["Go!"]'],
        ['"Guess my number!"', 'clues[-1]'],
      ],
    ],
    ['another way to draw lots', [4], [['random.randint(1, 30)', 'int(random.random() * 30) + 1']]],
    [
      'the guesses left, and a warm clue',
      [6],
      [
        ['"Guess my number!"', 'str(5 - len(guesses))'],
        ['"Too low!"', '"Warm!" if secret - n < 3 else "Too low!"'],
      ],
    ],
  ],
  wrong: [
    [
      '< and > swapped',
      [3, 4],
      [
        ['if n < secret', 'if secret < n'],
        ['elif n > secret', 'elif secret > n'],
      ],
      'saw.notLow',
    ],
    [
      'only 1 and 30 removed',
      [5],
      [
        ['remove(1, n)', 'remove(1, 1)'],
        ['remove(n, 30)', 'remove(30, 30)'],
      ],
      'saw.number',
    ],
    ['a secret that never changes', [3], [['random.randint(1, 30)', '7']], 'saw.notRight'],
  ],
  harmless: [
    '2 without: screen.draw.filled_rect(box, "chocolate")',
    '3 in: secret = random.randint(1, 30)',
    '4 without: recess.say("That\'s it!")',
    '6 without: recess.say(f"It was {secret}.")',
  ],
};
