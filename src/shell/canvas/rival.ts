/** The computer opponents: animals, and a robot, whose faces show how their game is going. */
import { around, easeBack, type Point } from './draw.js';
import { paintFigure, type Shape } from './figure.js';
import type { Layers, Pose } from './frame.js';

export type Mood = 'calm' | 'thinking' | 'pleased' | 'worried' | 'beaten';

export interface Rival {
  who: keyof typeof CAST;
  mood: Mood;
  /** When the mood began. */
  since: number;
}

const INK = '#2a2140';
const CREAM = '#fff6e8';
const PINK = '#ff9db0';
const NOSE: Shape = [INK, 'M-5 13q5-3 10 0-1 6-5 6t-5-6'];
const both = (shape: (side: number) => Shape): Shape[] => [-1, 1].map(shape);

const CAST = {
  rabbit: {
    fur: '#e9e2f5',
    head: [
      ...both((side) => ['#cfc4e6', side * 19, -30, 12, 27]),
      ...both((side) => [PINK, side * 19, -31, 6, 20]),
      ['#e9e2f5', 0, 10, 41, 35],
      ['#fff', 0, 26, 21, 17],
      ['#e8607c', 0, 15, 5, 3.5],
    ],
  },
  fox: {
    fur: '#f58234',
    head: [
      ['#d9631c', 'M-42 0q-8-28 0-48 22 6 32 26h20q10-20 32-26 8 20 0 48z'],
      ['#5b2c1c', 'M-35-14q-3-12-1-24 11 5 17 16zm70 0q3-12 1-24-11 5-17 16z'],
      ['#f58234', 'M-51 16Q-42-28 0-28t51 44Q30 45 0 45t-51-29'],
      [CREAM, 'M-51 16q28-10 51 0 23-10 51 0Q30 45 0 45t-51-29'],
      NOSE,
    ],
  },
  bear: {
    fur: '#b57a48',
    head: [
      ...both((side) => ['#96602f', side * 31, -25, 16]),
      ...both((side) => ['#f0cfa3', side * 31, -25, 8]),
      ['#b57a48', 0, 7, 45, 38],
      ['#f7dfbc', 0, 25, 23, 18],
      NOSE,
    ],
  },
  robot: {
    fur: '#8fa6d9',
    head: [
      ['#5d72ad', 'M-2-42h4v18h-4zM-50-2q0-6 6-6h88q6 0 6 6v18q0 6-6 6h-88q-6 0-6-6z'],
      ['#ff6b6b', 0, -43, 7],
      ['#8fa6d9', 'M-42-12q0-17 17-17h50q17 0 17 17v40q0 17-17 17h-50q-17 0-17-17z'],
      ['#c9f7f2', 'M-35-10q0-12 12-12h46q12 0 12 12v37q0 12-12 12h-46q-12 0-12-12z'],
    ],
  },
} satisfies Record<string, { fur: string; head: Shape[] }>;

/** Open eyes that look this far aside and down. */
const eyes = (x: number, y: number, pupil = 5.5): Shape[] => [
  ...both((side) => ['#fff', side * 17, 0, 10, 11]),
  ...both((side) => [INK, side * 17 + x, y, pupil]),
  ...both((side) => ['#fff', side * 17 + x - 1.8, y - 2, pupil / 3]),
];

const FEATURES: Record<Mood, Shape[]> = {
  calm: [...eyes(0, 2), [INK, 'M-11 25q11 7 22 0-11 14-22 0']],
  thinking: [
    ...eyes(3.5, -4),
    [INK, 'm-27-15 19 1v3l-19-1zM8-17q10-9 20 0-10-4-20 0M-3 28l14-2v4l-14 2z'],
    ...[0, 1, 2].map((n): Shape => ['#fff', 52 + n * 9, -14 - n * 11, 3 + n * 2]),
  ],
  pleased: [
    ...both((side) => [PINK, side * 28, 14, 7, 4.5]),
    [INK, 'M-27 4q10-20 20 0-10-9-20 0M7 4q10-20 20 0-10-9-20 0M-14 23h28q-2 16-14 16t-14-16'],
    ['#ff7d8c', 0, 34, 7, 4],
  ],
  worried: [
    ...eyes(0, 1, 3.5),
    [INK, 'm-28-13 18-7 1 3-18 7zm56 0-18-7-1 3 18 7z'],
    [INK, 0, 30, 6, 5],
    ['#4db5ff', 'M38-22q13 20 0 21-13-1 0-21'],
  ],
  beaten: [
    [INK, 'M-27 0q10 7 20 0-10 15-20 0M7 0q10 7 20 0-10 15-20 0M-11 34q11-15 22 0-11-7-22 0'],
    [INK, 'm-28-9 18-6 1 3-18 6zm56 0-18-6-1 3 18 6z'],
    ['#4db5ff', 'M-25 8q9 15 0 16-9-1 0-16'],
  ],
};

/** How each mood tips the head, in radians. */
const TILTS = { calm: 0, thinking: 0.12, pleased: -0.08, worried: 0, beaten: -0.16 };

export function furOf({ who }: Rival): string {
  return CAST[who].fur;
}

/** A head, `size` across, that gives a small start when its mood changes. */
export function layRival(layers: Layers, rival: Rival, at: Point, size: number): void {
  const { who, mood, since } = rival;
  const shapes = [...CAST[who].head, ...FEATURES[mood]];
  const pose = (t: number): Pose => ({
    scaleX: 0.9 + 0.1 * easeBack(t),
    turn: TILTS[mood] * (easeBack(t) - 1),
  });
  layers.posed(around([at], size * 0.85), { at: since, ms: 250, pose }, ({ ctx }) =>
    paintFigure(ctx, shapes, at, size, 1, TILTS[mood]),
  );
}
