import { Random } from '../../core/random.js';
import { between } from '../../shell/canvas/between.js';
import {
  around,
  easeBack,
  easeOut,
  fillCircle,
  fillRound,
  fitLattice,
  inset,
  lerp,
  TAU,
  type Area,
  type Lattice,
  type Point,
} from '../../shell/canvas/draw.js';
import { paintFigure } from '../../shell/canvas/figure.js';
import type { Frame, Layers, Painting, Pose } from '../../shell/canvas/frame.js';
import { Stamps } from '../../shell/canvas/stamps.js';
import { ASTRONAUT, centre, MET, SHIP, WILD } from './art.js';
import type { Station } from './logic/station.js';
import { endOf, monstersLeft, type State } from './rules.js';

type Context = CanvasRenderingContext2D;

export interface Scene {
  state: State;
  /** The dot where the route ended a step earlier, if it was next door; when; and for how long. */
  from?: number;
  at: number;
  ms?: number;
  /** A dot to go to, and dots that are cut off. */
  target?: number;
  lost?: readonly number[];
}

const STEP_MS = 130;
const BEAM = '#ffe066';

export function dotsOn(area: Area, { size }: Station): Lattice {
  return fitLattice(area, size, size, 6);
}

function line(ctx: Context, points: Point[], width: number, colour: string): void {
  ctx.beginPath();
  for (const { x, y } of points) ctx.lineTo(x, y);
  ctx.lineCap = ctx.lineJoin = 'round';
  ctx.lineWidth = width;
  ctx.strokeStyle = colour;
  ctx.stroke();
}

function paintSky(ctx: Context, { width, height, palette }: Frame): void {
  const sky = ctx.createLinearGradient(0, 0, width, height);
  sky.addColorStop(0, palette.dark ? '#0c0b26' : '#1d2260');
  sky.addColorStop(1, palette.dark ? '#241348' : '#43277a');
  fillRound(ctx, { x: 0, y: 0, width, height }, 16, sky);
  const random = new Random(1);
  for (let n = 0; n < (width * height) / 2500; n++) {
    fillCircle(ctx, random.next() * width, random.next() * height, 0.4 + random.next(), '#fff9');
  }
  const radius = Math.min(width, height) * 0.3;
  fillCircle(ctx, width, height, radius * 1.08, '#9db4ff14');
  fillCircle(ctx, width, height, radius, '#9db4ff22');
}

/** A pane of dark glass that keeps the scenery from being taken for corridors. */
function paintHull(ctx: Context, dots: Lattice): void {
  fillRound(ctx, inset(dots, -4), 26, '#0d0c33b0');
  ctx.lineWidth = 3;
  ctx.strokeStyle = '#8496e8';
  ctx.stroke();
}

function paintCorridors(ctx: Context, dots: Lattice, { links }: Station): void {
  const layer = (width: number, radius: number, colour: string): void =>
    links.forEach((to, dot) => {
      const { x, y } = dots.centre(dot);
      for (const next of to) line(ctx, [dot, next].map(dots.centre), dots.size * width, colour);
      if (to.length) fillCircle(ctx, x, y, dots.size * radius, colour);
    });
  layer(0.22, 0.2, '#8496e8');
  layer(0.15, 0.165, '#3c4799');
  layer(0.001, 0.06, '#8496e8');
}

const isWon = (state: State): boolean =>
  endOf(state) === state.station.centre && !monstersLeft(state).length;

/** Where the beam ends, `t` of the way through a step. */
function tipOf(dots: Lattice, { state, from }: Scene, t: number): Point {
  return between(dots.centre(from ?? endOf(state)), dots.centre(endOf(state)), easeOut(t));
}

const stepMs = ({ from, ms = STEP_MS }: Scene): number =>
  from === undefined ? 0 : Math.min(ms, STEP_MS);

function paintBeam(frame: Frame, dots: Lattice, scene: Scene): void {
  const { state, from, at } = scene;
  const tip = tipOf(dots, scene, stepMs(scene) ? frame.progress(at, stepMs(scene)) : 1);
  const grew = from !== undefined && state.route.includes(from);
  const points = [...state.route.slice(0, grew ? -1 : undefined).map(dots.centre), tip];
  const won = isWon(state);
  line(frame.ctx, points, dots.size * 0.36, won ? '#4cf0a044' : '#ffe06633');
  line(frame.ctx, points, dots.size * 0.17, won ? '#4cf0a0' : BEAM);
  line(frame.ctx, points, dots.size * 0.05, '#fff');
}

/** He steps aside for whoever is on the dot, and is not seen in the ship. */
function layAstronaut(layers: Layers, dots: Lattice, scene: Scene): void {
  const { station, route } = scene.state;
  const end = endOf(scene.state);
  const aside = end === station.centre || station.monsters.includes(end) ? dots.size * 0.2 : 0;
  const placeAt = (t: number): Point => {
    const { x, y } = tipOf(dots, scene, t);
    return { x: x - aside * easeOut(t), y: y - aside * easeOut(t) };
  };
  const rest = placeAt(1);
  const pose = (t: number): Pose => ({
    x: placeAt(t).x - rest.x,
    y: placeAt(t).y - rest.y,
    opacity: Number(route.length > 1 || t < 1),
  });
  layers.posed(
    around([rest], dots.size * 0.28),
    { at: scene.at, ms: stepMs(scene), pose },
    ({ ctx }) => paintFigure(ctx, ASTRONAUT, rest, dots.size * 0.5),
  );
}

function paintRing(
  { ctx }: Frame,
  dots: Lattice,
  dot: number,
  colour: string,
  dash: number[],
): void {
  const { x, y } = dots.centre(dot);
  ctx.beginPath();
  ctx.arc(x, y, dots.size * 0.45, 0, TAU);
  ctx.setLineDash(dash);
  ctx.lineWidth = dots.size * 0.06;
  ctx.strokeStyle = colour;
  ctx.stroke();
}

export class View {
  readonly #wild = new Stamps();
  readonly #met = new Stamps();

  paint(layers: Layers, scene: Scene): void {
    const { state, from, target, lost = [] } = scene;
    const { station, route } = state;
    const dots = dotsOn(layers, station);
    const { size } = dots;
    const left = monstersLeft(state);
    layers.still([station], (frame) => {
      if (frame.placed) paintHull(frame.ctx, dots);
      else paintSky(frame.ctx, frame);
      paintCorridors(frame.ctx, dots, station);
    });
    const walked = [...route, from ?? station.ship].map(dots.centre);
    layers.part(around(walked, size * 0.2), (frame) => paintBeam(frame, dots, scene));
    this.#layMet(layers, dots, scene);
    layers.still([station, left.join()], (frame) => {
      const putWild = this.#wild.on(frame, size * 0.72);
      for (const dot of left) putWild(WILD[station.monsters.indexOf(dot) % 3], dots.centre(dot));
      paintFigure(frame.ctx, centre(!left.length), dots.centre(station.centre), size * 0.88);
    });
    layAstronaut(layers, dots, scene);
    const ring = (dot: number, colour: string, dash: number[]): void =>
      layers.part(dots.rect(dot), (frame) => paintRing(frame, dots, dot, colour, dash));
    if (target !== undefined) ring(target, '#fff', []);
    for (const dot of lost) if (dot >= 0) ring(dot, '#ff6b6b', [size * 0.1, size * 0.135]);
  }

  /** One that has just been met pops. On a win they jump for joy, one after another along the route. */
  #layMet(layers: Layers, dots: Lattice, { state, from, at }: Scene): void {
    const { station, route } = state;
    const { size } = dots;
    const grew = from !== undefined && route.includes(from);
    const cheering = grew && isWon(state);
    const met = station.monsters.filter((dot) => route.includes(dot));
    const popping = met.filter((dot) => grew && dot === endOf(state));
    const paintDisc = ({ ctx }: Frame, { x, y }: Point): void =>
      fillCircle(ctx, x, y, size * 0.3, '#fff');
    const paintMonster = (frame: Frame, dot: number, place: Point): void =>
      this.#met.on(frame, size * 0.52)(MET[station.monsters.indexOf(dot) % 3], place);
    const settled = met.filter((dot) => !popping.includes(dot));
    layers.part(around([station.ship, ...settled].map(dots.centre), size * 0.6), (frame) => {
      const cheer = cheering ? frame.progress(at, 1400) * (route.length + 6) : 0;
      for (const dot of settled) {
        const { x, y } = dots.centre(dot);
        const jump = (cheer - route.indexOf(dot)) / 6;
        const lift = jump > 0 && jump < 1 ? Math.sin(jump * Math.PI) * size * 0.3 : 0;
        paintDisc(frame, { x, y });
        paintMonster(frame, dot, { x, y: y - lift });
      }
      paintFigure(frame.ctx, SHIP, dots.centre(station.ship), size * 0.92);
    });
    for (const dot of popping) {
      const place = dots.centre(dot);
      const pop = (scale: (t: number) => number, paint: Painting): void =>
        layers.posed(
          around([place], size * 0.31),
          { at, ms: 250, pose: (t) => ({ scaleX: scale(easeBack(t)) }) },
          paint,
        );
      pop(
        (t) => t,
        (frame) => paintDisc(frame, place),
      );
      pop(
        (t) => lerp(1.4, 1, t),
        (frame) => paintMonster(frame, dot, place),
      );
    }
  }
}
