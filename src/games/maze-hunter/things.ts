/** Paints what lies and walks in the maze. The context's unit is one tile. */
import { between } from '../../shell/canvas/between.js';
import {
  around,
  easeBack,
  easeOut,
  fillCircle,
  lerp,
  TAU,
  type Point,
} from '../../shell/canvas/draw.js';
import { paintFigure, type Shape } from '../../shell/canvas/figure.js';
import { COIN } from '../../shell/canvas/hunter.js';
import type { Change } from '../../shell/element/engine-controller.js';
import type { Frame, Layers, Pose } from '../../shell/canvas/frame.js';
import * as art from './art.js';
import type { State } from './logic/step.js';
import { patrols, patrolTile, poppersUp } from './logic/world.js';

export const STEP_MS = 150;
/** Coins spin this long after a move, then rest, so that an idle game draws nothing. */
const SPIN_MS = 2600;

export interface Scene {
  state: State;
  change: Change<State>;
  centre(tile: number): Point;
  /** Whether a tile is in view and out of the fog. */
  shows(tile: number): boolean;
  /** Half turns that the coins had made at the last change. */
  spun: number;
  /** Things are drawn this many tiles across; more when tiles are tiny. */
  scale: number;
}

/** From `from` half turns, slowing to a stop face on. */
export function spin(from: number, t: number): number {
  return lerp(from, Math.round(from) + 3, 1 - (1 - t) ** 2);
}

export function spinAt(from: number, elapsed: number): number {
  return spin(from, Math.min(1, elapsed / SPIN_MS));
}

export function paintThings(
  frame: Frame,
  { state, change, centre, shows, spun, scale }: Scene,
): void {
  const { ctx } = frame;
  const { world } = state;
  const { previous, at } = change;
  const put = (
    shapes: Shape[],
    tiles: readonly number[],
    size = 1,
    stretch = 1,
    turn = 0,
  ): void => {
    for (const tile of tiles.filter(shows))
      paintFigure(ctx, shapes, centre(tile), size * scale, stretch, turn);
  };
  const turns = world.portals.length ? spin(spun, frame.progress(at, SPIN_MS)) : 0;
  const rise = lerp(
    Number(poppersUp(previous.clock)),
    Number(poppersUp(state.clock)),
    world.poppers.length ? frame.progress(at, STEP_MS) : 1,
  );
  for (const tile of [...world.monsters, ...world.dragons].flat().filter(shows)) {
    const { x, y } = centre(tile);
    paintFigure(ctx, [['#9b5de580', 'M0-14 14 0 0 14-14 0']], { x, y }, 1);
  }
  put(art.PLATE, [...world.spikes, ...world.poppers], 0.9);
  put(art.SPIKES, world.spikes, 0.9);
  for (const tile of world.poppers.filter(shows)) {
    const { x, y } = centre(tile);
    // The dots count down the steps until the spikes change.
    for (let n = state.clock % 4; n < 4; n++)
      fillCircle(ctx, x + 0.3 - n * 0.2, y + 0.47, 0.075, '#f0641e');
  }
  ctx.globalAlpha = rise;
  put(
    art.SPIKES,
    world.poppers.filter((tile) => tile !== state.at || state.happened),
    0.5 + 0.4 * rise,
  );
  ctx.globalAlpha = 1;
  for (const [tile, ahead] of world.arrows) {
    const [from, to] = [tile, ahead].map(centre);
    put(art.ARROW, [tile], 0.95, 1, Math.atan2(to.y - from.y, to.x - from.x));
  }
  put(art.PORTAL, world.portals, 1.15, 1, turns * Math.PI);
  put(art.POTION, state.potions, 0.95);
  put(art.FLASH, state.flashes);
  if (state.coins.length || (world.level && state.at === world.maze.exit)) return;
  const grown = previous.coins.length ? easeBack(frame.progress(at, 450)) : 1;
  put(world.level ? art.GEM : art.DOOR, [world.maze.exit], 1.2 * grown);
}

/** `place` gives a tile's middle, and `tile` its size, in the unit that `layers` is in. */
export function layCoins(
  layers: Layers,
  scene: Scene,
  place: (tile: number) => Point,
  tile: number,
): void {
  const { state, change, shows, spun, scale } = scene;
  const size = 1.05 * scale * tile;
  const pose = (t: number): Pose => ({
    scaleX: Math.max(0.14, Math.abs(Math.cos(spin(spun, t) * Math.PI))),
    scaleY: 1,
  });
  const posing = { at: change.at, ms: SPIN_MS, pose };
  for (const middle of state.coins.filter(shows).map(place)) {
    layers.posed(around([middle], size / 2), posing, ({ ctx }) =>
      paintFigure(ctx, COIN, middle, size),
    );
  }
}

export function paintMonsters(frame: Frame, { state, change, centre, shows }: Scene): void {
  const { previous, kind, at } = change;
  const t = frame.progress(at, STEP_MS);
  const bit = kind === 'move' && state.happened === 'bite';
  const walked = kind === 'move' && previous.clock !== state.clock;
  for (const [beat, speed] of patrols(state.world)) {
    const place = (paces: number): Point => centre(patrolTile(beat, Math.floor(paces)));
    const ahead = bit ? Math.sin(t * Math.PI) * 0.6 : 0;
    const paces = (walked ? previous.clock + easeOut(t) : state.clock + ahead) * speed;
    if (!shows(patrolTile(beat, Math.round(paces)))) continue;
    const [from, to] = [place(paces), place(paces + 1)];
    const { x, y } = between(from, to, paces % 1);
    const heading = Math.atan2(to.y - from.y, to.x - from.x);
    const dragon = speed > 1;
    const size = dragon ? 1.7 : 1.15;
    frame.ctx.globalAlpha = state.stunned ? 0.55 : 1;
    if (!state.stunned)
      paintFigure(
        frame.ctx,
        [['#e0308a', 'm58-18 24 18-24 18z']],
        { x, y },
        size * 0.9,
        1,
        heading,
      );
    paintFigure(
      frame.ctx,
      dragon ? art.DRAGON : art.MONSTER,
      { x, y },
      size,
      to.x < from.x ? -1 : 1,
      state.stunned ? 0.3 : 0,
    );
    frame.ctx.globalAlpha = 1;
    for (let n = 0; state.stunned && n < 3; n++) {
      const angle = (n / 3 + (state.stunned - t) / 8) * TAU;
      paintFigure(
        frame.ctx,
        art.STAR,
        { x: x + Math.cos(angle) * 0.4, y: y - 0.55 + Math.sin(angle) * 0.12 },
        0.35,
      );
    }
  }
}
