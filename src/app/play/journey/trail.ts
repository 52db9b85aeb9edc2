/** The winding path of a map. */
import { range } from '../../../core/grid.js';
import type { Point } from '../../../shell/canvas/draw.js';

export interface Trail {
  height: number;
  stops: Point[];
  /** SVG path data from the first stop to the one at `index`. */
  pathTo(index: number): string;
}

const ROOM = { width: 200, height: 128, top: 78, bottom: 78 };

/** Rows from the bottom up, each running the other way. It grows taller than `height` if it must. */
export function trailOf(count: number, width: number, height: number): Trail {
  const fit = Math.max(3, Math.floor(width / ROOM.width));
  const rows = Math.max(Math.ceil(count / fit), Math.min(3, Math.floor(height / 150)), 2);
  const cols = Math.ceil(count / rows);
  const tall = Math.max(height, ROOM.top + ROOM.bottom + (rows - 1) * ROOM.height);
  const step = Math.min(ROOM.width * 1.3, (width - 24) / cols);
  const rise = Math.min(220, (tall - ROOM.top - ROOM.bottom) / (rows - 1));
  const floor = (tall + ROOM.top - ROOM.bottom + rise * (rows - 1)) / 2;
  const wave = Math.min(20, (rise - ROOM.height) / 3);
  const placeOf = (index: number): [row: number, col: number] => [
    Math.floor(index / cols),
    index % cols,
  ];
  const stops = range(count).map((index) => {
    const [row, col] = placeOf(index);
    const across = (row % 2 ? cols - 1 - col : col) - (cols - 1) / 2;
    return { x: width / 2 + across * step, y: floor - row * rise + Math.sin(index * 2.1) * wave };
  });
  const leg = (index: number): string => {
    const [from, to] = [stops[index], stops[index + 1]];
    const [row, col] = placeOf(index);
    const ahead = (row % 2 ? -step : step) * 0.55;
    const arriving = col === cols - 1 ? ahead : -ahead;
    return `C${from.x + ahead} ${from.y} ${to.x + arriving} ${to.y} ${to.x} ${to.y}`;
  };
  const pathTo = (index: number): string =>
    `M${stops[0].x} ${stops[0].y}${range(index).map(leg).join('')}`;
  return { height: tall, stops, pathTo };
}
