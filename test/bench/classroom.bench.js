/** A class's codes, from pressing Check to the finished table. */
import { pack } from '../../src/classroom/transport/codec.ts';
import { press } from '../support/pages.js';
import { withApp } from './frames.js';
import { codeFor, lessonOf } from '../classroom/support.js';
import { BLANK_CLASS } from '../../src/classroom/pupils/school-class.ts';
import { fillDatabase, whenStored } from '../support/storage.js';

const TAGS = ['flood-it', 'bachet-game', 'maze-hunter', 'sudoku-game', 'glass-flip'];

/** From opening the page of a class of 35 to its finished table: with nothing checked yet, and again. */
async function classPageTimes(session, model, attempts, count) {
  const page = await session.page();
  const names = Array.from({ length: 35 }, (_, n) => `Pupil ${n}`);
  const row = (kind, id, data) => [[kind, id], { kind, id, name: '', updated: 1, data }];
  const items = [
    row('class', '7B', {
      ...BLANK_CLASS,
      list: names.map((name) => name.replace(' ', '')).join('\n'),
    }),
  ];
  for (let n = 0; n < count; n++) {
    const lesson = { ...model, id: `lesson${n}` };
    items.push(row('lesson-version', lesson.id, lesson));
    for (const name of names) {
      items.push(
        row('hand-in', `${lesson.id}|${name}`, {
          code: await codeFor(lesson, name, attempts),
          received: 1,
        }),
      );
    }
  }
  await page.goto(`${session.site.url}#/class`);
  await page.getByLabel('Class name').waitFor();
  await fillDatabase(page, { items });
  const visit = async () => {
    await page.goto('about:blank');
    await page.goto(`${session.site.url}#/class/7B`);
    const done = (cells) =>
      document.querySelectorAll('td strong').length === cells && performance.now();
    const ms = await (await page.waitForFunction(done, 35 * count, { timeout: 0 })).jsonValue();
    await whenStored(page, (dump) => dump.items.length === items.length + 35 * count);
    return ms;
  };
  return [await visit(), await visit()];
}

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

    const visits = [];
    for (const count of [3, 30])
      visits.push(await classPageTimes(session, lesson, attempts, count));
    for (const [n, visit] of ['first', 'later'].entries()) {
      const [few, many] = visits.map((times) => times[n]);
      const figures = `${few.toFixed(0)} ms and ${many.toFixed(0)} ms`;
      report(
        `A class’s ${visit} visit, 3 and 30 lessons`,
        figures,
        'at most ten times',
        many <= 10 * few,
      );
    }
  });
