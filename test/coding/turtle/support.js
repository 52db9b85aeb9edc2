/** Runs turtle programs in the built `<python-game>`. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GameTag } from '../support/game-tag.js';

const HERE = import.meta.dirname;

/** The programs in a folder beside this file, by their names. */
export function programsIn(folder) {
  const names = readdirSync(join(HERE, folder)).filter((name) => name.endsWith('.py'));
  return Object.fromEntries(
    names.map((name) => [name, readFileSync(join(HERE, folder, name), 'utf8')]),
  );
}

/** 61 by 40: a red band along the top, a blue one down the left, and otherwise clear. */
export const PICTURES = { 'flag.gif': readFileSync(join(HERE, 'flag.gif')).toString('base64') };

export class TurtleTag extends GameTag {
  start(program, files = {}) {
    return super.start(program, { ...PICTURES, ...files });
  }

  /** Calls a method of the run, and waits for the frame that it brings. */
  frameAfter(method, argument) {
    return this.run(
      ({ current }, [method, argument]) =>
        new Promise((resolve) => {
          current.screen.show = (...frame) => {
            delete current.screen.show;
            resolve(current.screen.show(...frame));
          };
          current[method](argument);
        }),
      [method, argument],
    );
  }

  /** The page's point for one in turtle coordinates. */
  async pointAt(x, y) {
    const [width, height] = await this.size;
    return super.pointAt(width / 2 + x, height / 2 - y);
  }
}
