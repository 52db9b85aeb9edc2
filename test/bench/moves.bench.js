/**
 * What a move costs with its animation, saving and sound: the main thread's own CPU time, unslowed,
 * in this build and in an earlier release, on the same boards and with the same moves.
 */
import { Session } from '../support/browser.js';
import { builtRelease } from '../support/releases.js';
import { SAMPLES } from '../every-tag/samples.js';
import { withApp } from './frames.js';

const RELEASE = '6790f0a';
const MOST_SHARE = 0.5;
/** The first warms the code up, and is not counted. */
const MOVES = 7;
/** Long enough for any move's animation. */
const MOVE_MS = 1000;
/** Turns in a square, which a short snake survives. */
const CIRCLING = ['ArrowDown', 'ArrowLeft', 'ArrowUp', 'ArrowRight'];

/** The default game, and the moves that its hints give, short of the one that ends it. */
async function plan(session, { tag, attributes }) {
  const asked = { seed: 'bench', ...(attributes.mode === 'quiz' && { mode: 'quiz' }) };
  if (tag === 'snake-game') return { tag, asked: { ...asked, walls: 'wrap' }, moves: ['', '', ''] };
  const game = await session.app(tag, asked);
  const { puzzle, moves } = await game.run(async (game, most) => {
    const [puzzle, moves] = [game.puzzle, []];
    while (moves.length < most) {
      const move = (await game.hint())?.move ?? game.legalMoves()[0];
      await game.play(move);
      if (game.status !== 'playing') break;
      moves.push(move);
    }
    return { puzzle, moves };
  }, MOVES);
  await session.closePages();
  return { tag, asked: { ...asked, puzzle }, moves };
}

/** Runs in the page, so that the benchmark's own calls are no part of a move. */
async function playSlowly(game, [move, ms]) {
  if (!(await game.play(move))) throw new Error(`${move} was refused`);
  await new Promise((resolve) => setTimeout(resolve, ms));
}

/** Opens a game, and gives a function that makes a move in it and says what that cost. */
async function open(session, { tag, asked }) {
  const game = await session.app(tag, asked);
  const { page } = game;
  const element = await game.element.elementHandle();
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Performance.enable');
  const threadMs = async () => {
    const { metrics } = await cdp.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'ThreadTime').value;
  };
  // Sound needs a gesture.
  await page.mouse.click(1, 1);
  await element.evaluate((game) => game.focus());
  await page.waitForTimeout(MOVE_MS);
  /** A snake's move is a tick. It goes once round a square, and is paused. */
  const circle = async () => {
    const ticks = () => element.evaluate((game) => game.history.length);
    const before = await ticks();
    for (const key of CIRCLING) await page.keyboard.press(key, { delay: 600 });
    await page.keyboard.press('Space');
    if ((await ticks()) < before + CIRCLING.length) throw new Error('The snake did not go round');
    return (await ticks()) - before;
  };
  return async (move) => {
    const start = await threadMs();
    const count = move
      ? await element.evaluate(playSlowly, [move, MOVE_MS]).then(() => 1)
      : await circle();
    return ((await threadMs()) - start) / count;
  };
}

/** The builds take turns move by move, so that a busy moment falls on both. */
async function costsOf(sessions, game) {
  const players = [];
  for (const session of sessions) players.push(await open(session, game));
  const totals = sessions.map(() => 0);
  for (const [n, move] of game.moves.entries()) {
    for (const [build, play] of players.entries()) {
      const ms = await play(move);
      if (n) totals[build] += ms;
    }
  }
  for (const session of sessions) await session.closePages();
  return totals.map((ms) => ms / (game.moves.length - 1));
}

export default ({ report }) =>
  withApp(process.env.RECESS_TAGS?.split(',') ?? [], async (session) => {
    const folder = await builtRelease(RELEASE);
    const released = await new Session().start({ fullWindow: true, folder });
    const shares = [];
    try {
      for (const sample of SAMPLES.filter(({ tag, toy }) => !toy && tag !== 'code-lab')) {
        const game = await plan(session, sample);
        const [then, now] = await costsOf([released, session], game);
        shares.push(now / then);
        const figures = `${now.toFixed(1)} ms a move, ${then.toFixed(1)} in ${RELEASE}`;
        report(sample.tag, `${figures}: ${(now / then).toFixed(2)}`);
      }
    } finally {
      await released.stop();
    }
    const mean = shares.reduce((product, share) => product * share) ** (1 / shares.length);
    report('geometric mean', mean.toFixed(2), MOST_SHARE, mean <= MOST_SHARE);
  });
