import { hidden, says, type LessonPlan } from './plan.js';

const BAG = `
      $bag = ["$map", "$key", "$rope"]`;

export const LISTS: LessonPlan = {
  places: {
    kind: 'output',
    program: `${BAG}
      print($bag[0])
      print($bag[2])
      print(len($bag))`,
    prints: '$map\n$rope\n3',
  },
  pick: {
    kind: 'exercise',
    starter: `${BAG}
      print($bag[0])`,
    clue: 'print($bag[$number])',
    solution: `${BAG}
      $number = int(input("$askNumber "))
      print($bag[$number])`,
    checks: [
      { input: ['1'], prints: '$key' },
      { input: ['0'], prints: '$map' },
      { input: ['2'], prints: '$rope', hidden },
    ],
  },
  chart: {
    kind: 'output',
    program: `
      for $number in [3, 1, 4]:
          print("o" * $number)`,
    prints: 'ooo\no\noooo',
  },
  treasure: {
    kind: 'mend',
    starter: `
      $coins = [12, 30, 7, 25]
      for $number in $coins:
          $total = 0
          $total = $total + $number
      print($total)`,
    solution: `
      $coins = [12, 30, 7, 25]
      $total = 0
      for $number in $coins:
          $total = $total + $number
      print($total)`,
    checks: [
      { includes: ['74'], excludes: ['42'] },
      { uses: ['$coins'], avoids: ['74'] },
    ],
  },
  pack: {
    kind: 'exercise',
    example: '$bag.append("$rope")',
    starter: `
      $bag = ["$map"]

      for $item in $bag:
          print($item)`,
    clue: '$item = input("$askItem ")\n$bag.append($item)',
    solution: `
      $bag = ["$map"]
      for i in range(2):
          $item = input("$askItem ")
          $bag.append($item)
      for $item in $bag:
          print($item)`,
    checks: [
      { input: ['$key', '$pizza'], prints: '$map\n$key\n$pizza' },
      { input: ['$cat', '$rope'], prints: '$map\n$cat\n$rope', hidden },
      { uses: ['append'] },
    ],
  },
  search: {
    kind: 'exercise',
    example: 'if 3 in [1, 2, 3]:\n    print("$yes")',
    starter: BAG,
    clue: 'if $item in $bag:',
    solution: `${BAG}
      $item = input("$askItem ")
      if $item in $bag:
          print("$yes")
      else:
          print("$no")`,
    checks: [
      { input: ['$key'], ...says('$yes', '$no') },
      { input: ['$dragon'], ...says('$no', '$yes') },
      { input: ['$rope'], ...says('$yes', '$no'), hidden },
      { input: ['$map'], ...says('$yes', '$no'), hidden },
      { input: ['$pizza'], ...says('$no', '$yes'), hidden },
    ],
    points: 2,
  },
  fortune: {
    kind: 'exercise',
    example: 'import random\n\nprint(random.choice([2, 4, 8]))',
    clue: '$words = ["$yes", ...]',
    solution: `
      import random

      $words = ["$yes", "$no", "$maybe"]
      print(random.choice($words))`,
    checks: [{ oneOf: ['$yes', '$no', '$maybe'] }],
    points: 2,
  },
  rewind: {
    kind: 'exercise',
    starter: '$bag = []',
    clue: 'for i in range(len($bag)):\n    print($bag[len($bag) - 1 - i])',
    solution: `
      $bag = []
      $number = int(input("$askNumber "))
      while $number != 0:
          $bag.append($number)
          $number = int(input("$askNumber "))
      for i in range(len($bag)):
          print($bag[len($bag) - 1 - i])`,
    checks: [
      { input: ['4', '9', '2', '0'], prints: '2\n9\n4' },
      { input: ['7', '1', '1', '30', '5', '0'], prints: '5\n30\n1\n1\n7', hidden },
    ],
    optional: true,
  },
};
