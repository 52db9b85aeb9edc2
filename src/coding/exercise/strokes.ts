/** A turtle's drawing as plain data: its lines, fills and dots. */
import { range } from '../../core/grid.js';
import type { Content, View } from '../libraries/turtle/worker/items.js';
import type { Scene } from '../libraries/turtle/worker/scene.js';
import { CHECK_LIMITS, type Stroke } from './check.js';

const BLACK = '#000000';
const CORNERS_OF_A_DOT = 24;

const rounded = (n: number): number => Math.round(n * 10) / 10 + 0;

function circleAround([x, y]: number[], radius: number): number[] {
  return range(CORNERS_OF_A_DOT).flatMap((corner) => {
    const angle = (2 * Math.PI * corner) / CORNERS_OF_A_DOT;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });
}

function strokeOf(content: Content, { scaleX, scaleY }: View): Stroke | undefined {
  if (!('points' in content) || !content.paint || !content.points.length) return undefined;
  const points = content.points.map((n, at) => n * (at % 2 ? scaleY : scaleX));
  const colour = content.paint === BLACK ? undefined : content.paint;
  if (content.kind === 'fill') return { points: points.map(rounded), colour, fill: true };
  const { width } = content;
  if (points.some((n, at) => Math.abs(n - points[at % 2]) > 0.5))
    return { points: points.map(rounded), colour, width: width === 1 ? undefined : width };
  // A thin pen that is put down and not moved leaves nothing to see.
  if (width < 4) return undefined;
  return { points: circleAround(points, width / 2).map(rounded), colour, fill: true };
}

/** Null if there is too much to compare. */
export function strokesOf({ items, view, weight }: Scene): Stroke[] | null {
  if (weight > CHECK_LIMITS.drawing * 4) return null;
  if (items.some(({ content }) => content.kind === 'layer')) return null;
  return items.flatMap(({ content }) => strokeOf(content, view) ?? []);
}
