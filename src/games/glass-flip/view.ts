import { range } from '../../core/grid.js';
import {
  around,
  centreOf,
  easeInOut,
  easeOut,
  fillCircle,
  fillRound,
  label,
  sprite,
  TAU,
  type Point,
} from '../../shell/canvas/draw.js';
import { paintFigure, type Shape } from '../../shell/canvas/figure.js';
import { Memo } from '../../shell/canvas/memo.js';
import { isUnderWay, type Frame, type Layers, type Pose } from '../../shell/canvas/frame.js';
import { layThings } from '../../shell/canvas/things.js';
import { ON_ACCENT } from '../../ui/tokens.js';
import { layoutOf, type Layout } from './layout.js';
import type { Table } from './logic/table.js';

type Context = CanvasRenderingContext2D;

export interface Scene {
  table: Table;
  /** When each picked glass was lifted. */
  lifted: ReadonlyMap<number, number>;
  /** When each glass that has just been turned began to turn. */
  turning: ReadonlyMap<number, number>;
}

const OUTLINE = 'M-22-46C-34-12-22 7-3 13V38Q-6 43-22 46Q0 53 22 46Q6 43 3 38V13C22 7 34-12 22-46z';
const BOWL = 'M-20-45C-31-12-20 5 0 10C20 5 31-12 20-45z';

function glassOf(edge: string, bowl: string, deep: string): Shape[] {
  return [
    [edge, OUTLINE],
    [bowl, BOWL],
    [deep, 'M20-45C31-12 20 5 0 10C13 0 19-16 12-45zM-14 46Q0 50 14 46L0 42z'],
    [edge, 0, -46, 22, 5],
    [deep, 0, -46, 19.5, 3.2],
    ['#fff', 'M-15-35Q-23-14-11 0Q-17-16-11-34z'],
    ['#fff', 13, -31, 1.8],
  ];
}

/** Upright glasses are clear, and those upside down golden, so that progress shows at a glance. */
const GLASSES = [
  glassOf('#e8f8ff', '#8ccbee', '#64aedb'),
  glassOf('#fff3c9', '#ffcb45', '#eda91c'),
];
const WOOD = { top: '#d9a066', edge: '#9a6234' };

function paintFurniture(
  ctx: Context,
  { width, height }: Layers,
  { places, cols, round }: Layout,
): void {
  if (round) {
    const [{ width: wide, height: tall }] = places;
    const oval = (drop: number, grow: number, fill: string): void => {
      const [rx, ry] = [round.x + wide * grow, round.y + tall * grow * 0.55];
      ctx.beginPath();
      ctx.ellipse(width / 2, height / 2 + drop, Math.max(0, rx), Math.max(0, ry), 0, 0, TAU);
      ctx.fillStyle = fill;
      ctx.fill();
    };
    oval(tall * 0.15 + 7, 0.56, '#6b4020');
    oval(tall * 0.15, 0.56, WOOD.edge);
    oval(tall * 0.15, 0.44, '#7d4d2a');
    oval(tall * 0.1, -0.9, '#8a5730');
    return;
  }
  places.forEach(({ y, height: tall }, glass) => {
    if (glass % cols) return;
    const x = Math.max(6, places[0].x - tall * 0.15);
    const thick = Math.max(20, tall * 0.17);
    const plank = { x, y: y + tall * 0.8, width: width - 2 * x, height: thick };
    fillRound(ctx, { ...plank, y: plank.y + 5 }, 6, '#0004');
    fillRound(ctx, plank, 6, WOOD.edge);
    fillRound(ctx, { ...plank, height: thick * 0.25 }, 4, WOOD.top);
  });
}

/** What is too costly to paint in every frame. */
interface Pictures {
  layout: Layout;
  /** A glass's height. */
  size: number;
  room: HTMLCanvasElement;
  /** A glass at rest: upright, and upside down. */
  resting: HTMLCanvasElement[];
}

const LIFT_MS = 130;
const TURN_MS = 250;

/** The middle of a glass that stands at its place. */
function middleOf({ size, layout }: Pictures, glass: number): Point {
  const place = layout.places[glass];
  return { x: centreOf(place).x, y: place.y + place.height * 0.82 - size / 2 };
}

/** Its shadow and number, and the glass itself unless it is `away`, turning. */
function paintGlass(
  frame: Frame,
  scene: Scene,
  pictures: Pictures,
  glass: number,
  away: boolean,
): void {
  const { ctx, palette, ratio, snap } = frame;
  const { size, resting } = pictures;
  const { x, y } = middleOf(pictures, glass);
  const foot = y + size / 2;
  const since = scene.lifted.get(glass);
  const lift = since === undefined ? 0 : easeOut(frame.progress(since, LIFT_MS));
  const side = scene.table.down[glass];
  const at = { x, y: y - size * 0.13 * lift };
  paintFigure(ctx, [['#0004', 0, 0, 24 - 6 * lift, 3.5]], { x, y: foot }, size);
  if (lift) {
    const halo = { x: x - size * 0.34, y: at.y - size * 0.57, width: size * 0.68 };
    ctx.globalAlpha = lift * 0.3;
    fillRound(ctx, { ...halo, height: size * 1.14 }, size * 0.16, palette.accent);
    ctx.globalAlpha = lift;
    ctx.strokeStyle = palette.accent;
    ctx.lineWidth = Math.max(2, size * 0.025);
    ctx.stroke();
    ctx.globalAlpha = 1;
    paintFigure(ctx, GLASSES[side], at, size, 1, Math.PI * side + lift * 0.06);
  } else if (!away) {
    const [wide, tall] = [resting[side].width / ratio, resting[side].height / ratio];
    ctx.drawImage(resting[side], snap(x - wide / 2), snap(y - tall / 2), wide, tall);
  }
  const radius = Math.max(8, size * 0.095);
  const badge = { x, y: foot + radius * 1.15 };
  fillCircle(ctx, x, badge.y, radius, lift ? palette.accent : '#fff3dc');
  label(ctx, String(glass + 1), badge, radius * 1.3, lift ? palette.onAccent : ON_ACCENT);
}

/** It hops and turns over to show `side`, and changes colour half-way. */
function layTurning(layers: Layers, middle: Point, size: number, side: number, at: number): void {
  const area = {
    x: middle.x - size * 0.3,
    y: middle.y - size * 0.53,
    width: size * 0.6,
    height: size * 1.06,
  };
  for (const colour of [1 - side, side]) {
    const pose = (time: number): Pose => {
      const t = easeInOut(time);
      return {
        y: -size * 0.22 * Math.sin(t * Math.PI),
        turn: Math.PI * (t - 1),
        opacity: Number(colour === side ? t >= 0.5 : t < 0.7),
      };
    };
    layers.posed(area, { at, ms: TURN_MS, pose }, ({ ctx }) =>
      paintFigure(ctx, GLASSES[colour], middle, size, 1, Math.PI * side),
    );
  }
}

function paintWall(ctx: Context, { width, height, palette }: Layers): void {
  const wall = ctx.createLinearGradient(0, 0, 0, height);
  wall.addColorStop(0, palette.dark ? '#1d3552' : '#2f6491');
  wall.addColorStop(1, palette.dark ? '#14233a' : '#22466f');
  fillRound(ctx, { x: 0, y: 0, width, height }, 16, wall);
  for (let x = (width / 2) % 56; x < width; x += 56) {
    fillRound(ctx, { x: x - 14, y: 0, width: 28, height }, 0, '#ffffff08');
  }
}

function picturesOf(layers: Layers, table: Table): Pictures {
  const layout = layoutOf(layers, table);
  const size = layout.places[0].height * (layout.round ? 0.74 : 0.68);
  const box = { x: 0, y: 0, width: size * 0.6, height: size * 1.06, ratio: layers.ratio };
  const room = sprite(layers, (ctx) => {
    if (!layers.placed) paintWall(ctx, layers);
    paintFurniture(ctx, layers, layout);
  });
  const resting = GLASSES.map((shapes, side) =>
    sprite(box, (ctx) => paintFigure(ctx, shapes, centreOf(box), size, 1, Math.PI * side)),
  );
  return { layout, size, room, resting };
}

export class TableView {
  readonly #pictures = new Memo<Pictures>();

  paint(layers: Layers, scene: Scene): void {
    const { width, height, ratio, palette } = layers;
    const { lifted, table } = scene;
    const inputs = [width, height, ratio, palette, table.down.length, table.rule];
    const pictures = this.#pictures.get(inputs, () => picturesOf(layers, table));
    const { room, size } = pictures;
    const turning = new Map(
      [...scene.turning].filter(
        ([glass, at]) => isUnderWay(layers, at, TURN_MS) && !lifted.has(glass),
      ),
    );
    layThings(
      layers,
      ({ ctx }) => ctx.drawImage(room, 0, 0, room.width / ratio, room.height / ratio),
      range(table.down.length).map((glass) => ({
        sweep:
          isUnderWay(layers, lifted.get(glass), LIFT_MS) &&
          around([middleOf(pictures, glass)], size * 0.72 + 12),
        paint: (frame) => paintGlass(frame, scene, pictures, glass, turning.has(glass)),
      })),
    );
    for (const [glass, at] of turning) {
      layTurning(layers, middleOf(pictures, glass), size, table.down[glass], at);
    }
  }
}
