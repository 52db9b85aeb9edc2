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

export interface Posed {
  area: Rect;
  posing: Posing;
  paint: Painting;
}

/** So many pictures get a canvas each. More are cheaper on one, painted in every frame. */
const MOST_POSED = 20;

/** Lays any number of posed pictures. `sweep` is all that they will cover. */
export function layCrowd(layers: Layers, pictures: readonly Posed[], sweep: () => Rect): void {
  const layOn = (on: Layers): void => {
    for (const { area, posing, paint } of pictures) on.posed(area, posing, paint);
  };
  if (pictures.length <= MOST_POSED) layOn(layers);
  else layers.part(sweep(), layOn);
}
