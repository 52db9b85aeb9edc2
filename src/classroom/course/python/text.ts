import { hidden, type LessonPlan } from './plan.js';

/** The words to work on are the same in every language: not every script has capitals, or vowels. */
export const TEXT: LessonPlan = {
  letters: {
    kind: 'output',
    program: `
      $word = "python"
      print($word[1])
      print($word[-1])
      print(len($word))`,
    prints: 'y\nn\n6',
  },
  ends: {
    kind: 'exercise',
    starter: `
      $word = input("$askWord ")
      print($word[0])`,
    clue: 'print($word[0] + ...)',
    solution: `
      $word = input("$askWord ")
      print($word[0] + $word[-1])`,
    checks: [
      { input: ['robot'], prints: 'rt' },
      { input: ['ninja'], prints: 'na' },
      { input: ['astronaut'], prints: 'at', hidden },
    ],
  },
  shout: {
    kind: 'mend',
    starter: `
      $word = input("$askWord ")
      $word.upper()
      print($word)`,
    clue: '$word = $word.upper()',
    solution: `
      $word = input("$askWord ")
      $word = $word.upper()
      print($word)`,
    checks: [
      { input: ['robot'], prints: 'ROBOT', exact: true },
      { input: ['Ninja'], prints: 'NINJA', exact: true, hidden },
    ],
  },
  build: {
    kind: 'output',
    program: `
      $text = ""
      for $letter in "abc":
          $text = $text + $letter + $letter
      print($text)`,
    prints: 'aabbcc',
  },
  count: {
    kind: 'exercise',
    starter: `
      $word = input("$askWord ")
      $count = 0
      for $letter in $word:
          $count = $count + 1
      print($count)`,
    clue: '    if $letter == "a":',
    solution: `
      $word = input("$askWord ")
      $count = 0
      for $letter in $word:
          if $letter == "a":
              $count = $count + 1
      print($count)`,
    checks: [
      { input: ['banana'], includes: ['3'], excludes: ['2'] },
      { input: ['robot'], includes: ['0'] },
      { input: ['abracadabra'], includes: ['5'], excludes: ['4'], hidden },
    ],
  },
  spy: {
    kind: 'exercise',
    example: 'if $letter in "aeiou":',
    starter: `
      $word = input("$askWord ")
      $text = ""`,
    clue: 'for $letter in $word:\n    if $letter in "aeiou":\n        $text = $text + "*"',
    solution: `
      $word = input("$askWord ")
      $text = ""
      for $letter in $word:
          if $letter in "aeiou":
              $text = $text + "*"
          else:
              $text = $text + $letter
      print($text)`,
    checks: [
      { input: ['robot'], prints: 'r*b*t' },
      { input: ['sequoia'], prints: 's*q****' },
      { input: ['ukulele'], prints: '*k*l*l*', hidden },
    ],
    points: 2,
  },
  mirror: {
    kind: 'exercise',
    clue: '$text = $letter + $text',
    solution: `
      def $mirror($word):
          $text = ""
          for $letter in $word:
              $text = $letter + $text
          return $text`,
    checks: [
      { call: '$mirror("robot")', gives: '"tobor"' },
      { call: '$mirror("ninjas")', gives: '"sajnin"', hidden },
    ],
    points: 2,
  },
  cipher: {
    kind: 'exercise',
    example: '"abc".index("c")',
    starter: 'abc = "abcdefghijklmnopqrstuvwxyz"',
    clue: 'abc[(abc.index($letter) + 1) % 26]',
    solution: `
      abc = "abcdefghijklmnopqrstuvwxyz"
      $word = input("$askWord ")
      $text = ""
      for $letter in $word:
          $text = $text + abc[(abc.index($letter) + 1) % 26]
      print($text)`,
    checks: [
      { input: ['robot'], prints: 'spcpu' },
      { input: ['pizza'], prints: 'qjaab' },
      { input: ['zebra'], prints: 'afcsb', hidden },
    ],
    optional: true,
  },
};
