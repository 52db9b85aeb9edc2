/** In a duel, each player's name stands on their own side of the board. */
import { fillRound, label, type Rect } from '../../../../shell/canvas/draw.js';
import type { Frame } from '../../../../shell/canvas/frame.js';
import type { View } from './view.js';

const PLATE = 28;
const GAP = 4;
const FIGURE = 44;

interface Sides<S> {
  /** The side whose name is above the board. */
  top: number;
  /** The sides have opposite corners of a square board. */
  corners?: boolean;
  /** What stands beside a name, given the states so far. */
  figure(states: readonly S[], side: number): string;
}

function paintPlate(frame: Frame, box: Rect, name: string, figure: string, lit: boolean): void {
  const { ctx, palette } = frame;
  const ink = lit ? palette.onAccent : palette.ink;
  const [room, y] = [box.width - FIGURE, box.y + box.height / 2];
  fillRound(ctx, box, 10, lit ? palette.accent : palette.well);
  label(ctx, name, { x: box.x + room / 2 + GAP, y }, 17, ink, room - 2 * GAP);
  label(ctx, figure, { x: box.x + room + FIGURE / 2, y }, 19, ink);
}

/** The plate of the side that moved last is lit, but not at the end, where it would look like the winner. */
export function withNames<S extends { turn: number }>(view: View<S>, sides: Sides<S>): View<S> {
  return (frame, scene) => {
    const { names, states, reached } = scene;
    if (!names) return view(frame, scene);
    const { ctx } = frame;
    const height = frame.height - 2 * (PLATE + GAP);
    ctx.save();
    ctx.translate(0, PLATE + GAP);
    view({ ...frame, height }, scene);
    ctx.restore();
    const square = Math.min(frame.width, height);
    const width = Math.min(frame.width, Math.max(200, 0.6 * square));
    const shift = sides.corners ? Math.max(0, square - width) / 2 : 0;
    const soFar = states.slice(0, reached + 1);
    const mover = reached < states.length - 1 ? soFar.at(-2)?.turn : undefined;
    for (const [side, name] of names.entries()) {
      const above = side === sides.top;
      const x = (frame.width - width) / 2 + (above ? -shift : shift);
      const box = { x, y: above ? 0 : frame.height - PLATE, width, height: PLATE };
      paintPlate(frame, box, name, sides.figure(soFar, side), mover === side);
    }
  };
}
