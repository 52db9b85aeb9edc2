import { range } from '../../../core/grid.js';
import { Random } from '../../../core/random.js';
import type { Shape } from '../../../shell/canvas/figure.js';
import { box, tile, WHITE, type Picture } from './picture.js';

/** A whole screen of the default size, over a sky that shades from `top` to `bottom`. */
function scene(top: string, bottom: string, shapes: Shape[]): Picture {
  const picture = tile(800, 600, shapes);
  const paint: Picture['paint'] = (ctx) => {
    const sky = (ctx.fillStyle = ctx.createLinearGradient(0, -300, 0, 300));
    sky.addColorStop(0, top);
    sky.addColorStop(1, bottom);
    ctx.fillRect(-400, -300, 800, 600);
    picture.paint(ctx);
  };
  return { ...picture, paint };
}

function specks(fill: string, count: number, largest: number): Shape[] {
  const random = new Random(fill);
  const within = (half: number): number => random.between(-half * 10, half * 10) / 10;
  return range(count).map(() => [
    fill,
    within(48),
    within(46),
    (random.between(3, 10) * largest) / 10,
  ]);
}

function cloud(x: number, y: number): Shape[] {
  return [box(WHITE, x - 8, y, 16, 4, 2), [WHITE, x - 2, y, 3.4], [WHITE, x + 3, y + 0.6, 2.5]];
}

const ground = (fill: string): Shape => box(fill, -50, -50, 100, 100);

export const PLACES: Record<string, Picture> = {
  background: scene('#5fbfff', '#e0f6ff', [
    ['#fff6b066', 36, -26, 8],
    ['#ffe873', 36, -26, 5.5],
    ...cloud(-32, -26),
    ...cloud(4, -17),
    ['#a5dfa0', 'M-50 20q18-16 40-2T50 12v26H-50z'],
    ['#74cc78', 'M-50 26q30-4 52-1t48-5v18H-50z'],
    ['#4fb562', 'M-50 31q50-5 100 0v7H-50z'],
  ]),
  space: scene('#0d0b2b', '#35206b', [
    ...specks('#ffffffcc', 140, 0.28),
    ['#f2a86f', 33, -21, 6],
    ['#ffe2b8', 33, -21, 10.5, 0.7],
    ['#6f8ff2', -36, 22, 3],
  ]),
  sea: scene('#3fc3e8', '#11528f', [
    ...specks('#ffffff30', 36, 1.2),
    ...[-42, -36, 30, 41].map((x): Shape => ['#2fae7a', `M${x} 36q-4-7 0-12t0-11q6 6 2 12t1 11z`]),
    ['#f0d9a0', 'M-50 33q25-5 50-1t50-2v8H-50z'],
  ]),
  wall: tile(60, 60, [
    ground('#4a4666'),
    ...[
      [-48, -48, 46],
      [2, -48, 46],
      [-75, -15, 48],
      [-23, -15, 46],
      [27, -15, 48],
      [-48, 19, 46],
      [2, 19, 46],
    ].flatMap(([x, y, width]) => [
      box('#7f7aa3', x, y, width, 29, 5),
      box('#9792ba', x, y, width, 22, 5),
    ]),
  ]),
  floor: tile(60, 60, [
    ground('#dcc79c'),
    box('#ecdab4', -48, -48, 96, 96, 8),
    ...specks('#dcc79c', 6, 4),
  ]),
  grass: tile(60, 60, [ground('#74cc78'), ...specks('#5fba68', 14, 4)]),
  platform: tile(160, 32, [
    box('#9c6436', -50, -8, 100, 18, 6),
    box('#5fcf63', -50, -10, 100, 9, 4),
    ...[-36, -14, 10, 33].map((x): Shape => ['#7a4a28', x, 4, 3, 1.6]),
  ]),
};
