/** Runs programs that have a window in the built `<python-game>`. */
import { markup } from '../../support/browser.js';
import { Game } from '../../support/game.js';

export class GameTag extends Game {
  /** In a narrow page the window is painted at its own size. */
  static async open(session, viewport = { width: 400, height: 700 }) {
    const page = await session.page({ viewport });
    const tag = markup('python-game', { program: 'pass' });
    await page.goto(session.hostPage('python-game', tag));
    return new this(page, 'python-game').ready();
  }

  /**
   * Resolves at the program's first frame or wait. Saving is turned off only here, because a tag
   * that opens without it cannot start Python from the stored image.
   */
  start(program, files = {}) {
    return this.run(
      async (game, options) => {
        Object.assign(game, options);
        await game.restart();
        game.focus();
      },
      { program, save: 'off', files: JSON.stringify(files) },
    );
  }

  /** Gives what it printed. */
  async ended() {
    await this.until((game) => !game.current.live);
    return this.get('output');
  }

  printed(text) {
    return this.until((game, text) => game.output.includes(text) || game.fault, text);
  }

  get size() {
    return this.run(({ current }) => [current.screen.width, current.screen.height]);
  }

  /** The page's point for a pixel of the window, counted from its top left. */
  async pointAt(x, y) {
    const box = await this.part('screen').boundingBox();
    const zoom = box.width / (await this.size)[0];
    return { x: box.x + (x + 0.5) * zoom, y: box.y + (y + 0.5) * zoom };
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
