/** What the maze's challenges are written with. */
import { block, type Block } from '../../blocks/logic/block.js';
import type { Board, Challenge } from '../family.js';
import { corridors } from './maze-boards.js';

export const [forward, left, right, drop] = ['forward', 'left', 'right', 'drop'].map((kind) =>
  block(kind),
);
export const [exit, crumb] = [block('exit'), block('crumb')];
export const wall = block('wall', 'ahead');
export const path = (side: string): Block => block('path', side);
export const repeat = (times: number, ...body: Block[]): Block =>
  block('repeat', String(times), body);
export const until = (test: Block, ...body: Block[]): Block => block('until', test, body);
export const when = (test: Block, ...body: Block[]): Block => block('if', test, body);

export const WALK = ['forward', 'turn_left', 'turn_right'];
export const LOOK = [...WALK, 'at_exit', 'wall_ahead', 'wall_left', 'wall_right'];
export const CRUMBS = [...LOOK, 'drop_crumb', 'crumb_ahead'];
export const MAP = ['step', 'position', 'maze'];

export const boards = (puzzles: string[]): Board[] => puzzles.map((puzzle) => ({ puzzle }));
export const routes =
  (...all: string[]): Challenge['boards'] =>
  () =>
    boards(all.map((route) => corridors(route)));
