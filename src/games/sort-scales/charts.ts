/** The race of the five sorts, and the chart of how their work grows. */
import { clamp, range } from '../../core/grid.js';
import { fillRound, inset, label, type Point, type Rect } from '../../shell/canvas/draw.js';
import { fillMark, HUES } from '../../shell/canvas/hues.js';
import type { Frame } from '../../shell/canvas/frame.js';

export interface Lane {
  name: string;
  row: readonly number[];
  count: number;
  weighed?: readonly number[];
  /** Its place in the race, once it has finished. */
  rank?: number;
}

export interface Curve {
  name: string;
  counts: number[];
}

const SLATE = { back: '#1d3f3c', lane: '#2a5853', chalk: '#fff6dc' };

function paintSlate({ ctx, width, height }: Frame): Rect {
  const whole = { x: 0, y: 0, width, height };
  fillRound(ctx, whole, 16, '#9a6234');
  fillRound(ctx, inset(whole, 5), 12, SLATE.back);
  return inset(whole, 11);
}

function mark({ ctx }: Frame, hue: number, at: Point, size: number): void {
  ctx.fillStyle = HUES[hue].fill;
  fillMark(ctx, hue, at, size);
}

export function paintRace(frame: Frame, lanes: readonly Lane[]): void {
  const { ctx } = frame;
  const area = paintSlate(frame);
  const pitch = area.height / lanes.length;
  const side = clamp(area.width * 0.24, 84, 190);
  const size = clamp(Math.min(pitch * 0.26, side / 7), 10, 20);
  lanes.forEach(({ name, row, count, weighed, rank }, index) => {
    const lane = { ...area, y: area.y + index * pitch + 2, height: pitch - 4 };
    const x = lane.x + side / 2;
    const y = lane.y + lane.height * 0.68;
    fillRound(ctx, lane, 8, SLATE.lane);
    label(ctx, name, { x, y: lane.y + lane.height * 0.28 }, size, SLATE.chalk, side - 8);
    label(ctx, String(count), { x: x + size * 0.8, y }, size * 1.3, SLATE.chalk);
    const badge = { x: lane.x + size * 1.3, y };
    if (rank) {
      fillRound(
        ctx,
        { x: badge.x - size, y: y - size, width: size * 2, height: size * 2 },
        size,
        rank === 1 ? '#ffd24d' : SLATE.chalk,
      );
      label(ctx, String(rank), badge, size * 1.3, SLATE.back);
    } else mark(frame, index, badge, size * 1.3);
    const bar = (lane.width - side - 6) / row.length;
    const gap = bar > 6 ? bar * 0.14 : 0;
    row.forEach((weight, place) => {
      const tall = ((lane.height - 8) * weight) / row.length;
      const left = frame.snap(lane.x + side + place * bar);
      const right = frame.snap(lane.x + side + (place + 1) * bar - gap);
      ctx.fillStyle = weighed?.includes(weight) ? '#fff' : HUES[index].fill;
      ctx.fillRect(left, lane.y + lane.height - 3 - tall, right - left, tall);
    });
  });
}

/** `sizes` are all the numbers of parcels, of which the curves have reached some. */
export function paintGrowth(
  frame: Frame,
  curves: readonly Curve[],
  sizes: readonly number[],
  axes: readonly [string, string],
): void {
  const { ctx } = frame;
  const area = paintSlate(frame);
  const size = clamp(area.width / 42, 11, 18);
  const plot = {
    x: area.x + size * 3.6,
    y: area.y + size * 2.2,
    width: area.width - size * 5,
    height: area.height - size * 5.2,
  };
  const most = sizes[sizes.length - 1];
  const top = (most * most) / 2;
  const pointOf = (parcels: number, count: number): Point => ({
    x: plot.x + (plot.width * parcels) / most,
    y: plot.y + plot.height * (1 - count / top),
  });
  for (const tick of range(6)) {
    const { x, y } = pointOf((most * tick) / 5, (top * tick) / 5);
    fillRound(ctx, { ...plot, y, height: 1 }, 0, tick ? '#ffffff22' : SLATE.chalk);
    label(ctx, String((top * tick) / 5), { x: plot.x - size * 2, y }, size, SLATE.chalk);
    label(ctx, String((most * tick) / 5), { x, y: plot.y + plot.height + size }, size, SLATE.chalk);
  }
  label(
    ctx,
    axes[0],
    { x: plot.x + plot.width / 2, y: plot.y + plot.height + size * 2.3 },
    size,
    SLATE.chalk,
  );
  label(
    ctx,
    axes[1],
    { x: area.x + size * 4, y: area.y + size * 0.7 },
    size,
    SLATE.chalk,
    size * 8,
  );
  curves.forEach(({ name, counts }, index) => {
    const points = counts.map((count, at) => pointOf(sizes[at], count));
    ctx.beginPath();
    for (const { x, y } of points) ctx.lineTo(x, y);
    Object.assign(ctx, { strokeStyle: HUES[index].fill, lineWidth: size / 6, lineJoin: 'round' });
    ctx.stroke();
    // Neighbouring curves take turns with their marks, because they lie almost on each other.
    points.forEach((point, at) => (at + index) % 2 || mark(frame, index, point, size));
    const y = plot.y + size * (1.1 + index * 1.6);
    mark(frame, index, { x: plot.x + size, y }, size * 1.2);
    label(ctx, name, { x: plot.x + size * 6, y }, size, SLATE.chalk, size * 8);
  });
}
