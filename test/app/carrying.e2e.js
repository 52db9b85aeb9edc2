/** Work survives being carried, deleted, typed in two tabs, and typed while storage will not take it. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { pack } from '../../src/classroom/transport/codec.ts';
import { readHandIn } from '../../src/classroom/transport/formats.ts';
import { attemptsIn, lessonOf, question } from '../classroom/support.js';
import { violations } from '../support/axe.js';
import { useSession } from '../support/browser.js';
import { Game } from '../support/game.js';
import { downloaded, press } from '../support/pages.js';
import { holdDatabase, whenStored } from '../support/storage.js';
import { openTask } from './lesson/support.js';

const LESSON = lessonOf('One', question('a', 'text'), question('b', 'text'), {
  id: 'make',
  kind: 'make',
});
const HOME = `#/lesson/${await pack('L', LESSON)}`;

const editor = (page) => page.locator('.cm-content');
const stored = (page, text) =>
  whenStored(page, ({ items }) => JSON.stringify(items).includes(text));

describe('work', () => {
  const session = useSession();
  const visit = (page, route) => page.goto(`${session.site.url}#/${route}`);

  /** None of this needs Python to run. */
  async function fresh() {
    const page = await session.page({ reducedMotion: 'reduce' });
    await page.context().route(/embed\/python\.js/, (route) => route.abort());
    await visit(page, 'players');
    return page;
  }

  async function answer(page, number, text) {
    await openTask(page, HOME, number);
    await page.getByLabel('Your answer').fill(text);
  }

  async function makeProject(page, program) {
    await visit(page, 'make');
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'Mine.py', mimeType: 'text/plain', buffer: Buffer.from(program) });
    await editor(page).waitFor();
    return page.url();
  }

  async function addPlayers(page, ...names) {
    for (const name of names) {
      await press(page, 'New player');
      await page.getByRole('textbox', { name: 'Name' }).fill(name);
      await press(page, 'Done');
      await page.getByRole('button', { name, exact: true }).waitFor();
    }
  }

  async function deletePlayer(page, name) {
    await press(page, `Change ${name}`);
    await press(page, 'Delete');
    await page.getByRole('button', { name, exact: true }).waitFor({ state: 'detached' });
  }

  it('comes back in a player’s file with the later game, answers and project', async () => {
    const [school, home] = [await fresh(), await fresh()];
    const move = async (page) => {
      await visit(page, 'flood-it');
      const game = await new Game(page, 'flood-it').ready();
      const history = await game.run(
        async (game) => (await game.play(game.legalMoves()[0]), game.history),
      );
      await whenStored(page, ({ saves }) => saves[0][1].cursor === history.length);
      return history;
    };
    const carry = async (from, to) => {
      for (const page of [from, to]) await visit(page, 'players');
      await press(from, 'Change Player 1');
      await to
        .getByLabel('Open a player’s file')
        .setInputFiles(await downloaded(from, 'Save as a file'));
      await to.getByText('The player’s file is opened.').waitFor();
      await press(from, 'Done');
    };
    await move(school);
    const project = await makeProject(school, 'x = 1\n');
    await answer(school, 1, 'At school');
    await openTask(school, HOME, 3);
    await school.getByLabel('Your game').selectOption('Mine');
    await carry(school, home);

    const played = await move(home);
    await answer(home, 2, 'At home');
    await home.goto(project);
    await editor(home).press('Control+End');
    await editor(home).pressSequentially('y = 2');
    await answer(school, 1, 'Mended at school');
    await carry(home, school);

    await visit(school, 'flood-it');
    assert.deepEqual(await (await new Game(school, 'flood-it').ready()).get('history'), played);
    await visit(school, 'make');
    await school.getByText('Mine').waitFor();
    await school.goto(session.site.url + HOME);
    await school.getByLabel('Your name').fill('Ann');
    await press(school, 'Get my code');
    const [a, b, made] = attemptsIn(
      await readHandIn(await school.getByLabel('Send this code').inputValue()),
    );
    assert.deepEqual(
      [a.answer, b.answer, JSON.parse(made.answer).program],
      ['Mended at school', 'At home', 'x = 1\ny = 2'],
    );
  });

  it('of players who are deleted from a new tab, or in a row, can be brought back after a reload', async () => {
    const page = await fresh();
    await answer(page, 1, 'The first’s');
    await visit(page, 'players');
    await addPlayers(page, 'Bob', 'Cy');
    const tab = await page.context().newPage();
    await visit(tab, 'flood-it');
    await deletePlayer(tab, 'Bob');
    await deletePlayer(tab, 'Player 1');
    await tab.getByRole('button', { name: 'Undo' }).waitFor();
    await tab.close();
    await page.reload();
    await page.getByText('Recently deleted (2)').click();
    assert.deepEqual(await violations(page), []);
    for (const name of ['Bob', 'Player 1']) {
      await page.getByRole('group', { name }).getByRole('button', { name: 'Bring back' }).click();
      await page.getByRole('button', { name, exact: true }).waitFor();
    }
    await openTask(page, HOME, 1);
    assert.equal(await page.getByLabel('Your answer').inputValue(), 'The first’s');
  });

  it('is never written as another player by a tab whose own was deleted', async () => {
    const page = await fresh();
    await addPlayers(page, 'Bob');
    await answer(page, 1, 'The first’s');
    const bobs = await page.context().newPage();
    await visit(bobs, 'players');
    await press(bobs, 'Bob');
    await bobs.getByRole('link', { name: 'Bob – Players' }).waitFor();
    await answer(bobs, 1, 'Bob’s');
    await stored(bobs, 'Bob’s');
    await visit(page, 'players');
    await deletePlayer(page, 'Bob');
    await bobs.getByRole('heading', { name: 'Who is playing?' }).waitFor();
    await bobs.reload();
    await bobs.getByRole('heading', { name: 'Who is playing?' }).waitFor();
    await press(page, 'Undo');
    assert.equal(await bobs.getByLabel('Your answer').inputValue(), 'Bob’s');
  });

  it('of each kind goes to the bin, and comes back whole after a reload', async () => {
    const page = await fresh();
    await makeProject(page, 'x = 1\n');
    await visit(page, 'class');
    await page.getByLabel('Class name').fill('7B');
    await visit(page, 'edit');
    await page.getByLabel('Title').fill('Fractions');
    await visit(page, 'lessons');
    for (const name of ['7B', 'Fractions']) {
      await page
        .getByRole('listitem')
        .filter({ hasText: name })
        .getByRole('button', { name: 'Delete' })
        .click();
      await page.getByText(`“${name}” is deleted`).waitFor();
    }
    await visit(page, 'make');
    await page.getByRole('group', { name: 'Mine' }).getByRole('button', { name: 'Delete' }).click();
    await page.getByText('Recently deleted (1)').waitFor();
    await visit(page, 'settings');
    await page.reload();
    await page.getByText('Recently deleted (3)').click();
    const entry = (name) => page.getByRole('group', { name });
    await entry('7B').getByRole('button', { name: 'Delete for good' }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Delete for good' }).click();
    for (const name of ['Mine', 'Fractions']) {
      await entry(name).getByRole('button', { name: 'Bring back' }).press('Enter');
      await entry(name).waitFor({ state: 'detached' });
    }
    await page.getByText('Recently deleted').waitFor({ state: 'detached' });
    await visit(page, 'lessons');
    await page.getByText('Fractions').waitFor();
    assert.equal(await page.getByText('7B').count(), 0);
    await visit(page, 'make');
    await page.getByRole('link', { name: 'Open' }).click();
    assert.match(await editor(page).innerText(), /x = 1/);
  });

  it('is not shown as empty while storage is slow, nor overwritten by what a closed tab could not store', async () => {
    const page = await fresh();
    await answer(page, 1, 'An essay');
    await stored(page, 'An essay');
    const other = await page.context().newPage();
    await visit(other, 'none');
    const release = await holdDatabase(other);
    await page.reload();
    await page.getByRole('button', { name: 'Start without my earlier work' }).waitFor();
    assert.equal(await page.getByRole('textbox').count(), 0);
    await release();
    assert.equal(await page.getByLabel('Your answer').inputValue(), 'An essay');

    await openTask(other, HOME, 1);
    await other.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await other.getByLabel('Your answer').fill('Half');
    await other.goto('about:blank');
    await page.getByLabel('Your answer').fill('Finished');
    await stored(page, 'Finished');
    await page.reload();
    assert.equal(await page.getByLabel('Your answer').inputValue(), 'Finished');
  });

  it('can be deleted to make room, and a game is stored once there is some', async () => {
    const page = await fresh();
    await makeProject(page, 'x = 1\n');
    await visit(page, 'flood-it');
    const game = await new Game(page, 'flood-it').ready();
    await page.evaluate(() => {
      document.put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await game.run((game) => game.play(game.legalMoves()[0]));
    await visit(page, 'make');
    await press(page, 'Delete');
    await page.getByText('too full to keep it in Recently deleted').waitFor();
    await page.getByRole('button', { name: 'Delete for good' }).press('Enter');
    await page.getByRole('group', { name: 'Mine' }).waitFor({ state: 'detached' });
    await page.evaluate(() => void (IDBObjectStore.prototype.put = document.put));
    await whenStored(page, ({ saves }) => saves[0]?.[1].cursor === 1);
  });

  it('that full storage refuses is in a backup, is asked about, and is stored without more typing', async () => {
    const page = await fresh();
    await answer(page, 1, 'Old');
    await stored(page, 'Old');
    await page.context().addInitScript(() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (...row) {
        if (sessionStorage.full) throw new DOMException('Full', 'QuotaExceededError');
        return put.apply(this, row);
      };
    });
    await page.evaluate('sessionStorage.full = true');
    await page.reload();
    await page.getByLabel('Your answer').click();
    await page.keyboard.type(' and new');
    await page.getByText('cannot read or store').waitFor();
    await visit(page, 'settings');
    assert.match(readFileSync(await downloaded(page, 'Export'), 'utf8'), /Old and new/);

    const asked = [];
    page.on('dialog', (dialog) => (asked.push(dialog.type()), dialog.accept()));
    await page.reload();
    await openTask(page, HOME, 1);
    assert.deepEqual(
      [asked, await page.getByLabel('Your answer').inputValue()],
      [['beforeunload'], 'Old and new'],
    );
    await page.evaluate('sessionStorage.clear()');
    await stored(page, 'Old and new');
    await page.getByText('cannot read or store').waitFor({ state: 'detached' });
  });

  it('that is typed while storage is slow survives a reload, and typing in two tabs at once is all kept', async () => {
    const page = await fresh();
    const project = await makeProject(page, 'one\ntwo\n');
    const [other, holder] = [await page.context().newPage(), await page.context().newPage()];
    await other.goto(project);
    await editor(other).waitFor();
    await visit(holder, 'none');
    let release = await holdDatabase(holder);
    await editor(page).press('Control+Home');
    await editor(page).pressSequentially('11 ');
    await editor(other).press('Control+End');
    await editor(other).pressSequentially('22');
    await release();
    await stored(page, JSON.stringify('11 one\ntwo\n22'));
    for (const tab of [page, other])
      await editor(tab)
        .getByText(/11 one/)
        .and(editor(tab).locator(':first-child'))
        .waitFor();
    await other.close();

    release = await holdDatabase(holder);
    await editor(page).pressSequentially('33 ');
    await page.reload();
    await release();
    await stored(page, JSON.stringify('11 33 one\ntwo\n22'));
  });
});
