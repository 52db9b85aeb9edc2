import { DX, DY } from '../../../../core/grid.js';
import { floorTiles, middleOf, type Maze } from '../../../../maze/maze.js';
import { between } from '../../../../shell/canvas/between.js';
import {
  easeBack,
  easeInOut,
  fillCircle,
  fillRound,
  fitLattice,
  sprite,
  TAU,
} from '../../../../shell/canvas/draw.js';
import type { Lattice, Point } from '../../../../shell/canvas/draw.js';
import { paintFigure, type Shape } from '../../../../shell/canvas/figure.js';
import { paintHunter } from '../../../../shell/canvas/hunter.js';
import { Memo } from '../../../../shell/canvas/memo.js';
import type { Frame } from '../../../../shell/canvas/frame.js';
import { DOOR, SCENERY, STAR } from '../../../../games/maze-hunter/art.js';
import { paintWalls } from '../../../../games/maze-hunter/walls.js';
import { hasCrumb, type State } from '../../../challenges/families/maze.js';
import type { Scene, View } from './view.js';

/** Points to the right, and shows which way is forward. */
const POINTER: Shape[] = [
  ['#fff', 'M-34-48 46 0-34 48-16 0z'],
  ['#2451e6', 'M-20-30 30 0-20 30-8 0z'],
];
const CRUMBS: Shape[] = [
  ['#8a5420', -18, 12, 17, 14],
  ['#8a5420', 20, -8, 14, 12],
  ['#f0b95c', -19, 9, 14, 11],
  ['#f0b95c', 19, -11, 11, 9],
];
const LONGEST_TRAIL = 400;

const angleOf = ({ facing }: State): number => Math.atan2(DY[facing], DX[facing]);

function useTiles(ctx: CanvasRenderingContext2D, { x, y, size }: Lattice): void {
  ctx.translate(x, y);
  ctx.scale(size, size);
}

/** The floor is in paving stones, so that steps can be counted. */
function paintGarden(
  ctx: CanvasRenderingContext2D,
  frame: Frame,
  maze: Maze,
  lattice: Lattice,
): void {
  const { cols, rows } = maze;
  const { dark } = frame.palette;
  const [hedge, day, night] = SCENERY.coins;
  fillRound(
    ctx,
    { x: 0, y: 0, width: frame.width, height: frame.height },
    16,
    dark ? '#1f3329' : '#cfeaa6',
  );
  useTiles(ctx, lattice);
  fillRound(ctx, { x: 0.5, y: 0.5, width: cols - 1, height: rows - 1 }, 0, dark ? night : day);
  for (const tile of floorTiles(maze)) {
    const { x, y } = middleOf(maze, tile);
    fillRound(
      ctx,
      { x: x - 0.44, y: y - 0.44, width: 0.88, height: 0.88 },
      0.18,
      dark ? '#4b4f40' : '#e6d298',
    );
  }
  paintWalls(ctx, maze, { x: 0, y: 0, width: cols, height: rows }, hedge, 0.7);
}

function paintTrail(
  ctx: CanvasRenderingContext2D,
  { states, reached }: Scene<State>,
  end: Point,
): void {
  ctx.beginPath();
  for (const { maze, at } of states.slice(Math.max(0, reached - LONGEST_TRAIL), reached)) {
    const { x, y } = middleOf(maze, at);
    ctx.lineTo(x, y);
  }
  ctx.lineTo(end.x, end.y);
  ctx.lineCap = ctx.lineJoin = 'round';
  ctx.lineWidth = 0.12;
  ctx.strokeStyle = '#f08a3c';
  ctx.stroke();
}

export function mazeView(): View<State> {
  const gardens = new Memo<HTMLCanvasElement>();
  return (frame, scene) => {
    const { ctx, width, height, ratio, palette } = frame;
    const { state, previous, refused } = scene;
    const { maze, facing } = state;
    const lattice = fitLattice(frame, maze.cols, maze.rows, 4);
    const garden = gardens.get([maze, width, height, ratio, palette], () =>
      sprite(frame, (on) => paintGarden(on, frame, maze, lattice)),
    );
    ctx.drawImage(garden, 0, 0, garden.width / ratio, garden.height / ratio);
    useTiles(ctx, lattice);

    const t = frame.progress(scene.at, scene.ms);
    const walked = between(middleOf(maze, previous.at), middleOf(maze, state.at), easeInOut(t));
    const ahead = (reach: number): Point => ({
      x: walked.x + DX[facing] * reach,
      y: walked.y + DY[facing] * reach,
    });
    const exit = middleOf(maze, maze.exit);
    paintTrail(ctx, scene, walked);
    for (const tile of state.crumbs.keys()) {
      if (hasCrumb(state, tile)) paintFigure(ctx, CRUMBS, middleOf(maze, tile), 0.6);
    }
    fillCircle(ctx, exit.x, exit.y, 0.58, '#fff27a88');
    paintFigure(ctx, DOOR, exit, 0.95);

    const hunter = ahead(refused ? 0.3 * Math.sin(t * Math.PI) : 0);
    const swing = ((angleOf(state) - angleOf(previous) + 1.5 * TAU) % TAU) - TAU / 2;
    const angle = angleOf(state) - swing * (1 - easeInOut(t));
    const pointer = { x: hunter.x + Math.cos(angle) * 0.6, y: hunter.y + Math.sin(angle) * 0.62 };
    paintHunter(
      ctx,
      { x: hunter.x, y: hunter.y - 0.06 },
      1,
      facing,
      state.at === previous.at ? 0 : 2 * t,
    );
    if (refused) paintFigure(ctx, STAR, ahead(0.62), 0.8 * easeBack(t));
    else if (state.at !== maze.exit) paintFigure(ctx, POINTER, pointer, 0.36, 1, angle);
  };
}
