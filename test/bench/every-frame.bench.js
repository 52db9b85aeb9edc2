/** Every tag with its default options, played by hints (or its keys) three times a second. */
import { runProgram } from '../app/lesson/support.js';
import { SAMPLES } from '../every-tag/samples.js';
import { reportFrames, measureFrames, withApp } from './frames.js';

const PLAY_MS = 5000;

/** Runs in the page, so that the benchmark's own calls are no part of any frame. */
async function playByHints(game, ms) {
  const pause = () => new Promise((resolve) => setTimeout(resolve, 160));
  for (const until = performance.now() + ms; performance.now() < until; await pause()) {
    if (game.status !== 'playing') game.restart();
    const hint = await game.hint();
    await pause();
    await game.play(hint?.move ?? game.legalMoves()[0]);
  }
}

/** Turns in a square, which a short snake survives. */
const CIRCLING = ['ArrowDown', 'ArrowLeft', 'ArrowUp', 'ArrowRight'];

async function playByKeys(page, keys, ms) {
  for (let n = 0; n * 320 < ms; n++)
    await page.keyboard.press(keys[n % keys.length], { delay: 320 });
}

/** The replay of a program that walks the maze. */
async function watchProgram(lab, ms) {
  await runProgram(lab, 'while not at_exit():\n    turn_left() if wall_ahead() else forward()\n');
  await lab.page.waitForTimeout(ms);
}

async function watchTurtle(studio, ms) {
  const program = 'import turtle\nwhile True:\n    turtle.forward(200)\n    turtle.left(91)';
  await studio.run(
    (studio, program) => studio.program === program || Object.assign(studio, { program }).run(),
    program,
  );
  await studio.page.waitForTimeout(ms);
}

export default ({ report }) =>
  withApp(process.env.RECESS_TAGS?.split(',') ?? [], async (session) => {
    for (const { tag, attributes, keys, toy, realTime } of SAMPLES) {
      const quiz = attributes.mode === 'quiz' ? { mode: 'quiz' } : {};
      const game = await session.app(tag, { seed: 'bench', ...quiz });
      const { page } = game;
      const play = (ms) => {
        if (tag === 'code-lab') return watchProgram(game, ms);
        if (tag === 'python-studio') return watchTurtle(game, ms);
        if (tag === 'snake-game') return playByKeys(page, CIRCLING, ms);
        return toy || realTime ? playByKeys(page, keys, ms) : game.run(playByHints, ms);
      };
      await page.mouse.click(1, 1);
      await game.run((game) => game.focus());
      await play(600);
      reportFrames(report, tag, await measureFrames(page, () => play(PLAY_MS)));
      await session.closePages();
    }
  });
