import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { describe, it } from 'node:test';
import { strFromU8 } from 'fflate';
import { pack } from '../../../src/classroom/transport/codec.ts';
import { readHandIn, readLesson } from '../../../src/classroom/transport/formats.ts';
import { attemptsIn, exercise, lessonOf } from '../../classroom/support.js';
import { violations } from '../../support/axe.js';
import { useSession } from '../../support/browser.js';
import { downloaded, outwaitDoubleTap, press } from '../../support/pages.js';
import { AREA, checkProgram, typeCode, writeAreaExercise } from './exercise-support.js';
import { Moodle } from './moodle.js';
import { openTask } from './support.js';

const area = (side, more) => ({
  input: [String(side)],
  prints: `The area is ${side ** 2}`,
  ...more,
});

/** Of the hidden check and the solutions. A random id may hold the digits, but not as a word. */
const ANSWERS = /\b144\b|side \* side|lambda/;

describe('a teacher’s own exercise', () => {
  const session = useSession();
  const fresh = () => session.page({ reducedMotion: 'reduce' });

  async function add(page, n) {
    await press(page, 'Add this task');
    await page.getByText(`Task ${n} added`).waitFor();
  }

  async function linkOf(teacher) {
    await press(teacher, 'Give out');
    const link = await teacher.getByLabel('Link', { exact: true }).inputValue();
    await teacher.keyboard.press('Escape');
    return link;
  }

  it('is worked out from its solution, done by a pupil, and marked with its hidden check', async () => {
    const teacher = await fresh();
    await teacher.goto(`${session.site.url}#/edit`);
    await writeAreaExercise(teacher);
    for (const label of ['Mend a program', 'Question', 'A Python exercise'])
      await teacher.getByLabel('Kind of task').selectOption({ label });
    await press(teacher, 'Copy the solution');
    await teacher.getByText('This already passes every check').waitFor();
    assert.deepEqual(await violations(teacher), []);
    await typeCode(teacher, 'What pupils start with', '# <i>Yours</i>');
    await press(teacher, 'Embed in a page');
    const snippet = await teacher.getByLabel('Paste this into your page').inputValue();
    await teacher.keyboard.press('Escape');
    await add(teacher, 1);

    // Pressed before the solution has been tried, the button waits for that.
    await teacher.getByLabel('Prompt', { exact: true }).fill('Toss a coin, and write half().');
    await press(teacher, 'Call a function');
    await teacher.getByLabel('The call').fill('half(7)');
    await typeCode(
      teacher,
      'Your solution',
      'import random\nprint(random.choice("HT"))\nhalf = lambda n: n / 2',
    );
    await add(teacher, 2);
    await teacher.getByLabel('Prompt', { exact: true }).fill('Anything that you like');
    await add(teacher, 3);
    await teacher.getByLabel('Kind of task').selectOption({ label: 'Predict the output' });
    await typeCode(teacher, 'The program', 'import random\nprint(random.random())');
    await teacher.getByText('cannot be predicted').waitFor();
    await typeCode(teacher, 'The program', 'print(input("Word? ") * 2)');
    await teacher.getByLabel('Answers to input()').fill('12');
    await add(teacher, 4);

    const link = await linkOf(teacher);
    const { tasks } = await readLesson(link);
    assert.deepEqual(
      tasks.map(({ checks, prints }) => checks ?? prints),
      [
        [area(7)],
        [
          { input: [], oneOf: ['H', 'T'] },
          { input: [], call: 'half(7)', gives: '3.5' },
        ],
        [],
        '1212',
      ],
    );
    assert.doesNotMatch(JSON.stringify(tasks) + snippet, ANSWERS);

    const pupil = await fresh();
    const home = new URL(link).hash;
    await pupil.goto(`${link}/1`);
    await press(pupil, 'Give me a hint');
    await checkProgram(pupil, 'print("The area is", input() * 2)', 'Checks passed: 0 of 1');
    assert.deepEqual(await violations(pupil), []);
    await checkProgram(pupil, 'print("The area is 49")', 'passes the check');
    await pupil.getByText('will also try 1 hidden check').waitFor();
    await checkProgram(pupil, 'spoilt', 'Checks passed: 0 of 1');
    await press(pupil, 'Bring it back');
    await pupil
      .getByRole('textbox', { name: /^Python program/ })
      .getByText('The area is 49')
      .waitFor();
    await press(pupil, 'Undo');
    await openTask(pupil, home, 2);
    await typeCode(pupil, /^Python program/, 'def half(n): return n * 0.5');
    await openTask(pupil, home, 3);
    await typeCode(pupil, /^Python program/, 'print("Mine")');
    await openTask(pupil, home, 4);
    await pupil.getByLabel('What will it print?').fill('24');
    await press(pupil, 'Run it');
    await pupil.getByRole('log').getByText('1212').waitFor();
    await pupil.reload();
    await pupil.getByText('Not quite').waitFor();
    await openTask(pupil, home, 1);
    await pupil.getByText('makes it a number').waitFor();
    await pupil.getByText('spoilt').waitFor();
    await pupil.goto(link);
    await pupil.getByLabel('Your name').fill('Ann');
    await press(pupil, 'Get my code');
    const code = await pupil.getByLabel('Send this code').inputValue();
    assert.deepEqual(
      attemptsIn(await readHandIn(code)).map(({ answer }) => answer),
      ['print("The area is 49")', 'def half(n): return n * 0.5', 'print("Mine")', '24'],
    );

    await teacher.getByRole('link', { name: 'Results' }).click();
    await teacher.getByLabel('Paste the pupils’ codes').fill(code);
    await press(teacher, 'Check');
    await teacher.getByText('31% so far').waitFor();
    assert.equal(await teacher.getByRole('cell', { name: '1 of 2 checks' }).count(), 2);

    const site = await fresh();
    session.site.pages.set('/exercise.html', {
      body: `<!doctype html><meta charset="utf-8">${snippet}`,
    });
    await site.goto(`${session.site.origin}/exercise.html`);
    await site.getByText('# <i>Yours</i>').waitFor();
    assert.equal(await site.locator('body > p > strong').innerText(), 'side');
    await checkProgram(site, AREA, 'passes the check');
  });

  it('hands in what was typed on an earlier starter', async () => {
    const pupil = await fresh();
    const linkWith = async (program) =>
      `${session.site.url}#/lesson/${await pack('L', lessonOf('l', exercise('own', { starter: { program, files: {} } })))}`;
    await pupil.goto(`${await linkWith('# Dubble')}/1`);
    await typeCode(pupil, /^Python program/, 'print("Mine")');
    await pupil.getByRole('link', { name: 'Hand in' }).click();
    await pupil.getByText('1 of 1 done').waitFor();
    await pupil.goto(`${await linkWith('# Double')}/1`);
    await pupil
      .getByRole('textbox', { name: /^Python program/ })
      .getByText('Mine')
      .waitFor();
    await outwaitDoubleTap(pupil);
    await pupil.getByRole('link', { name: 'Hand in' }).click();
    await pupil.getByLabel('Your name').fill('Ann');
    await press(pupil, 'Get my code');
    const handIn = await readHandIn(await pupil.getByLabel('Send this code').inputValue());
    assert.equal(attemptsIn(handIn)[0].answer, 'print("Mine")');
  });

  it('reports a partial score under SCORM, goes on on another profile, and takes feedback there', async (t) => {
    const checks = [area(2), area(7), area(12, { hidden: true })];
    const lesson = lessonOf('packed', exercise('area', { checks, solution: AREA }), {
      ...{ id: 'guess', kind: 'output', program: 'print(6 * 7)', input: [], prints: '42' },
    });
    const teacher = await fresh();
    await teacher.goto(`${session.site.url}#/edit/${await pack('L', lesson)}`);
    await press(teacher, 'Give out');
    const zip = await downloaded(teacher, 'SCORM package');
    assert.ok(statSync(zip).size < 8 * 2 ** 20, `${statSync(zip).size}`);
    const moodle = await new Moodle().start(t);
    const packed = await readLesson(strFromU8(moodle.upload(zip)['index.html']));
    assert.match(JSON.stringify(checks), ANSWERS);
    assert.doesNotMatch(JSON.stringify(packed), ANSWERS);

    await moodle.visit(await fresh(), async ({ frame, task }) => {
      await task(1);
      await checkProgram(frame, 'print("The area is", int(input()) * 2)', 'Checks passed: 1 of 2');
      await task(2);
      await frame.getByLabel('What will it print?').fill('42');
      await press(frame, 'Run it');
      await frame.getByRole('log').getByText('42').waitFor();
    });
    const values = ['core.score.raw', 'core.lesson_status', 'interactions.1.result'];
    assert.deepEqual(moodle.values(...values), ['75', 'incomplete', 'correct']);
    const other = await fresh();
    let code;
    await moodle.visit(other, async ({ frame, task, list }) => {
      await task(1);
      await frame
        .getByRole('textbox', { name: /^Python program/ })
        .getByText('int')
        .first()
        .waitFor();
      await typeCode(frame, /^Python program/, AREA);
      await list();
      await press(frame, 'Get my code');
      code = await frame.getByLabel('Send this code').inputValue();
    });
    assert.deepEqual(moodle.values(...values), ['100', 'completed', 'correct']);

    await teacher.goto(`${session.site.url}#/results/${packed.id}`);
    await teacher.getByLabel('Paste the pupils’ codes').fill(code);
    await press(teacher, 'Check');
    await teacher.getByRole('cell', { name: '3 of 3 checks' }).waitFor();
    await press(teacher, 'Give back');
    const feedback = await downloaded(teacher, 'Save as a file');
    await moodle.visit(other, async ({ frame }) => {
      await press(frame, 'Open feedback');
      await frame.getByLabel('Open the file', { exact: true }).setInputFiles(feedback);
      await frame.getByText('3 of 3 passed').waitFor();
    });
  });
});
