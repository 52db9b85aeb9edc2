import { hidden, type LessonPlan } from './plan.js';

export const TURTLE_FIRST = `
      from turtle import *
`;

/** `length` is Python, and may use `i`. */
const walk = (lines: number, length: number | string, turn: number): string => `${TURTLE_FIRST}
      for i in range(${lines}):
          forward(${length})
          right(${turn})`;

const TWO_SIDES = `
      forward(100)
      right(90)
      forward(100)`;

const STAIRS = `${TURTLE_FIRST}
      for i in range(4):
          forward(30)
          left(90)
          forward(30)
          right(90)`;

const anywhere = true;

export const TURTLE: LessonPlan = {
  facing: { kind: 'question', example: TURTLE_FIRST + TWO_SIDES, right: 1 },
  square: {
    kind: 'exercise',
    starter: TURTLE_FIRST + TWO_SIDES,
    clue: 'right(90)\nforward(100)',
    solution: `${TURTLE_FIRST}${TWO_SIDES}
      right(90)${TWO_SIDES}`,
    checks: [{ draws: walk(4, 100, 90), anywhere }],
  },
  repeat: {
    kind: 'output',
    program: `
      for i in range(3):
          print("$hop")
      print("$bye")`,
    prints: '$hop\n$hop\n$hop\n$bye',
  },
  triangle: {
    kind: 'exercise',
    starter: walk(4, 100, 90),
    clue: 'right(360 / 3)',
    solution: walk(3, 100, 120),
    checks: [{ draws: walk(3, 100, 120), anywhere }, { uses: ['for'] }],
  },
  stairs: {
    kind: 'mend',
    starter: STAIRS.replace('    right', 'right'),
    solution: STAIRS,
    checks: [{ draws: STAIRS, anywhere }, { uses: ['for'] }],
  },
  star: {
    kind: 'exercise',
    example: 'color("orange")\npensize(5)',
    starter: TURTLE_FIRST,
    clue: 'for i in range(5):\n    forward(150)',
    solution: walk(5, 150, 144),
    checks: [{ draws: walk(5, 150, 144), anywhere }, { uses: ['for'] }],
  },
  count: {
    kind: 'output',
    program: `
      for i in range(4):
          print(i * 10)`,
    prints: '0\n10\n20\n30',
  },
  shapes: {
    kind: 'exercise',
    starter: `${TURTLE_FIRST}
      $sides = int(input("$askSides "))`,
    clue: 'for i in range($sides):',
    solution: `${TURTLE_FIRST}
      $sides = int(input("$askSides "))
      for i in range($sides):
          forward(50)
          right(360 / $sides)`,
    checks: [
      { input: ['6'], draws: walk(6, 50, 60), anywhere },
      { input: ['5'], draws: walk(5, 50, 72), anywhere },
      // 11 does not divide 360, so a turn that is rounded down leaves a gap.
      { input: ['11'], draws: walk(11, 50, 360 / 11), anywhere, hidden },
    ],
    points: 2,
  },
  spiral: {
    kind: 'exercise',
    starter: TURTLE_FIRST,
    clue: 'forward((i + 1) * 10)',
    solution: `${TURTLE_FIRST}
      $number = int(input("$askNumber "))
      for i in range($number):
          forward((i + 1) * 10)
          right(90)`,
    checks: [
      { input: ['12'], draws: walk(12, '(i + 1) * 10', 90), anywhere },
      { input: ['19'], draws: walk(19, '(i + 1) * 10', 90), anywhere, hidden },
    ],
    optional: true,
  },
};
