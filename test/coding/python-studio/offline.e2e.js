/** A quiz and a turtle game: typed, run and debugged with the server stopped, and from one file. */
import assert from 'node:assert/strict';
import { copyFileSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { violations } from '../../support/axe.js';
import { PHONE, Session } from '../../support/browser.js';
import { Game } from '../../support/game.js';
import { downloaded, press } from '../../support/pages.js';

const QUIZ = `import marks
score = 0
if input("Cat in Japanese? ") == "ねこ":
score += marks.RIGHT`;

const GAME = `import time, turtle
turtle.tracer(0)
turtle.onkeypress(lambda: turtle.dot(200, "red"), "Up")
turtle.onscreenclick(lambda x, y: print("right", abs(x) < 9), btn=3)
turtle.listen()
while True:
turtle.update()
time.sleep(0.02)`;

const prints = (game, end) => game.until((game, end) => game.output.endsWith(end), end);

/** Whether the window is red, a little way from its middle. */
const isRed = (game, wanted) => {
  const canvas = game.shadowRoot.querySelector('canvas');
  const { data } = canvas
    .getContext('2d')
    .getImageData(canvas.width / 2, canvas.height / 2 - 15, 1, 1);
  return (data[1] === 0 && data[0] === 255) === wanted;
};

describe('the studio, with the server stopped', () => {
  const session = new Session();
  const folder = mkdtempSync(join(tmpdir(), 'recess-'));
  let page, studio;

  before(async () => {
    await session.start();
    page = await session.page({ serviceWorkers: 'allow', reducedMotion: 'reduce' });
    await page.goto(session.site.url);
    await page.getByText('Python works offline too').waitFor();
    session.site.stop();
    studio = new Game(page, 'python-studio');
  });
  after(async () => {
    rmSync(folder, { recursive: true });
    await session.stop();
    assert.deepEqual(session.errors, []);
  });

  async function begin(program) {
    await page.goto(`${session.site.url}#/make`);
    await press(page, 'Empty project');
    await page.locator('.cm-content').click();
    await page.keyboard.type(program);
  }

  async function onDisk(use, tag, options) {
    await press(page, 'Share');
    await press(page, use);
    const file = join(folder, `${tag}.html`);
    copyFileSync(await downloaded(page, 'Download as one file'), file);
    await page.keyboard.press('Escape');
    const stick = await session.page({ offline: true, ...options });
    await stick.goto(pathToFileURL(file).href);
    return new Game(stick, tag).ready();
  }

  it('a quiz of two files takes an input method, a breakpoint and the prompt', async () => {
    await page.reload();
    await begin(QUIZ);
    await page.keyboard.press('F9');
    await press(page, 'Files');
    await press(page, 'New file');
    await page.keyboard.type('marks\n');
    await page.getByRole('button', { name: 'marks.py', pressed: true }).waitFor();
    await page.keyboard.type('RIGHT = 5');
    await page.keyboard.press('Control+Enter');

    const field = page.getByRole('log').getByRole('textbox', { name: 'Cat in Japanese?' });
    await field.and(page.locator(':focus')).waitFor();
    assert.deepEqual(await violations(page), []);
    const cdp = await page.context().newCDPSession(page);
    await cdp.send('Input.imeSetComposition', { text: 'ねk', selectionStart: 2, selectionEnd: 2 });
    await cdp.send('Input.dispatchKeyEvent', {
      type: 'rawKeyDown',
      key: 'Enter',
      windowsVirtualKeyCode: 229,
    });
    await cdp.send('Input.insertText', { text: 'ねこ' });
    await page.keyboard.press('Enter');
    await page.locator('.cm-lit', { hasText: 'score +=' }).waitFor();
    assert.equal(await studio.get('output'), 'Cat in Japanese? ねこ\n');
    assert.deepEqual(await violations(page), []);
    await press(page, 'Continue');
    await page.getByLabel('Try a line of Python').fill('score');
    await page.keyboard.press('Enter');
    await prints(studio, '>>> score\n5\n');

    const phone = await onDisk('To edit', 'python-studio', PHONE);
    await phone.doubleTap(phone.button('Run'));
    await phone.element.getByLabel('Cat in Japanese?').and(phone.page.locator(':focus')).waitFor();
    await phone.page.keyboard.insertText('ねこ');
    await phone.button('Send').tap();
    await phone.element.locator('.variables div', { hasText: /score\s+5/ }).waitFor();
  });

  it('a turtle game takes keys, is stepped back, is saved as a picture, and plays by touch', async () => {
    await begin(GAME);
    await press(page, 'Run');
    await studio.element.locator('.keys').waitFor({ state: 'attached' });
    await page.keyboard.press('ArrowUp');
    await studio.until(isRed, true);
    await studio.part('screen').click({ button: 'right' });
    await prints(studio, 'right True\n');
    await press(page, 'Pause');
    await page.getByRole('slider').and(page.locator(':enabled')).press('Home');
    await studio.until(isRed, false);
    await page.getByRole('slider').press('End');
    await studio.until(isRed, true);
    const picture = readFileSync(await downloaded(page, 'Save as a picture'));
    assert.equal(picture.toString('latin1', 1, 4), 'PNG');
    const box = await studio.part('screen').boundingBox();
    assert.ok(
      Math.abs(picture.readUInt32BE(16) / picture.readUInt32BE(20) - box.width / box.height) < 0.01,
    );

    const game = await onDisk('To play', 'python-game', PHONE);
    await game.button('up').tap();
    await game.until(isRed, true);
    await game.element
      .getByRole('group', { name: /mouse button/ })
      .getByText('Right')
      .tap();
    await game.part('screen').tap();
    await prints(game, 'right True\n');

    await page.getByRole('link', { name: 'Back' }).click();
    await page.locator('.thumb[src^="data:image/jpeg"]').nth(1).waitFor();
  });

  it('the embed builder offers a project, playing or editable', async () => {
    await page.goto(`${session.site.url}#/embed`);
    await page.getByLabel('My Python project').selectOption({ index: 2 });
    await prints(await new Game(page, 'python-game').ready(), 'Japanese? ');
    await page.getByLabel('What visitors get').selectOption('To edit');
    await studio.ready();
    assert.match(
      await page.getByLabel('Paste this').first().inputValue(),
      /<python-studio program="import marks[^]*RIGHT = 5/,
    );
  });
});
