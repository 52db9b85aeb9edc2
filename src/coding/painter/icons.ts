/** The painter's own icons, on the grid of `ui/icons.ts`. */
import { PENCIL } from '../../ui/icons.js';
import type { Tool } from './sketch.js';

export const TOOL_ICONS: Record<Tool, string> = {
  pen: PENCIL,
  eraser: 'M9 20 3 14 13 4l8 8-8 8zm-1-11 8 8m-3 3h8',
  fill: 'm8 2 10 10-7 8-8-8 7-7M3 12h15m3 4q-3 5 0 5t0-5',
  line: 'M4 20 20 4',
  rectangle: 'M4 6h16v12H4z',
  ellipse: 'M4 12a8 8 0 1 0 16 0 8 8 0 1 0-16 0',
  picker: 'm12 6 6 6m-4-4 4-4q4-1 2 2l-4 4-9 9-4 2 2-4z',
  backdrop: 'M3 21 15 9m1-7v2m4 4h2m-3-3 2-2m-2 8 2 2M12 5l-2-2',
  crop: 'M6 2v16h16M2 6h16v16',
};

export const FLIP = 'M12 3v18M8 7v10H2zm8 0v10h6z';
export const TURN = 'M20 4v5h-5m4.4 0A8 8 0 1 0 20 13';
export const GRID = 'M4 4h16v16H4zm0 8h16m-8-8v16';
export const ONION =
  'M3 14a6 6 0 1 0 12 0 6 6 0 1 0-12 0m8-9.5h.1M15 3h.1M19 5h.1M21 9h.1m-1.6 4h.1';
