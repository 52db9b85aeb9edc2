/** What earlier releases stored and sent, which every later one must honour. */
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { openWith, readGiveBack } from '../../src/classroom/transport/give-back.ts';
import { useSession } from '../support/browser.js';
import { frozenFolder } from '../support/fixtures.js';
import { Game } from '../support/game.js';
import { press } from '../support/pages.js';
import { fillDatabase, whenStored } from '../support/storage.js';
import { cardRow } from '../words/support.js';

/** By folder, the database's version. */
const SCHEMAS = { 1: 1, 2: 1, 3: 1 };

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

/** A session for one `describe`, with the steps that every version's tests take. */
function useApp() {
  const session = useSession();

  async function open(page, route, tag) {
    await page.goto(`${session.site.url}#/none`);
    await page.getByText('no such page').waitFor();
    await page.goto(session.site.url + route);
    return tag && new Game(page, tag).ready();
  }

  async function withDatabase(version) {
    const page = await session.page();
    await page.goto(session.hostPage('none', ''));
    await page.evaluate(createSchema, SCHEMAS[version]);
    await fillDatabase(page, frozenFolder(version).json('database'));
    return page;
  }

  async function withBackup(file) {
    const page = await session.page();
    await open(page, '#/settings');
    await page.getByLabel('Import').setInputFiles(file);
    await page.getByText('The backup is imported.').waitFor();
    return page;
  }

  async function expectGames(page, games) {
    for (const { tag, route, puzzle, history } of games) {
      const game = await open(page, route, tag);
      assert.deepEqual(
        [await game.get('puzzle'), await game.get('history')],
        [puzzle, history],
        tag,
      );
    }
  }

  async function expectDeck(page) {
    await open(page, '#/decks');
    await page.getByRole('link', { name: 'Edit' }).click();
    await cardRow(page, 1).locator('img').waitFor();
    assert.equal(await cardRow(page, 4).getByRole('textbox').first().inputValue(), 'bellen');
  }

  return { session, open, withDatabase, withBackup, expectGames, expectDeck };
}

for (const version of ['1', '2']) {
  const { file, json } = frozenFolder(version);
  const [games, links] = ['games', 'links'].map(json);

  describe(`formats of version ${version}`, () => {
    const { session, open, withDatabase, withBackup, expectGames, expectDeck } = useApp();

    async function expectEverything(page) {
      await expectGames(page, games);
      await open(page, '#/records');
      await page.getByRole('img', { name: '3 (Par 3)' }).waitFor();
      await open(page, '#/');
      await page.getByRole('link', { name: 'Lesson: Frozen' }).click();
      await page.getByText('1 of 1 done').waitFor();
      const lab = await open(page, '#/maze-lab', 'maze-lab');
      await lab.button('Mazes').click();
      await lab.button('Frozen').click();
      await lab.until((lab) => lab.puzzle === 'S..E');
      await expectDeck(page);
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

    it('opens the database', async () => expectEverything(await withDatabase(version)));

    it('imports the backup', async () => expectEverything(await withBackup(file('backup.json'))));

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
    const made = json('made');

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

// Its other links and files are read in fixtures.spec.js, which costs less.
describe('formats of version 3', () => {
  const { session, open, withDatabase, withBackup, expectGames, expectDeck } = useApp();
  const { file, json } = frozenFolder(3);
  const [games, links] = ['games', 'links'].map(json);

  async function expectPupilsWork(page) {
    await open(page, '#/');
    await page.locator('a[href="#/code"][aria-current]').waitFor();
    await page.locator('.carry-on a[href="#/lesson/python-2?alone=1"]').waitFor();
    await expectGames(page, games);
    await open(page, '#/first-python');
    await page.locator('.lessons [aria-current]').getByText('1 of 8 done').waitFor();
    await open(page, '#/make');
    await page.locator('.guide-tile', { hasText: 'Hungry Cat' }).getByText('1 of 8').waitFor();
    for (const name of ['Frozen game', 'Frozen files']) await page.getByText(name).waitFor();
    await open(page, links.lesson);
    for (const text of ['Your mark: 58%', 'Text is repeated']) await page.getByText(text).waitFor();
  }

  it('opens the database', async () => {
    const page = await withDatabase(3);
    await expectPupilsWork(page);
    await expectDeck(page);
    await open(page, '#/teach');
    await page.locator('.steps a[href="#/course/python-3"]').waitFor();
    await open(page, '#/lessons');
    await page
      .getByRole('listitem')
      .filter({ hasText: /Frozen class\s*2 pupils/ })
      .waitFor();
  });

  it('imports the backup', async () => {
    const page = await withBackup(file('backup.recess-backup'));
    await expectGames(page, games);
    await open(page, links.feedback);
    await page.getByText('Your mark: 58%').waitFor();
  });

  it('deals the same game for the same seed', async () => {
    const page = await session.page();
    for (const { tag, route, puzzle } of games) {
      assert.equal(await (await open(page, route, tag)).get('puzzle'), puzzle, tag);
    }
  });

  it('marks the work in a teacher’s file, and keeps the teacher’s own mark and comments', async () => {
    const page = await session.page();
    await open(page, '#/lessons');
    await page.getByLabel('Open a lesson file').setInputFiles(file('teacher.recess-teacher'));
    const lesson = page.getByRole('listitem').filter({ hasText: 'Frozen' });
    await lesson.getByRole('link', { name: 'Results' }).first().click();
    await page.getByRole('row', { name: /Pupil One 58% .*1 of 2 checks.* 24 your mark/ }).waitFor();
    await press(page, 'Give back');
    const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
    const { keyPairs } = json('database').items.find(([, row]) => row.data.feedback)[1].data;
    const [now, then] = await Promise.all(
      [link, links.feedback].map(
        async (each) => (await openWith(await readGiveBack(each), keyPairs))[0],
      ),
    );
    assert.deepEqual(now.tasks, then.tasks);
  });
});
