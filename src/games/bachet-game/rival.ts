/** The opponent across the table. */
import { clamp } from '../../core/grid.js';
import { shade, type Area, type Point } from '../../shell/canvas/draw.js';
import { paintFigure, type Shape } from '../../shell/canvas/figure.js';
import { furOf, layRival, type Mood, type Rival } from '../../shell/canvas/rival.js';
import type { Frame, Layers } from '../../shell/canvas/frame.js';
import { loose, rules, type State } from './rules.js';

const PLAYED_BY = { random: 'rabbit', fair: 'fox', perfect: 'robot' } as const;

function moodOf(state: State): Mood {
  const status = rules.status(state);
  if (status !== 'playing') return status === 'won' ? 'beaten' : 'pleased';
  if (state.turn) return 'thinking';
  if (!state.playerMoves) return 'calm';
  return loose(state) ? 'worried' : 'pleased';
}

/** None when two people play. */
export function rivalOf(state: State, since: number): Rival | undefined {
  const { opponent } = state;
  return opponent === 'human'
    ? undefined
    : { who: PLAYED_BY[opponent], mood: moodOf(state), since };
}

/** The room that the opponent needs above the table. */
export function seatHeight({ height }: Area): number {
  return Math.round(clamp(height * 0.3, 40, 200));
}

const edgeOf = (area: Area): Point => ({ x: area.width / 2, y: seatHeight(area) });
const sizeOf = (area: Area): number => seatHeight(area) * 0.76;

/** Paints the opponent's body behind the table's far edge, the table, and the paws that rest on it. */
export function paintSeated(frame: Frame, rival: Rival, paintTop: () => void): void {
  const [edge, size] = [edgeOf(frame), sizeOf(frame)];
  const fur = furOf(rival);
  const body: Shape[] = [
    ['#3d63dd', 'M-62 6q2-36 42-38h40q40 2 42 38z'],
    ['#ffd24d', 'M-27-30h54L0 2z'],
  ];
  const paws = [-56, 56].flatMap((x): Shape[] => [
    [shade(fur, -0.3), x, 4, 15, 11],
    [fur, x, 2, 14, 10],
    [shade(fur, -0.3), `M${x - 5} 4h2v8h-2zm8 0h2v8h-2z`],
  ]);
  paintFigure(frame.ctx, body, edge, size);
  paintTop();
  paintFigure(frame.ctx, paws, edge, size);
}

export function layHead(layers: Layers, rival: Rival): void {
  const [{ x, y }, size] = [edgeOf(layers), sizeOf(layers)];
  const slump = rival.mood === 'beaten' ? size * 0.14 : 0;
  layRival(layers, rival, { x, y: y - size * 0.66 + slump }, size);
}
