import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { chromium } from 'playwright-core';
import puppeteer from 'puppeteer-core';
import { ROOT } from '../../../scripts/catalogue.js';
import { findBrowser } from '../../../scripts/setup.js';
import { challengeOf } from '../../../src/coding/challenges/challenges.ts';
import { violations } from '../../support/axe.js';
import { LAPTOP, launchOptions, PATIENCE_MS, markup, useSession } from '../../support/browser.js';
import { Game } from '../../support/game.js';
import { serve } from '../../support/server.js';
import { whenStored } from '../../support/storage.js';
import { SOLUTIONS } from './solutions.js';

const firefox = findBrowser('firefox');
const script = (game) => game.element.getByRole('application', { name: 'Your program' });
const tool = (game, name) =>
  game.element.getByRole('group', { name: 'Toolbox' }).getByRole('button', { name, exact: true });

async function pointIn(locator) {
  const { x, y } = await locator.boundingBox();
  return { x: x + 20, y: y + 12 };
}

async function drag({ page }, from, to) {
  const [start, end] = [await pointIn(from), await pointIn(to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 4 });
  await page.mouse.up();
}

async function starsWon(game) {
  await game.until((lab) => lab.status === 'won');
  await game.run((lab) => lab.focus());
  await game.page.keyboard.press('End');
  return game.part('end').getByRole('img').getAttribute('aria-label');
}

describe('code-lab', () => {
  const session = useSession();

  it('is solved by dragging and by typing, with the server stopped and the browser restarted', async (t) => {
    const site = await serve();
    const profile = mkdtempSync(join(tmpdir(), 'recess-'));
    const launch = async () => {
      const opened = await chromium.launchPersistentContext(profile, {
        ...launchOptions(),
        ...LAPTOP,
      });
      opened.setDefaultTimeout(PATIENCE_MS);
      return opened;
    };
    let context = await launch();
    t.after(async () => {
      site.stop();
      await context.close();
      rmSync(profile, { recursive: true, force: true });
    });
    await context.pages()[0].goto(site.url);
    await context.pages()[0].getByText('Python works offline too').waitFor();
    site.stop();
    await context.close();

    context = await launch();
    context.on('weberror', (error) => session.errors.push(error.error().stack));
    const [page] = context.pages();
    await page.goto(`${site.url}#/code-lab?challenge=maze-4`);
    const game = await new Game(page, 'code-lab').ready();
    await drag(game, tool(game, 'repeat 3 times'), script(game).locator('.gap'));
    await drag(game, tool(game, 'forward'), script(game).locator('.mouth'));
    await script(game).getByLabel('Number').fill('8');
    assert.equal(await game.get('program'), 'for _ in range(8):\n    forward()\n');
    await game.button('Run').click();
    assert.equal(await starsWon(game), 'Stars: 3 of 3');
    assert.deepEqual(await violations(page), []);

    await game.button('Map').click();
    assert.deepEqual(await violations(page), []);
    await game.button(/Type it/).click();
    await game.until((lab) => lab.challenge === 'maze-17');
    await game.element.getByRole('textbox').focus();
    await page.keyboard.type("for way in 'RRDDRRUURRDDD':\nstep(way)");
    await page.keyboard.press('Control+Enter');
    assert.equal(await starsWon(game), 'Stars: 3 of 3');
    await page.reload();
    assert.equal(
      await (await game.ready()).get('program'),
      "for way in 'RRDDRRUURRDDD':\n    step(way)",
    );
  });

  it('is edited by keyboard alone', async () => {
    const game = await session.embed('code-lab', { challenge: 'maze-9' });
    const press = async (keys) => {
      for (const key of keys.split(' ')) await game.page.keyboard.press(key);
    };
    await script(game).getByRole('group').focus();
    await press(
      'Enter ArrowDown ArrowDown Enter ArrowDown Enter ArrowUp ArrowUp Enter ArrowUp Enter',
    );
    await press('Escape Alt+ArrowDown');
    const solved =
      'while not at_exit():\n    if wall_ahead():\n        turn_right()\n    forward()\n';
    assert.equal(await game.get('program'), solved);
    await press('ArrowUp ArrowUp Delete');
    assert.equal(await game.get('program'), 'while not at_exit():\n    forward()\n');
    await press('Control+z');
    assert.equal(await game.get('program'), solved);
    await press('Control+Enter');
    assert.equal(await starsWon(game), 'Stars: 3 of 3');
  });

  it('says so when the page lacks Python, and stays editable', async () => {
    const body = `<script src="${session.site.url}embed/code-lab.js"></script><code-lab></code-lab>`;
    session.site.pages.set('/alone.html', { body });
    const page = await session.page();
    await page.goto(`${session.site.origin}/alone.html`);
    const game = await new Game(page, 'code-lab').ready();
    await tool(game, 'forward').dblclick();
    const { status, message } = await game.run((lab) => lab.run());
    assert.deepEqual([status, await game.get('program')], ['error', 'forward()\nforward()\n']);
    await game.element.getByText(message).waitFor();
    assert.match(message, /embed\/python.js/);
  });

  it('passes programs on by link and by file, to a league and a duel', async () => {
    const blocks = JSON.stringify(SOLUTIONS['bachet-5'][0]);
    const game = await session.app(
      'code-lab',
      { challenge: 'bachet-5', blocks },
      { reducedMotion: 'reduce' },
    );
    const { page } = game;
    const program = await game.get('program');
    await game.button('Program').click();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      game.button('Save as a .py file').click(),
    ]);
    assert.equal(readFileSync(await download.path(), 'utf8'), program);
    const file = (name, content) => ({
      name,
      mimeType: 'text/plain',
      buffer: Buffer.from(content),
    });
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Share' }).click();
    const link = await page.getByLabel('Link', { exact: true }).inputValue();
    await page.goto(link);
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    assert.equal(await (await game.ready()).get('blocks'), blocks);
    await game.button('Program').click();
    await game.element
      .locator('[type=file]')
      .setInputFiles(file('a.py', '\uFEFFa = 1\r\nb = 2\r\n'));
    await game.until((lab) => lab.program === 'a = 1\nb = 2\n');
    await whenStored(page, ({ items }) => JSON.stringify(items).includes('b = 2'));

    await page.goto(`${session.site.url}#/arena`);
    await page.getByLabel('Game').selectOption('bachet');
    await page
      .locator('[type=file]')
      .setInputFiles([
        file('<b>Ben.py', 'def choose(pile, most):\n    return 1'),
        file('bachet-5 (1).py', '# Cem\ndef choose(pile, most)\n'),
        file('photo.py', [0xff, 0xd8, 0, 0]),
      ]);
    await page.getByText('photo.py is not a Python program').waitFor();
    await page.getByLabel('Or paste').fill(`Ada Lovelace: ${link}\nDora ${link.slice(0, -9)}`);
    await page.getByRole('button', { name: 'Add the links' }).click();
    await page.getByText('Dora: This link or code is cut off').waitFor();
    await page.getByRole('button', { name: 'Start the league' }).click();
    await page.locator('.podium').waitFor({ timeout: 60_000 });
    const row = (name) => page.getByRole('row', { name }).innerText();
    assert.match(await row(/Ada Lovelace/), /^\s*1\s+Ada Lovelace\s+10 \/ 10/);
    assert.match(await row(/<b>Ben/), /^\s*2\s.*0 \/ 10/s);
    assert.match(await row(/Perfect/), /^\s*–/);
    assert.match(await row(/Cem/), /Forfeit\. Line 2: This line needs a colon/);
    assert.deepEqual(await violations(page), []);
    await page.getByRole('button', { name: 'Watch Ada Lovelace win board 3' }).click();
    await page.getByRole('dialog').getByText('Board 3 of 10').waitFor();
    await page.keyboard.press('Escape');
    await page.getByLabel('Player 2').selectOption({ label: 'Ada Lovelace' });
    await page.getByRole('button', { name: 'Start the duel' }).click();
    const replay = page.getByRole('dialog', { name: 'Game 1 of 6' });
    await replay.getByText('<b>Ben starts').waitFor();
    await page.keyboard.press('End');
    await replay.getByText('Ada Lovelace wins').waitFor();
    await page.keyboard.press('Escape');
    await replay.waitFor({ state: 'detached' });
    const score = () => page.locator('.sheet.duel .score').innerText();
    assert.match(await score(), /Ben\s*0\s*:\s*1\s*Ada Lovelace\s*$/);
    await page.getByRole('button', { name: 'Skip to the result' }).click();
    assert.match(await score(), /Ben\s*0\s*:\s*6\s*Ada.*wins the duel/s);
    await page.getByRole('button', { name: 'Remove Cem' }).click();
    const sides = page.locator('.duel option:checked');
    assert.deepEqual(await sides.allInnerTexts(), ['<b>Ben', 'Ada Lovelace']);
  });

  it('keeps the edit of a shared program through the arena and a reload', async () => {
    const game = await session.app('code-lab', { challenge: 'maze-1', program: 'forward()\n' });
    const { page } = game;
    await game.element.getByRole('textbox').focus();
    await page.keyboard.press('Control+End');
    await page.keyboard.type('# mine');
    await game.button('Arena').click();
    await page.getByRole('button', { name: 'Start the league' }).waitFor();
    await page.getByRole('link', { name: 'Back' }).click();
    assert.equal(await (await game.ready()).get('program'), 'forward()\n# mine');
    await page.reload();
    assert.equal(await (await game.ready()).get('program'), 'forward()\n# mine');
  });

  it(
    'gives the same moves and steps in Firefox',
    { skip: !firefox && !process.env.CI },
    async (t) => {
      const url = session.hostPage('code-lab', markup('code-lab', { save: 'off' }));
      const programs = {
        'maze-19': SOLUTIONS['maze-19'][0],
        'flood-2':
          'import random\ndef choose(board):\n    print({"a", "b", "c"})\n    return random.choice(colours())',
      };
      const runAll = async (programs) => {
        const lab = document.querySelector('code-lab');
        const results = [];
        for (const [challenge, program] of Object.entries(programs)) {
          results.push(await Object.assign(lab, { challenge, program }).run());
        }
        return results;
      };
      const browser = await puppeteer.launch({
        browser: 'firefox',
        executablePath: firefox,
        timeout: 120_000,
      });
      t.after(() => browser.close());
      const pages = [await session.page(), await browser.newPage()];
      const [here, there] = await Promise.all(
        pages.map((page) => page.goto(url).then(() => page.evaluate(runAll, programs))),
      );
      assert.deepEqual(
        here.map(({ status }) => status),
        ['passed', 'passed'],
      );
      assert.deepEqual(there, here);
    },
  );

  it('ships no reference solution', () => {
    const assets = readdirSync(join(ROOT, 'dist/assets'))
      .filter((name) => name.endsWith('.js'))
      .map((name) => `assets/${name}`);
    const shipped = [...assets, 'embed/code-lab.js']
      .map((name) => readFileSync(join(ROOT, 'dist', name), 'utf8'))
      .join();
    // A program to mend comes with all but one line of its solution, and its last hint has that.
    const typed = Object.entries(SOLUTIONS).flatMap(([id, [solution]]) =>
      Array.isArray(solution) || challengeOf(id).faulty ? [] : [solution],
    );
    const isShipped = (solution) =>
      solution.split('\n').every((line) => shipped.includes(line.trim()));
    assert.deepEqual(typed.filter(isShipped), []);
  });
});
