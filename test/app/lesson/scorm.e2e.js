import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { describe, it } from 'node:test';
import { strFromU8 } from 'fflate';
import { pack } from '../../../src/classroom/transport/codec.ts';
import { readHandIn, readLesson } from '../../../src/classroom/transport/formats.ts';
import { attemptsIn, choice, FLOOD, lessonOf, question } from '../../classroom/support.js';
import { useSession } from '../../support/browser.js';
import { downloaded, press } from '../../support/pages.js';
import { Moodle } from './moodle.js';
import { findSecret, runProgram } from './support.js';

const TITLE = 'Q&A </title> "1"';
const WHICH = choice('Which?', ['This', 'That'], 'that');
const HOW_MANY = question('How many?', 'number', { answers: ['4711'] });
const SECRET = { ...FLOOD, id: 'secret', tag: 'guess-number', puzzle: '', own: true };
const SCORE = ['core.score.raw', 'core.lesson_status'];

describe('a SCORM package', () => {
  const session = useSession();
  const fresh = (more) => session.page({ reducedMotion: 'reduce', ...more });

  async function giveOut(...tasks) {
    const teacher = await session.page();
    const lesson = { ...lessonOf('packed', ...tasks), title: TITLE };
    await teacher.goto(`${session.site.url}#/edit/${await pack('L', lesson)}`);
    await press(teacher, 'Give out');
    return teacher;
  }

  async function sizes(teacher, zip) {
    const said = await teacher.getByText(/It is about/).innerText();
    const [about, limit] = /about ([\d.]+) MB.* of (\d+) MB/.exec(said).slice(1).map(Number);
    const real = statSync(zip).size / 2 ** 20;
    assert.ok(Math.abs(about - real) < 0.2 && real < limit, `${said} ${real}`);
    return limit;
  }

  it('reports the score and each task in its place, resumes on another profile, and asks for a code', async (t) => {
    const code = { id: 'code', kind: 'code', challenge: 'maze-1', stars: 1 };
    const par = { ...FLOOD, pass: { by: 'par', n: 0 } };
    const teacher = await giveOut(par, WHICH, HOW_MANY, code, question('Why?', 'text'), {
      id: 'make',
      kind: 'make',
      optional: true,
    });
    await teacher.getByText('Pupils are asked to send you a code').waitFor();
    const zip = await downloaded(teacher, 'SCORM package');
    assert.equal(await sizes(teacher, zip), 8);
    const moodle = await new Moodle().start(t);
    const files = moodle.upload(zip);
    const described = await teacher.evaluate((xml) => {
      const manifest = new DOMParser().parseFromString(xml, 'application/xml');
      const listed = [...manifest.querySelectorAll('file')].map((file) =>
        file.getAttribute('href'),
      );
      return [manifest.querySelector('title').textContent, ...listed, 'imsmanifest.xml'];
    }, strFromU8(files['imsmanifest.xml']));
    assert.deepEqual(described.toSorted(), [TITLE, ...Object.keys(files)].sort());
    assert.doesNotMatch(
      JSON.stringify(await readLesson(strFromU8(files['index.html']))),
      /\b4711\b|answers/,
    );

    await moodle.visit(await fresh(), async ({ frame, task }) => {
      await task(3);
      await frame.getByLabel('Your answer').fill('8');
      await task(2);
      await frame.getByLabel('That').check();
      await (
        await task(1, 'flood-it')
      ).run(async (game) => {
        for (const move of '213') await game.play(move);
      });
    });
    assert.deepEqual(moodle.values(...SCORE), ['50', 'incomplete']);
    const row = (n) =>
      moodle.values(
        ...['id', 'student_response', 'result'].map((part) => `interactions.${n}.${part}`),
      );
    assert.deepEqual([0, 1, 2, 4].map(row), [
      ['task-1', '3', 'correct'],
      ['task-2', 'That', 'correct'],
      ['task-3', '8', 'wrong'],
      ['task-5', '', 'neutral'],
    ]);

    const page = await fresh();
    const essay = `${'Because. '.repeat(40)}The end.`;
    await moodle.visit(page, async ({ frame, task, list }) => {
      await frame.getByText('3 of 6 done').waitFor();
      await task(3);
      assert.equal(await frame.getByLabel('Your answer').inputValue(), '8');
      await runProgram(await task(4, 'code-lab'), 'while not at_exit():\n    forward()\n');
      await task(5);
      await frame.getByLabel('Your answer').fill(essay);
      await task(6);
      const buffer = Buffer.from('print("Grüße")\n', 'latin1');
      await frame
        .locator('input[type=file]')
        .setInputFiles({ name: 'Mine.py', mimeType: 'text/plain', buffer });
      await frame.getByRole('dialog').getByText('Grüße').waitFor();
      await press(frame, 'Open');
      await frame.getByRole('log').getByText('Grüße').waitFor();
      await list();
      await frame.getByText('no room for some of your work (task 4, 5, and 6)').waitFor();
    });
    assert.deepEqual(moodle.values(...SCORE), ['75', 'incomplete']);
    assert.match(row(4)[1], /^\[See the pupil’s Recess code\] Because/);

    await moodle.visit(page, async ({ frame }) => {
      await press(frame, 'Get my code');
      const attempts = attemptsIn(
        await readHandIn(await frame.getByLabel('Send this code').inputValue()),
      );
      assert.deepEqual(
        [/forward/.test(attempts[3].answer), attempts[4].answer, /Grüße/.test(attempts[5].answer)],
        [true, essay, true],
      );
    });
    assert.deepEqual(moodle.values(...SCORE), ['75', 'completed']);
  });

  it('is small without Python, and delivers what was answered while the connection was down', async (t) => {
    const teacher = await giveOut(WHICH, HOW_MANY);
    const zip = await downloaded(teacher, 'SCORM package');
    assert.equal(await sizes(teacher, zip), 2);
    const moodle = await new Moodle().start(t);
    moodle.upload(zip);
    const page = await fresh();
    const failing = (frame) => frame.getByText('has not reached your school’s system');
    await moodle.visit(page, async ({ frame, task }) => {
      await task(1);
      await page.evaluate('connected = false');
      await frame.getByLabel('That').check();
      await failing(frame).waitFor();
      await page.evaluate('connected = true');
      await failing(frame).waitFor({ state: 'detached' });
      const received = await page.evaluate('received');
      assert.deepEqual(
        [received['cmi.core.score.raw'], received['cmi.interactions.0.student_response']],
        ['50', 'That'],
      );
      // The next answer is given just before the page is closed, with the connection down again.
      await task(2);
      await page.evaluate('connected = false');
      await frame.getByLabel('Your answer').fill('4711');
      await failing(frame).waitFor();
    });
    assert.deepEqual(moodle.values(...SCORE), ['50', 'incomplete']);
    await moodle.visit(page, ({ frame }) => frame.getByText('2 of 2 done').waitFor());
    assert.deepEqual(moodle.values(...SCORE), ['100', 'completed']);
    await moodle.visit(await fresh({ locale: 'ja' }), async ({ frame, task }) => {
      await task(1);
      assert.doesNotMatch(await frame.locator('header').innerText(), /Next task/);
    });
  });

  it('keeps marks with their tasks in a new package, starts a new attempt afresh, and changes nothing in review', async (t) => {
    const teacher = await giveOut(WHICH, SECRET);
    const moodle = await new Moodle().start(t);
    moodle.upload(await downloaded(teacher, 'SCORM package'));
    const page = await fresh();
    let first;
    await moodle.visit(page, async ({ frame, task }) => {
      await task(1);
      await frame.getByLabel('That').check();
      const game = await task(2, 'guess-number');
      first = await game.get('puzzle');
      await findSecret(game);
    });
    assert.deepEqual(moodle.values(...SCORE), ['100', 'completed']);

    moodle.upload(await downloaded(await giveOut(HOW_MANY, WHICH, SECRET), 'SCORM package'));
    await moodle.visit(page, ({ frame }) => frame.getByText('2 of 3 done').waitFor());
    assert.deepEqual(moodle.values(...SCORE, 'interactions.0.result', 'interactions.1.result'), [
      '67',
      'incomplete',
      'neutral',
      'correct',
    ]);

    for (const mode of [{ lesson_mode: 'review' }, { credit: 'no-credit' }]) {
      const looking = async ({ frame, task }) => {
        await frame.getByText('You are looking back').waitFor();
        await task(1);
        await frame.getByLabel('Your answer').fill('4711');
      };
      const calls = await moodle.visit(page, looking, mode);
      assert.deepEqual(
        calls.filter(({ name }) => name === 'SetValue'),
        [],
      );
    }

    moodle.received = {};
    await moodle.visit(page, async ({ frame, task }) => {
      await frame.getByText('0 of 3 done').waitFor();
      const game = await task(3, 'guess-number');
      assert.deepEqual(
        [(await game.get('puzzle')) === first, await game.get('history')],
        [false, []],
      );
    });
  });
});
