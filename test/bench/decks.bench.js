/** A deck of the largest size: importing it, paging through it, and refusing what is too large. */
import { readList } from '../../src/words/read-list.ts';
import { Game } from '../support/game.js';
import { press } from '../support/pages.js';
import { fileOf } from '../words/support.js';
import { reportFrames, measureFrames, TASK_MS, withApp } from './frames.js';

const LIST = Array.from({ length: 5000 }, (_, n) => `das Wörtchen ${n};"little word, number ${n}"`);

/** Milliseconds from the `event` that `act` causes until a frame shows `selector`. */
async function timeUntil(page, event, selector, act) {
  await page.evaluate(
    ([event, selector]) => {
      window.timing = new Promise((resolve) =>
        addEventListener(event, resolve, { capture: true }),
      ).then(async () => {
        const began = performance.now();
        while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        return performance.now() - began;
      });
    },
    [event, selector],
  );
  await act();
  return page.evaluate('timing');
}

const paging = (page, key) =>
  measureFrames(page, async () => {
    for (let turn = 0; turn < 40; turn++) {
      await page.keyboard.press(key);
      await page.evaluate(() => new Promise(requestAnimationFrame));
      await page.waitForTimeout(60);
    }
  });

function slowestAwkwardList() {
  const units = ['a,b\n', ',\n', '\n', '\r', '"', ', "', ' ', ';', '<', '#a:b\n', '1. ', 'a,b;'];
  const times = units.map((unit) => {
    const text = `${unit.repeat(4_999_000 / unit.length)}x,y`;
    const began = performance.now();
    try {
      readList(text);
    } catch (error) {
      if (!error.phrase) throw error;
    }
    return [performance.now() - began, JSON.stringify(unit)];
  });
  return times.sort((a, b) => b[0] - a[0])[0];
}

export default async ({ report }) => {
  const [worst, unit] = slowestAwkwardList();
  report(
    'The slowest of twelve 5 MB files of one repeated piece',
    `${worst.toFixed(0)} ms (${unit})`,
  );

  await withApp(['talking-words'], async (session) => {
    const page = await session.page();
    await page.goto(`${session.site.url}#/decks/new`);
    const open = () =>
      page.getByLabel('Open a file').setInputFiles(fileOf('all.csv', LIST.join('\r\n')));
    const preview = await timeUntil(page, 'change', '.preview tbody tr', open);
    const saving = await timeUntil(page, 'click', '.card', () => press(page, 'Save the deck'));
    report(
      'Importing 5,000 cards',
      `${preview.toFixed(0)} ms to the preview, ${saving.toFixed(0)} ms more to the stored deck`,
      '2,000 ms',
      preview + saving <= 2000,
    );
    const reportPaging = (name, { longestTask }) =>
      report(
        name,
        `longest task ${longestTask.toFixed(0)} ms`,
        `${TASK_MS} ms`,
        longestTask <= TASK_MS,
      );
    await page.getByRole('button', { name: 'Next page' }).focus();
    reportPaging('Paging in the editor', await paging(page, 'Enter'));

    await page.getByRole('link', { name: 'Play' }).click();
    const game = await new Game(page, 'talking-words').ready();
    reportPaging('Paging in the game', await paging(page, 'PageDown'));
    const quiz = await measureFrames(page, async () => {
      await game.button('Quiz').click();
      await game.turn();
      for (const question of (await game.get('puzzle')).split(',')) {
        await game.run((game, move) => game.play(move), question.endsWith('a') ? 'das' : question);
        await page.waitForTimeout(400);
      }
    });
    reportFrames(report, 'A quiz on it, from the deal', quiz);
  });
};
