import { hidden, type LessonPlan } from './plan.js';
import { TURTLE_FIRST } from './turtle.js';

const THREE_SQUARES = `

      $square(40)
      $square(80)
      $square(120)`;

const SQUARES = `${TURTLE_FIRST}
      def $square($size):
          for i in range(4):
              forward($size)
              right(90)${THREE_SQUARES}`;

export const FUNCTIONS: LessonPlan = {
  call: {
    kind: 'output',
    program: `
      def $jump():
          print("$hop")

      print("$ready")
      $jump()
      $jump()`,
    prints: '$ready\n$hop\n$hop',
  },
  silent: {
    kind: 'mend',
    starter: `
      def $laugh()
          print("$ha" * 3)

      $laugh
      $laugh`,
    clue: '$laugh()',
    solution: `
      def $laugh():
          print("$ha" * 3)

      $laugh()
      $laugh()`,
    checks: [{ prints: '$ha$ha$ha\n$ha$ha$ha' }, { call: '$laugh()', prints: '$ha$ha$ha', hidden }],
  },
  given: {
    kind: 'output',
    program: `
      def $greet($name):
          print("$hello", $name)

      $greet("$ben")
      $greet("$ann")`,
    prints: '$hello $ben\n$hello $ann',
  },
  bar: {
    kind: 'exercise',
    starter: `
      def $bar():
          print("=" * 5)

      $bar()`,
    clue: 'def $bar($size):',
    solution: `
      def $bar($size):
          print("=" * $size)

      $bar(8)`,
    checks: [
      { call: '$bar(3)', prints: '===' },
      { call: '$bar(11)', prints: '===========', hidden },
    ],
  },
  squares: {
    kind: 'exercise',
    starter: TURTLE_FIRST + THREE_SQUARES,
    clue: 'def $square($size):\n    for i in range(4):',
    solution: SQUARES,
    checks: [
      {
        draws: `${TURTLE_FIRST}
      for length in [40] * 4 + [80] * 4 + [120] * 4:
          forward(length)
          right(90)`,
        anywhere: true,
      },
      { call: '$square(70)', draws: SQUARES, anywhere: true, hidden },
      { uses: ['def'] },
    ],
    points: 2,
  },
  back: {
    kind: 'output',
    program: `
      def $double($number):
          return $number * 2

      print($double(4) + 1)
      print($double($double(5)))`,
    prints: '9\n20',
  },
  area: {
    kind: 'mend',
    starter: `
      def $area($width, $height):
          print($width * $height)

      print($area(2, 3) + $area(4, 5))`,
    clue: '    return $width * $height',
    solution: `
      def $area($width, $height):
          return $width * $height

      print($area(2, 3) + $area(4, 5))`,
    checks: [
      { call: '$area(2, 3)', gives: '6' },
      { call: '$area(9, 7)', gives: '63', hidden },
    ],
  },
  bigger: {
    kind: 'exercise',
    clue: 'def $bigger(a, b):\n    if a > b:\n        return a',
    solution: `
      def $bigger(a, b):
          if a > b:
              return a
          else:
              return b`,
    checks: [
      { call: '$bigger(3, 8)', gives: '8' },
      { call: '$bigger(9, 2)', gives: '9' },
      { call: '$bigger(4, 4)', gives: '4' },
      { call: '$bigger(-7, -20)', gives: '-7', hidden },
    ],
    points: 2,
  },
  prime: {
    kind: 'exercise',
    clue: 'for i in range(2, $number):\n    if $number % i == 0:\n        return False',
    solution: `
      def $isPrime($number):
          for i in range(2, $number):
              if $number % i == 0:
                  return False
          return $number > 1`,
    checks: [
      { call: '$isPrime(7)', gives: 'True' },
      { call: '$isPrime(9)', gives: 'False' },
      { call: '$isPrime(2)', gives: 'True' },
      { call: '$isPrime(1)', gives: 'False' },
      { call: '$isPrime(97)', gives: 'True', hidden },
      { call: '$isPrime(4)', gives: 'False', hidden },
      { call: '$isPrime(121)', gives: 'False', hidden },
    ],
    optional: true,
  },
};
