/** Playing colours. Each has a shape of its own, so that colour never carries meaning alone. */
import type { Point } from './draw.js';
import { STAR } from '../../ui/icons.js';

/** `mark` is a filled path on a 24×24 grid. A game names hue n with its own string. */
export const HUES = [
  { fill: '#ff6b6b', mark: 'M12 21C-6 9 7-2 12 7c5-9 18 2 0 14' },
  { fill: '#ffc93c', mark: STAR },
  { fill: '#3fcf8e', mark: 'm12 3 10 17H2z' },
  { fill: '#4aa8ff', mark: 'M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0' },
  { fill: '#b184ff', mark: 'm12 1 9 11-9 11-9-11z' },
  { fill: '#ff9540', mark: 'M4 4h16v16H4z' },
  { fill: '#ffa6d9', mark: 'M9 3h6v6h6v6h-6v6H9v-6H3V9h6z' },
  { fill: '#7fe3e8', mark: 'M11 2a10 10 0 1 0 11 12A8 8 0 0 1 11 2' },
] as const;

const paths: Path2D[] = [];

/** Fills a hue's shape, `size` across, with the current fill style. */
export function fillMark(
  ctx: CanvasRenderingContext2D,
  hue: number,
  at: Point,
  size: number,
): void {
  ctx.save();
  ctx.translate(at.x - size / 2, at.y - size / 2);
  ctx.scale(size / 24, size / 24);
  ctx.fill((paths[hue] ??= new Path2D(HUES[hue].mark)));
  ctx.restore();
}
