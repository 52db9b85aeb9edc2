/** A class goes through a lesson with every kind of task. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import jsQR from 'jsqr';
import { strToU8, zipSync } from 'fflate';
import Papa from 'papaparse';
import { pack } from '../../../src/classroom/transport/codec.ts';
import { readHandIn, readLesson } from '../../../src/classroom/transport/formats.ts';
import { violations } from '../../support/axe.js';
import { useSession } from '../../support/browser.js';
import { Game } from '../../support/game.js';
import { downloaded, press } from '../../support/pages.js';
import { findSecret, nextByHand, openTask, overrule, runProgram } from './support.js';
import { attemptsIn } from '../../classroom/support.js';

const PROMPT = '<img src=x> See https://example.org/a?b=1. Not javascript:alert(1)';
const WALK = 'while not at_exit():\n    forward()\n';
const csv = (path) =>
  Papa.parse(readFileSync(path, 'utf8').slice(1), { skipEmptyLines: true }).data;
const asFile = (name, text) => ({ name, mimeType: 'text/csv', buffer: Buffer.from(text) });

describe('a marked lesson', () => {
  const session = useSession();
  const fresh = () => session.page({ reducedMotion: 'reduce' });

  async function makeLesson(page) {
    let count = 0;
    const field = (label) => page.getByLabel(label, { exact: true });
    const menu = (name) => page.getByRole('combobox', { name });
    const add = async (kind, fill) => {
      await menu('Kind of task').selectOption(kind);
      await fill?.();
      await press(page, 'Add this task');
      await page.getByText(`Task ${++count} added.`).waitFor();
    };
    const ask = (form, fill) =>
      add('question', async () => {
        await page.getByRole('textbox', { name: 'Prompt' }).fill(PROMPT);
        await menu('The answer is').selectOption(form);
        await fill?.();
      });
    await page.goto(`${session.site.url}#/edit`);
    await field('Title').fill('=Week 1');
    await add('game', async () => {
      await menu('Which game').selectOption('guess-number');
      await new Game(page, 'guess-number').ready();
      await field('A different puzzle for each pupil').check();
      await menu('To pass').selectOption('par');
      await page.getByLabel('Moves over par').fill('0');
    });
    await ask('choice', async () => {
      for (const [n, text] of ['<b>Ten', 'Seven', 'Fifty'].entries())
        await field(`Choice ${n + 1}`).fill(text);
      await field('Number 1 is right').check();
    });
    await ask('number', () => field('The right number').fill('4711'));
    await ask('text');
    await add('watch', () => new Game(page, 'flood-it').ready());
    await add('predict');
    await add('code', () => new Game(page, 'code-lab').ready());
    await add('make', () => page.getByLabel('Optional').check());

    // The tick was on the wrong choice. Half-way through mending that, the page is reloaded.
    await page.getByRole('button', { name: 'Change the task' }).nth(1).click();
    await field('Number 2 is right').check();
    await field('Number 1 is right').uncheck();
    await field('Task name').fill('How many?');
    await page.waitForTimeout(200);
    await page.reload();
    await press(page, 'Keep the changes');
    await page.getByText('2. How many?').waitFor();
    assert.deepEqual(await violations(page), []);
    await press(page, 'Give out');
    return page.getByRole('textbox', { name: 'Link' }).inputValue();
  }

  async function sit(page, link, name, does) {
    const home = new URL(link).hash;
    const task = (number, tag) => openTask(page, home, number, tag);
    await page.goto(link);
    await page.getByLabel('Your name').fill(name);
    await does(task);
    await page.goto(link);
    await press(page, 'Get my code');
    const code = await page.getByLabel('Send this code').inputValue();
    await page.keyboard.press('Escape');
    return code;
  }

  it('gives the marks that the work deserves, to the pupils on the class list', async () => {
    const teacher = await fresh();
    const link = await makeLesson(teacher);
    const { tasks } = await readLesson(link);
    assert.doesNotMatch(JSON.stringify(tasks), /\b4711\b|answers/);
    const teacherFile = await downloaded(teacher, 'Teacher’s file');

    const shared = await fresh();
    let annsPuzzle;
    const ann = await sit(shared, link, ' ann  LEE', async (task) => {
      const game = await task(1, 'guess-number');
      annsPuzzle = await game.get('puzzle');
      assert.equal(await game.button('Undo').count(), 0);
      await findSecret(game, 9);
      await game.button('Try again').click();
      await game.until((game, first) => game.puzzle !== first && !game.history.length, annsPuzzle);
      assert.ok((await findSecret(game)) <= 7);
      await task(2);
      assert.deepEqual(
        await shared.locator('.prompt a').evaluateAll((all) => all.map(({ href }) => href)),
        ['https://example.org/a?b=1'],
      );
      assert.equal(await shared.locator('.prompt').innerText(), PROMPT);
      await shared.getByLabel('Seven').check();
      await task(3);
      await shared.getByLabel('Your answer').fill('4,711');
      await task(4);
      await shared.getByLabel('Your answer').fill('=It halves.');
      await (await task(5, 'flood-it')).button('Jump to the end').click();
      await shared.locator('.bar a.primary').waitFor();
      await task(6);
      for (const name of nextByHand(tasks[5]))
        await shared.getByRole('button', { name: new RegExp(`^${name}`) }).click();
      assert.deepEqual(await violations(shared), []);
      assert.equal(await runProgram(await task(7, 'code-lab'), WALK), 'passed');
      await shared.goto(`${session.site.url}#/make`);
      await shared
        .locator('input[type=file]')
        .setInputFiles(asFile('Mine.py', 'def draw():\n    screen.fill("red")\n'));
      await shared.locator('python-studio').waitFor();
      await task(8);
      await shared.getByLabel('Your game').selectOption({ index: 1 });
    });
    await shared.getByText(/Attempt \d of 2 goes in/).waitFor();
    await press(shared, 'Start afresh');
    await shared.getByRole('dialog').getByRole('button', { name: 'Start afresh' }).click();
    const jose = await sit(shared, link, 'Jose Nunez', async (task) => {
      const game = await task(1, 'guess-number');
      assert.notEqual(await game.get('puzzle'), annsPuzzle);
      await findSecret(game);
      await task(2);
      await shared.getByLabel('<b>Ten').check();
      await task(3);
      await shared.getByLabel('Your answer').fill('4711');
      await task(4);
      await shared.getByLabel('Your answer').fill('No idea');
      assert.equal(await runProgram(await task(7, 'code-lab'), 'turn_left()\n'), 'failed');
    });
    // One hands in Ann's code as it is, and one puts her own name into it.
    const honest = await readHandIn(ann);
    const mia = await pack('H', { ...honest, name: 'Mia O’Hara' });
    const [key, program] = Object.entries(honest.attempts)[6];
    const boast = { ...program, answer: 'pass', solved: true };
    const sam = await pack('H', {
      ...honest,
      name: 'Ali, Sam',
      attempts: { [key]: boast },
    });

    // The marking is done on another device.
    const page = await fresh();
    await page.goto(`${session.site.url}#/class`);
    const list =
      "First name,Last name\nAnn,Lee\nJosé,Núñez\nMia,O'Hara\nSam,Ali\nZoe,Zhang\nKim,Copy\n";
    await page.getByLabel('Open a class list').setInputFiles(asFile('7B.csv', list));
    await page.getByText('6 pupils').waitFor();
    await page.getByRole('link', { name: 'Back' }).click();
    await page.getByLabel('Open a lesson file').setInputFiles(teacherFile);
    await page
      .getByRole('listitem')
      .filter({ hasText: '=Week 1' })
      .getByRole('link', { name: 'Results' })
      .click();
    const form = Papa.unparse([
      ['Time', 'Code'],
      ...[ann, jose, mia, sam, ann].map((code) => ['2027/01/05 9:00', code]),
    ]);
    const download = zipSync({ 'Week 1.csv': strToU8(form) });
    await page.getByLabel('Open files').setInputFiles(asFile('Week 1.csv.zip', download));
    await page.getByRole('combobox', { name: 'Class' }).selectOption('7B');
    await page
      .getByRole('group', { name: 'Who is “Jose Nunez”?' })
      .getByRole('button', { name: 'José Núñez' })
      .click();
    const row = (name) =>
      page.getByRole('row').filter({ has: page.getByRole('rowheader', { name }) });
    for (const [answer, verdict] of [
      ['It halves', 'Passed'],
      ['No idea', 'Not passed'],
    ]) {
      await overrule(page, page.getByRole('button', { name: answer }), verdict);
    }
    await row('Ann').getByRole('button', { name: /Mine/ }).last().click();
    await page.locator('.annotated').getByText('screen.fill("red")').waitFor();
    await page.goBack();
    assert.match(await row('Ann').innerText(), /2 tries/);
    assert.match(await row('Mia').innerText(), /moves of task 1 do not match/);
    assert.match(await row('Zoe').innerText(), /Not handed in/);
    assert.match(
      (await row('Passed').innerText()).replace(/\s+/g, ' '),
      /2 \/ 3 1 \/ 3 2 \/ 3 1 \/ 3 1 \/ 3 1 \/ 3 1 \/ 3 0 \/ 2 Hardest/,
    );
    assert.deepEqual(await violations(page), []);

    const expected = [
      ['Pupil', "'=Week 1"],
      ...[
        ['Ann Lee', 7],
        ['José Núñez', 2],
        ["Mia O'Hara", 'Code not accepted'],
        ['Sam Ali', 0],
        ['Zoe Zhang', 'Not handed in'],
        ['Kim Copy', 'Not handed in'],
      ].map(([name, passed]) => [
        name,
        isNaN(passed) ? passed : String(Math.round((passed / 7) * 100)),
      ]),
    ];
    assert.deepEqual(csv(await downloaded(page, 'Save the marks')), expected);
    assert.ok(csv(await downloaded(page, 'Save all details'))[1].includes("'=It halves."));
    await press(page, 'Task 7 to the arena');
    // The results, which have the name too, stay on show until the arena is ready.
    await page.locator('recess-arena-page').getByText('Sam Ali').first().waitFor();
    await page.goBack();
    await page.getByRole('link', { name: 'The class in all lessons' }).click();
    await page.getByRole('button', { name: 'Save the marks', disabled: false }).waitFor();
    assert.deepEqual(csv(await downloaded(page, 'Save the marks')), expected);

    await page.getByRole('link', { name: 'Back' }).click();
    await press(page, 'Duplicate');
    await page.getByText('Week 1 (').waitFor();
    await page
      .getByRole('listitem')
      .filter({ hasText: /Week 1(?! \()/ })
      .getByRole('button', { name: 'Delete' })
      .click();
    await page.getByText('Its codes (4) stay under Earlier results').waitFor();
    await page.getByRole('heading', { name: 'Earlier results' }).waitFor();
    await page.getByRole('link', { name: 'Edit' }).first().click();
    await page.getByRole('link', { name: 'Preview' }).click();
    await page.getByRole('link', { name: 'Start' }).nth(1).click();
    await page.getByLabel('Seven').check();
    await page.getByRole('link', { name: 'Back' }).click();
    await page.getByText('would be 14%').waitFor();
  });

  it('projects a ready lesson as a QR code that fills the screen and can be read', async () => {
    const page = await fresh();
    await page.goto(`${session.site.url}#/lessons`);
    await page
      .getByRole('listitem')
      .filter({ hasText: 'Winning strategies' })
      .getByRole('button', { name: 'Give out' })
      .last()
      .click();
    await press(page, /Fill the screen/);
    assert.equal((await page.getByRole('img', { name: 'QR code' }).boundingBox()).height, 768);
    const pixels = await page.evaluate(
      async (png) => {
        const bytes = Uint8Array.from(atob(png), (char) => char.charCodeAt(0));
        const ctx = new OffscreenCanvas(342, 192).getContext('2d');
        ctx.drawImage(await createImageBitmap(new Blob([bytes])), 0, 0, 342, 192);
        return [...ctx.getImageData(0, 0, 342, 192).data];
      },
      (await page.screenshot()).toString('base64'),
    );
    assert.equal(
      jsQR(Uint8ClampedArray.from(pixels), 342, 192).data,
      `${session.site.url}#/lesson/strategies`,
    );
  });

  it('is framed in the site’s colours, and posts its results to the page', async () => {
    const page = await fresh();
    await page.goto(`${session.site.url}#/embed`);
    await page.getByLabel('accent colour').fill('#102060');
    await page.getByLabel('Or embed a whole lesson').selectOption('strategies');
    const listen = '<script>heard = []; onmessage = ({ data }) => heard.push(data)</script>';
    const snippets = [
      await page.getByLabel('The lesson’s frame').inputValue(),
      await page.getByLabel('Paste this').inputValue(),
    ];
    session.site.pages.set('/site.html', { body: listen + snippets.join('') });
    await page.goto(`${session.site.origin}/site.html`);
    const colours = (node) =>
      node.evaluate((node) =>
        ['color', 'backgroundColor'].map((name) => getComputedStyle(node)[name]),
      );
    const onAccent = ['rgb(255, 255, 255)', 'rgb(16, 32, 96)'];
    const guest = await new Game(page, 'flood-it').ready();
    await guest.element.scrollIntoViewIfNeeded();
    await guest.button('Settings').click();
    assert.deepEqual(await colours(guest.button('Play')), onAccent);
    await page.keyboard.press('Escape');
    const frame = page.frames()[1];
    assert.deepEqual(await colours(frame.getByRole('link', { name: 'Start' }).first()), onAccent);
    await frame.getByLabel('Your name').fill('Ann');
    await (
      await openTask(frame, '#/frame/lesson/strategies', 5, 'flood-it')
    ).run(async (game) => {
      while (game.status === 'playing') await game.play((await game.hint()).move);
    });
    await frame.getByRole('link', { name: 'Hand in' }).click();
    await press(frame, 'Get my code');
    await page.waitForFunction('heard.length === 3');
    const heard = await page.evaluate('heard');
    assert.deepEqual(
      heard.map(({ source, type, tag }) => [source, type, tag].join()),
      ['recess,game-start,flood-it', 'recess,game-end,flood-it', 'recess,lesson-end,lesson'],
    );
    assert.ok(attemptsIn(await readHandIn(heard[2].detail.code))[0].solved);
  });
});
