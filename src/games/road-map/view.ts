import {
  centreOf,
  easeInOut,
  fillRound,
  inset,
  label,
  sprite,
  type Area,
  type Point,
} from '../../shell/canvas/draw.js';
import { paintFigure } from '../../shell/canvas/figure.js';
import { Memo } from '../../shell/canvas/memo.js';
import type { Frame } from '../../shell/canvas/stage.js';
import { Stamps } from '../../shell/canvas/stamps.js';
import { FONT, ON_ACCENT } from '../../ui/tokens.js';
import { FLAG, HOME_FLAG, TICK, TOWNS, VAN } from './art.js';
import { paintLand, strokeRoad } from './land.js';
import { layoutOf, type Layout } from './layout.js';
import type { Atlas } from './logic/atlas.js';
import { along } from './logic/geometry.js';

export interface Scene {
  atlas: Atlas;
  /** Roads are tracks until they are built. */
  planned?: boolean;
  /** How many towns to leave room for, where that is not how many there are. */
  crowd?: number;
  /** Roads that are driven or built, those that a search has noted, and those in the spotlight. */
  used?: readonly number[];
  noted?: readonly number[];
  lit?: readonly number[];
  crossed?: readonly number[];
  /** Towns. */
  ringed?: readonly number[];
  ticked?: readonly number[];
  badges?: readonly (string | undefined)[];
  van?: number;
  flag?: number;
  home?: number;
  /** The road that grows now, from the town at one end. The van drives it. */
  growing?: { road: number; from: number; at: number; ms: number; again?: boolean };
}

const INK = {
  driven: '#e5402f',
  built: '#4b4f66',
  noted: '#2f6fe0',
  lit: '#ffe14d',
  sign: '#fffdf8',
  name: '#4a2f18',
};

function paintPill(
  { ctx, width: room }: Frame,
  text: string,
  at: Point,
  size: number,
  fill: string,
  ink: string,
  widest = Infinity,
): void {
  ctx.font = `700 ${size}px ${FONT}`;
  const width = Math.min(widest, Math.max(size * 1.5, ctx.measureText(text).width + size * 0.7));
  const x = Math.max(3, Math.min(room - width - 3, at.x - width / 2));
  const pill = { x, y: at.y - size * 0.72, width, height: size * 1.44 };
  fillRound(ctx, inset(pill, -1.5), size, ink === INK.sign ? INK.sign : ON_ACCENT);
  fillRound(ctx, pill, size, fill);
  label(ctx, text, centreOf(pill), size, ink, width - size * 0.4);
}

/** Paints the moving parts of a map between a picture of the land and one of its towns and signs. */
export class MapView {
  readonly #layout = new Memo<Layout>();
  readonly #land = new Memo<HTMLCanvasElement>();
  readonly #towns = new Memo<HTMLCanvasElement>();
  readonly #stamps = new Stamps();

  layout(area: Area, atlas: Atlas, crowd?: number): Layout {
    return this.#layout.get([area.width, area.height, atlas, crowd], () =>
      layoutOf(area, atlas, crowd),
    );
  }

  paint(frame: Frame, scene: Scene): void {
    const { ctx, ratio, palette } = frame;
    const { atlas, planned = false, growing } = scene;
    const layout = this.layout(frame, atlas, scene.crowd);
    const { size, roads, towns } = layout;
    const copy = (memo: Memo<HTMLCanvasElement>, paint: (layer: Frame) => void): void => {
      const picture = memo.get([layout, ratio, palette, planned], (old) =>
        sprite(frame, (ctx) => paint({ ...frame, ctx }), old),
      );
      ctx.drawImage(picture, 0, 0, picture.width / ratio, picture.height / ratio);
    };
    copy(this.#land, (layer) => paintLand(layer, layout, planned));

    const grown = growing ? easeInOut(frame.progress(growing.at, growing.ms)) : 1;
    const stretch = growing
      ? stretchOf(roads[growing.road], atlas.roads[growing.road].a !== growing.from, grown)
      : [];
    for (const road of scene.lit ?? []) {
      strokeRoad(ctx, roads[road], ON_ACCENT, size * 0.26);
      strokeRoad(ctx, roads[road], INK.lit, size * 0.22);
    }
    for (const road of scene.noted ?? []) strokeRoad(ctx, roads[road], INK.noted, size * 0.08);
    for (const road of new Set(scene.used)) {
      const points = road === growing?.road && !growing.again ? stretch : roads[road];
      strokeRoad(ctx, points, '#fff', size * 0.19);
      strokeRoad(ctx, points, planned ? INK.built : INK.driven, size * 0.145);
      strokeRoad(ctx, points, '#fff', size * 0.022, [size * 0.08, size * 0.1]);
    }
    for (const town of scene.ringed ?? []) {
      paintFigure(
        ctx,
        [
          [ON_ACCENT, 0, 13, 58, 35],
          [INK.lit, 0, 13, 56, 33],
        ],
        towns[town],
        size,
      );
    }
    copy(this.#towns, (layer) => paintTowns(layer, atlas, layout));
    this.#paintMarks(frame, scene, layout);
    if (scene.van === undefined) return;
    const at = grown < 1 ? stretch[stretch.length - 1] : towns[scene.van];
    const facing = growing && towns[growing.from].x > towns[scene.van].x ? -1 : 1;
    paintFigure(ctx, VAN, { x: at.x, y: at.y - size * 0.02 }, size * 0.66, facing);
  }

  #paintMarks(frame: Frame, scene: Scene, { size, towns, signs }: Layout): void {
    const stamp = this.#stamps.on(frame, size * 0.55);
    const beside = (town: number, x: number, y: number): Point => ({
      x: towns[town].x + size * x,
      y: towns[town].y + size * y,
    });
    for (const road of scene.crossed ?? [])
      paintPill(frame, '✕', signs[road], textSize(size), '#b8272f', INK.sign);
    if (scene.flag !== undefined) stamp(FLAG, beside(scene.flag, 0.4, -0.3));
    if (scene.home !== undefined) stamp(HOME_FLAG, beside(scene.home, 0.4, -0.3));
    for (const town of scene.ticked ?? []) stamp(TICK, beside(town, 0.36, 0.3), 0.55);
    scene.badges?.forEach((text, town) => {
      if (text)
        paintPill(frame, text, beside(town, -0.2, -0.42), textSize(size), '#1f55bd', INK.sign);
    });
  }
}

function textSize(size: number): number {
  return Math.max(12, size * 0.2);
}

/** The first part of a road, from one end or the other. */
function stretchOf(road: readonly Point[], backwards: boolean, share: number): Point[] {
  const points = backwards ? [...road].reverse() : road;
  const reach = share * (points.length - 1);
  const whole = Math.floor(reach);
  return [
    ...points.slice(0, whole + 1),
    along(points[whole], points[Math.ceil(reach)], reach - whole),
  ];
}

function paintTowns(frame: Frame, { names, roads }: Atlas, { size, towns, signs }: Layout): void {
  const figures = frame.palette.dark ? TOWNS.night : TOWNS.day;
  towns.forEach((at, town) => paintFigure(frame.ctx, figures[town % figures.length], at, size));
  towns.forEach(({ x, y }, town) =>
    paintPill(
      frame,
      names[town],
      { x, y: y + size * 0.42 },
      textSize(size),
      INK.name,
      INK.sign,
      size * 1.9,
    ),
  );
  signs.forEach((at, road) =>
    paintPill(frame, String(roads[road].length), at, textSize(size), INK.sign, ON_ACCENT),
  );
}
