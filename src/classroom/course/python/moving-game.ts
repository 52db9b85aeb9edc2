import { hidden, type LessonPlan } from './plan.js';

const WINDOW = `
      WIDTH = 600
      HEIGHT = 400`;
const STAR = `
      $star = Actor("star", (300, 0))`;
const SHIP = `
      $ship = Actor("ship", (300, 360))`;

const drawing = (...lines: string[]): string => `

      def draw():
          screen.blit("space", (0, 0))
          ${lines.join('\n          ')}`;

/** Each of these sets the pupil's function to work in a small game, so that Run shows what it does. */
const falling = (part: string): string => `${part}
${WINDOW}${STAR}

      def update():
          $star.y = $fall($star.y)${drawing('$star.draw()')}`;

const steering = (part: string): string => `${part}
${WINDOW}${SHIP}

      def update():
          $ship.x = $steer($ship.x, keyboard.left, keyboard.right)${drawing('$ship.draw()')}`;

const FALL = `
      def $fall(y):
          return y + 5`;

const FALL_AGAIN = `
      def $fall(y):
          if y > 400:
              return 0
          return y + 5`;

const STEER = `
      def $steer(x, $toLeft, $toRight):
          if $toLeft:
              x -= 8
          if $toRight:
              x += 8
          return x`;

const STEER_WITHIN = STEER.replace(
  'return x',
  `if x < 0:
              x = 0
          if x > 600:
              x = 600
          return x`,
);

const CAUGHT = `
      def $caught(a, b):
          return abs(a - b) < 50`;

const SPEED = `
      def $speed($score):
          if $score >= 35:
              return 10
          return 3 + $score // 5`;

const GAME = `
      import random
${WINDOW}${STAR}${SHIP}
      $score = 0
${SPEED}
${FALL_AGAIN.replace('+ 5', '+ $speed($score)')}
${STEER_WITHIN}
${CAUGHT}

      def $newStar():
          $star.x = random.randint(30, 570)
          $star.y = 0

      def update():
          global $score
          # $noteMove
          $ship.x = $steer($ship.x, keyboard.left, keyboard.right)
          $star.y = $fall($star.y)
          # $noteMissed
          if $star.y == 0:
              $newStar()
          # $noteCaught
          if $caught($ship.x, $star.x) and $caught($ship.y, $star.y):
              $score += 1
              $newStar()${drawing('$star.draw()', '$ship.draw()', 'screen.draw.text(str($score), (20, 20), fontsize=50)')}`;

export const MOVING_GAME: LessonPlan = {
  where: {
    kind: 'question',
    example: `
      $star = Actor("star")
      $star.x = 300
      $star.y = 100
      $star.y += 50`,
    right: 1,
  },
  fall: {
    kind: 'exercise',
    starter: falling(FALL.replace(' + 5', '')),
    clue: '    return y + ...',
    solution: falling(FALL),
    checks: [
      { call: '$fall(100)', gives: '105' },
      { call: '$fall(237)', gives: '242', hidden },
    ],
  },
  again: {
    kind: 'exercise',
    starter: falling(FALL),
    clue: '    if y > 400:\n        return 0',
    solution: falling(FALL_AGAIN),
    checks: [
      { call: '$fall(405)', gives: '0' },
      { call: '$fall(400)', gives: '405' },
      { call: '$fall(20)', gives: '25', hidden },
      { call: '$fall(431)', gives: '0', hidden },
    ],
  },
  steer: {
    kind: 'mend',
    starter: steering(`
      def $steer(x, $toLeft, $toRight):
          if $toLeft:
              x += 8
          if $toRight:
              x + 8
          return x`),
    clue: '        x -= 8',
    solution: steering(STEER),
    checks: [
      { call: '$steer(300, True, False)', gives: '292' },
      { call: '$steer(300, False, True)', gives: '308' },
      { call: '$steer(300, False, False)', gives: '300' },
      { call: '$steer(45, False, True)', gives: '53', hidden },
    ],
  },
  edges: {
    kind: 'exercise',
    starter: steering(STEER),
    clue: '    if x < 0:\n        x = 0',
    solution: steering(STEER_WITHIN),
    checks: [
      { call: '$steer(3, True, False)', gives: '0' },
      { call: '$steer(597, False, True)', gives: '600' },
      { call: '$steer(0, False, True)', gives: '8' },
      { call: '$steer(600, False, True)', gives: '600', hidden },
      { call: '$steer(150, True, False)', gives: '142', hidden },
    ],
    points: 2,
  },
  score: {
    kind: 'output',
    program: `
      $score = 0

      def $jump():
          global $score
          $score += 10

      $jump()
      $jump()
      print($score)`,
    prints: '20',
  },
  caught: {
    kind: 'exercise',
    example: 'print(abs(100 - 130))',
    clue: 'def $caught(a, b):\n    if abs(a - b) < 50:',
    solution: CAUGHT,
    checks: [
      { call: '$caught(100, 130)', gives: 'True' },
      { call: '$caught(100, 150)', gives: 'False' },
      { call: '$caught(400, 100)', gives: 'False' },
      { call: '$caught(249, 200)', gives: 'True', hidden },
      { call: '$caught(10, 590)', gives: 'False', hidden },
    ],
    points: 2,
  },
  faster: {
    kind: 'exercise',
    clue: '3 + $score // 5',
    solution: SPEED,
    checks: [
      { call: '$speed(12)', gives: '5' },
      { call: '$speed(4)', gives: '3' },
      { call: '$speed(100)', gives: '10' },
      { call: '$speed(30)', gives: '9', hidden },
      { call: '$speed(40)', gives: '10', hidden },
    ],
    optional: true,
  },
  game: {
    kind: 'exercise',
    starter: GAME,
    clue: '        sounds.coin.play()',
    solution: GAME.replace('$star.y == 0:', '$star.y == 0:\n              $score -= 1').replace(
      '$score += 1',
      `$score += 1
              sounds.coin.play()`,
    ),
    checks: [],
    points: 4,
  },
};
