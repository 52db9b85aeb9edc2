/** A guide's card, in the built app. */
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { ROOT } from '../../../scripts/catalogue.js';
import { pack } from '../../../src/classroom/transport/codec.ts';
import { lessonOf } from '../../classroom/support.js';
import { violations } from '../../support/axe.js';
import { useSession } from '../../support/browser.js';
import { Game } from '../../support/game.js';
import { press } from '../../support/pages.js';
import { heardAfter, listenTo } from '../../support/speech.js';
import { guideProgram } from '../python-game/support.js';

const LAPTOP = { viewport: { width: 1366, height: 650 }, reducedMotion: 'reduce' };
const LOCALES = join(ROOT, 'src/locales');
const CODES = readdirSync(LOCALES).filter((name) => !name.includes('.'));
const VOICES = CODES.map((lang) => ({ name: lang, lang, localService: true }));
const textsOf = (code, file) =>
  JSON.parse(readFileSync(join(LOCALES, code, `${file}.json`), 'utf8'));

/** At least as long as any refusal in the language. */
function longestVerdict(code) {
  const texts = Object.entries(textsOf(code, 'guides'));
  const longest = (kind) =>
    texts
      .filter(([key]) => kind.test(key))
      .map(([, text]) =>
        text.replace(/\{\w+, plural.*\{(.*)\}\}/, '$1').replace(/\{\w+\}/g, 'snake_head'),
      )
      .sort((a, b) => b.length - a.length)[0];
  const parts = [/^did\.highest/, /^did\./, /^saw\./].map(longest);
  return [textsOf(code, 'make').notYet, ...parts].join(' ');
}

/** Runs in the page. Goes through the steps, with the answer and a verdict on show in each. */
async function overflowingSteps(card, verdict) {
  const tap = async (button) => {
    button.click();
    await new Promise((resolve) => setTimeout(resolve));
  };
  const [back, on] = card.querySelectorAll('header [data-repeats]');
  const forwards = back.ariaDisabled === 'true';
  const found = [];
  for (const turn = forwards ? on : back; ; await tap(turn)) {
    const answer = card.querySelector('[aria-pressed]');
    if (answer) await tap(answer);
    const status = card.querySelector('[role=status]');
    const sample = Object.assign(document.createElement('span'), { textContent: verdict });
    // It leaves room for the button that reads it aloud.
    sample.style = 'display: block; padding-inline-end: 44px';
    status?.append(sample);
    const over = [card, ...card.querySelectorAll('.task-text, .listing, .row')].map((box) =>
      Math.max(box.scrollHeight - box.clientHeight, box.scrollWidth - box.clientWidth),
    );
    over.push(card.getBoundingClientRect().bottom - innerHeight);
    if (Math.max(...over) > 1) found.push(`${card.querySelector('h2').innerText}: ${over}`);
    sample.remove();
    if (turn.ariaDisabled === 'true') return found;
  }
}

async function overflowsInAnyLanguage(page) {
  const found = [];
  for (const code of CODES) {
    await page.evaluate((code) => document.querySelector('recess-app').words.switchTo(code), code);
    await page.locator(`html[lang="${code}"]`).waitFor();
    const steps = await page.locator('.guide').evaluate(overflowingSteps, longestVerdict(code));
    found.push(...steps.map((step) => `${code}, ${step}`));
  }
  return found;
}

/** What a pupil types in each step of the first guide, after the end of which line. `\b` is Backspace. */
const TYPED = [
  [[null, 'def update():\nif keyboard.right:\ncat.x += 5']],
  [[null, '\n\bif keyboard.left:\ncat.x -= 5']],
  [
    ['cat.score = 0', '\nfish = Actor("fish")'],
    ['cat.draw()', '\nfish.draw()'],
  ],
  [[null, '\n\bfish.y += 4']],
  [[null, '\nif fish.y > 400:\nfish.y = 0']],
  [[null, '\nfish.x = random.randint(0, 600)']],
  [[null, '\n\bif cat.colliderect(fish):\nsounds.pop.play()\nfish.y = 500']],
  [[null, '\ncat.score += 1\nrecess.score(cat.score)']],
];

describe('a guide’s card', () => {
  const session = useSession();

  it('leads to a first game, typed key by key, and reads its words aloud', async () => {
    const page = await session.page(LAPTOP);
    await listenTo(page, [{ name: 'Ann', lang: 'en-GB', localService: true }]);
    await page.goto(`${session.site.url}#/make`);
    await page.locator('.guide-tile').first().getByText('Start here').click();
    const card = page.locator('.guide');
    const read = (part) => heardAfter(page, () => card.locator(`${part} .read-aloud`).click());
    assert.match((await read('header')).text, /Scratch’s “forever”/);
    await press(page, 'Check');
    await card.getByText('The key did not move anything.').waitFor();
    assert.match((await read('.verdict')).text, /^Not yet\. I held →/);
    await page.locator('.cm-content').click();
    await page.keyboard.press('Control+End');
    await page.keyboard.type('cat.x += ?');
    await press(page, 'Check');
    await card.getByText('Line 20: Write your own answer in place of the ?.').waitFor();
    await page.locator('.cm-content').click();
    await page.keyboard.press('Control+End');
    await page.keyboard.press('Shift+Home');
    await page.keyboard.press('Backspace');
    await press(page, 'The answer');
    assert.equal(await card.locator('mark').innerText(), '5');
    assert.equal(await page.getByRole('dialog').count(), 0);
    assert.deepEqual(await violations(page), []);

    for (const step of TYPED) {
      for (const [after, keys] of step) {
        await page.locator('.cm-line', { hasText: after ?? 'import random' }).click();
        await page.keyboard.press(after ? 'End' : 'Control+End');
        for (const key of keys) {
          await (key === '\b' ? page.keyboard.press('Backspace') : page.keyboard.type(key));
        }
      }
      if (step !== TYPED.at(-1)) await press(page, 'Step after');
    }
    await press(page, 'Check');
    await card.getByRole('button', { name: 'Next' }).press('Enter');
    await card.getByText('Now make it your own!').waitFor();
    const typed = await new Game(page, 'python-studio').run((game) => game.program);
    assert.equal(typed.trim(), guideProgram('cat').trim());
    await page.locator('.cm-line', { hasText: 'cat.score = 0' }).click();
    await page.keyboard.press('End');
    await page.keyboard.type('\nrecess.score(7)');
    await press(page, 'Run');
    for (const width of [360, 1024, 1366]) {
      await page.setViewportSize({ width, height: 650 });
      await page.locator('.stat', { hasText: 'Score' }).getByText('7').waitFor();
      const tools = await page.locator('.frame > .top').boundingBox();
      assert.ok(tools.x + tools.width <= width);
    }
    await card.getByRole('button', { name: 'Draw', exact: true }).click();
    await page.getByRole('dialog').waitFor();
    await page.keyboard.press('Escape');

    await press(page, 'Step before');
    await page.locator('.cm-content').fill('def draw(): pass');
    await press(page, 'Check');
    await card.getByText('Changed on purpose? Then go on. I started your game.').waitFor();
    const use = 'Use this program';
    for (const name of ['The answer', 'The whole program', use, use]) {
      await card.getByRole('button', { name, exact: true }).press('Enter');
    }
    await page.locator('.notice').getByRole('button', { name: 'Undo' }).click();
    await page.locator('.cm-line', { hasText: 'def draw(): pass' }).waitFor();

    const original = page.url();
    await page.goto(`${session.site.url}#/make`);
    await press(page, 'Duplicate');
    await page.locator('.task').nth(1).waitFor();
    await page.locator('.first .guide-tile').click();
    await card.waitFor();
    assert.equal(page.url(), original);
  });

  it('shows the longest steps whole beside a lesson’s prompt', async () => {
    const lesson = lessonOf('One', { id: 'make', kind: 'make', prompt: 'Make a game.' });
    for (const guide of [/Guess the Number/, /Snake/]) {
      const page = await session.page(LAPTOP);
      await listenTo(page, VOICES);
      await page.goto(`${session.site.url}#/lesson/${await pack('L', lesson)}/1`);
      await press(page, guide);
      await page.locator('.cm-line').first().waitFor();
      assert.deepEqual(await overflowsInAnyLanguage(page), []);
    }
  });

  it('shows every step whole in every language, beside 15 lines and a game to play', async () => {
    const page = await session.page(LAPTOP);
    await listenTo(page, VOICES);
    const found = [];
    await page.goto(`${session.site.url}#/make`);
    const tiles = page.locator('.first button, .guides button');
    await tiles.first().waitFor();
    assert.equal(await tiles.count(), 9);
    for (let n = 0; n < 9; n++) {
      await tiles.nth(n).press('Enter');
      await page.locator('.cm-line').first().waitFor();
      found.push(...(await overflowsInAnyLanguage(page)).map((step) => `guide ${n}, ${step}`));
      const [beside, editor, line, board] = await Promise.all(
        ['.guide', '.python-editor', '.cm-line', '[part=board]'].map((part) =>
          page.locator(part).first().boundingBox(),
        ),
      );
      assert.ok(editor.height > 16 * line.height && editor.y + editor.height <= 650);
      assert.ok(beside.x + beside.width <= editor.x && editor.x + editor.width <= board.x);
      assert.ok(board.width >= 400 && board.height >= 300, JSON.stringify(board));
      await page.goBack();
    }
    assert.deepEqual(found, []);
  });
});
