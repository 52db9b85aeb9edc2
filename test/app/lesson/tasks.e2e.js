/** Prompts, practice, the strip, copied tasks, a teacher's maze, and a game made inside its task. */
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { pack } from '../../../src/classroom/transport/codec.ts';
import { readHandIn, readLesson } from '../../../src/classroom/transport/formats.ts';
import { rules as scales } from '../../../src/games/sort-scales/rules.ts';
import { choice, FLOOD, lessonOf, question } from '../../classroom/support.js';
import { violations } from '../../support/axe.js';
import { PHONE, useSession } from '../../support/browser.js';
import { Game } from '../../support/game.js';
import { press } from '../../support/pages.js';
import { whenStored } from '../../support/storage.js';
import { openTask, runProgram } from './support.js';

const MAKE = { id: 'make', kind: 'make', prompt: 'Make it **yours**.' };
const MAZE = '#####\n#S.E#\n#...#\n#####';

describe('tasks', () => {
  const session = useSession();
  const fresh = (options) => session.page({ reducedMotion: 'reduce', ...options });
  const visit = (page, route) => page.goto(`${session.site.url}#/${route}`);
  const inStrip = (page, name) => page.getByRole('navigation').getByRole('link', { name });
  const editor = (page) => page.locator('python-studio .cm-content');

  async function open(page, lesson) {
    const home = `#/lesson/${await pack('L', lesson)}`;
    await page.goto(session.site.url + home);
    return home;
  }

  async function giveOut(page) {
    await press(page, 'Give out');
    const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
    await page.keyboard.press('Escape');
    return { ...(await readLesson(link)), link, home: new URL(link).hash };
  }

  async function handIn(pupil, { link }) {
    await pupil.goto(link);
    await pupil.getByLabel('Your name').fill('Ann');
    await press(pupil, 'Get my code');
    return pupil.getByLabel('Send this code').inputValue();
  }

  it('count no second try for a Restart that gave nothing away', async () => {
    const page = await fresh();
    const pass = { by: 'stars', n: 3 };
    const task = { ...FLOOD, tag: 'sort-scales', options: { mode: 'sort' }, puzzle: '3:parcel' };
    const home = await open(page, lessonOf('scales', { ...task, pass }));
    const game = await openTask(page, home, 1, task.tag);
    const { weights } = scales.start(task.puzzle, task.options);
    const [light, middle, heavy] = [1, 2, 3].map((weight) => 'ABC'[weights.indexOf(weight)]);
    await game.run((game) => game.play('A@2'));
    await game.button('Restart').click();
    const moves = [`${light}?${middle}`, `${middle}?${heavy}`, `${light}@1`, `${middle}@2`];
    for (const move of moves) {
      await game.run((game, move) => game.legalMoves().includes(move) && game.play(move), move);
    }
    await game.button('They are in order!').click();
    assert.equal(await game.part('end').locator('strong').innerText(), 'You win!');
  });

  it('show a prompt’s Markdown and a shrunken photo, and are copied from other lessons', async () => {
    const page = await fresh();
    await visit(page, 'edit');
    await page.getByLabel('Kind of task').selectOption('Question');
    await page.getByLabel('The answer is').selectOption('A short text');
    await page.getByRole('textbox', { name: 'Prompt' }).fill('Is **<b>** in\n```\nif x: pass\n```');
    const preview = page.getByRole('group', { name: 'Preview' });
    assert.equal(await preview.locator('strong').innerText(), '<b>');

    const chooser = page.getByLabel('Add a picture');
    await chooser.setInputFiles({
      name: 'a.png',
      mimeType: 'image/png',
      buffer: Buffer.from('no'),
    });
    await page.getByRole('alert').waitFor();
    await page.getByRole('textbox', { name: 'Prompt' }).evaluate(async (box) => {
      const noise = new ImageData(1500, 1000);
      noise.data.forEach((_, n) => (noise.data[n] = n % 4 === 3 ? 255 : Math.random() * 256));
      const canvas = new OffscreenCanvas(1500, 1000);
      canvas.getContext('2d').putImageData(noise, 0, 0);
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([await canvas.convertToBlob({ type: 'image/jpeg' })], 'a'));
      box.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    });
    await page.getByText('Say what the picture shows.').waitFor();
    await page.getByLabel('What the picture shows').fill('Noise');
    await page.getByLabel('Points').fill('3');
    assert.deepEqual(await violations(page), []);
    await press(page, 'Add this task');
    await page.getByText('3 points · Is <b> in if x: pass').waitFor();

    await press(page, 'Copy a task');
    await page.getByLabel('From the lesson').selectOption('week-6');
    const original = page
      .getByRole('dialog')
      .getByRole('listitem')
      .filter({ hasText: 'When does' });
    await original.getByRole('button').dblclick();
    await page.keyboard.press('Escape');
    const lesson = await giveOut(page);
    const [own, copy, ...more] = lesson.tasks;
    assert.ok(own.picture.data.length <= 40_000);
    assert.deepEqual([copy.title, copy.translated, more], ['When does it run?', undefined, []]);
    assert.notEqual(copy.id, 'click');

    await openTask(page, lesson.home, 1);
    const prompt = page.getByRole('region', { name: 'Prompt' });
    assert.equal(await prompt.locator('pre[dir=ltr] span').first().innerText(), 'if');
    assert.ok(await prompt.getByAltText('Noise').evaluate((image) => image.naturalWidth > 200));
    await press(page, 'Noise');
    assert.ok((await prompt.getByAltText('Noise').boundingBox()).height > 600);
  });

  it('tell at once in practice, and show it in the strip without giving other answers away', async () => {
    const page = await fresh(PHONE);
    const sum = question('sum', 'number', { answers: ['4711'], practice: true });
    const capital = choice('capital', ['Lyon', 'Paris'], 'paris');
    const home = await open(page, lessonOf('One', sum, capital, FLOOD));
    await inStrip(page, 'Task 2: Not done').tap();
    await page.getByLabel('Paris').check();
    await inStrip(page, 'Task 2: Answered').waitFor();
    await inStrip(page, 'Task 1').tap();
    await press(page, 'I’m stuck');
    await page.getByLabel('Your answer').fill('12');
    await page.keyboard.press('Enter');
    await page.getByText('Not yet. Try again.').waitFor();
    await page.getByLabel('Your answer').fill('4711');
    await whenStored(page, (all) => JSON.stringify(all).includes('"answer":"4711"'));
    await page.reload();
    await page.getByText('Help, please!').waitFor();
    await inStrip(page, 'Task 1: Not passed yet').waitFor();
    assert.deepEqual(await violations(page), []);
    await press(page, 'Check');
    await page.getByRole('img', { name: 'Stars: 2 of 3' }).waitFor();
    await page.getByText('Help, please!').waitFor({ state: 'hidden' });
    await page.goto(session.site.url + home);
    await page.getByText('2 of 3 done').waitFor();
    await inStrip(page, 'Task 1: Passed').waitFor();
    assert.deepEqual(await violations(page), []);
  });

  it('lead a child at home from one lesson of First Python to the next', async () => {
    const page = await fresh();
    await visit(page, 'lesson/python-1?alone=1');
    await page.getByText('Hand in to a teacher').waitFor();
    assert.equal(await page.getByRole('button', { name: /stuck|Get my code/ }).count(), 0);
    await inStrip(page, /^Task/).last().click();
    await page.getByRole('banner').getByRole('link', { name: 'Next lesson' }).click();
    await page.getByRole('heading', { name: /^Python 2/ }).waitFor();
    assert.match(page.url(), /python-2\?alone=1$/);
    const back = page.getByRole('link', { name: 'Back', exact: true });
    assert.equal(await back.getAttribute('href'), '#/first-python');
  });

  it('name a challenge without its id, and hide its Python if the teacher says so', async () => {
    const page = await fresh();
    await visit(page, 'edit');
    await page.getByLabel('Kind of task').selectOption('A coding challenge');
    await page.getByLabel(/^Challenge/).selectOption('The maze 5a: Left outside');
    await page.getByLabel('Hide the Python').check();
    await press(page, 'Add this task');
    await page.getByText('Task 1 added').waitFor();
    const { home } = await giveOut(page);
    const shown = () => page.locator('body').ariaSnapshot();
    await page.goto(session.site.url + home);
    await page.getByLabel('Your name').waitFor();
    assert.doesNotMatch(await shown(), /maze-5/);
    const lab = await openTask(page, home, 1, 'code-lab');
    assert.match(await lab.get('program'), /range\(4\)/);
    assert.doesNotMatch(await shown(), /maze-5|Python/);
  });

  it('steer the hunter through the teacher’s maze, by hand and by a program', async () => {
    const [school, pupil] = [await fresh(), await fresh()];
    await visit(school, 'edit');
    await school.getByLabel('Which game').selectOption('maze-hunter');
    await press(school, 'Draw a maze');
    const lab = await new Game(school, 'maze-lab').ready();
    const draw = (text) => lab.run((lab, text) => ((lab.puzzle = text), lab.ready), text);
    await draw('#####\n#S#E#\n#####');
    await press(school, 'Use this maze');
    await school.getByText('cannot reach the exit').waitFor();
    await draw(MAZE);
    await school.getByRole('button', { name: 'Use this maze' }).press('Enter');
    await press(school, 'Add this task');
    await school.getByText('Task 1 added').waitFor();

    await school.getByLabel('Kind of task').selectOption('A coding challenge');
    await school.getByLabel(/^Challenge/).selectOption('A maze of your own');
    await school.getByLabel('type or paste').fill('#####\n#S#E#\n#####');
    await school.getByText('cannot reach the exit').waitFor();
    assert.ok(await school.getByRole('button', { name: 'Add this task' }).isDisabled());
    await school.getByLabel('type or paste').fill(MAZE);
    await school.getByLabel('Stars, at least').fill('3');
    await press(school, 'Add this task');
    await school.getByText('Task 2 added').waitFor();
    const lesson = await giveOut(school);

    await pupil.goto(lesson.link);
    const hunter = await openTask(pupil, lesson.home, 1, 'maze-hunter');
    await hunter.run(async (game) => (await game.play('R'), game.play('R')));
    const coding = await openTask(pupil, lesson.home, 2, 'code-lab');
    await pupil.getByText('To pass: at most 2 moves').waitFor();
    await coding.element.getByText('Steer the hunter').waitFor();
    await runProgram(coding, "for way in 'DRRU':\n    step(way)\n");
    await inStrip(pupil, 'Task 2: Not passed yet').waitFor();
    await runProgram(coding, 'forward()\nforward()\n');
    await inStrip(pupil, 'Task 2: Passed').waitFor();
    const buffer = Buffer.from(await handIn(pupil, lesson));
    await visit(school, `results/${lesson.id}`);
    await school
      .getByLabel('Open files')
      .setInputFiles({ name: 'a', mimeType: 'text/plain', buffer });
    await school.getByRole('row', { name: /Ann.*100%/ }).waitFor();
  });

  it('let a game be made inside its task, and keep none from a preview', async () => {
    const page = await fresh();
    await visit(page, `edit/${await pack('L', lessonOf('One', MAKE))}`);
    await page.getByLabel('Instructions').fill('Think.');
    const lesson = await giveOut(page);
    await page.getByRole('link', { name: 'Preview' }).click();
    await inStrip(page, 'Task 1').click();
    await press(page, /^Empty/);
    await editor(page).fill('print("previewed")');
    await press(page, 'Run');
    await page.getByRole('log').getByText('previewed').waitFor();

    await page.goto(`${lesson.link}/1`);
    await page.getByText('Start a new game').waitFor();
    assert.deepEqual(await page.getByLabel('Your game').getByRole('option').allInnerTexts(), ['–']);
    await press(page, /^Empty/);
    await editor(page).fill('print("mine")');
    await press(page, 'Start another');
    await press(page, /Bubble/i);
    await page.getByRole('heading', { name: /^Step 1 of/ }).waitFor();
    assert.deepEqual(await violations(page), []);
    await page.getByLabel('Your game').selectOption({ label: 'My project' });
    await editor(page).getByText('mine').waitFor();
    assert.match(page.url(), /#\/lesson\//);
    const { attempts } = await readHandIn(await handIn(page, lesson));
    assert.equal(JSON.parse(Object.values(attempts)[0].answer).program, 'print("mine")');
  });

  it('hand in an opened game without the place where its photo was taken', async () => {
    const page = await fresh();
    const link = session.site.url + (await open(page, lessonOf('One', MAKE)));
    await page.goto(`${link}/1`);
    const photo = (
      await page.screenshot({ type: 'jpeg', clip: { x: 0, y: 0, width: 8, height: 8 } })
    ).toString('latin1');
    const file = (name, text) => ({
      name,
      mimeType: 'text/plain',
      buffer: Buffer.from(text, 'latin1'),
    });
    await page
      .locator('.beginning input[type=file]')
      .setInputFiles([
        file('main.py', 'import pygame\npygame.image.load("me.jpg")'),
        file('me.jpg', `\xff\xd8\xff\xe1\0\x0bExif\0\0GPS${photo.slice(2)}`),
      ]);
    await editor(page).getByText('me.jpg').waitFor();
    const { attempts } = await readHandIn(await handIn(page, { link }));
    const { files } = JSON.parse(Object.values(attempts)[0].answer);
    assert.equal(atob(files['me.jpg']), photo);
  });
});
