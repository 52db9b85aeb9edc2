/** A pupil who gets everything right. */
import titles from '../../../src/locales/en/course.json' with { type: 'json' };
import { referenceProgram } from '../../coding/code-lab/programs.js';
import { press } from '../../support/pages.js';
import { nextByHand, openTask, runProgram } from '../lesson/support.js';
import { courseLesson } from '../../classroom/course.js';

/** Worked out from the questions' words, in each lesson's order. */
const ANSWERS = {
  'week-1': [74 - 51 + 1, /which side/, Math.ceil(Math.log2(2001))],
  'week-2': [10 - 1, (6 * 5) / 2, /Merge/],
  'week-3': [4 * 2, /until/],
  'week-4': [Math.min(4 + 5, 1 + 9, 1 + 2 + 5, 4 + 2 + 9), /Q/],
  'week-5': [14 % 4, /10/, 'They can never leave a multiple of 4, and I always can.'],
  'week-6': [/on_mouse_down/, 100 + 3 * 10, 'Too easy, so I added a clock.'],
  'junior-1': [/8/, /10/],
  'junior-2': [3 * 2],
  'junior-3': [/dog/],
};

const byHints = async (game) => {
  game.hints = 'on';
  await game.updateComplete;
  while (game.status === 'playing') await game.play((await game.hint()).move);
};

async function doTask(page, home, number, task, answers) {
  const tag = { code: 'code-lab', predict: '' }[task.kind] ?? task.tag;
  if (task.kind === 'make') {
    await page.evaluate("location.hash = '#/make'");
    const buffer = Buffer.from('def draw():\n    screen.fill("red")\n');
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'Mine.py', mimeType: 'text/plain', buffer });
    await page.locator('python-studio').waitFor();
  }
  const game = await openTask(page, home, number, tag);
  if (task.kind === 'game') await game.run(byHints);
  if (task.kind === 'watch') {
    await game.button('Jump to the end').click();
    await page.locator('.bar a.primary').waitFor();
  }
  if (task.kind === 'code') await runProgram(game, referenceProgram(task.challenge));
  if (task.kind === 'make') await page.getByLabel('Your game').selectOption({ index: 1 });
  if (task.kind === 'predict') {
    for (const name of nextByHand(task)) await press(page, new RegExp(`^${name}`));
  }
  if (task.form === 'choice') await page.getByRole('radio', { name: answers.shift() }).check();
  else if (task.form) await page.getByLabel('Your answer').fill(String(answers.shift()));
}

/** Gives the code that is handed in. */
export async function sitLesson(pupil, site, name) {
  const [home, tasks] = [`#/lesson/${name}`, courseLesson(name).tasks];
  const answers = [...(ANSWERS[name] ?? [])];
  await pupil.goto(site.url + home);
  await pupil.getByRole('heading', { name: titles[name] }).waitFor();
  await pupil.getByLabel('Your name').fill('Ann');
  for (const [index, task] of tasks.entries()) await doTask(pupil, home, index + 1, task, answers);
  await pupil.goto(site.url + home);
  await press(pupil, 'Get my code');
  return pupil.getByLabel('Send this code').inputValue();
}
