/** Marks stay right when pupils resend, lessons change and teachers move between devices. */
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { strToU8, zipSync } from 'fflate';
import Papa from 'papaparse';
import { pack } from '../../../src/classroom/transport/codec.ts';
import { readLesson } from '../../../src/classroom/transport/formats.ts';
import {
  answered,
  choice,
  codeFor,
  FLOOD,
  lessonOf,
  played,
  question,
} from '../../classroom/support.js';
import { violations } from '../../support/axe.js';
import { useSession } from '../../support/browser.js';
import { Game } from '../../support/game.js';
import { downloaded, press } from '../../support/pages.js';
import { whenStored } from '../../support/storage.js';
import { openTask, overrule, runProgram } from './support.js';

const CAPITAL = choice('capital', ['Lyon', 'Pariss', 'Nice'], 'lyon');
const ESSAY = question('essay', 'text');
const PROGRAM = { id: 'code', kind: 'code', challenge: 'maze-1', stars: 1 };
const MAKE = { id: 'make', kind: 'make' };
const WALK = 'while not at_exit():\n    forward()\n';

const csv = (path) =>
  Papa.parse(readFileSync(path, 'utf8').slice(1), { skipEmptyLines: true }).data;
const row = (page, name) => page.getByRole('row', { name });
const asFile = (name, content) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });

describe('marks', () => {
  const session = useSession();
  const fresh = () => session.page({ reducedMotion: 'reduce' });
  const visit = (page, route) => page.goto(`${session.site.url}#/${route}`);

  /** Makes it the teacher's own and gives it out. Gives the pupils' copy. */
  async function giveOut(page, lesson) {
    await visit(page, `edit/${await pack('L', lesson)}`);
    await page.getByLabel('Instructions').fill('Think.');
    await press(page, 'Give out');
    const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
    await page.keyboard.press('Escape');
    return { ...(await readLesson(link)), link, home: new URL(link).hash };
  }

  async function check(page, lesson, ...codes) {
    await visit(page, `results/${lesson.id}`);
    await page.getByRole('heading', { name: `Results: ${lesson.title}` }).waitFor();
    await page
      .getByLabel('Open files')
      .setInputFiles(asFile('codes.txt', (await Promise.all(codes)).join('\n')));
  }

  async function makeClass(page, list) {
    await visit(page, 'class');
    await page.getByLabel('Open a class list').setInputFiles(asFile('7B.csv', list));
    await page.getByRole('heading', { name: /\d pupil/ }).waitFor();
    return page.url();
  }

  async function teacherFile(page, { id }) {
    await visit(page, `edit/${id}`);
    await press(page, 'Give out');
    const file = await downloaded(page, 'Teacher’s file');
    await page.keyboard.press('Escape');
    return file;
  }

  async function bringIn(page, file) {
    await visit(page, 'lessons');
    await page.getByLabel('Open a lesson file').setInputFiles(file);
    await page.getByText('are on this device now').waitFor();
  }

  it('tell two pupils of one name apart, in later lessons too, and let a code be moved', async () => {
    const page = await fresh();
    const secret = {
      ...FLOOD,
      id: 'secret',
      tag: 'guess-number',
      puzzle: '',
      own: true,
      optional: true,
    };
    const lessons = [
      await giveOut(page, lessonOf('One', CAPITAL, secret)),
      await giveOut(page, lessonOf('Two', CAPITAL)),
    ];
    const sams = [];
    for (const answer of ['Lyon', 'Nice']) {
      const [pupil, sam] = [await fresh(), { codes: [] }];
      for (const { link, home, tasks } of lessons) {
        await pupil.goto(link);
        await pupil.getByText(`0 of ${tasks.length} done`).waitFor();
        await pupil.getByLabel('Your name').fill('Sam');
        sam.puzzle ??= await (await openTask(pupil, home, 2, 'guess-number')).get('puzzle');
        await openTask(pupil, home, 1);
        await pupil.getByLabel(answer).check();
        await pupil.goto(link);
        await press(pupil, 'Get my code');
        sam.codes.push(await pupil.getByLabel('Send this code').inputValue());
      }
      sams.push(sam);
    }
    assert.notEqual(sams[0].puzzle, sams[1].puzzle);

    const classPage = await makeClass(page, 'Sam Ali\nSam Bo');
    await check(page, lessons[0], ...sams.map(({ codes }) => codes[0]));
    await page.getByRole('combobox', { name: 'Class' }).selectOption('7B');
    const questions = page.getByRole('group', { name: 'Who is “Sam”?' });
    await row(page, 'Sam Ali A code may be theirs').waitFor();
    await questions.nth(1).getByRole('button', { name: 'Sam Ali' }).click();
    await questions.nth(1).waitFor({ state: 'detached' });
    await questions.getByRole('button', { name: 'Sam Bo' }).click();
    await row(page, 'Sam Ali 100%').waitFor();
    await check(page, lessons[1], ...sams.map(({ codes }) => codes[1]));
    await page.getByRole('combobox', { name: 'Class' }).selectOption('7B');
    await press(page, 'Codes from Sam Bo');
    assert.deepEqual(await violations(page), []);
    await page.getByLabel('Belongs to').selectOption('Somebody else, in a new row');
    await row(page, 'Sam Bo Not handed in').waitFor();
    await press(page, 'Undo');
    await row(page, 'Sam Bo 0%').waitFor();
    await page.goto(classPage);
    await row(page, 'Sam Ali 100% 100%').waitFor();
    await row(page, 'Sam Bo 0% 0%').waitFor();
  });

  it('stay with their work through a resend and a changed lesson, and any cell can be overruled', async () => {
    const page = await fresh();
    const lesson = await giveOut(page, lessonOf('One', ESSAY, CAPITAL, FLOOD));
    const ann = (answer) =>
      codeFor(lesson, 'Ann', [answered('Because'), answered(answer), played('213')]);
    await makeClass(page, 'Ann\nBob');
    await check(page, lesson, ann('lyon'));
    await page.getByRole('combobox', { name: 'Class' }).selectOption('7B');
    await overrule(page, page.getByRole('button', { name: /Because/ }), 'Passed');
    await row(page, 'Ann 100%').waitFor();
    await check(page, lesson, ann('nice'), ann('pariss'));
    await row(page, /Ann 3 codes 67% Passed Because.* Not passed Pariss/).waitFor();

    await visit(page, `edit/${lesson.id}`);
    await new Game(page, 'flood-it').ready();
    await press(page, 'Add this task');
    await page.getByText('Task 4 added').waitFor();
    await page.getByRole('button', { name: 'Move up' }).nth(1).click();
    await page.getByRole('button', { name: 'Change the task' }).first().click();
    await page.getByLabel('Choice 2').fill('Paris');
    await page.getByLabel('Number 2 is right').check();
    await page.getByLabel('Number 1 is right').uncheck();
    await press(page, 'Keep the changes');
    await page.getByRole('link', { name: 'Results' }).click();
    await row(page, /Ann 3 codes 75% Passed Paris Passed Because.* Passed 3 .* Not done/).waitFor();
    await overrule(
      page,
      row(page, /Bob/).getByRole('button', { name: 'Not done' }).first(),
      'Passed',
    );
    await row(page, 'Bob 25%').waitFor();
    await overrule(
      page,
      row(page, /Bob/).getByRole('button', { name: /^Passed/ }),
      'Take back my mark',
    );
    await row(page, 'Bob Not handed in').waitFor();

    await press(page, 'Clear the table');
    await row(page, 'Ann Not handed in').waitFor();
    await page.reload();
    await page.getByText('Recently deleted (1)').click();
    await press(page, 'Bring back');
    await row(page, 'Ann 3 codes 75%').waitFor();
  });

  it('come back from a second device with its changes, and ask where both changed', async () => {
    const [school, home] = [await fresh(), await fresh()];
    const lesson = await giveOut(school, lessonOf('One', ESSAY, CAPITAL));
    const essay = (page) => page.getByRole('button', { name: /Because/ });
    await check(school, lesson, codeFor(lesson, 'Ann', [answered('Because'), answered('nice')]));
    await overrule(school, essay(school), 'Not passed');
    await bringIn(home, await teacherFile(school, lesson));
    await visit(home, `results/${lesson.id}`);
    await overrule(home, essay(home), 'Passed');
    await visit(home, `edit/${lesson.id}`);
    await home.getByRole('button', { name: 'Change the task' }).last().click();
    await home.getByLabel('Number 3 is right').check();
    await press(home, 'Keep the changes');
    await school.getByLabel('Title').fill('Renamed');
    await bringIn(school, await teacherFile(home, lesson));
    await school.getByText('Added: 0. Changed: 2. Left as they were: 1.').waitFor();
    assert.equal(await school.getByRole('button', { name: 'Duplicate' }).count(), 1);
    await visit(school, `results/${lesson.id}`);
    await school.getByRole('heading', { name: 'Results: Renamed' }).waitFor();
    await row(school, 'Ann 100%').waitFor();

    await home.getByLabel('Title').fill('At home');
    await bringIn(school, await teacherFile(home, lesson));
    assert.deepEqual(await violations(school), []);
    await press(school, 'This device’s');
    await press(school, 'Done');
    await school.getByText('(other copy)').waitFor({ state: 'detached' });
    await school.getByText('Renamed').waitFor();
    await school.getByText('At home').waitFor({ state: 'detached' });
  });

  it('keep the comments that two devices wrote on one answer, with its points', async () => {
    const [school, home] = [await fresh(), await fresh()];
    const lesson = await giveOut(school, lessonOf('One', { ...ESSAY, points: 12 }));
    const comment = (page) => page.getByLabel('Comment', { exact: true });
    await check(school, lesson, codeFor(lesson, 'Ann', [answered('Because')]));
    await row(school, /Ann/).waitFor();
    await bringIn(home, await teacherFile(school, lesson));
    for (const [page, text] of [
      [school, 'Say more'],
      [home, 'Well put'],
    ]) {
      await visit(page, `mark/${lesson.id}/1`);
      await comment(page).fill(text);
    }
    await home.getByLabel('Points, out of 12').fill('10.5');
    await bringIn(school, await teacherFile(home, lesson));
    await visit(school, `mark/${lesson.id}/1`);
    await school.getByText('Partly right 10.5 / 12').waitFor();
    assert.deepEqual((await comment(school).inputValue()).split('\n').sort(), [
      'Say more',
      'Well put',
    ]);
  });

  it('are not final while work is unmarked or Python is missing, on the page and in the file', async () => {
    const page = await fresh();
    const lesson = await giveOut(page, lessonOf('One', ESSAY, PROGRAM, CAPITAL));
    const classPage = await makeClass(page, 'Ann\nBob');
    await page.route(/embed\/python\.js/, (route) => route.abort());
    await check(
      page,
      lesson,
      codeFor(lesson, 'Ann', [answered('Because'), answered(WALK), answered('lyon')]),
    );
    await row(page, 'Ann 33% so far 1 to mark; 1 not checked').waitFor();
    await page.goto(classPage);
    await page.getByText('Could not be checked on this device: 1').waitFor();
    await page.getByText('Still to be marked: 1').waitFor();
    assert.deepEqual(csv(await downloaded(page, 'Save the marks')), [
      ['Pupil', 'One'],
      ['Ann', '33% so far; 1 to mark; 1 not checked'],
      ['Bob', 'Not handed in'],
    ]);
    await page.unroute(/embed\/python\.js/);
    await press(page, 'Try again');
    await row(page, 'Ann 67% so far 1 to mark').waitFor();

    // What was checked is stored, so the next visit needs neither Python nor a worker.
    await whenStored(page, ({ items }) => JSON.stringify(items).includes('"stars":3'));
    const started = [];
    page
      .on('worker', (worker) => started.push(worker.url()))
      .on('frameattached', () => started.push('frame'));
    await page.reload();
    await row(page, 'Ann 67% so far 1 to mark').waitFor();
    assert.deepEqual(started, []);
  });

  it('tell the pupil truly how each task stands, and leave nothing of them for the next', async () => {
    const page = await fresh();
    const watch = {
      id: 'watch',
      kind: 'watch',
      tag: 'flood-it',
      options: {},
      puzzle: `6x6:${'123412'.repeat(3)}${'431243'.repeat(3)}`,
      demo: 'contest',
    };
    const lesson = lessonOf(
      'One',
      { ...FLOOD, pass: { by: 'par', n: 0 } },
      CAPITAL,
      PROGRAM,
      MAKE,
      watch,
    );
    const home = `#/lesson/${await pack('L', lesson)}`;
    const task = (number, tag) => openTask(page, home, number, tag);
    const item = (n) => page.getByRole('listitem').nth(n - 1);
    const makeGame = async () => {
      await visit(page, 'make');
      await page.locator('input[type=file]').setInputFiles(asFile('Mine.py', 'print(1)\n'));
      await page.locator('python-studio').waitFor();
      await task(4);
      await page.getByLabel('Your game').selectOption('Mine');
    };
    await page.goto(session.site.url + home);
    await page.getByLabel('Your name').fill('Ann');
    const flood = await task(1, 'flood-it');
    await page.keyboard.type('2123');
    assert.match(await flood.part('end').innerText(), /^Not passed yet/);
    await task(2);
    await page.getByLabel('Nice').check();
    await runProgram(await task(3, 'code-lab'), WALK);
    const watching = await task(5, 'flood-it');
    assert.match(
      await watching.element.getByRole('combobox').locator(':checked').innerText(),
      /Four strategies/,
    );
    await makeGame();
    await visit(page, 'make');
    await press(page, 'Delete');
    await page.getByText('Recently deleted (1)').waitFor();
    await page.goto(session.site.url + home);
    await item(4).getByText('has been deleted').waitFor();
    await page.getByText('2 of 5 done').waitFor();
    for (const [n, text] of ['Not passed yet', '✓ Answered', '✓ Passed'].entries())
      await item(n + 1)
        .getByText(text)
        .waitFor();
    await press(page, 'Get my code');
    await page.getByText('This code has nothing for tasks 4 and 5.').waitFor();
    await page.keyboard.press('Escape');

    await makeGame();
    await page.goto(session.site.url + home);
    await press(page, 'Start afresh');
    await page.getByRole('dialog').getByRole('button', { name: 'Start afresh' }).click();
    await page.getByText('0 of 5 done').waitFor();
    await task(4);
    assert.deepEqual(await page.getByLabel('Your game').getByRole('option').allInnerTexts(), ['–']);
    const lab = await task(3, 'code-lab');
    assert.deepEqual(
      [
        (await lab.get('program')).trim(),
        await lab.element.getByRole('img', { name: /[1-3] of 3|[1-3] stars?/i }).count(),
      ],
      ['', 0],
    );
    assert.deepEqual(await (await task(1, 'flood-it')).get('history'), []);

    await visit(page, 'lessons');
    await page.getByText('Recently deleted (1)').click();
    await press(page, 'Bring back');
    await page
      .getByRole('listitem')
      .filter({ hasText: 'Ann ·' })
      .getByRole('link', { name: 'Open' })
      .click();
    await page.getByText('3 of 5 done').waitFor();
  });

  it('take a game as large as a project may be, from the pupil to a second device of the teacher’s', async () => {
    const [school, pupil, home] = [await fresh(), await fresh(), await fresh()];
    const lesson = await giveOut(school, lessonOf('One', MAKE));
    const icon = readFileSync(new URL('../../../public/icon-192.png', import.meta.url));
    const files = {
      'main.py': strToU8('print("big")\n'),
      'images/big.png': Buffer.concat([icon, randomBytes(9_900_000)]),
    };
    await visit(pupil, 'make');
    await pupil
      .locator('input[type=file]')
      .setInputFiles(asFile('Big.zip', zipSync(files, { level: 0 })));
    await pupil.locator('python-studio').waitFor();
    await openTask(pupil, lesson.home, 1);
    await pupil.getByLabel('Your game').selectOption('Big');
    await pupil.goto(lesson.link);
    await pupil.getByLabel('Your name').fill('Ann');
    await press(pupil, 'Get my code');
    await check(school, lesson, readFileSync(await downloaded(pupil, 'Save as a file'), 'utf8'));
    await row(school, /Ann .*Big/).waitFor();
    await bringIn(home, await teacherFile(school, lesson));
    await visit(home, `results/${lesson.id}`);
    await press(home, /Big/);
    await home.locator('.annotated').getByText('print("big")').waitFor();
  });
});
