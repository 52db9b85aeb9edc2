import { union, type Rect } from './draw.js';
import type { Layers, Painting } from './frame.js';

export interface Thing {
  /** All that it will cover until it comes to rest. Nothing, if it is at rest now. */
  sweep?: Rect | false;
  paint: Painting;
}

/** Paints the things that rest with the ground, and those that move on one part above it. */
export function layThings(layers: Layers, ground: Painting, things: readonly Thing[]): void {
  const sweeps = things.flatMap(({ sweep }) => sweep || []);
  layers.whole((frame) => {
    ground(frame);
    for (const { sweep, paint } of things) if (!sweep) paint(frame);
  });
  if (!sweeps.length) return;
  layers.part(union(sweeps), (frame) => {
    for (const { sweep, paint } of things) if (sweep) paint(frame);
  });
}
