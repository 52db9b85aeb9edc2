import { type LessonPlan } from './plan.js';

export const PRINTING: LessonPlan = {
  first: {
    kind: 'output',
    program: `
      print("$hello")
      print("$friend")`,
    prints: '$hello\n$friend',
  },
  more: {
    kind: 'exercise',
    starter: 'print("$hello")',
    clue: 'print("$bye")',
    solution: `
      print("$hello")
      print("$bye")`,
    checks: [{ prints: '$hello\n$bye' }],
  },
  race: {
    kind: 'mend',
    starter: `
      print("$ready")
      Print("$steady")
      print("$go)`,
    clue: 'print("$go")',
    solution: `
      print("$ready")
      print("$steady")
      print("$go")`,
    checks: [{ prints: '$ready\n$steady\n$go' }],
  },
  sums: {
    kind: 'output',
    program: `
      print(2 + 3)
      print("2 + 3")`,
    prints: '5\n2 + 3',
  },
  hours: {
    kind: 'exercise',
    starter: 'print(7 * 24)',
    solution: 'print(365 * 24)',
    checks: [{ includes: ['8760'] }, { uses: ['*'], avoids: ['8760'] }],
  },
  legs: {
    kind: 'exercise',
    example: 'print("$spiders", 10 + 2)',
    starter: 'print("$legs")',
    clue: 'print("$legs", ... * ...)',
    solution: 'print("$legs", 12 * 8)',
    checks: [{ prints: '$legs 96' }, { uses: ['*'] }],
  },
  laugh: {
    kind: 'output',
    program: `
      print("$ha" * 3)
      print("=" * 5)`,
    prints: '$ha$ha$ha\n=====',
  },
  sign: {
    kind: 'exercise',
    clue: 'print("=" * 20)',
    solution: `
      print("=" * 20)
      print("$keepOut")
      print("=" * 20)`,
    checks: [{ prints: '====================\n$keepOut\n====================' }, { uses: ['*'] }],
    points: 2,
  },
  pyramid: {
    kind: 'exercise',
    example: 'print("o" * 2 + "-" * 3)',
    clue: 'print("-" * 6 + "o" + "-" * 6)',
    solution: `
      print("-" * 6 + "o" + "-" * 6)
      print("-" * 4 + "o" * 5 + "-" * 4)
      print("-" * 2 + "o" * 9 + "-" * 2)
      print("o" * 13)`,
    checks: [
      { prints: '------o------\n----ooooo----\n--ooooooooo--\nooooooooooooo' },
      { uses: ['*', '+'] },
    ],
    optional: true,
  },
};
