/** The quick games at their busiest, at 1366×768 with the CPU slowed fourfold. */
import { range } from '../../src/core/grid.js';
import { Random } from '../../src/core/random.js';
import { placeOf } from '../../src/games/snake-game/logic/loop.js';
import { reportFrames, measureFrames, withApp } from './frames.js';

async function snake(session) {
  // The body winds through the top rows, and its head leaves down the last column.
  const loop = range(1600).sort((a, b) => placeOf(a, 40) - placeOf(b, 40));
  const puzzle = `40:${loop.slice(7, 507).reverse()}:1560:1`;
  const game = await session.app('snake-game', { puzzle });
  return measureFrames(game.page, async () => {
    await game.page.keyboard.press('ArrowDown');
    await game.until((element) => element.history.length >= 22);
  });
}

async function crystals(session) {
  // The lower half is one group, so the first tap moves every crystal on the board.
  const random = new Random(1);
  const cells = range(400).map((cell) => (cell < 200 ? random.between(2, 4) : 1));
  const game = await session.app('crystal-pop', { puzzle: `20:${cells.join('')}:1` });
  await game.page.waitForTimeout(1200);
  return measureFrames(game.page, () =>
    game.run(async (element) => {
      for (let burst = 0; burst < 5; burst++) {
        await element.play(burst ? element.legalMoves().at(-1) : '19,0');
        await new Promise((resolve) => setTimeout(resolve, 800));
      }
    }),
  );
}

async function bubbles(session) {
  const game = await session.app('bubble-wrap');
  return measureFrames(game.page, () =>
    game.run(async (element) => {
      for (const move of element.legalMoves().slice(0, 20)) {
        await element.play(move);
        await new Promise((resolve) => setTimeout(resolve, 200));
      }
    }),
  );
}

async function rings(session) {
  const game = await session.app('ripple-pond');
  const splash = () =>
    game.run((element) => {
      const board = element.shadowRoot.querySelector('[role=application]');
      for (let ring = 0; ring < 200; ring++) {
        board.dispatchEvent(new KeyboardEvent('keydown', { key: ' ', bubbles: true }));
      }
    });
  await splash();
  // All 200 are on the water for the whole of this time.
  return measureFrames(game.page, () => game.page.waitForTimeout(1700));
}

export default ({ report }) =>
  withApp(['snake-game', 'crystal-pop', 'bubble-wrap', 'ripple-pond'], async (session) => {
    const scenes = {
      'a 500-segment snake': snake,
      'a 20×20 burst': crystals,
      'bubbles against the clock': bubbles,
      '200 rings': rings,
    };
    for (const [name, scene] of Object.entries(scenes)) {
      reportFrames(report, name, await scene(session));
      await session.closePages();
    }
  });
