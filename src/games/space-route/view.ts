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
import type { Frame, Layers } from '../../shell/canvas/frame.js';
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

function paintCentre({ ctx }: Frame, dots: Lattice, state: State): void {
  const open = !monstersLeft(state).length;
  paintFigure(ctx, centre(open), dots.centre(state.station.centre), dots.size * 0.88);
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
    layers.part(around(walked, size * 0.65), (frame) => this.#paintRoute(frame, dots, scene));
    layers.still(
      [station, left.join(), endOf(state) === station.centre, target, lost.join()],
      (frame) => {
        const putWild = this.#wild.on(frame, size * 0.72);
        for (const dot of left) putWild(WILD[station.monsters.indexOf(dot) % 3], dots.centre(dot));
        if (endOf(state) !== station.centre) paintCentre(frame, dots, state);
        if (target !== undefined) paintRing(frame, dots, target, '#fff', []);
        for (const dot of lost)
          if (dot >= 0) paintRing(frame, dots, dot, '#ff6b6b', [size * 0.1, size * 0.135]);
      },
    );
  }

  /** The beam, and all that is on it. */
  #paintRoute(frame: Frame, dots: Lattice, { state, from, at, ms = STEP_MS }: Scene): void {
    const { ctx } = frame;
    const { station, route } = state;
    const { size } = dots;
    const end = endOf(state);
    const t = from === undefined ? 1 : easeOut(frame.progress(at, Math.min(ms, STEP_MS)));
    const tip = between(dots.centre(from ?? end), dots.centre(end), t);
    const grew = from !== undefined && route.includes(from);
    const points = [...route.slice(0, grew ? -1 : undefined).map(dots.centre), tip];
    const won = end === station.centre && !monstersLeft(state).length;
    line(ctx, points, size * 0.36, won ? '#4cf0a044' : '#ffe06633');
    line(ctx, points, size * 0.17, won ? '#4cf0a0' : BEAM);
    line(ctx, points, size * 0.05, '#fff');

    // On a win the monsters jump for joy, one after another along the route.
    const cheer = won && grew ? frame.progress(at, 1400) * (route.length + 6) : 0;
    const putMet = this.#met.on(frame, size * 0.52);
    for (const [n, dot] of station.monsters.entries()) {
      if (!route.includes(dot)) continue;
      const { x, y } = dots.centre(dot);
      const pop = dot === end && grew ? easeBack(frame.progress(at, 250)) : 1;
      const jump = (cheer - route.indexOf(dot)) / 6;
      const lift = jump > 0 && jump < 1 ? Math.sin(jump * Math.PI) * size * 0.3 : 0;
      fillCircle(ctx, x, y, size * 0.3 * pop, '#fff');
      putMet(MET[n % 3], { x, y: y - lift }, lerp(1.4, 1, pop));
    }
    paintFigure(ctx, SHIP, dots.centre(station.ship), size * 0.92);
    if (end === station.centre) paintCentre(frame, dots, state);
    if (route.length > 1 || t < 1) {
      // He steps aside for whoever is on the dot.
      const shared = end === station.centre || station.monsters.includes(end) ? t * size * 0.2 : 0;
      paintFigure(ctx, ASTRONAUT, { x: tip.x - shared, y: tip.y - shared }, size * 0.5);
    }
  }
}
