/** The parts of the picture that stay still. */
import { range } from '../../core/grid.js';
import { Random } from '../../core/random.js';
import { fillRound, inset, type Point } from '../../shell/canvas/draw.js';
import { paintFigure } from '../../shell/canvas/figure.js';
import type { Frame } from '../../shell/canvas/frame.js';
import { SCENERY } from './art.js';
import type { Layout } from './layout.js';
import { apart } from './logic/geometry.js';

export function strokeRoad(
  ctx: CanvasRenderingContext2D,
  points: readonly Point[],
  colour: string,
  width: number,
  dashes: number[] = [],
): void {
  ctx.beginPath();
  for (const { x, y } of points) ctx.lineTo(x, y);
  Object.assign(ctx, {
    strokeStyle: colour,
    lineWidth: width,
    lineCap: 'round',
    lineJoin: 'round',
  });
  ctx.setLineDash(dashes);
  ctx.stroke();
  ctx.setLineDash([]);
}

/** Lakes, fields, woods and sheep, wherever the roads and towns leave room. */
function paintScenery({ ctx, width, height }: Frame, { size, towns, roads }: Layout): void {
  const random = new Random('scenery');
  const taken = [
    ...towns.map((at) => ({ at, radius: size * 0.58 })),
    ...roads
      .flat()
      .filter((_, index) => index % 2)
      .map((at) => ({ at, radius: size * 0.14 })),
  ];
  const kinds = [
    [SCENERY.large, 1.25, 160, 5],
    [SCENERY.middle, 0.62, 200, 26],
    [SCENERY.small, 0.2, 90, 50],
  ] as const;
  for (const [figures, scale, tries, most] of kinds) {
    const radius = size * scale * 0.42;
    const places = range(tries).map(() => ({
      x: 12 + radius + random.next() * (width - 2 * radius - 24),
      y: 12 + radius + random.next() * (height - 2 * radius - 24),
    }));
    let count = 0;
    for (const at of places) {
      if (count === most || taken.some((other) => apart(at, other.at) < radius + other.radius))
        continue;
      taken.push({ at, radius });
      paintFigure(ctx, figures[count++ % figures.length], at, size * scale);
    }
  }
}

/** A road that is only `planned` is a track in the grass. */
function paintRoad(
  { ctx, palette }: Frame,
  points: readonly Point[],
  size: number,
  planned: boolean,
): void {
  const [edge, surface] = palette.dark ? ['#1b2238', '#a9a59c'] : ['#a3844f', '#fbeec8'];
  if (planned) {
    const dashes = [size * 0.04, size * 0.11];
    strokeRoad(ctx, points, palette.dark ? '#d9cfb4' : '#7a5a2e', size * 0.055, dashes);
  } else {
    strokeRoad(ctx, points, edge, size * 0.16);
    strokeRoad(ctx, points, surface, size * 0.115);
  }
}

export function paintLand(frame: Frame, layout: Layout, planned: boolean): void {
  const { ctx, width, height, palette } = frame;
  const { size, roads } = layout;
  const sheet = { x: 0, y: 0, width, height };
  const random = new Random('hills');
  fillRound(ctx, sheet, 16, palette.dark ? '#8a7c68' : '#fff3da');
  fillRound(ctx, inset(sheet, 6), 11, '#9fd46c');
  ctx.save();
  ctx.clip();
  for (const hill of range(26)) {
    const at = { x: random.next() * width, y: random.next() * height };
    paintFigure(
      ctx,
      [[hill % 2 ? '#b4e07e88' : '#8bc86066', 0, 0, 50, 28]],
      at,
      size * (1.5 + random.next() * 2.5),
    );
  }
  paintScenery(frame, layout);
  if (palette.dark) fillRound(ctx, sheet, 0, '#101c48a8');
  ctx.restore();
  // Where few of all possible roads exist, it matters more which they are.
  const isSelect = roads.length * 3 < layout.towns.length ** 2;
  const faint = palette.dark
    ? `#d9cfb4${isSelect ? '70' : '40'}`
    : `#3f5f25${isSelect ? '99' : '58'}`;
  for (const points of roads) {
    if (layout.signs) paintRoad(frame, points, size, planned);
    else strokeRoad(ctx, points, faint, Math.max(1.2, size * 0.025));
  }
}
