import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../../scripts/catalogue.js';
import { parseSteps, programAfter } from '../../../src/coding/guides/steps.ts';

/** A guide's program after a step; by default, the finished game. */
export function guideProgram(id, step = 9) {
  const source = readFileSync(join(ROOT, 'src/coding/guides', `${id}.steps`), 'utf8');
  return programAfter(parseSteps(source), step);
}

/** The page's point for one on the screen of a program of this size. */
export async function pointOn(game, [width, height], x, y) {
  const box = await game.part('board').boundingBox();
  const zoom = Math.min(box.width / width, box.height / height);
  return {
    x: box.x + box.width / 2 + (x + 0.5 - width / 2) * zoom,
    y: box.y + box.height / 2 + (y + 0.5 - height / 2) * zoom,
  };
}
