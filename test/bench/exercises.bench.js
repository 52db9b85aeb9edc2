/** A pupil's Check, and a class's Python exercises from pressing Check to the finished table. */
import { pack } from '../../src/classroom/transport/codec.ts';
import { answered, codeFor, exercise, lessonOf } from '../classroom/support.js';
import { press } from '../support/pages.js';
import { withApp } from './frames.js';

const FIVE = [2, 3, 5, 8, 13];
const polygon = (n) =>
  `from turtle import *\nn = ${n}\nfor side in range(n):\n    forward(40)\n    left(360 / n)\n`;

/** A program and its five checks. One exercise in ten is a drawing. */
const SORTS = [
  [
    'n = int(input("n? "))\nprint("Square:", n * n)',
    (n) => ({ input: [`${n}`], prints: `Square: ${n * n}` }),
  ],
  [
    'for n in range(int(input()) * 10):\n    print(n)',
    (n) => ({ input: [`${n}`], includes: ['1', `${n * 10 - 1}`] }),
  ],
  [
    'def total(n):\n    return sum(k for k in range(n))',
    (n) => ({ call: `total(${n * 100})`, gives: `${n * 50 * (n * 100 - 1)}` }),
  ],
];
const DRAWING = [polygon('int(input())'), (n) => ({ input: [`${n + 1}`], draws: polygon(n + 1) })];
const EXERCISES = [...SORTS, ...SORTS, ...SORTS, DRAWING];

async function checkTimes(session, [program, check]) {
  const attributes = { program, checks: JSON.stringify(FIVE.map(check)), save: 'off' };
  const studio = await session.embed('python-studio', attributes);
  const times = await studio.run(async (studio, program) => {
    const times = [];
    await studio.run();
    await studio.stop();
    for (let n = 0; n < 6; n++) {
      studio.program = `${program}\n# ${n}`;
      await studio.ready;
      // The quickest pupil takes this long to change something.
      await new Promise((resolve) => setTimeout(resolve, 2000));
      const began = performance.now();
      if (!(await studio.check()).passed) throw new Error('It fails');
      times.push(performance.now() - began);
    }
    return times;
  }, program);
  await session.closePages();
  return times;
}

/** Until the table has so many passes, with the longest time in which the progress bar stood still. */
async function timed(page, passes, start) {
  await page.evaluate(() => (document.began = performance.now()));
  await start();
  return page.evaluate(async (passes) => {
    let [shown, since, stillest] = [undefined, performance.now(), 0];
    while (document.querySelectorAll('td .solved').length < passes) {
      await new Promise((resolve) => setTimeout(resolve, 50));
      const { value } = document.querySelector('progress') ?? {};
      stillest = Math.max(stillest, performance.now() - since);
      if (value !== shown) [shown, since] = [value, performance.now()];
    }
    return { seconds: (performance.now() - (document.began ?? 0)) / 1000, stillest };
  }, passes);
}

export default ({ report }) =>
  withApp(['python-studio'], async (session) => {
    for (const [name, sort] of [
      ['output', SORTS[0]],
      ['a drawing', DRAWING],
    ]) {
      const [first, ...later] = await checkTimes(session, sort);
      const figures = `${first.toFixed(0)} ms at first, then at most ${Math.max(...later).toFixed(0)} ms`;
      report(
        `A Check of five cases of ${name}`,
        figures,
        '1,000 ms',
        Math.max(first, ...later) <= 1000,
      );
    }

    const tasks = EXERCISES.map(([, check], n) => exercise(`t${n}`, { checks: FIVE.map(check) }));
    const lesson = lessonOf('bench', ...tasks);
    const address = `${session.site.url}#/results/${await pack('L', lesson)}`;
    const times = [];
    for (const pupils of [35, 350]) {
      // No two programs are the same.
      const code = (n, more) =>
        codeFor(
          lesson,
          `Pupil ${n}`,
          EXERCISES.map(([program], task) => answered(`${program}\n# ${n} ${task}`)),
          more,
        );
      const codes = () => Promise.all(Array.from({ length: pupils }, (_, n) => code(n)));
      const page = await session.page();
      const paste = async () =>
        page.getByLabel('Paste the pupils’ codes').fill((await codes()).join('\n'));
      await page.goto(address);
      await paste();
      const { seconds, stillest } = await timed(page, pupils * 10, () => press(page, 'Check'));
      times.push(seconds);
      const figure = `${seconds.toFixed(1)} s; progress moves at least every ${(stillest / 1000).toFixed(1)} s`;
      if (pupils > 35) {
        report('350 pupils', figure, 'about ten times that', seconds <= 12 * times[0]);
        continue;
      }
      report('35 pupils by 10 exercises', figure, '60 s', seconds <= 60);
      await page.waitForTimeout(1000);
      await page.reload();
      let workers = 0;
      page.on('worker', () => workers++);
      page.on('frameattached', () => workers++);
      await paste();
      const began = performance.now();
      await press(page, 'Check');
      await page.getByText('70 codes checked').waitFor();
      const again = `${((performance.now() - began) / 1000).toFixed(1)} s, and Python started ${workers} times`;
      report('The same work in new codes, after a reload', again, 'no Python', !workers);
      await session.closePages();
    }
  });
