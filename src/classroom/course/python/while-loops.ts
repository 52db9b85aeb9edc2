import { hidden, type LessonPlan } from './plan.js';

const COUNTDOWN = `
      while $number > 0:
          print($number)
          $number = $number - 1
      print("$go")`;

export const WHILE_LOOPS: LessonPlan = {
  countdown: {
    kind: 'output',
    program: `
      $number = 3${COUNTDOWN}`,
    prints: '3\n2\n1\n$go',
  },
  launch: {
    kind: 'exercise',
    starter: `
      $number = 3${COUNTDOWN}`,
    clue: '$number = int(input("$askNumber "))',
    solution: `
      $number = int(input("$askNumber "))${COUNTDOWN}`,
    checks: [
      { input: ['5'], prints: '5\n4\n3\n2\n1\n$go' },
      { input: ['2'], prints: '2\n1\n$go', hidden },
    ],
  },
  forever: {
    kind: 'mend',
    starter: `
      $number = int(input("$askNumber "))
      $count = 1
      while $count < $number:
          print($count)`,
    clue: '    $count = $count + 1',
    solution: `
      $number = int(input("$askNumber "))
      $count = 1
      while $count <= $number:
          print($count)
          $count = $count + 1`,
    checks: [
      { input: ['3'], prints: '1\n2\n3' },
      { input: ['6'], prints: '1\n2\n3\n4\n5\n6', hidden },
    ],
  },
  nag: {
    kind: 'output',
    program: `
      $count = 0
      $word = input("$askThere ")
      while $word != "$yes":
          $count = $count + 1
          $word = input("$askThere ")
      print($count)`,
    input: ['$no', '$no', '$yes'],
    prints: '2',
  },
  guard: {
    kind: 'exercise',
    starter: `
      $word = input("$askPassword ")
      if $word != "$magic":
          print("$keepOut")
      print("$welcome")`,
    clue: 'while $word != "$magic":',
    solution: `
      $word = input("$askPassword ")
      while $word != "$magic":
          print("$keepOut")
          $word = input("$askPassword ")
      print("$welcome")`,
    checks: [
      { input: ['$cat', '$pizza', '$magic'], prints: '$keepOut\n$keepOut\n$welcome' },
      { input: ['$magic'], prints: '$welcome' },
      {
        input: ['1', '2', '3', '$magic'],
        prints: '$keepOut\n$keepOut\n$keepOut\n$welcome',
        hidden,
      },
    ],
  },
  till: {
    kind: 'exercise',
    starter: `
      $total = 0
      $number = int(input("$askNumber "))

      print($total)`,
    clue: 'while $number != 0:\n    $total = $total + $number',
    solution: `
      $total = 0
      $number = int(input("$askNumber "))
      while $number != 0:
          $total = $total + $number
          $number = int(input("$askNumber "))
      print($total)`,
    checks: [
      { input: ['5', '10', '2', '0'], prints: '17' },
      { input: ['0'], prints: '0' },
      { input: ['8', '8', '30', '1', '4', '0'], prints: '51', hidden },
    ],
    points: 2,
  },
  slime: {
    kind: 'exercise',
    clue: 'while $size < $number:\n    $size = $size * 2',
    solution: `
      $number = int(input("$askNumber "))
      $size = 1
      $count = 0
      while $size < $number:
          $size = $size * 2
          $count = $count + 1
      print($count)`,
    checks: [
      { input: ['10'], prints: '4' },
      { input: ['8'], prints: '3' },
      { input: ['1000000'], prints: '20', hidden },
    ],
    points: 2,
  },
  hail: {
    kind: 'exercise',
    clue: 'while $number != 1:\n    if $number % 2 == 0:',
    solution: `
      $number = int(input("$askNumber "))
      while $number != 1:
          if $number % 2 == 0:
              $number = $number // 2
          else:
              $number = $number * 3 + 1
          print($number)`,
    checks: [
      { input: ['5'], includes: ['16', '8', '4', '2', '1'] },
      { input: ['12'], includes: ['6', '3', '10', '5', '16', '8', '4', '2', '1'], hidden },
    ],
    optional: true,
  },
};
