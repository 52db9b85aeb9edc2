/** Runs turtle programs in the built `<python-game>`. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { markup } from '../../support/browser.js';
import { Game } from '../../support/game.js';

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

export class TurtleTag extends Game {
  /** In a narrow page the window is painted at its own size. */
  static async open(session, viewport = { width: 400, height: 700 }) {
    const page = await session.page({ viewport });
    const tag = markup('python-game', { program: 'pass', save: 'off' });
    await page.goto(session.hostPage('python-game', tag));
    return new TurtleTag(page, 'python-game').ready();
  }

  /** Resolves at the program's first frame or wait. */
  start(program, files = {}) {
    return this.run(
      async (game, options) => {
        Object.assign(game, options);
        await game.restart();
        game.focus();
      },
      { program, files: JSON.stringify({ ...PICTURES, ...files }) },
    );
  }

  /** Gives what it printed. */
  async ended() {
    await this.until((game) => !game.current.live);
    return this.get('output');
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

  printed(text) {
    return this.until((game, text) => game.output.includes(text) || game.fault, text);
  }

  /** The page's point for one in turtle coordinates. */
  async pointAt(x, y) {
    const box = await this.part('screen').boundingBox();
    const [width, height] = await this.run(({ current }) => [
      current.screen.width,
      current.screen.height,
    ]);
    const zoom = box.width / width;
    return { x: box.x + (width / 2 + x + 0.5) * zoom, y: box.y + (height / 2 - y + 0.5) * zoom };
  }

  async click(x, y, options) {
    const point = await this.pointAt(x, y);
    await this.page.mouse.click(point.x, point.y, options);
  }

  /** `{ width, height, data }`, with red, green, blue and alpha for each pixel. */
  async picture() {
    const { width, height, base64 } = await this.run(async (game) => {
      const bitmap = await createImageBitmap(await game.current.screen.png());
      const { width, height } = bitmap;
      const ctx = new OffscreenCanvas(width, height).getContext('2d');
      ctx.drawImage(bitmap, 0, 0);
      const { data } = ctx.getImageData(0, 0, width, height);
      return { width, height, base64: new Uint8Array(data.buffer).toBase64() };
    });
    return { width, height, data: Buffer.from(base64, 'base64') };
  }
}
