/** The board and what lies on it, for one snake or two. */
import { DIRECTIONS, DX, DY, neighbour, type Direction } from '../../../core/grid.js';
import type { Random } from '../../../core/random.js';

export interface Field {
  size: number;
  wrap: boolean;
}

export interface Snake {
  /** Cells, head first. */
  body: readonly number[];
  heading: Direction;
  /** What the head ran into. The body stays where it was. The last two take a second snake. */
  crash: 'wall' | 'self' | 'other' | 'heads' | null;
}

export interface State extends Field, Snake {
  /** -1 once the board is full. */
  food: number;
  random: number;
  /** The length that wins, if the board need not be filled. */
  goal?: number;
  /** The second player's snake. */
  rival?: Snake;
}

/** In the order of their players. */
export const snakesOf = (state: State): Snake[] => (state.rival ? [state, state.rival] : [state]);

/** The cell one step away, or -1 for a wall. */
export function ahead({ size, wrap }: Field, cell: number, way: Direction): number {
  const next = neighbour(cell, way, size, size);
  return next < 0 && wrap ? cell - (size - 1) * (DX[way] + size * DY[way]) : next;
}

export function wayTo(field: Field, from: number, to: number): Direction | undefined {
  return DIRECTIONS.find((way) => ahead(field, from, way) === to);
}

export function freeCell(size: number, body: readonly number[], random: Random): number {
  const taken = new Uint8Array(size * size);
  for (const cell of body) taken[cell] = 1;
  let skip = random.below(taken.length - body.length);
  return taken.findIndex((full) => !full && !skip--);
}
