/** The maze family at its busiest, at 1366×768 with the CPU slowed fourfold. */
import { reportFrames, measureFrames, withApp } from './frames.js';

const KEYS = {
  U: 'ArrowUp',
  D: 'ArrowDown',
  L: 'ArrowLeft',
  R: 'ArrowRight',
  wait: 'Space',
  stun: 'Space',
};

/** Finds the first moves by hints, starts again, and makes them by key. */
async function played(session, tag, attributes) {
  const game = await session.app(tag, { seed: 1, ...attributes });
  const moves = await game.run(async (element) => {
    while (element.history.length < 20) await element.play((await element.hint()).move);
    const { history } = element;
    element.restart();
    return history;
  });
  await game.page.waitForTimeout(1000);
  return measureFrames(game.page, async () => {
    for (const move of moves) await game.page.keyboard.press(KEYS[move], { delay: 400 });
  });
}

async function largest(session, act) {
  const game = await session.app('maze-lab', { seed: 1, cols: 2001, rows: 2001 });
  await game.page.waitForTimeout(1500);
  return act(game, game.page);
}

const panned = (zooms) => async (game, page) => {
  for (let n = 0; n < zooms; n++) await page.keyboard.press('+');
  const { x, y } = await game.point(0.8, 0.8);
  await page.mouse.move(x, y);
  await page.mouse.down();
  return measureFrames(page, () => page.mouse.move(x - 500, y - 400, { steps: 100 }));
};

async function watched(game, page) {
  await game.button('Solve').click();
  return measureFrames(page, () => page.waitForTimeout(3000));
}

export default ({ report }) =>
  withApp(['maze-hunter', 'maze-lab', 'rock-eaters', 'space-route'], async (session) => {
    const scenes = {
      'the big maze': () => played(session, 'maze-hunter', { mode: 'big' }),
      'the dragon’s lair': () => played(session, 'maze-hunter', { mode: 'expedition', level: 10 }),
      '32 eaters': () => played(session, 'rock-eaters', { eaters: 32, danger: '' }),
      'a 9×9 station': () => played(session, 'space-route', { size: 9 }),
      '2001×2001, panned from afar': () => largest(session, panned(1)),
      '2001×2001, panned close up': () => largest(session, panned(6)),
      '2001×2001, watched': () => largest(session, watched),
    };
    for (const [name, scene] of Object.entries(scenes)) {
      reportFrames(report, name, await scene());
      await session.closePages();
    }
  });
