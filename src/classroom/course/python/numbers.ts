import { hidden, type LessonPlan } from './plan.js';

export const NUMBERS: LessonPlan = {
  order: {
    kind: 'output',
    program: `
      print(10 - 4)
      print(2 + 3 * 4)
      print((2 + 3) * 4)`,
    prints: '6\n14\n20',
  },
  trap: {
    kind: 'output',
    program: `
      $text = input("$askNumber ")
      print($text + $text)
      $number = int($text)
      print($number + $number)`,
    input: ['7'],
    prints: '77\n14',
  },
  birthday: {
    kind: 'mend',
    example: '$number = int(input("$askNumber "))',
    starter: `
      $age = input("$askAge ")
      print($age + 1)`,
    solution: `
      $age = int(input("$askAge "))
      print($age + 1)`,
    checks: [
      { input: ['11'], includes: ['12'] },
      { input: ['99'], includes: ['100'], hidden },
    ],
  },
  wall: {
    kind: 'exercise',
    starter: `
      $width = int(input("$askWidth "))
      print($width * 3)`,
    clue: '$height = int(input("$askHeight "))',
    solution: `
      $width = int(input("$askWidth "))
      $height = int(input("$askHeight "))
      print($width * $height)`,
    checks: [
      { input: ['6', '4'], includes: ['24'] },
      { input: ['13', '7'], includes: ['91'], hidden },
    ],
  },
  divide: {
    kind: 'output',
    program: `
      print(7 / 2)
      print(7 // 2)
      print(7 % 2)`,
    prints: '3.5\n3\n1',
  },
  pirates: {
    kind: 'exercise',
    starter: `
      $coins = int(input("$askCoins "))
      $pirates = int(input("$askPirates "))`,
    clue: 'print($coins // $pirates)',
    solution: `
      $coins = int(input("$askCoins "))
      $pirates = int(input("$askPirates "))
      print($coins // $pirates)
      print($coins % $pirates)`,
    checks: [
      { input: ['17', '5'], includes: ['3', '2'] },
      { input: ['12', '4'], includes: ['3', '0'] },
      { input: ['100', '7'], includes: ['14', '2'], hidden },
    ],
  },
  middle: {
    kind: 'exercise',
    clue: 'print((... + ...) / 2)',
    solution: `
      a = int(input("$askNumber "))
      b = int(input("$askNumber "))
      print((a + b) / 2)`,
    checks: [
      { input: ['3', '8'], includes: ['5.5'] },
      { input: ['10', '20'], includes: ['15'] },
      { input: ['100', '41'], includes: ['70.5'], hidden },
    ],
    points: 2,
  },
  clock: {
    kind: 'exercise',
    clue: 'print($number // 3600)',
    solution: `
      $number = int(input("$askNumber "))
      print($number // 3600)
      print($number % 3600 // 60)
      print($number % 60)`,
    checks: [
      { input: ['4830'], includes: ['1', '20', '30'] },
      { input: ['7259'], includes: ['2', '0', '59'] },
      { input: ['86399'], includes: ['23', '59', '59'], hidden },
    ],
    optional: true,
  },
};
