import {
  centreOf,
  contains,
  fillRound,
  inset,
  label,
  sprite,
  type Area,
  type Point,
} from '../../shell/canvas/draw.js';
import { paintFigure, type Shape } from '../../shell/canvas/figure.js';
import { Memo } from '../../shell/canvas/memo.js';
import { isUnderWay, type Frame, type Layers, type Painting } from '../../shell/canvas/frame.js';
import { Stamps } from '../../shell/canvas/stamps.js';
import { FONT, ON_ACCENT } from '../../ui/tokens.js';
import { FLAG, HOME_FLAG, TICK, TOWNS } from './art.js';
import { layBehindVan, layGrowing, layVan, type PaintRoad } from './driving.js';
import { paintLand, strokeRoad } from './land.js';
import { layoutOf, type Layout } from './layout.js';
import { least, type Atlas } from './logic/atlas.js';
import { apart } from './logic/geometry.js';
import { BESIDE, beside, focusOf, signsFor, type Scene } from './scene.js';
import { overlaps, roadsAt, textSize, townBox, type Signs } from './signs.js';

const INK = {
  driven: '#e5402f',
  built: '#4b4f66',
  deepRed: '#b8272f',
  noted: '#2f6fe0',
  forward: '#fbeec8',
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

const RING: Shape[] = [
  [ON_ACCENT, 0, 13, 58, 35],
  [INK.lit, 0, 13, 56, 33],
];

/** Among faint roads, those that matter must stand out however small the towns are. */
const gaugeOf = ({ signs, size }: Layout): number => (signs ? size : Math.max(size, 42));

function paintUsed(
  ctx: CanvasRenderingContext2D,
  points: readonly Point[],
  gauge: number,
  planned = false,
): void {
  strokeRoad(ctx, points, '#fff', gauge * 0.19);
  strokeRoad(ctx, points, planned ? INK.built : INK.driven, gauge * 0.145);
  strokeRoad(ctx, points, '#fff', gauge * 0.022, [gauge * 0.08, gauge * 0.1]);
}

/** The roads that stand out from the land, but for one that is still `growing`. */
function paintRoads(
  { ctx }: Frame,
  scene: Scene,
  layout: Layout,
  signs: Signs,
  growing?: number,
): void {
  const { atlas, planned } = scene;
  const { roads } = layout;
  const gauge = gaugeOf(layout);
  for (const road of layout.signs ? [] : roadsAt(atlas, focusOf(scene))) {
    strokeRoad(ctx, roads[road], INK.name, gauge * 0.14);
    strokeRoad(ctx, roads[road], INK.forward, gauge * 0.095);
  }
  for (const road of scene.lit ?? []) {
    strokeRoad(ctx, roads[road], ON_ACCENT, gauge * 0.26);
    strokeRoad(ctx, roads[road], INK.lit, gauge * 0.22);
  }
  // Of the many roads that Prim's method may choose from, only those with signs stand out.
  const noted = scene.noted?.filter((road) => !planned || signs.has(road));
  for (const road of noted ?? [])
    strokeRoad(ctx, roads[road], INK.noted, gauge * (layout.signs ? 0.08 : 0.06));
  for (const road of new Set(scene.used))
    if (road !== growing) paintUsed(ctx, roads[road], gauge, planned);
}

/** Paints the moving parts of a map between a picture of the land and one of its towns and signs. */
export class MapView {
  readonly #layout = new Memo<Layout>();
  readonly #land = new Memo<HTMLCanvasElement>();
  readonly #towns = new Memo<HTMLCanvasElement>();
  readonly #signs = new Memo<Signs>();
  readonly #stamps = new Stamps();

  layout(area: Area, atlas: Atlas, crowd?: number): Layout {
    return this.#layout.get([area.width, area.height, atlas, crowd], () =>
      layoutOf(area, atlas, crowd),
    );
  }

  /** The signs that are on show. */
  signs(area: Area, scene: Scene): Signs {
    const layout = this.layout(area, scene.atlas, scene.crowd);
    const { lit, used, noted, crossed, badges, flag, home } = scene;
    const key = JSON.stringify([focusOf(scene), lit, used, noted, crossed, badges, flag, home]);
    return layout.signs ?? this.#signs.get([layout, key], () => signsFor(layout, scene));
  }

  paint(layers: Layers, scene: Scene): void {
    const { atlas, planned = false } = scene;
    const layout = this.layout(layers, atlas, scene.crowd);
    const { size, roads, towns } = layout;
    const signs = this.signs(layers, scene);
    const growing = isUnderWay(layers, scene.growing?.at, scene.growing?.ms ?? 0)
      ? scene.growing
      : undefined;
    const copy = (frame: Frame, memo: Memo<HTMLCanvasElement>, paint: Painting): void => {
      const { ratio, palette } = frame;
      const picture = memo.get([layout, ratio, palette, planned], (old) =>
        sprite(frame, (ctx) => paint({ ...frame, ctx }), old),
      );
      frame.ctx.drawImage(picture, 0, 0, picture.width / ratio, picture.height / ratio);
    };
    const drive = growing && {
      ...growing,
      points:
        atlas.roads[growing.road].a === growing.from
          ? roads[growing.road]
          : [...roads[growing.road]].reverse(),
    };
    const drawnOut = drive && !drive.again && scene.used?.includes(drive.road) ? drive : undefined;

    const { lit, noted, used, ringed, crossed, flag, home, ticked, badges } = scene;
    const paved = used?.filter((road) => road !== drawnOut?.road);
    const onLand = JSON.stringify([planned, lit, noted, [...new Set(paved)]]);
    layers.still([layout, signs, onLand], (frame) => {
      copy(frame, this.#land, (layer) => paintLand(layer, layout, planned));
      paintRoads(frame, scene, layout, signs, drawnOut?.road);
    });
    if (drawnOut) {
      const gauge = gaugeOf(layout);
      const paint: PaintRoad = (ctx, points) => paintUsed(ctx, points, gauge, planned);
      if (scene.van === undefined) layGrowing(layers, drawnOut, gauge * 0.15, paint);
      else layBehindVan(layers, drawnOut, size, gauge * 0.15, paint);
    }
    const marks = JSON.stringify([planned, ringed, crossed, flag, home, ticked, badges]);
    layers.still([layout, signs, marks], (frame) => {
      for (const town of ringed ?? []) paintFigure(frame.ctx, RING, towns[town], size);
      copy(frame, this.#towns, (layer) => paintTowns(layer, atlas, layout));
      if (!layout.signs) paintSigns(frame, atlas, layout, signs, scene);
      this.#paintMarks(frame, scene, layout, signs);
    });
    if (scene.van === undefined) return;
    const stop = towns[scene.van];
    const facing = scene.growing && towns[scene.growing.from].x > stop.x ? -1 : 1;
    layVan(layers, stop, size, facing, drive);
  }

  #paintMarks(frame: Frame, scene: Scene, layout: Layout, signs: Signs): void {
    const { size } = layout;
    const stamp = this.#stamps.on(frame, size * 0.55);
    for (const sign of (scene.crossed ?? []).flatMap((road) => signs.get(road) ?? []))
      paintPill(frame, '✕', centreOf(sign), textSize(size), INK.deepRed, INK.sign);
    if (scene.flag !== undefined) stamp(FLAG, beside(layout, scene.flag, BESIDE.flag));
    if (scene.home !== undefined) stamp(HOME_FLAG, beside(layout, scene.home, BESIDE.flag));
    for (const town of scene.ticked ?? []) {
      const wouldCoverName = scene.atlas.names[town].length > 1;
      stamp(TICK, beside(layout, town, wouldCoverName ? BESIDE.highTick : BESIDE.tick), 0.55);
    }
    scene.badges?.forEach((text, town) => {
      const at = beside(layout, town, BESIDE.badge);
      if (text) paintPill(frame, text, at, textSize(size), '#1f55bd', INK.sign);
    });
  }
}

function paintSigns(
  frame: Frame,
  atlas: Atlas,
  { roads, towns, size }: Layout,
  signs: Signs,
  { used = [], planned }: Partial<Scene> = {},
): void {
  // A sign that had to stand beside its road has a post on it.
  signs.forEach((sign, road) => {
    const foot = least(roads[road], (point) => apart(point, centreOf(sign)));
    const isOnTown = towns.some((at) => overlaps(sign, townBox(at, size)));
    if (isOnTown || contains(sign, foot)) return;
    strokeRoad(frame.ctx, [centreOf(sign), foot], INK.sign, 4);
    strokeRoad(frame.ctx, [centreOf(sign), foot], ON_ACCENT, 2);
  });
  signs.forEach((sign, road) => {
    const text = String(atlas.roads[road].length);
    const [fill, ink] = used.includes(road)
      ? [planned ? INK.built : INK.deepRed, INK.sign]
      : [INK.sign, ON_ACCENT];
    paintPill(frame, text, centreOf(sign), textSize(size), fill, ink, sign.width);
  });
}

function paintTowns(frame: Frame, atlas: Atlas, layout: Layout): void {
  const { size, towns, names, signs } = layout;
  const figures = frame.palette.dark ? TOWNS.night : TOWNS.day;
  towns.forEach((at, town) => paintFigure(frame.ctx, figures[town % figures.length], at, size));
  names.forEach((pill, town) =>
    paintPill(
      frame,
      atlas.names[town],
      centreOf(pill),
      textSize(size),
      INK.name,
      INK.sign,
      pill.width,
    ),
  );
  if (signs) paintSigns(frame, atlas, layout, signs);
}
