import type { Shape } from '../../../shell/canvas/figure.js';
import { paintHunter } from '../../../shell/canvas/hunter.js';
import {
  box,
  burst,
  eye,
  eyes,
  INK,
  pair,
  smile,
  sticker,
  WHITE,
  type Picture,
} from './picture.js';

const BLUSH = '#ff8fae';

function alien(skin: string, face: Shape[]): Picture {
  return sticker(66, 92, [
    ...pair((side) => [
      [skin, `M${side * 8}-24l${side * 8}-17 ${side * 4} 2 ${side * -6} 17z`],
      ['#ff6fa5', side * 18, -41, 5.5],
      box('#6d42d8', side * 9 - 6, 30, 12, 14, 4),
      ['#4b2aa8', side * 11, 43, 9, 4],
      ['#8b5cf6', `M${side * 12} 12l${side * 15} 10 ${side * -4} 7 ${side * -12}-6z`],
      [skin, side * 26, 27, 5.5],
    ]),
    box('#8b5cf6', -17, 8, 34, 28, 10),
    ['#ffd23f', 0, 25, 5],
    [skin, 0, -7, 31, 23],
    ...pair((side) => [[BLUSH, side * 22, 2, 4.5, 3]]),
    ...face,
  ]);
}

const crossedEyes = pair((side) => [
  [INK, `M${side * 12 - 7}-15l3-3 11 11-3 3z`],
  [INK, `M${side * 12 + 7}-15l-3-3-11 11 3 3z`],
]);

function eater(mouth: Shape[]): Picture {
  return sticker(60, 60, [
    ...pair((side) => [
      ['#fff1c9', `M${side * 14}-32l${side * 20}-13 ${side} 26z`],
      ['#7a35b8', side * 20, 40, 14, 6],
    ]),
    ['#a855e8', 0, 2, 44, 39],
    ...eyes(15, -16, 10),
    ...mouth,
  ]);
}

export const CHARACTERS: Record<string, Picture> = {
  alien: alien('#7ddc5a', [...eyes(12, -10, 9), smile(4, 8)]),
  alien_hurt: alien('#c3dd6a', [...crossedEyes, [INK, 0, 6, 6, 5], [BLUSH, 0, 9, 3.5]]),
  hunter: {
    ...sticker(56, 60, []),
    paint: (ctx) => paintHunter(ctx, { x: 0, y: 0 }, 56, 'D'),
  },
  robot: sticker(60, 76, [
    box('#8794ad', -2, -42, 4, 12),
    ['#ff5a5a', 0, -42, 5],
    ...pair((side) => [
      box('#66728c', side * 11 - 6, 32, 12, 14, 3),
      box('#66728c', side * 29 - 5, 8, 10, 22, 5),
      ['#ffb43d', side * 29, -14, 6, 8],
    ]),
    box('#9fb0cc', -22, 4, 44, 32, 8),
    box('#c7d4ea', -28, -33, 56, 38, 12),
    box(INK, -21, -26, 42, 24, 8),
    ...pair((side) => [['#6ff3ff', side * 10, -16, 4.5, 6]]),
    box('#6ff3ff', -5, -8, 10, 2.5, 1),
    ['#ff5a5a', -10, 19, 4],
    ['#ffd23f', 0, 19, 4],
    ['#4fd07a', 10, 19, 4],
  ]),
  eater: eater([
    ['#4a1042', 'M-29 4h58q-2 29-29 29T-29 4'],
    [BLUSH, 0, 27, 12, 5],
    [WHITE, 'M-28 4l7 11 7-11 7 11 7-11 7 11 7-11 7 11 7-11z'],
  ]),
  monster: sticker(64, 64, [
    burst('#e8483f', 14, 46, 37),
    ['#ff6b57', 0, 0, 36],
    ...eye(0, -9, 17),
    [INK, 'M-21-31 0-24l21-7v6L0-18l-21-7z'],
    ['#5a1420', 'M-19 15h38q-4 15-19 15t-19-15'],
    [WHITE, 'M-14 15l4 8 4-8zm20 0 4 8 4-8z'],
  ]),
  ghost: sticker(56, 64, [
    ['#f4f1ff', 'M-37 45V-8a37 37 0 0 1 74 0v53l-12-10-13 10L0 35l-12 10-13-10z'],
    ...pair((side) => [
      [INK, side * 14, -10, 6, 9],
      [WHITE, side * 14 + 2, -14, 2],
      [BLUSH, side * 24, 4, 6, 4],
    ]),
    [INK, 0, 10, 6, 7],
  ]),
  cat: sticker(64, 64, [
    ['#8d93ad', 'M16 42q34 4 29-30-7-6-10 2 3 19-19 17z'],
    ['#a9afc7', 0, 27, 24, 19],
    [WHITE, 0, 31, 12, 14],
    ...pair((side) => [
      ['#a9afc7', `M${side * 6}-30l${side * 25}-16 ${side * 2} 34z`],
      [BLUSH, `M${side * 15}-29l${side * 12}-9 ${side} 17z`],
      [WHITE, side * 13, 42, 8, 4.5],
    ]),
    ['#a9afc7', 0, -9, 35, 26],
    ['#6f7590', 'M-9-34l3 10 3-11zm12-1 3 11 3-10z'],
    ...eyes(14, -11, 8),
    [BLUSH, 'M-4-2h8l-4 5z'],
    smile(5, 6),
  ]),
  dog: sticker(64, 64, [
    ['#d99a55', 0, 27, 24, 19],
    ...pair((side) => [['#fff1dc', side * 13, 42, 9, 4.5]]),
    box('#e5483f', -18, 14, 36, 8, 4),
    ['#e8b170', 0, -13, 30, 30],
    ...pair((side) => [
      [
        '#8a5226',
        `M${side * 17}-40q${side * 33} 0 ${side * 28} 40q${side * -20} 10 ${side * -20}-16z`,
      ],
    ]),
    ['#fff1dc', 0, 2, 17, 13],
    ...eyes(12, -18, 7),
    ['#ff6f91', 0, 11, 5, 7],
    smile(4, 8),
    [INK, 0, -3, 6, 4.5],
  ]),
  fox: sticker(72, 72, [
    ['#f07f2e', 'M10 44q44 4 35-40Q24 12 14 30z'],
    [WHITE, 'M45 4q3 12 1 20L32 13z'],
    ['#f07f2e', -4, 28, 22, 18],
    [WHITE, -4, 28, 10, 14],
    ['#f5923e', 'M-36-46l20 14h24l20-14 3 30 9 12L-4 18-47-4l8-12z'],
    ['#5a2f1c', 'M-33-39l11 9-12 9zm58 0-11 9 12 9z'],
    [WHITE, 'M-46-4q26-6 42 12Q12-10 39-4L-4 18z'],
    ...eye(-18, -12, 6.5),
    ...eye(10, -12, 6.5),
    [INK, -4, 11, 5.5, 4.5],
    ...pair((side) => [['#5a2f1c', side * 12 - 4, 43, 7, 4]]),
  ]),
  hedgehog: sticker(72, 72, [
    burst('#7a4a28', 16, 46, 35),
    burst('#9c6436', 12, 37, 28),
    ...pair((side) => [
      ['#f3cf9f', side * 20, -14, 7],
      ['#e0ad74', side * 14, 38, 9, 5],
    ]),
    ['#ffe2b8', 0, 10, 27, 26],
    ...eyes(11, 2, 6.5),
    ...pair((side) => [[BLUSH, side * 18, 15, 5, 3]]),
    [INK, 0, 13, 5, 4],
    smile(20, 6),
  ]),
  cow: sticker(72, 72, [
    ...pair((side) => [
      [
        '#ffd98a',
        `M${side * 12}-30q${side * 6}-16 ${side * 18}-16 ${side * -4} 10 ${side * -2} 22z`,
      ],
      ['#4a4258', side * 35, -16, 12, 8],
    ]),
    box(WHITE, -29, -35, 58, 66, 24),
    ['#4a4258', 'M4-35q25 0 25 26v6Q2 0 4-35'],
    ...eyes(13, -10, 7.5),
    ['#ffb3c4', 0, 24, 32, 21],
    ...pair((side) => [['#b8566f', side * 12, 19, 3.5, 5]]),
    smile(30, 9),
  ]),
  bird: sticker(60, 48, [
    ['#e8a317', 'M-26-4l-20-12 4 14-5 10 24 4z'],
    ['#ffd23f', -1, 0, 34, 33],
    ['#fff1b8', 4, 17, 20, 13],
    ['#ff7a38', 'M28-8 47 1 28 9z'],
    ['#e8a317', 'M-26 0q18-10 26 4-10 20-26-4'],
    ...eye(16, -12, 9),
  ]),
  fish: sticker(68, 48, [
    ['#ff5f3d', 'M-20 0l-26-20q8 20 0 40zM-10-20Q4-40 20-20z'],
    ['#ff8f3d', 9, 2, 37, 26],
    [WHITE, 'M0-23q-9 25 0 50l9 1q-9-26 0-52z'],
    ['#ff5f3d', 'M-6 4l-14-4q0 14 8 14z'],
    ...eye(27, -4, 8),
    smile(11, 5, 33),
  ]),
  frog: sticker(64, 56, [
    ...pair((side) => [
      ['#3da84f', side * 32, 24, 14, 15],
      ['#5fcf63', side * 20, -24, 15],
    ]),
    ['#5fcf63', 0, 8, 38, 31],
    ['#dff7b0', 0, 26, 20, 12],
    ...eyes(20, -24, 10),
    smile(-1, 18),
    ...pair((side) => [[BLUSH, side * 28, 3, 5, 3.5]]),
  ]),
  snake_head: sticker(40, 40, [
    ['#ff4d6d', 'M30-3h10l6-6v6l-3 3 3 3v6l-6-6H30z'],
    ['#4fc463', -4, 0, 42, 38],
    ...eye(6, -18, 13),
    ...eye(6, 18, 13),
  ]),
  snake_body: sticker(40, 40, [box('#4fc463', -44, -44, 88, 88, 32), burst('#c9f27a', 4, 26, 15)]),
  ship: sticker(64, 72, [
    ['#ff8f3d', 'M-11 30Q0 64 11 30z'],
    ['#ffe14d', 'M-6 30Q0 50 6 30z'],
    ['#e5483f', 'M-16 0Q-40 14-39 38l25-12h28l25 12Q40 14 16 0z'],
    ['#eef2fb', 'M0-46Q31-18 17 31h-34Q-31-18 0-46'],
    ['#e5483f', 'M0-46q12 11 17 23h-34q5-12 17-23'],
    ['#66728c', 0, -3, 12],
    ['#6fd3ff', 0, -3, 8.5],
    [WHITE, -3, -6, 2.5],
  ]),
  ufo: sticker(76, 52, [
    ['#b5ecff', 0, -8, 23, 22],
    ['#7ddc5a', 0, -6, 14, 15],
    ...eyes(6, -10, 4.5),
    ['#66728c', 0, 20, 22, 10],
    ['#a98cf5', 0, 10, 46, 14],
    ...[-30, -11, 11, 30].map((x): Shape => ['#ffe14d', x, 14 - Math.abs(x) / 8, 4]),
  ]),
  car: sticker(84, 48, [
    ['#e5483f', 'M-46 14V0q0-6 12-7l10-17h32L22-7q24 2 24 12v9z'],
    ['#b5ecff', 'M-27-7l7-12h11v12zm22 0v-12H5L15-7z'],
    ['#ffe14d', 41, 3, 4, 3],
    ...pair((side) => [
      [INK, side * 25, 14, 11],
      ['#c7d4ea', side * 25, 14, 5],
    ]),
  ]),
};
