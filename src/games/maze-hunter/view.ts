import { DX, DY, isDirection, type Direction } from '../../core/grid.js';
import { middleOf, tilesIn } from '../../maze/maze.js';
import { between } from '../../shell/canvas/between.js';
import {
  around,
  easeOut,
  fillCircle,
  fillRound,
  inset,
  type Point,
} from '../../shell/canvas/draw.js';
import { paintFigure } from '../../shell/canvas/figure.js';
import { paintHunter } from '../../shell/canvas/hunter.js';
import type { Change } from '../../shell/element/engine-controller.js';
import { Memo } from '../../shell/canvas/memo.js';
import type { Frame, Layers } from '../../shell/canvas/frame.js';
import { GEM, HEART, KEY, LEVEL_SCENERY, SCENERY, STAR, TORCH } from './art.js';
import { Backdrop } from './backdrop.js';
import { Camera } from './camera.js';
import { cloudPicture, fogPicture, mapPicture, paintGlow, paintMinimap } from './fog.js';
import { LEVELS } from './logic/levels.js';
import { startIn, statusOf, type State } from './logic/step.js';
import type { World } from './logic/world.js';
import type { Options } from './rules.js';
import { layCoins, paintMonsters, paintThings, spinAt, STEP_MS, type Scene } from './things.js';
import { SIGHT, tilesApart, Trail } from './trail.js';

/** The smallest tiles, in pixels, with which the whole maze is shown. Below that a camera follows. */
const SMALLEST = { coins: 9, classic: 4, big: Infinity, expedition: 22 };

/** Each has a canvas of its own. */
const MOST_POSED_COINS = 24;

/** Shows one maze for as long as it is played. */
export class View {
  readonly world: World;
  readonly #camera = new Camera();
  readonly #backdrop: Backdrop;
  readonly #foggy: boolean;
  readonly #smallest: number;
  #state!: State;
  #change!: Change<State>;
  #trail!: Trail;
  #facing: Direction = 'D';
  /** Where the hunter was last drawn, and where his present glide began. */
  #shown?: Point;
  #from?: Point;
  #strides = 0;
  #spun = 0;
  readonly #fog = new Memo<HTMLCanvasElement>();
  #clouds?: HTMLCanvasElement;
  #map?: HTMLCanvasElement;

  constructor(world: World, mode: Options['mode']) {
    const { level, maze } = (this.world = world);
    const plain = mode === 'expedition' ? 'coins' : mode;
    this.#backdrop = new Backdrop(maze, LEVEL_SCENERY[level - 1] ?? SCENERY[plain]);
    this.#foggy = !!LEVELS[level - 1]?.fog;
    this.#smallest = this.#foggy ? Infinity : SMALLEST[level ? 'expedition' : plain];
  }

  show(state: State, change: Change<State>, history: () => readonly string[]): void {
    const moved = change.kind === 'move';
    if (moved) this.#trail.add(state.at);
    else this.#trail = new Trail(startIn(this.world), history(), this.#foggy);
    if (isDirection(change.move)) this.#facing = change.move;
    this.#spun = spinAt(this.#spun, change.at - (this.#change?.at ?? change.at));
    const near = tilesApart(this.world.maze.cols, state.at, change.previous.at) < 2;
    this.#from = near ? this.#shown : undefined;
    this.#state = state;
    this.#change = change;
    this.#strides++;
    if (this.#foggy) this.#map = undefined;
  }

  face(way: Direction): void {
    this.#facing = way;
  }

  /** The hunter's place on the canvas. */
  get hunter(): Point {
    const { x, y } = this.#centre(this.#state.at);
    const camera = this.#camera;
    return { x: (x - camera.x) * camera.size, y: (y - camera.y) * camera.size };
  }

  paint(layers: Layers, hinted: readonly number[] = []): void {
    const { width, height, ratio } = layers;
    const { maze, level } = this.world;
    // With the gem found, the fog lifts and the whole level comes into view.
    const found = !!level && statusOf(this.#state) === 'won';
    const fit = Math.min(width / maze.cols, height / maze.rows, 96);
    const close = Math.max(fit, 34, Math.min(width, height) / 13);
    const size =
      Math.max(1, Math.floor((fit < this.#smallest && !found ? close : fit) * ratio)) / ratio;
    const seen = this.#foggy && !found ? this.#trail.seen : undefined;
    const follows = !!seen || size > fit;
    if (follows || level || this.#state.coins.length > MOST_POSED_COINS) {
      layers.whole((frame) => this.#paintTogether(frame, size, hinted, seen, follows));
    } else this.#layApart(layers, size, hinted);
  }

  /** Where the whole maze is in view and has no monsters, only the hunter and the coins move. */
  #layApart(layers: Layers, size: number, hinted: readonly number[]): void {
    const here = this.#centre(this.#state.at);
    this.#camera.follow(layers, this.world.maze, here, size);
    const scene = this.#scene();
    const onCanvas = (point: Point): Point => this.#camera.onCanvas(layers, point);
    layers.whole((frame) => {
      this.#camera.useTiles(frame);
      this.#paintGround(frame, scene, hinted);
    });
    layCoins(layers, scene, (tile) => onCanvas(this.#centre(tile)), size);
    // He may hold up the key.
    const reach = size * scene.scale * (this.#state.happened === 'key' ? 2.2 : 1);
    layers.part(around([this.#from ?? here, here].map(onCanvas), reach), (frame) => {
      this.#camera.useTiles(frame);
      this.#paintHunter(frame, this.#glide(frame), 1.25 * scene.scale);
    });
  }

  #paintTogether(
    frame: Frame,
    size: number,
    hinted: readonly number[],
    seen: ReadonlySet<number> | undefined,
    follows: boolean,
  ): void {
    const { ctx } = frame;
    const { maze } = this.world;
    const camera = this.#camera;
    const state = this.#state;
    const hunter = this.#glide(frame);
    if (camera.follow(frame, maze, hunter, size)) frame.again();
    const scene = this.#scene(seen);
    ctx.save();
    camera.useTiles(frame);
    this.#paintGround(frame, scene, hinted);
    layCoins(frame, scene, this.#centre, 1);
    const near = (tile: number): boolean => tilesApart(maze.cols, tile, state.at) <= SIGHT + 1;
    paintMonsters(frame, { ...scene, shows: (tile) => !seen || near(tile) });
    if (seen) this.#paintFog(frame, seen, hunter);
    this.#paintHunter(frame, hunter, 1.25 * scene.scale);
    ctx.restore();
    if (!follows) return;
    const goals = state.coins.length ? state.coins : [maze.exit];
    const dots = goals.map((tile): [Point, string] => [
      this.#centre(tile),
      state.coins.length ? '#ffd23f' : '#ff5fae',
    ]);
    paintMinimap(frame, (this.#map ??= mapPicture(maze, seen)), camera, hunter, dots);
  }

  #scene(seen?: ReadonlySet<number>): Scene {
    const inView = this.#inView();
    const { size } = this.#camera;
    return {
      state: this.#state,
      change: this.#change,
      centre: this.#centre,
      shows: (tile) => seen?.has(tile) ?? inView(tile),
      spun: this.#spun,
      scale: size < 12 ? 1.9 : size < 24 ? 1.25 : 1,
    };
  }

  #inView(): (tile: number) => boolean {
    const { cols } = this.world.maze;
    const [left, top, right, bottom] = tilesIn(this.world.maze, inset(this.#camera, -1));
    return (tile) =>
      tile % cols >= left && tile % cols < right && tile >= top * cols && tile < bottom * cols;
  }

  #paintGround(frame: Frame, scene: Scene, hinted: readonly number[]): void {
    this.#backdrop.paint(frame, this.#camera);
    this.#paintTrail(frame, this.#inView(), scene.scale);
    hinted.forEach((tile, n) => {
      const { x, y } = this.#centre(tile);
      const radius = (0.27 - n * 0.03) * scene.scale;
      fillCircle(frame.ctx, x, y, radius + 0.07, '#fff');
      fillCircle(frame.ctx, x, y, radius, '#2451e6');
    });
    paintThings(frame, scene);
  }

  readonly #centre = (tile: number): Point => middleOf(this.world.maze, tile);

  #glide(frame: Frame): Point {
    const { at, kind } = this.#change;
    const t = frame.progress(at, STEP_MS);
    const to = this.#centre(this.#state.at);
    const { x, y } = (this.#shown = between(this.#from ?? to, to, easeOut(t)));
    const lunge =
      kind === 'move' && this.#state.happened === 'bite' ? Math.sin(t * Math.PI) * 0.5 : 0;
    return { x: x + DX[this.#facing] * lunge, y: y + DY[this.#facing] * lunge };
  }

  /** Coins glint through the fog, and the hunter holds a torch against it. */
  #paintFog({ ctx }: Frame, seen: ReadonlySet<number>, hunter: Point): void {
    const { maze, level } = this.world;
    const state = this.#state;
    const clouds = (this.#clouds ??= cloudPicture(maze, LEVEL_SCENERY[level - 1][0]));
    const fog = this.#fog.get([this.#change], (old) => fogPicture(state, seen, clouds, old));
    ctx.drawImage(fog, 0, 0, maze.cols, maze.rows);
    for (const coin of state.coins.filter((tile) => !seen.has(tile))) {
      paintGlow(ctx, this.#centre(coin), 0.9, '#ffd23f66');
      paintFigure(ctx, STAR, this.#centre(coin), 0.7);
    }
    paintGlow(ctx, hunter, SIGHT + 1.5, '#ffb34755');
    paintFigure(ctx, TORCH, { x: hunter.x - 0.42, y: hunter.y - 0.2 }, 0.75, 1, -0.2);
  }

  #paintTrail({ ctx }: Frame, inView: (tile: number) => boolean, scale: number): void {
    const { maze } = this.world;
    const [left, top, right, bottom] = tilesIn(maze, this.#camera);
    const { visits } = this.#trail;
    const dot = (tile: number): void => {
      const count = visits.get(tile);
      if (!count || !inView(tile)) return;
      const { x, y } = this.#centre(tile);
      fillRound(
        ctx,
        inset({ x, y, width: 0, height: 0 }, -0.11 * scale),
        count > 1 ? 0 : 1,
        count > 1 ? '#9a8f8a' : '#f08a3c',
      );
    };
    // Whichever is fewer: the tiles walked, or the tiles in view.
    if (visits.size < (right - left) * (bottom - top)) for (const tile of visits.keys()) dot(tile);
    else
      for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) dot(y * maze.cols + x);
  }

  #paintHunter(frame: Frame, at: Point, size: number): void {
    const { ctx } = frame;
    const { hearts, coins, happened } = this.#state;
    const { previous, kind, at: since } = this.#change;
    const walk = kind === 'start' ? 0 : this.#strides + frame.progress(since, STEP_MS);
    const above = (lift: number): Point => ({ x: at.x, y: at.y - size * lift });
    if (kind === 'move' && happened === 'stun') {
      const t = frame.progress(since, 500);
      ctx.globalAlpha = 0.6 * (1 - t);
      fillCircle(ctx, at.x, at.y, easeOut(t) * 8, '#fff27a');
    }
    ctx.globalAlpha = hearts ? 1 : 0.5;
    paintHunter(ctx, above(0.08), size, this.#facing, walk);
    ctx.globalAlpha = 1;
    if (this.world.level && statusOf(this.#state) === 'won') {
      const t = easeOut(frame.progress(since, 600));
      fillCircle(ctx, at.x, above(t * 1.2).y, t * size * 0.85, '#fff27a99');
      paintFigure(ctx, GEM, above(t * 1.2), size * 1.2);
    } else if (!coins.length && this.world.maze.coins.length) {
      const grown = happened === 'key' ? easeOut(frame.progress(since, 600)) : 1;
      const key = { x: at.x + size * 0.36, y: at.y - size * (0.9 - grown) };
      paintFigure(ctx, KEY, key, size * (1.4 - 0.9 * grown), 1, -0.8);
    }
    if (kind === 'move' && hearts !== previous.hearts) {
      const t = frame.progress(since, 700);
      ctx.globalAlpha = 1 - t * t;
      paintFigure(ctx, HEART, above(hearts < previous.hearts ? 0.5 + t : 1.5 - t), 0.7);
    }
  }
}
