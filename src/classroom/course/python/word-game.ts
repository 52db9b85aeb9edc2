import { hidden, type LessonPlan } from './plan.js';

const MASK = `
      def $mask($word, $tried):
          $text = ""
          for $letter in $word:
              if $letter in $tried:
                  $text += $letter
              else:
                  $text += "-"
          return $text`;

const HAS_WON = `
      def $hasWon($word, $tried):
          for $letter in $word:
              if $letter not in $tried:
                  return False
          return True`;

const IS_NEW = `
      def $isNew($guess, $tried):
          return len($guess) == 1 and $guess not in $tried`;

const GAME = `
      import random

      # $noteWords
      $words = ["$secretA", "$secretB", "$secretC"]
      $lives = 6
${MASK}
${HAS_WON}
${IS_NEW}

      $secret = random.choice($words).lower()
      $tried = ""
      while True:
          print($mask($secret, $tried), "♥" * $lives)
          $guess = input("$askLetter ").lower()
          if $isNew($guess, $tried):
              $tried += $guess
              if $guess not in $secret:
                  $lives -= 1
          else:
              print("$oneLetter")
          if $hasWon($secret, $tried):
              print("$youWin")
              break
          if $lives == 0:
              print("$gameOver")
              break`;

export const WORD_GAME: LessonPlan = {
  leave: {
    kind: 'output',
    program: `
      $score = 0
      while True:
          $score = $score + 4
          if $score > 10:
              break
          print($score)`,
    prints: '4\n8',
  },
  misses: {
    kind: 'output',
    program: `
      $lives = 5
      for $guess in ["o", "x", "t", "z"]:
          if $guess not in "robot":
              $lives -= 1
      print($lives)`,
    prints: '3',
  },
  mask: {
    kind: 'exercise',
    starter: `
      def $mask($word, $tried):
          $text = ""
          for $letter in $word:
              $text += "-"
          return $text

      print($mask("robot", "ot"))`,
    clue: 'if $letter in $tried:\n    $text += $letter',
    solution: `${MASK}

      print($mask("robot", "ot"))`,
    checks: [
      { call: '$mask("robot", "ot")', gives: '"-o-ot"' },
      { call: '$mask("ninja", "")', gives: '"-----"' },
      { call: '$mask("banana", "xnb")', gives: '"b-n-n-"', hidden },
    ],
  },
  won: {
    kind: 'mend',
    starter: `
      def $hasWon($word, $tried):
          for $letter in $word:
              if $letter not in $tried:
                  return False
              return True

      print($hasWon("robot", "r"))`,
    solution: `${HAS_WON}

      print($hasWon("robot", "r"))`,
    checks: [
      { call: '$hasWon("robot", "r")', gives: 'False' },
      { call: '$hasWon("robot", "tbxor")', gives: 'True' },
      { call: '$hasWon("ninja", "nij")', gives: 'False', hidden },
      { call: '$hasWon("robot", "rot")', gives: 'False', hidden },
      { call: '$hasWon("banana", "nab")', gives: 'True', hidden },
    ],
  },
  fair: {
    kind: 'exercise',
    clue: 'def $isNew($guess, $tried):\n    if len($guess) == 1 and ...',
    solution: IS_NEW,
    checks: [
      { call: '$isNew("a", "xyz")', gives: 'True' },
      { call: '$isNew("y", "xyz")', gives: 'False' },
      { call: '$isNew("ab", "xyz")', gives: 'False' },
      { call: '$isNew("k", "")', gives: 'True', hidden },
      { call: '$isNew("e", "tea")', gives: 'False', hidden },
    ],
  },
  lives: {
    kind: 'exercise',
    starter: `
      $secret = "robot"
      $lives = 3`,
    clue: 'while $lives > 0:\n    $guess = input("$askLetter ")',
    solution: `
      $secret = "robot"
      $lives = 3
      while $lives > 0:
          $guess = input("$askLetter ")
          if $guess not in $secret:
              $lives -= 1
          print($lives)
      print("$gameOver")`,
    checks: [
      { input: ['x', 'o', 'y', 'z'], prints: '2\n2\n1\n0\n$gameOver' },
      { input: ['r', 'b', 'a', 'e', 't', 'i'], prints: '3\n3\n2\n1\n1\n0\n$gameOver', hidden },
    ],
    points: 2,
  },
  clues: {
    kind: 'exercise',
    clue: 'for i in range(len($guess)):\n    if $guess[i] == $secret[i]:',
    solution: `
      def $compare($secret, $guess):
          $text = ""
          for i in range(len($guess)):
              if $guess[i] == $secret[i]:
                  $text += $guess[i]
              elif $guess[i] in $secret:
                  $text += "?"
              else:
                  $text += "-"
          return $text`,
    checks: [
      { call: '$compare("robot", "radio")', gives: '"r---?"' },
      { call: '$compare("robot", "motor")', gives: '"-o?o?"' },
      { call: '$compare("ninja", "panda")', gives: '"-?n-a"', hidden },
    ],
    optional: true,
  },
  game: {
    kind: 'exercise',
    starter: GAME,
    clue: 'print("$gameOver", $secret)',
    solution: GAME.replace('= 6', '= 8').replace('"$gameOver"', '"$gameOver", $secret'),
    checks: [],
    points: 4,
  },
};
