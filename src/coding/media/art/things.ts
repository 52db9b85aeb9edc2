import type { Shape } from '../../../shell/canvas/figure.js';
import { box, burst, eyes, GLINT, INK, pair, smile, sticker, tile, WHITE } from './picture.js';
import type { Picture } from './picture.js';

const LEAF: Shape = ['#4fbf67', 'M2-30q6-18 26-14Q24-26 2-30'];
const WOOD = '#8a5226';

function ball(size: number, dark: string, light: string): Picture {
  return sticker(size, size, [
    [dark, 0, 0, 45],
    [light, -4, -4, 38],
    [GLINT, -17, -19, 11, 8],
  ]);
}

function rock(size: number, dark: string, light: string): Picture {
  return sticker(size, size, [
    [dark, 'M-45 8l10-34 28-16 32 8 20 30-8 32-32 14-36-8z'],
    [light, 'M-41 4l8-28 26-14 30 8 14 22L14 18l-36 4z'],
    [dark, -12, -14, 8, 6],
    [dark, 15, -4, 5, 4],
    [dark, -18, 8, 4, 3],
  ]);
}

export const THINGS: Record<string, Picture> = {
  coin: sticker(40, 40, [
    ['#d9920b', 0, 0, 45],
    ['#ffd23f', 0, -1, 37],
    burst('#e8a317', 5, 26, 12),
    [GLINT, -21, -20, 5, 7],
  ]),
  star: sticker(52, 52, [burst('#ffd23f', 5, 49, 26, 4), ...eyes(10, 0, 6.5), smile(12, 7)]),
  gem: sticker(44, 44, [
    ['#22b8e6', 'M-26-36h52l20 24L0 44-46-12z'],
    ['#8fe9ff', 'M-26-36h52l20 24h-92z'],
    ['#56d2f5', 'M-18-12h36L0 44z'],
    ['#dcfaff', 'M0-36l18 24h-36z'],
  ]),
  heart: sticker(44, 44, [
    ['#ff4d6d', 'M0 42C-74-6-30-62 0-24 30-62 74-6 0 42'],
    [GLINT, -24, -18, 7, 9],
  ]),
  apple: sticker(44, 44, [
    box(WOOD, -3, -42, 6, 20, 3),
    ['#ee3f45', 'M0-24C50-46 56 44 12 44q-12-4-24 0C-56 44-50-46 0-24'],
    LEAF,
    [GLINT, -22, -6, 5, 10],
  ]),
  orange: sticker(44, 44, [
    ['#f58a1f', 0, 6, 39],
    ['#ffa63d', -4, 2, 32],
    LEAF,
    [GLINT, -18, -8, 6, 8],
  ]),
  pineapple: sticker(44, 68, [
    ['#3da84f', 'M-12-6l-14-26 16 8-2-18 8 10 4-15 4 15 8-10-2 18 16-8L12-6z'],
    ['#ffc53d', 0, 17, 26, 30],
    ...[0, 1, 2, 3].flatMap((row) =>
      (row % 2 ? [-14, 0, 14] : [-7, 7]).map((x): Shape => [
        '#d9820b',
        `M${x - 5} ${row * 11 - 2}h10l-5 6z`,
      ]),
    ),
  ]),
  ball: ball(32, '#2f6fe0', '#5a9bff'),
  dot: ball(24, '#d92f4b', '#ff5f75'),
  paddle: sticker(120, 24, [
    box('#ff8f3d', -48, -8, 96, 16, 8),
    box('#eef2fb', -34, -8, 68, 16),
    box('#c7d4ea', -34, 3, 68, 5),
  ]),
  brick: sticker(64, 32, [
    box('#c8452f', -47, -22, 94, 44, 6),
    box('#f0704f', -47, -22, 94, 35, 6),
    box(GLINT, -39, -16, 36, 5, 2.5),
  ]),
  bullet: tile(12, 28, [
    box('#ff8f3d', -20, -50, 40, 100, 20),
    box('#fff6b0', -10, -40, 20, 70, 10),
  ]),
  bomb: sticker(52, 52, [
    ['#d9b98a', 'M14-24l14-14 4 4-14 14z'],
    ['#ff8f3d', 33, -36, 10],
    ['#ffe14d', 33, -36, 5],
    ['#66728c', 'M4-26l10-8 16 18-10 8z'],
    ['#454063', -6, 10, 36],
    [GLINT, -20, -4, 6, 9],
  ]),
  explosion: tile(80, 80, [
    burst('#ee3f45', 11, 50, 30),
    burst('#ff9f3d', 9, 37, 21),
    burst('#fff08a', 7, 23, 12),
  ]),
  rock: rock(52, '#7d7890', '#aaa6ba'),
  asteroid: rock(72, '#7a5a48', '#b08d72'),
  key: sticker(48, 28, [
    ['#ffd23f', 'M-8-6h54v24h-9V7h-6v9h-9V7H-8z'],
    ['#ffd23f', -25, 0, 21],
    ['#b87a00', -27, 0, 9],
  ]),
  door: sticker(52, 60, [
    ['#aaa6ba', 'M-39 46V-7a39 39 0 0 1 78 0v53z'],
    ['#b8712f', 'M-29 46V-7a29 29 0 0 1 58 0v53z'],
    ...pair((side) => [box(WOOD, side * 10 - 1, -33, 2.5, 79)]),
    ['#ffd23f', 19, 12, 5],
  ]),
  flag: sticker(48, 60, [
    ['#ee3f45', 'M-24-40q16-8 30 0t30 0V0Q20 8 6 0t-30 0z'],
    box('#eef2fb', -31, -44, 7, 88, 3),
    ['#4fbf67', -22, 42, 14, 5],
  ]),
  balloon: sticker(48, 80, [
    box('#eef2fb', -0.7, 16, 1.4, 31),
    ['#d92f8b', 'M0 12l6 10H-6z'],
    ['#ff5fae', 0, -16, 26, 31],
    [GLINT, -11, -28, 5, 9],
  ]),
  flower: sticker(48, 64, [
    ['#3da84f', 'M-3 0h6v30q10-16 26-12Q24 38 3 38v8h-6z'],
    ...[0, 1, 2, 3, 4, 5].map((n): Shape => [
      '#ff8fc4',
      Math.sin(n * 1.047) * 19,
      Math.cos(n * 1.047) * 19 - 15,
      12,
    ]),
    ['#ffd23f', 0, -15, 12],
  ]),
  tree: sticker(96, 128, [
    box(WOOD, -6, 10, 12, 38, 3),
    ...pair((side) => [['#2f9e55', side * 16, 0, 19]]),
    ['#45b865', 0, -22, 25],
    ['#45b865', -6, -4, 18],
    ['#6fd484', -8, -30, 9, 7],
    ...[
      [14, -18],
      [-18, 2],
      [17, 6],
    ].map(([x, y]): Shape => ['#ee3f45', x, y, 3.5]),
  ]),
  house: sticker(120, 120, [
    box('#a8452f', 18, -40, 11, 24),
    box('#ffeccb', -35, -8, 70, 55),
    ['#e5583f', 'M0-45 47-4h-94z'],
    box('#b8712f', -25, 12, 20, 35, 3),
    ['#ffd23f', -9, 31, 1.8],
    box('#6fc8f5', 5, 10, 21, 21, 3),
    [WHITE, 'M14.5 10h2v21h-2zM5 19.5h21v2H5z'],
  ]),
  cloud: tile(128, 72, [
    box('#e3f1ff', -48, -2, 96, 29, 14),
    box(WHITE, -48, -3, 96, 25, 12),
    [WHITE, -14, -7, 20],
    [WHITE, 16, -3, 16],
  ]),
  sun: tile(96, 96, [
    burst('#ffb43d', 12, 50, 36),
    ['#ffde4d', 0, 0, 33],
    ...eyes(12, -5, 7),
    smile(9, 11),
  ]),
  bubble: tile(72, 72, [
    ['#5db4dc', 0, 2, 46],
    ['#bfeaff', 0, -1, 44],
    ['#9bdaf7', 'M38-8A39 39 0 0 1-12 36 52 52 0 0 0 38-8'],
    [WHITE, -17, -20, 12, 8],
    [WHITE, -29, -4, 3.5],
  ]),
  bubble_popped: tile(72, 72, [
    ['#5db4dc55', 0, 0, 43],
    burst('#ffffff66', 7, 32, 11),
    [`${INK}55`, 0, 0, 5, 3],
  ]),
  match: sticker(24, 140, [
    box('#f2cd8f', -3, -38, 6, 86, 1),
    box('#d9a862', 1, -38, 2, 86),
    ['#e5383f', 0, -39, 6, 9],
    [GLINT, -2, -42, 1.4, 3],
  ]),
  glass: sticker(72, 128, [
    ['#bfe6f7', 'M-22-47h44Q28 2 3 8v30q14 1 17 9h-40q3-8 17-9V8Q-28 2-22-47'],
    ['#8fcdea', 0, -44, 20, 2.5],
    [WHITE, 'M-17-36h5q-1 22 5 33-12-6-10-33'],
  ]),
};
