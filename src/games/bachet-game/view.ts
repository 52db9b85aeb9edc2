import {
  centreOf,
  easeOut,
  fillCircle,
  fillRound,
  inset,
  label,
  lerp,
  TAU,
  union,
  type Rect,
} from '../../shell/canvas/draw.js';
import type { Rival } from '../../shell/canvas/rival.js';
import { isUnderWay, type Frame, type Layers, type Pose } from '../../shell/canvas/frame.js';
import { layThings, type Thing } from '../../shell/canvas/things.js';
import { paintCampfire } from './campfire.js';
import type { Layout } from './layout.js';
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
const LIFT_MS = 130;

/** All that a match can cover at its place, lifted or lying. */
function reachOf(place: Rect): Rect {
  const { x } = centreOf(place);
  const { y, height } = place;
  return {
    x: x - height * 0.13,
    y: y - height * 0.03,
    width: height * 0.26,
    height: height * 1.03,
  };
}

function paintMatch({ ctx, palette }: Frame, place: Rect, lift: number, tilt: number): void {
  const { x, y } = centreOf(place);
  const blob = (cx: number, cy: number, rx: number, ry: number, fill: string): void => {
    ctx.beginPath();
    ctx.ellipse(cx, cy, rx, ry, 0, 0, TAU);
    ctx.fillStyle = fill;
    ctx.fill();
  };
  ctx.save();
  ctx.translate(x, y + place.height * (0.06 - 0.11 * lift));
  ctx.scale(place.height / 124, place.height / 124);
  ctx.rotate(tilt + lift * 0.07);
  const stick = { x: -3.6, y: -40, width: 7.2, height: 88 };
  fillRound(
    ctx,
    { ...stick, x: -1.6 + lift * 4, y: -42 + lift * 9, height: 92 },
    3,
    palette.shadow,
  );
  if (lift) {
    ctx.globalAlpha *= lift;
    fillRound(ctx, { x: -10, y: -54, width: 20, height: 107 }, 10, palette.accent);
    ctx.globalAlpha /= lift;
  }
  fillRound(ctx, stick, 2, '#d9a95f');
  fillRound(ctx, { ...stick, width: 5 }, 2, '#f6d99c');
  fillRound(ctx, { x: -1.6, y: -14 + tilt * 500, width: 0.7, height: 34 }, 1, '#dfb672');
  blob(0, -40, 6.2, 9.4, '#a81f2b');
  blob(-0.7, -40.8, 5.3, 8.4, '#e23b41');
  blob(-2.2, -44, 1.4, 2.8, '#ffb3ad');
  ctx.restore();
}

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
  const matches = layout.places.map((place, match): Thing => {
    const from = kept[match] ?? place;
    const since = lifted.get(match);
    const tilt = layout.bundles.length ? 0 : Math.sin(match * 12.9) * 0.03;
    const shifts = from.x !== place.x || from.y !== place.y || from.height !== place.height;
    return {
      sweep: (shifts || isUnderWay(layers, since, LIFT_MS)) && union([from, place].map(reachOf)),
      paint(frame) {
        const lift = since === undefined ? 0 : easeOut(frame.progress(since, LIFT_MS));
        paintMatch(frame, shifts ? between(from, place, slid(frame)) : place, lift, tilt);
      },
    };
  });
  layThings(layers, ground, matches);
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
