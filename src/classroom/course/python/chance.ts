import { hidden, type LessonPlan } from './plan.js';

const RANDOM_FIRST = `
      import random
`;

const SECRET = `${RANDOM_FIRST}
      $secret = random.randint(1, 5)
      $guess = int(input("$askGuess "))`;

/** What is printed for each secret, when the guesses close in on it from one side. */
const closingIn = (miss: string): string[] =>
  [0, 1, 2, 3, 4].map((misses) => `${`${miss}\n`.repeat(misses)}$youWin`);

export const CHANCE: LessonPlan = {
  which: {
    kind: 'question',
    example: `${RANDOM_FIRST}
      print(random.randint(1, 3) * 10)`,
    right: 2,
  },
  die: {
    kind: 'exercise',
    starter: `${RANDOM_FIRST}
      print(random.randint(1, 3))`,
    solution: `${RANDOM_FIRST}
      print(random.randint(1, 6))`,
    checks: [{ oneOf: ['1', '2', '3', '4', '5', '6'] }],
  },
  wheel: {
    kind: 'mend',
    starter: 'print(random.randint(0, 4) * 100)',
    clue: 'import random',
    solution: `${RANDOM_FIRST}
      print(random.randint(1, 4) * 100)`,
    checks: [{ oneOf: ['100', '200', '300', '400'] }],
  },
  kept: {
    kind: 'output',
    program: `${RANDOM_FIRST}
      $number = random.randint(1, 6)
      print($number - $number)
      print($number < 7)`,
    prints: '0\nTrue',
  },
  coin: {
    kind: 'exercise',
    starter: RANDOM_FIRST,
    clue: 'if random.randint(1, 2) == 1:',
    solution: `${RANDOM_FIRST}
      if random.randint(1, 2) == 1:
          print("$heads")
      else:
          print("$tails")`,
    checks: [{ oneOf: ['$heads', '$tails'] }],
  },
  six: {
    kind: 'exercise',
    clue: '$number = random.randint(1, 6)\nprint($number)',
    solution: `${RANDOM_FIRST}
      $number = random.randint(1, 6)
      print($number)
      if $number == 6:
          print("$youWin")`,
    checks: [{ oneOf: ['1', '2', '3', '4', '5', '6\n$youWin'] }],
    points: 2,
  },
  guess: {
    kind: 'exercise',
    starter: SECRET,
    clue: 'if $guess < $secret:\n    print("$tooLow")',
    solution: `${SECRET}
      if $guess < $secret:
          print("$tooLow")
      elif $guess > $secret:
          print("$tooHigh")
      else:
          print("$youWin")`,
    checks: [
      { input: ['3'], oneOf: ['$tooLow', '$tooHigh', '$youWin'] },
      { input: ['1'], oneOf: ['$tooLow', '$youWin'] },
      { input: ['5'], oneOf: ['$tooHigh', '$youWin'], hidden },
      // This seed picks 3 and then lower numbers, so a program that picks again misses the win.
      { input: ['3'], seed: '10', prints: '$youWin', hidden },
    ],
    points: 2,
  },
  again: {
    kind: 'exercise',
    starter: SECRET,
    clue: 'while $guess != $secret:',
    solution: `${SECRET}
      while $guess != $secret:
          if $guess < $secret:
              print("$tooLow")
          else:
              print("$tooHigh")
          $guess = int(input("$askGuess "))
      print("$youWin")`,
    checks: [
      { input: ['1', '2', '3', '4', '5'], oneOf: closingIn('$tooLow') },
      { input: ['5', '4', '3', '2', '1'], oneOf: closingIn('$tooHigh'), hidden },
    ],
    optional: true,
  },
};
