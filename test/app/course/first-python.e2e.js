import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { violations } from '../../support/axe.js';
import { useSession } from '../../support/browser.js';
import { downloaded, press } from '../../support/pages.js';
import { checkProgram, typeCode } from '../lesson/exercise-support.js';
import { openTask } from '../lesson/support.js';

const HIDDEN = /The answers are hidden/;

describe('First Python', () => {
  const session = useSession();
  const fresh = (options) => session.page({ reducedMotion: 'reduce', ...options });
  const open = (page, route) => page.goto(`${session.site.url}#/${route}`);
  const follow = (page, name) => page.getByRole('link', { name }).first().click();

  it('leads a child from the home screen through tasks, and keeps their stars and their place', async () => {
    const page = await fresh({ serviceWorkers: 'block' });
    const fetched = [];
    page.on('request', (request) => fetched.push(request.url()));
    await open(page, 'lesson/week-3');
    await page.getByRole('heading', { name: /^Week 3/ }).waitFor();
    await open(page, 'code');
    await page.getByRole('img', { name: 'Stars: 0', exact: true }).first().waitFor();
    assert.deepEqual(
      fetched.filter((url) => /first-python.*\.js/.test(url)),
      [],
    );

    await follow(page, /First Python/);
    await page.getByRole('link', { name: 'Start the first lesson' }).waitFor();
    assert.deepEqual(await violations(page), []);
    await follow(page, /Python 2:/);
    await follow(page, /^Start$/);
    await page.getByLabel('What will it print?').fill('cat\ndragon');
    await press(page, 'Run it');
    await page.getByText('That is just what it prints').waitFor();
    await follow(page, 'Next task');
    await press(page, 'Give me a hint');
    await checkProgram(
      page,
      'name = "Sam"\nprint("Hello", name)\nprint("Goodbye", name)',
      /passes all/,
    );
    await follow(page, 'Back');
    await page.getByRole('heading', { name: /^Python 2:/ }).waitFor();
    await follow(page, 'Back');

    await page.getByRole('link', { name: 'Carry on with Python 2: Variables and input' }).waitFor();
    assert.match(await page.locator('.lessons [aria-current]').innerText(), /2 of 8 done\s+5\/27/);
    await follow(page, 'Back');
    await page.getByRole('link', { name: /First Python.*Stars: 5/ }).waitFor();
    await page.locator('.carry-on a[href="#/lesson/python-2?alone=1"]').waitFor();
  });

  async function handInGerman(pupil, home, teacher) {
    await pupil.goto(session.site.url + home);
    await press(pupil, 'Code holen');
    const code = await pupil.getByRole('dialog').getByRole('textbox').inputValue();

    await open(teacher, 'results/python-1');
    await teacher.getByLabel('Paste the pupils’ codes').fill(code);
    await press(teacher, 'Check');
  }

  it('marks a pupil’s work against the language that they read it in', async () => {
    const [pupil, teacher] = [await fresh({ locale: 'de' }), await fresh()];
    const home = '#/lesson/python-1';
    await pupil.goto(session.site.url + home);
    await pupil.getByLabel('Dein Name').fill('Ute');
    await openTask(pupil, home, 1);
    await pupil.getByRole('textbox').fill('Hallo\nIch bin Python');
    await pupil.locator('.forecast').getByRole('button').click();
    await openTask(pupil, home, 2);
    await typeCode(pupil, /^Python-Programm/, 'print("Hallo")\nprint("Bis bald")');
    await handInGerman(pupil, home, teacher);
    // Two of nine points.
    await teacher.getByRole('row', { name: 'Ute 22%' }).waitFor();
  });

  it('marks work on a lesson’s file against the file’s language, whatever the pupil’s', async () => {
    const [pupil, teacher] = [await fresh({ locale: 'de' }), await fresh()];
    await open(teacher, 'course/python-1');
    await press(teacher, 'Give out');
    const [home] = /#\/lesson\/\S+/.exec(
      readFileSync(await downloaded(teacher, 'Save as a file'), 'utf8'),
    );
    await pupil.goto(session.site.url + home);
    await pupil.getByLabel('Dein Name').fill('Ute');
    await openTask(pupil, home, 1);
    await pupil.getByRole('textbox').fill('Hello\nI am Python');
    await press(pupil, 'Ausführen');
    await handInGerman(pupil, home, teacher);
    await teacher.getByRole('row', { name: 'Ute 11%' }).waitFor();
  });

  it('shows no answers on a device where any player has the lesson open, until it is handed in', async () => {
    const pupil = await fresh();
    const other = await pupil.context().newPage();
    await open(other, 'course/first-python');
    const [first, second] = [0, 1].map((n) => other.locator('article').nth(n));
    await first.getByText('print(365 * 24)').waitFor();

    await open(pupil, 'lesson/python-1');
    await first.getByText(HIDDEN).waitFor();
    assert.deepEqual(await first.locator('h3').allInnerTexts(), [
      'Aims',
      'Before the lesson',
      'Curriculum',
    ]);
    assert.equal(await second.locator('.answers').count(), 1);

    await open(other, 'players');
    await press(other, 'New player');
    await other.getByRole('textbox', { name: 'Name' }).fill('Bob');
    await press(other, 'Done');
    await other.getByRole('button', { name: 'Bob', exact: true }).click();
    await other.getByRole('link', { name: /^Code/ }).waitFor();
    for (const route of ['edit', 'preview', 'course']) {
      await open(other, 'lessons');
      await other.getByRole('heading', { name: 'First Python' }).waitFor();
      await open(other, `${route}/python-1`);
      await other.getByText(HIDDEN).waitFor();
    }
    await press(other, 'Give out');
    const dialog = other.getByRole('dialog');
    await dialog.getByText(HIDDEN).waitFor();
    assert.equal(await dialog.getByRole('button', { name: /file|SCORM/ }).count(), 0);
    await other.keyboard.press('Escape');

    await pupil.getByLabel('Your name').fill('Ann');
    await press(pupil, 'Get my code');
    await first.getByText('print(365 * 24)').waitFor();
  });

  it('hides the answers again from a pupil who goes on after taking a code, but not the results', async () => {
    const page = await fresh();
    await open(page, 'lesson/python-1');
    await page.getByLabel('Your name').fill('Ann');
    await press(page, 'Get my code');
    await page.getByRole('dialog').waitFor();
    await openTask(page, '#/lesson/python-1', 1);
    await page.getByRole('textbox').fill('A guess');
    await open(page, 'results/python-1');
    await page.getByLabel('Paste the pupils’ codes').waitFor();
    await open(page, 'course/python-1');
    await page.getByText(HIDDEN).waitFor();
  });
});
