import { union, type Rect } from './draw.js';
import type { Layers, Painting, Posing } from './frame.js';

export interface Thing {
  /** All that it will cover until it comes to rest, or where it is if it is posed. Nothing at rest. */
  sweep?: Rect | false;
  posing?: Posing;
  paint: Painting;
}

/** Paints the things that rest with the ground, those that move on one part, and the posed on top. */
export function layThings(layers: Layers, ground: Painting, things: readonly Thing[]): void {
  const moving = things.filter(({ sweep, posing }) => sweep && !posing);
  layers.whole((frame) => {
    ground(frame);
    for (const { sweep, paint } of things) if (!sweep) paint(frame);
  });
  if (moving.length) {
    layers.part(union(moving.flatMap(({ sweep }) => sweep || [])), (frame) => {
      for (const { paint } of moving) paint(frame);
    });
  }
  for (const { sweep, posing, paint } of things) {
    if (sweep && posing) layers.posed(sweep, posing, paint);
  }
}
