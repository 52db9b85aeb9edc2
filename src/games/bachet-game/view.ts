import {
  centreOf,
  easeOut,
  fillCircle,
  fillRound,
  inset,
  label,
  lerp,
  union,
  type Point,
  type Rect,
} from '../../shell/canvas/draw.js';
import type { Rival } from '../../shell/canvas/rival.js';
import {
  isUnderWay,
  type Frame,
  type Layers,
  type Painting,
  type Pose,
} from '../../shell/canvas/frame.js';
import { layThings, type Thing } from '../../shell/canvas/things.js';
import { paintCampfire } from './campfire.js';
import type { Layout } from './layout.js';
import { LIFT_MS, paintMatch, reachOf, rising } from './match.js';
import { layHead, paintSeated, seatHeight } from './rival.js';

/** How the matches got from one layout to the next. */
export interface Slide {
  from: Layout;
  /** The matches of `from` that were taken. */
  taken: readonly number[];
  /** They went to the far side of the table. */
  away: boolean;
  at: number;
}

export interface Scene {
  layout: Layout;
  /** When each picked match was lifted. */
  lifted: ReadonlyMap<number, number>;
  bundleSize: number;
  slide?: Slide;
  /** Sits above the table, which leaves room for that. */
  rival?: Rival;
}

const RIBBON = '#3d63dd';
const SLIDE_MS = 250;

function paintRibbon({ ctx }: Frame, [first, last]: [Rect, Rect], size: number): void {
  const height = first.height * 0.1;
  const y = first.y + first.height * 0.58;
  const band = { x: first.x, y, width: last.x + last.width - first.x, height };
  const middle = centreOf(band);
  fillRound(ctx, band, height / 3, RIBBON);
  fillCircle(ctx, middle.x, middle.y, Math.max(10, height * 1.15), RIBBON);
  label(ctx, String(size), middle, Math.max(13, height * 1.5), '#fff');
}

function between(from: Rect, to: Rect, t: number): Rect {
  const mix = (key: keyof Rect): number => lerp(from[key], to[key], t);
  return { x: mix('x'), y: mix('y'), width: mix('width'), height: mix('height') };
}

/** A wooden table with a stitched cloth. */
function paintTop({ ctx, width, height, palette }: Frame, top: number): void {
  const table = { x: 0, y: top, width, height: height - top };
  const cloth = inset(table, 11);
  // The wood is only a rim, so that the table's area is filled once.
  const rim = (drop: number, colour: string): void => {
    ctx.beginPath();
    ctx.roundRect(6, top + 6 + drop, width - 12, table.height - 16, 20);
    ctx.lineWidth = 12;
    ctx.strokeStyle = colour;
    ctx.stroke();
  };
  rim(4, '#6b3d1c');
  rim(0, palette.dark ? '#9a6636' : '#d09450');
  cloth.height -= 4;
  fillRound(ctx, cloth, 15, palette.dark ? '#1d4540' : '#27705f');
  const seam = inset(cloth, 6);
  ctx.beginPath();
  ctx.roundRect(seam.x, seam.y, seam.width, seam.height, 10);
  ctx.setLineDash([7, 6]);
  ctx.lineWidth = 1.5;
  ctx.strokeStyle = '#ffffff50';
  ctx.stroke();
}

export function paintTable(layers: Layers, scene: Scene): void {
  const { layout, lifted, bundleSize, slide, rival } = scene;
  const { width, height } = layers;
  const top = rival ? seatHeight(layers) : 0;
  const sliding = isUnderWay(layers, slide?.at, SLIDE_MS) ? slide : undefined;
  const slid = (frame: Frame): number => (slide ? easeOut(frame.progress(slide.at, SLIDE_MS)) : 1);
  const kept = sliding?.from.places.filter((_, match) => !sliding.taken.includes(match)) ?? [];
  const ground = (frame: Frame): void => {
    if (rival) paintSeated(frame, rival, () => paintTop(frame, top));
    else paintTop(frame, top);
    if (layout.places.length) return;
    paintCampfire(frame.ctx, { x: 0, y: top, width, height: height - top }, slid(frame));
  };
  const things: Thing[] = [];
  /** Matches that slide the same way, as a row does, are one picture. */
  const rows = new Map<string, { shift: Point; members: [Rect, Painting][] }>();
  layout.places.forEach((place, match) => {
    const from = kept[match] ?? place;
    const since = lifted.get(match);
    const tilt = layout.bundles.length ? 0 : Math.sin(match * 12.9) * 0.03;
    const paint = (frame: Frame, where = place): void =>
      paintMatch(frame, where, Number(since !== undefined), tilt);
    const shift = { x: from.x - place.x, y: from.y - place.y };
    if (from.width !== place.width || from.height !== place.height) {
      const sweep = union([from, place].map(reachOf));
      things.push({ sweep, paint: (frame) => paint(frame, between(from, place, slid(frame))) });
    } else if (shift.x || shift.y) {
      const way = `${Math.round(shift.x)} ${Math.round(shift.y)}`;
      const members = rows.get(way)?.members ?? [];
      rows.set(way, { shift, members: [...members, [reachOf(place), paint]] });
    } else if (since !== undefined && isUnderWay(layers, since, LIFT_MS)) {
      things.push(...rising(place, tilt, since));
    } else things.push({ paint });
  });
  for (const { shift, members } of rows.values()) {
    const pose = (t: number): Pose => ({
      x: shift.x * (1 - easeOut(t)),
      y: shift.y * (1 - easeOut(t)),
    });
    things.push({
      sweep: union(members.map(([reach]) => reach)),
      posing: { at: sliding?.at ?? 0, ms: SLIDE_MS, pose },
      paint: (frame) => members.forEach(([, paint]) => paint(frame)),
    });
  }
  layThings(layers, ground, things);
  if (layout.bundles.length) {
    layers.part(inset(union(layout.bundles.flat()), -10), (frame) => {
      const tied = slide?.from.bundles.length === layout.bundles.length;
      frame.ctx.globalAlpha = tied ? 1 : slid(frame);
      for (const bundle of layout.bundles) paintRibbon(frame, bundle, bundleSize);
    });
  }
  if (rival) layHead(layers, rival);
  if (sliding) layTaken(layers, sliding);
}

/** They fade as they fly off the table. */
function layTaken(layers: Layers, { from, taken, away, at }: Slide): void {
  const pose = (time: number): Pose => {
    const t = easeOut(time);
    return { y: (away ? -t : t) * layers.height * 0.5, turn: t / 2, opacity: 1 - t };
  };
  for (const place of taken.map((match) => from.places[match])) {
    layers.posed(reachOf(place), { at, ms: SLIDE_MS, pose }, (frame) =>
      paintMatch(frame, place, 1, 0),
    );
  }
}
