/** A class's codes, from pressing Check to the finished table. */
import { pack } from '../../src/classroom/transport/codec.ts';
import { press } from '../support/pages.js';
import { withApp } from './frames.js';
import { codeFor, lessonOf } from '../classroom/support.js';

const TAGS = ['flood-it', 'bachet-game', 'maze-hunter', 'sudoku-game', 'glass-flip'];

export default ({ report }) =>
  withApp(TAGS, async (session) => {
    const lesson = lessonOf('bench');
    const attempts = [];
    for (let n = 0; n < 20; n++) {
      const tag = TAGS[n % TAGS.length];
      const game = await session.app(tag, { seed: n, muted: '' }, { reducedMotion: 'reduce' });
      await game.run(async (game) => {
        while (game.status === 'playing') await game.play((await game.hint()).move);
      });
      lesson.tasks.push({
        id: `t${n}`,
        kind: 'game',
        tag,
        options: {},
        puzzle: await game.get('puzzle'),
        hints: true,
      });
      attempts.push({ moves: await game.get('history'), solved: true, hints: 0, time: 1 });
      await session.closePages();
    }
    const times = [];
    for (const pupils of [35, 350]) {
      const code = (_, n) => codeFor(lesson, `Pupil ${n}`, attempts);
      const codes = await Promise.all(Array.from({ length: pupils }, code));
      const page = await session.page();
      await page.goto(`${session.site.url}#/results/${await pack('L', lesson)}`);
      await page.getByLabel('Paste the pupils’ codes').fill(codes.join('\n'));
      await page.evaluate(() =>
        addEventListener('click', () => (document.began = performance.now()), true),
      );
      await press(page, 'Check');
      const ms = await page.evaluate(async (cells) => {
        while (document.querySelectorAll('td .solved').length < cells)
          await new Promise(requestAnimationFrame);
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        return performance.now() - document.began;
      }, pupils * 20);
      times.push(ms);
    }
    const [one, ten] = times;
    report('35 pupils by 20 tasks', `${one.toFixed(0)} ms`, '2,000 ms', one <= 2000);
    report('350 pupils', `${ten.toFixed(0)} ms`, 'about ten times that', ten <= 12 * one);
  });
