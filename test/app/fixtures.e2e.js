/** What earlier releases stored and sent, which every later one must honour. */
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { ROOT } from '../../scripts/catalogue.js';
import { useSession } from '../support/browser.js';
import { Game } from '../support/game.js';
import { press } from '../support/pages.js';
import { fillDatabase, whenStored } from '../support/storage.js';
import { cardRow } from '../words/support.js';

/** By folder, the database's version. */
const SCHEMAS = { 1: 1, 2: 1 };

/** The stores of each released schema, as that release made them. */
function createSchema(version) {
  const opening = indexedDB.open('recess', version);
  opening.onupgradeneeded = ({ target: { result: db } }) => {
    for (const name of ['saves', 'moves', 'aside']) db.createObjectStore(name);
    db.createObjectStore('results', { keyPath: 'id' }).createIndex('byTag', ['tag', 'at']);
    db.createObjectStore('records', { keyPath: ['tag', 'key'] });
    db.createObjectStore('items', { keyPath: ['kind', 'id'] });
  };
  return new Promise((resolve) => (opening.onsuccess = () => resolve(opening.result.close())));
}

for (const version of readdirSync(join(ROOT, 'test/fixtures'))) {
  const file = (name) => join(ROOT, 'test/fixtures', version, name);
  const [games, links, rows] = ['games', 'links', 'database'].map((name) =>
    JSON.parse(readFileSync(file(`${name}.json`))),
  );

  describe(`formats of version ${version}`, () => {
    const session = useSession();

    async function open(page, route, tag) {
      await page.goto(`${session.site.url}#/none`);
      await page.getByText('no such page').waitFor();
      await page.goto(session.site.url + route);
      return tag && new Game(page, tag).ready();
    }

    async function expectEverything(page) {
      for (const { tag, route, puzzle, history } of games) {
        const game = await open(page, route, tag);
        assert.deepEqual(
          [await game.get('puzzle'), await game.get('history')],
          [puzzle, history],
          tag,
        );
      }
      await open(page, '#/records');
      await page.getByRole('img', { name: '3 (Par 3)' }).waitFor();
      await open(page, '#/');
      await page.getByRole('link', { name: 'Lesson: Frozen' }).click();
      await page.getByText('1 of 1 done').waitFor();
      const lab = await open(page, '#/maze-lab', 'maze-lab');
      await lab.button('Mazes').click();
      await lab.button('Frozen').click();
      await lab.until((lab) => lab.puzzle === 'S..E');
      await open(page, '#/decks');
      await page.getByRole('link', { name: 'Edit' }).click();
      await cardRow(page, 1).locator('img').waitFor();
      assert.equal(await cardRow(page, 4).getByRole('textbox').first().inputValue(), 'bellen');
      if (version === '1') return;
      await expectPlayersWork(page);
      await open(page, '#/lessons');
      await page
        .getByRole('listitem')
        .filter({ hasText: /Frozen class\s*2 pupils/ })
        .waitFor();
      await expectResults(page);
    }

    async function expectPlayersWork(page) {
      await open(page, '#/');
      await page.getByRole('link', { name: 'Stars: 3 Records' }).waitFor();
      const lab = await open(page, '#/code-lab?challenge=maze-1', 'code-lab');
      assert.match(await lab.get('program'), /# frozen/);
      await open(page, '#/make');
      for (const name of ['Frozen game', 'Frozen files']) await page.getByText(name).waitFor();
    }

    async function expectResults(page) {
      const lesson = page.getByRole('listitem').filter({ hasText: 'Frozen' });
      await lesson.getByRole('link', { name: 'Results' }).first().click();
      await page.getByRole('row', { name: /Pupil 1 100%/ }).waitFor();
    }

    it('opens the database', async () => {
      const page = await session.page();
      await page.goto(session.hostPage('none', ''));
      await page.evaluate(createSchema, SCHEMAS[version]);
      await fillDatabase(page, rows);
      await expectEverything(page);
    });

    it('imports the backup', async () => {
      const page = await session.page();
      await open(page, '#/settings');
      await page.getByLabel('Import').setInputFiles(file('backup.json'));
      await page.getByText('The backup is imported.').waitFor();
      await expectEverything(page);
    });

    it('deals the same game for the same seed', async () => {
      const page = await session.page();
      for (const { tag, standard } of games) {
        assert.equal(
          await (await open(page, `#/${tag}?seed=frozen&save=off`, tag)).get('puzzle'),
          standard,
          tag,
        );
      }
    });

    it('opens each kind of link and checks the handed-in code', async () => {
      const page = await session.page();
      assert.equal(await (await open(page, links.puzzle, 'flood-it')).get('puzzle'), '3x2:121331');
      const replay = await open(page, links.replay, 'flood-it');
      await press(page, 'Jump to the end');
      await replay.until((game) => game.status === 'won');
      await open(page, links.lesson);
      await page.getByText('0 of 1 done').waitFor();
      await open(page, links.lesson.replace('#/lesson/', '#/results/'));
      await page.getByLabel('Paste the pupils’ codes').fill(links.handIn);
      await press(page, 'Check');
      await page.getByRole('row', { name: /Pupil 1 100% Passed/ }).waitFor();
    });

    if (version === '1') return;
    const made = JSON.parse(readFileSync(file('made.json')));

    it('opens a player’s file, a teacher’s file, and games made in Python', async () => {
      const page = await session.page();
      await open(page, '#/players');
      await page.getByLabel('Open a player’s file').setInputFiles(file('player.json'));
      await whenStored(page, ({ results }) => results.length);
      await expectPlayersWork(page);
      const prints = (game) => game.until((game) => game.output === 'frozen\n');
      await page.locator('input[type=file]').setInputFiles(file('project.recess-game'));
      await prints(await new Game(page, 'python-game').ready());
      await prints(await open(page, made.game, 'python-game'));
      await open(page, '#/lessons');
      await page.getByLabel('Open a lesson file').setInputFiles(file('teacher.txt'));
      await expectResults(page);
    });

    it('marks the codes of the course', async () => {
      const page = await session.page();
      for (const [name, code] of Object.entries(made.course)) {
        await open(page, `#/results/${name}`);
        await page.getByLabel('Paste the pupils’ codes').fill(code);
        await press(page, 'Check');
        // Half of the last week is for the teacher to mark.
        await page.getByRole('row', { name: `Ann ${name === 'week-6' ? 50 : 100}%` }).waitFor();
      }
    });
  });
}
