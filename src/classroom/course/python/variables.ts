import { hidden, type LessonPlan } from './plan.js';

const GREETINGS = `
      print("$hello", $name)
      print("$bye", $name)`;

export const VARIABLES: LessonPlan = {
  box: {
    kind: 'output',
    program: `
      $pet = "$cat"
      print($pet)
      $pet = "$dragon"
      print($pet)`,
    prints: '$cat\n$dragon',
  },
  rename: {
    kind: 'exercise',
    starter: `
      $name = "$ann"${GREETINGS}`,
    solution: `
      $name = "$ben"${GREETINGS}`,
    checks: [{ prints: '$hello $ben\n$bye $ben' }, { call: 'print($name)', prints: '$ben' }],
  },
  score: {
    kind: 'output',
    program: `
      $score = 5
      $score = $score + 2
      print($score)
      print($score * 10)`,
    prints: '7\n70',
  },
  ask: {
    kind: 'output',
    program: `
      $pet = input("$askPet ")
      print("$hello", $pet)`,
    input: ['$dragon'],
    prints: '$hello $dragon',
  },
  anyone: {
    kind: 'exercise',
    starter: `
      $name = "$ann"${GREETINGS}`,
    clue: '$name = input("$askName ")',
    solution: `
      $name = input("$askName ")${GREETINGS}`,
    checks: [
      { input: ['$ben'], prints: '$hello $ben\n$bye $ben' },
      { input: ['R2'], prints: '$hello R2\n$bye R2', hidden },
    ],
  },
  muddle: {
    kind: 'mend',
    starter: `
      print("$hello", "$name")
      $name = input("$askName ")`,
    clue: 'print("$hello", $name)',
    solution: `
      $name = input("$askName ")
      print("$hello", $name)`,
    checks: [
      { input: ['$ann'], prints: '$hello $ann' },
      { input: ['R2'], prints: '$hello R2', hidden },
    ],
  },
  echo: {
    kind: 'exercise',
    clue: '$word = input("$askWord ")',
    solution: `
      $word = input("$askWord ")
      print($word, $word, $word)`,
    checks: [
      { input: ['$hello'], prints: '$hello $hello $hello' },
      { input: ['$cat'], prints: '$cat $cat $cat', hidden },
    ],
  },
  story: {
    kind: 'exercise',
    clue: 'print($name, "$loves", ...)',
    solution: `
      $name = input("$askName ")
      $food = input("$askFood ")
      print($name, "$loves", $food)`,
    checks: [
      { input: ['$ben', '$pizza'], prints: '$ben $loves $pizza' },
      { input: ['R2', '$ice'], prints: 'R2 $loves $ice', hidden },
    ],
    points: 2,
  },
  swap: {
    kind: 'exercise',
    starter: `
      a = input("a? ")
      b = input("b? ")
      print(a, b)

      print(a, b)`,
    clue: 'c = a',
    solution: `
      a = input("a? ")
      b = input("b? ")
      print(a, b)
      c = a
      a = b
      b = c
      print(a, b)`,
    checks: [
      { input: ['$cat', '$dragon'], prints: '$cat $dragon\n$dragon $cat' },
      { input: ['$cat', '$dragon'], call: 'a', gives: '"$dragon"' },
      { input: ['$key', '$map'], call: 'b', gives: '"$key"', hidden },
    ],
    optional: true,
  },
};
