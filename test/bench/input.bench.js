/** From a real tap or key to the next paint, by Event Timing, with the CPU slowed. */
import { Random } from '../../src/core/random.ts';
import { SAMPLES } from '../every-tag/samples.js';
import { Game } from '../support/game.js';
import { SLOWDOWN, withApp } from './frames.js';
import { percentile } from './measure.js';

const TARGET_MS = 25 * SLOWDOWN;
const INPUTS = 50;
/** Event Timing tells nothing of an event that was quicker than this. */
const FINEST_MS = 16;

async function timeInputs(page, act, pythonStarts = false) {
  const cdp = await page.context().newCDPSession(page);
  if (!pythonStarts) {
    await page.waitForTimeout(1000);
    await page.locator('.python-state').waitFor({ state: 'detached' });
  }
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.evaluate((durationThreshold) => {
    const slowest = (document.slowest = {});
    const note = ({ interactionId: id, duration }) =>
      id && (slowest[id] = Math.max(slowest[id] ?? 0, duration));
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({
      type: 'event',
      durationThreshold,
    });
  }, FINEST_MS);
  for (let n = 0; n < INPUTS; n++) {
    await act(n);
    await page.waitForTimeout(200);
  }
  const heard = Object.values(await page.evaluate('document.slowest'));
  return [...heard, ...Array(Math.max(0, INPUTS - heard.length)).fill(FINEST_MS)];
}

/** Taps anywhere on the board, the keys that make a move, and Z to take one back. */
async function play(session, { tag, attributes, keys }) {
  const game = await session.app(tag, {
    seed: 'bench',
    ...(attributes.mode === 'quiz' && { mode: 'quiz' }),
  });
  const random = new Random(1);
  const [from, to] = [await game.point(0.15, 0.15), await game.point(0.85, 0.85)];
  const tap = () =>
    game.page.mouse.click(
      random.between(from.x | 0, to.x | 0),
      random.between(from.y | 0, to.y | 0),
    );
  const round = [tap, tap, ...[...keys, 'z'].map((key) => () => game.page.keyboard.press(key))];
  return timeInputs(game.page, (n) => round[n % round.length]());
}

async function type(page, pythonStarts) {
  const text = 'for step in range(3):\nprint("on", step + 1)\nx = 1\n';
  await page.locator('.cm-content').click();
  return timeInputs(page, (n) => page.keyboard.type(text[n % text.length]), pythonStarts);
}

const EDITORS = {
  async 'code-lab, blocks'(session) {
    const { page } = await session.app('code-lab', { challenge: 'maze-3' });
    const { x, y } = await page
      .getByRole('button', { name: /forward/ })
      .first()
      .boundingBox();
    return timeInputs(page, () => page.mouse.click(x + 12, y + 12));
  },
  'code-lab, Python': async (session) =>
    type((await session.app('code-lab', { challenge: 'maze-19' })).page),
  'code-lab, Python, while it starts': async (session) =>
    type((await session.app('code-lab', { challenge: 'maze-19' })).page, true),
  async 'The studio, while Python starts'(session) {
    const page = await session.page();
    await page.goto(`${session.site.url}#/python-studio`);
    return type(page, true);
  },
  async 'A project in the studio'(session) {
    const page = await session.page();
    await page.goto(`${session.site.url}#/make`);
    const file = { name: 'a.py', mimeType: 'text/plain', buffer: Buffer.from('print(1)\n') };
    await page.locator('input[type=file]').setInputFiles(file);
    await (await new Game(page, 'python-studio').ready()).until((game) => game.output);
    return type(page);
  },
};

export default ({ report }) =>
  withApp(process.env.RECESS_TAGS?.split(',') ?? [], async (session) => {
    const tags = SAMPLES.map((sample) => [sample.tag, () => play(session, sample)]);
    const editors = process.env.RECESS_TAGS ? [] : Object.entries(EDITORS);
    for (const [name, scene] of [...tags, ...editors]) {
      const times = await scene(session);
      const [median, worst] = [50, 98].map((rank) => percentile(times, rank));
      report(
        name,
        `median ${median} ms, 98th percentile ${worst}`,
        `${TARGET_MS} ms`,
        worst <= TARGET_MS,
      );
      await session.closePages();
    }
  });
