import { hidden, says, type LessonPlan } from './plan.js';

const DOOR = `
      $word = input("$askPassword ")
      if $word == "$magic":
          print("$welcome")`;

export const CHOICES: LessonPlan = {
  compare: {
    kind: 'output',
    program: `
      print(5 > 3)
      print(2 + 2 == 5)
      print(4 != 7)`,
    prints: 'True\nFalse\nTrue',
  },
  when: {
    kind: 'output',
    program: `
      $score = 8
      if $score > 10:
          print("$gold")
      if $score > 5:
          print("$silver")
      print("$bye")`,
    prints: '$silver\n$bye',
  },
  door: {
    kind: 'exercise',
    example: `
      if $score > 10:
          print("$gold")
      else:
          print("$silver")`,
    starter: DOOR,
    solution: `${DOOR}
      else:
          print("$keepOut")`,
    checks: [
      { input: ['$pizza'], ...says('$keepOut', '$welcome') },
      { input: ['$magic'], ...says('$welcome', '$keepOut') },
      { input: ['1234'], ...says('$keepOut', '$welcome'), hidden },
    ],
  },
  ride: {
    kind: 'mend',
    starter: `
      $height = int(input("$askHeight "))
      if $height > 120
          print("$yes")
      else:
          print("$no")`,
    clue: 'if $height >= 120:',
    solution: `
      $height = int(input("$askHeight "))
      if $height >= 120:
          print("$yes")
      else:
          print("$no")`,
    checks: [
      { input: ['120'], ...says('$yes', '$no') },
      { input: ['119'], ...says('$no', '$yes') },
      { input: ['163'], ...says('$yes', '$no'), hidden },
      { input: ['95'], ...says('$no', '$yes'), hidden },
    ],
  },
  even: {
    kind: 'exercise',
    starter: '$number = int(input("$askNumber "))',
    clue: 'if $number % 2 == 0:',
    solution: `
      $number = int(input("$askNumber "))
      if $number % 2 == 0:
          print("$even")
      else:
          print("$odd")`,
    checks: [
      { input: ['8'], ...says('$even', '$odd') },
      { input: ['7'], ...says('$odd', '$even') },
      { input: ['130'], ...says('$even', '$odd'), hidden },
      { input: ['21'], ...says('$odd', '$even'), hidden },
    ],
  },
  medal: {
    kind: 'output',
    program: `
      $score = 75
      if $score >= 90:
          print("$gold")
      elif $score >= 60:
          print("$silver")
      elif $score >= 30:
          print("$bronze")`,
    prints: '$silver',
  },
  water: {
    kind: 'exercise',
    clue: `
      if $number < 0:
          print("$ice")
      elif ...`,
    solution: `
      $number = int(input("$askNumber "))
      if $number < 0:
          print("$ice")
      elif $number < 100:
          print("$water")
      else:
          print("$steam")`,
    checks: [
      { input: ['-5'], ...says('$ice', '$water', '$steam') },
      { input: ['0'], ...says('$water', '$ice', '$steam') },
      { input: ['100'], ...says('$steam', '$ice', '$water') },
      { input: ['-1'], ...says('$ice', '$water', '$steam'), hidden },
      { input: ['99'], ...says('$water', '$ice', '$steam'), hidden },
      { input: ['250'], ...says('$steam', '$ice', '$water'), hidden },
    ],
    points: 2,
  },
  club: {
    kind: 'exercise',
    example: `
      if $score > 5 and $score < 10:
          print("$silver")`,
    clue: 'if $age >= 10 and ...',
    solution: `
      $age = int(input("$askAge "))
      if $age >= 10 and $age <= 14:
          print("$welcome")
      else:
          print("$keepOut")`,
    checks: [
      { input: ['10'], ...says('$welcome', '$keepOut') },
      { input: ['14'], ...says('$welcome', '$keepOut') },
      { input: ['9'], ...says('$keepOut', '$welcome') },
      { input: ['15'], ...says('$keepOut', '$welcome') },
      { input: ['12'], ...says('$welcome', '$keepOut'), hidden },
      { input: ['40'], ...says('$keepOut', '$welcome'), hidden },
    ],
    points: 2,
  },
  fizz: {
    kind: 'exercise',
    clue: 'if $number % 3 == 0 and $number % 5 == 0:',
    solution: `
      $number = int(input("$askNumber "))
      if $number % 3 == 0 and $number % 5 == 0:
          print("FizzBuzz")
      elif $number % 3 == 0:
          print("Fizz")
      elif $number % 5 == 0:
          print("Buzz")
      else:
          print($number)`,
    checks: [
      { input: ['9'], prints: 'Fizz' },
      { input: ['10'], prints: 'Buzz' },
      { input: ['15'], prints: 'FizzBuzz' },
      { input: ['7'], prints: '7' },
      { input: ['60'], prints: 'FizzBuzz', hidden },
      { input: ['22'], prints: '22', hidden },
    ],
    optional: true,
  },
};
