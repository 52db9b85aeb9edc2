/** No word is split, and no text overlaps or spills: every page, in every language, at three widths. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import { folderOf } from '../../scripts/catalogue.js';
import { DOORS, parseRoute } from '../../src/app/frame/routes.ts';
import { SAMPLES } from '../every-tag/samples.js';
import { Session } from '../support/browser.js';
import { faultsInEveryLanguage, NARROWEST } from '../support/every-language.js';
import { Game } from '../support/game.js';
import { textFaults } from '../support/text-faults.js';
import { furnish, SCENES } from './text-scenes.js';

const narrow = (text) => `<p style="width: 60px; overflow-wrap: anywhere">${text}</p>`;
const above = (markup) => `<div style="position: absolute; top: 8px">${markup}</div>`;
const PROBED = [
  [narrow('Weighings'), ['“Weighings” is split in p']],
  [narrow('two words, well-known'), []],
  [narrow('https://example.org/recess ひらがなとカタカナと漢字'), []],
  [`One${above('Two')}`, ['“One” overlaps “Two”']],
  [`One${above('<input>')}`, ['“One” overlaps input “”']],
  ['<button style="width: 30px">Restart</button>', ['“Restart” does not fit button']],
  ['<p style="height: 20px; overflow: hidden">One<br>Two</p>', ['“Two” does not fit p']],
  ['<p style="margin-left: 330px">Beyond</p>', ['“Beyond” does not fit the window']],
  ['<p style="width: 30px; overflow: auto">Scrolling</p>', []],
];

const CARDS = new Map();
for (const { tag } of SAMPLES) {
  CARDS.set(tag, (await import(`../../src/${folderOf(tag)}/card.ts`)).card);
}

describe('text', () => {
  const session = new Session();
  let page;

  before(async () => {
    await session.start();
    // The pages then show that Python could not be loaded, which costs nothing.
    session.site.drop = (path) => path.endsWith('/python.js');
    page = await session.page({ viewport: NARROWEST, reducedMotion: 'reduce' });
    await furnish(page, session.site.url);
    // Laid out as ever, but not painted.
    await page.evaluate(() => (document.documentElement.style.opacity = 0));
  });
  after(() => session.stop());

  async function visit(route) {
    const last = await page.locator('recess-app > :first-child').elementHandle();
    await page.evaluate((hash) => {
      if (location.hash === hash) document.querySelector('recess-app').reopen();
      else location.hash = hash;
    }, `#/${route}`);
    await page.waitForFunction((last) => !last.isConnected, last, { polling: 10 });
  }

  const button = (name) => page.getByRole('button', { name, exact: true }).first();

  /** Collects the faults of several states of a page, so that one run tells them all. */
  function looking(name, steps) {
    it(name, async () => {
      const found = [];
      const look = async (state, options) => {
        const faults = await faultsInEveryLanguage(page, options);
        found.push(...faults.map((fault) => `${state}: ${fault}`));
      };
      // A dialog is the same on any laptop, and roomier there than on a phone.
      const lookInDialog = async (state, opener) => {
        await look(state, { windows: [NARROWEST], opener });
        await page.keyboard.press('Escape');
      };
      await steps(look, lookInDialog);
      assert.deepEqual([...found, ...session.errors.splice(0)], []);
    });
  }

  it('is found at fault when it is split, overlaps, spills or is cut off, and only then', async () => {
    const blank = await session.page({ viewport: NARROWEST });
    for (const [markup, expected] of PROBED) {
      await blank.setContent(`<div><template shadowrootmode="open">${markup}</template></div>`);
      assert.deepEqual(await textFaults(blank), expected, markup);
    }
    await blank.close();
  });

  it('is looked at on every kind of page', () => {
    // The compiler sees to it that this table has each route's page.
    const source = readFileSync(new URL('../../src/app/frame/pages.ts', import.meta.url), 'utf8');
    const table = source.match(/^const PAGES\b.*?^};/ms)[0];
    const pages = [...table.matchAll(/^ {2}'?([\w-]+)'?:/gm)].map(([, name]) => name);
    const routes = SCENES.map(({ route }) => parseRoute(`#/${route}`));
    assert.deepEqual(new Set(routes.map(({ page }) => page)), new Set(pages));
    assert.deepEqual(routes.map(({ door }) => door).filter(Boolean), DOORS);
  });

  for (const { route, name = route.slice(0, 20), prepare, shows, dialogs = [] } of SCENES) {
    looking(`fits ${name}`, async (look, lookInDialog) => {
      await visit(route);
      await prepare?.(page);
      if (shows) await page.locator(shows).first().waitFor();
      assert.equal(await page.locator('main > .problem').count(), route === 'none' ? 1 : 0);
      await look('page');
      for (const label of dialogs) await lookInDialog(label, button(label));
    });
  }

  for (const { tag, attributes, hintsWin } of SAMPLES) {
    const { route, levels } = CARDS.get(tag);
    // Such a tag has pages of its own, which are among the scenes.
    if (route) continue;
    looking(`fits ${tag}`, async (look, lookInDialog) => {
      const game = new Game(page, `${tag}.guest`);
      const tool = (name) =>
        game.element.getByRole('button', { name, exact: true, disabled: false });
      const open = (query) =>
        visit(`${tag}?${new URLSearchParams(query)}`).then(() => game.ready());
      if (levels) {
        await open({ journey: levels });
        await look('last level');
      }
      await open({ ...attributes, seed: 'text' });
      if (!levels) await look('in play');
      for (const name of ['Settings', 'Help']) {
        if (!(await tool(name).count())) continue;
        await tool(name).click();
        await game.element.getByRole('dialog').waitFor();
        await lookInDialog(name);
      }
      if (await tool('Watch').count()) {
        await tool('Watch').click();
        await tool('Step').click();
        await look('watching');
        await tool('Stop watching').click();
      }
      if (!hintsWin) return;
      await game.run(async (game) => {
        while (game.status === 'playing') await game.play((await game.hint()).move);
      });
      await game.part('end').waitFor();
      await look('end');
    });
  }

  it('of a notice takes a row of its own on a phone, and leaves the toolbar where it is', async () => {
    await visit('flood-it');
    const game = await new Game(page, 'flood-it.guest').ready();
    const notify = (text) =>
      page.locator('recess-app').evaluate((app, text) => app.notify(text), text);
    for (const [width, height] of [
      [360, 640],
      [640, 360],
    ]) {
      await notify('');
      await page.setViewportSize({ width, height });
      const toolbar = await game.part('toolbar').boundingBox();
      await notify('A new sticker, and a sentence about it that is long enough for two lines.');
      const notice = await page.locator('.notice').boundingBox();
      const header = await page.locator('header.bar').boundingBox();
      assert.ok(notice.y >= 0 && notice.y + notice.height <= header.y, `${width} px`);
      assert.deepEqual(await game.part('toolbar').boundingBox(), toolbar);
    }
  });
});
