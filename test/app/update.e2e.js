/**
 * A profile made by each release, updated for real while a tab of that release is open. The steps
 * that make things use the release's pages and rows, which never change; what is expected
 * afterwards is only what a user sees.
 */
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { ROOT } from '../../scripts/catalogue.js';
import { shrinkWindow, useSession } from '../support/browser.js';
import { Game } from '../support/game.js';
import { press } from '../support/pages.js';
import { builtRelease, isInClone } from '../support/releases.js';
import { serve } from '../support/server.js';
import { whenStored } from '../support/storage.js';

const move = (game) => game.run((game) => game.play(game.legalMoves()[0]));
const win = (game) =>
  game.run(async (game) => {
    while (game.status === 'playing') await game.play((await game.hint()).move);
  });
const stored = (page, text) => whenStored(page, (rows) => JSON.stringify(rows).includes(text));

/** Each is made in a release and expected after the update. `open` goes to a route, or a game. */
const RECORD = {
  async make(page, open) {
    await open('flood-it?puzzle=3x2:121331', 'flood-it');
    await page.keyboard.type('231');
  },
  async expect(page, open) {
    await open('records');
    await page.getByRole('img', { name: '3 (Par 3)' }).waitFor();
  },
};

const STARS = {
  async make(page, open) {
    const game = await open('glass-flip?journey=1', 'glass-flip');
    await game.run(async (game) => (await game.play('0,1')) && game.play('2,3'));
    await game.part('end').waitFor();
  },
  async expect(page, open) {
    await open('journey/glass-flip');
    await page.getByRole('link', { name: /^1 .*Stars: 3 of 3/ }).waitFor();
  },
};

const DECK = {
  async make(page, open) {
    await open('decks/new');
    await page.getByLabel('Type or paste').fill('der Hund;dog\ndie Katze;cat');
    await page.getByLabel('Name of the deck').fill('Pets');
    await page.getByLabel('Language of the words').selectOption('de');
    await press(page, 'Save the deck');
    await page.getByRole('group', { name: 'Card 1', exact: true }).waitFor();
  },
  async expect(page, open) {
    await open('decks');
    await page.getByText('Pets').first().waitFor();
    await page.getByRole('link', { name: 'Edit' }).click();
    const card = page.getByRole('group', { name: 'Card 2', exact: true });
    assert.match(await card.getByRole('textbox').first().inputValue(), /Katze/);
  },
};

const PROJECT = {
  async make(page, open) {
    await page.getByText('Python works offline too').waitFor();
    await open('make');
    const file = { name: 'Pong.py', mimeType: 'text/plain', buffer: Buffer.from('print(6 * 7)\n') };
    await page.locator('input[type=file]').setInputFiles(file);
    await page.locator('python-game').waitFor();
    await stored(page, '6 * 7');
  },
  async expect(page, open) {
    await open('make');
    await page.getByRole('group', { name: 'Pong' }).getByRole('link').first().click();
    await new Game(page, 'python-studio').until((game) => game.output === '42\n');
  },
};

const LESSON_WITH_RESULTS = {
  async make(page, open) {
    await open('edit');
    await page.getByLabel('Title').fill('Marked');
    await page.getByLabel('Which game').selectOption('bachet-game');
    await new Game(page, 'bachet-game').ready();
    await press(page, 'Add this task');
    await press(page, 'Give out');
    const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
    const code = link.split('#/lesson/')[1];
    await win(await open(`lesson/${code}/1`, 'bachet-game'));
    await page.getByRole('link', { name: 'Hand in' }).click();
    await page.getByLabel('Your name').fill('Ann');
    await press(page, 'Get my code');
    const handIn = await page.getByLabel('Send this code').inputValue();
    await open(`results/${code}`);
    await page.getByLabel('Paste the pupils’ codes').fill(handIn);
    await press(page, 'Check');
    await page.getByRole('row', { name: /Ann 100%/ }).waitFor();
  },
  async expect(page, open) {
    await open('lessons');
    const lesson = page.getByRole('listitem').filter({ hasText: 'Marked' });
    await lesson.getByRole('link', { name: 'Results' }).first().click();
    await page.getByRole('row', { name: /Ann.* 100%/ }).waitFor();
  },
};

/** The first release and the latest. */
const RELEASES = {
  '92e1461': [RECORD],
  '6790f0a': [PROJECT, RECORD, STARS, DECK, LESSON_WITH_RESULTS],
};

describe('an update from a release', () => {
  const session = useSession();

  for (const [commit, things] of Object.entries(RELEASES)) {
    const skip = !isInClone(commit) && 'The release is not in this clone.';

    it(`keeps what ${commit} stored, and what its open tab stores later`, { skip }, async (t) => {
      const site = await serve({ folder: await builtRelease(commit) });
      t.after(site.stop);
      const page = await session.page({ serviceWorkers: 'allow', reducedMotion: 'reduce' });
      const open = async (route, tag) => {
        await page.goto(`${site.url}#/${route}`);
        return tag && new Game(page, tag).ready();
      };
      await page.goto(site.url);
      await page.getByText('Available offline').waitFor();
      for (const { make } of things) await make(page, open);
      await open('edit');
      await page.getByLabel('Title').fill('Before');
      await page.getByRole('button', { name: 'Add this task', disabled: false }).click();
      await page.getByRole('heading', { name: '1 task' }).waitFor();
      const oldTab = await shrinkWindow(await page.context().newPage());
      await oldTab.goto(`${site.url}#/flood-it`);
      const old = await new Game(oldTab, 'flood-it').ready();
      const moveInOldTab = async () => {
        await move(old);
        const { length } = await old.get('history');
        await whenStored(page, ({ saves }) =>
          saves.some(([slot, { cursor }]) => slot === 'flood-it|app' && cursor === length),
        );
      };
      await moveInOldTab();

      site.folder = join(ROOT, 'dist');
      await page.bringToFront();
      await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
      await page.getByRole('button', { name: 'Update' }).waitFor();
      site.stop();
      await Promise.all([page.waitForEvent('load'), press(page, 'Update')]);
      assert.ok(await page.evaluate(async () => (await fetch('notices.txt')).ok));
      await page.getByRole('heading', { name: 'Before' }).waitFor();
      await page.getByRole('heading', { name: '1 task' }).waitFor();
      for (const { expect } of things) await expect(page, open);

      const game = await open('flood-it', 'flood-it');
      assert.deepEqual(await game.get('history'), await old.get('history'));
      await moveInOldTab();
      await page.reload();
      assert.deepEqual(await (await game.ready()).get('history'), await old.get('history'));
    });
  }
});
