import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { strToU8, zipSync } from 'fflate';
import { pack } from '../../src/classroom/transport/codec.ts';
import { formatMaze, parseMaze } from '../../src/maze/text.ts';
import { useSession } from '../support/browser.js';
import { dragOver, dropOn } from '../support/drag.js';
import { downloaded, press } from '../support/pages.js';

const sample = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const MAZE = '#######\n#S#..E#\n#...###\n#######';

describe('a dropped file', () => {
  const session = useSession();
  let folder;
  before(() => (folder = mkdtempSync(join(tmpdir(), 'recess-drops-'))));
  after(() => rmSync(folder, { recursive: true }));

  function saved(name, content) {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  }

  async function holds({ page, element }, name, value) {
    const args = [await element.elementHandle(), name, value];
    await page.waitForFunction(([tag, name, value]) => tag[name] === value, args);
  }

  it('shows its target, and is refused in company, as a folder or beside the target', async () => {
    const page = await session.sharedApp('settings', {});
    const backup = saved('backup.json', '');
    const target = page.getByRole('heading', { name: 'Backup' });
    const drag = await dragOver(target, [backup]);
    await page.getByText('Drop the file here').waitFor();
    await drag.moveTo(5, 5);
    await page.getByText('Drop the file here').waitFor({ state: 'detached' });
    await dropOn(target, backup, backup);
    await page.getByRole('alert').getByText('one file at a time').waitFor();
    await dropOn(target, folder);
    await page.getByRole('alert').getByText('A folder cannot be opened').waitFor();
    await dropOn(page.getByRole('heading', { level: 1 }), backup);
    await page.getByRole('alert').getByText('cannot be dropped here').waitFor();
    await dropOn(target, await downloaded(page, 'Export'));
    await page.locator('.notice span').first().waitFor();
  });

  for (const name of ['maze-title.ods', 'maze-dos.txt', 'maze-in-fence.txt']) {
    it(`${name} is a maze in another site’s page`, async () => {
      const game = await session.embed('maze-lab');
      await dropOn(game.element, sample(`maze/files/${name}`));
      await holds(game, 'puzzle', MAZE);
    });
  }

  it('is a sudoku, from a workbook, even on the settings', async () => {
    const game = await session.embed('sudoku-game');
    await press(game.page, 'Settings');
    await dropOn(game.element, sample('games/sudoku-game/files/sudoku-empty-column.xlsx'));
    await game.page.getByRole('dialog').waitFor({ state: 'detached' });
    await press(game.page, 'Play');
    await holds(
      game,
      'puzzle',
      '..5.........9......2..4.1.......5...41....2.......7.3.....1......7....8.9.3....5.',
    );
  });

  it('fills the settings’ puzzle field', async () => {
    const game = await session.embed('bachet-game');
    await press(game.page, 'Settings');
    await dropOn(game.page.getByRole('dialog'), saved('pile.txt', '```\n17:4\n```'));
    await game.page.waitForFunction(
      () => document.querySelector('bachet-game').shadowRoot.querySelector('textarea').value,
    );
    await press(game.page, 'Play');
    await game.page.getByRole('dialog').waitFor({ state: 'detached' });
    assert.match(await game.get('puzzle'), /17:4/);
  });

  it('can be undone in a puzzle’s box, however long it is', async () => {
    const game = await session.embed('maze-hunter');
    await press(game.page, 'Settings');
    const box = game.page.getByRole('dialog').getByRole('textbox').last();
    await box.pressSequentially('S.E');
    for (const text of ['milk', ' <b> &amp;\t\n'.repeat(300)]) {
      await dropOn(box, saved('notes.txt', text));
      const args = [await box.elementHandle(), text];
      await game.page.waitForFunction(([box, text]) => box.value === text, args);
      await game.page.keyboard.press('Control+Z');
      assert.equal(await box.inputValue(), 'S.E');
    }
  });

  it('is a maze on Maze Hunter’s board, from behind a cover sheet', async () => {
    const game = await session.app('maze-hunter', { mode: 'classic' });
    await dropOn(game.element, sample('maze/files/maze-cover.xlsx'));
    await game.page.waitForFunction(() =>
      document.querySelector('maze-hunter').puzzle.includes('\t'),
    );
    assert.equal(formatMaze(parseMaze(await game.get('puzzle'))), MAZE);
  });

  it('is taken in a page’s margin, and its refusal comes into view', async () => {
    const page = await session.sharedApp('lessons', {});
    await page.locator('.takes-drops main').waitFor();
    await page.evaluate(() => scrollTo(0, 900));
    const cdp = await page.context().newCDPSession(page);
    const data = { items: [], files: [saved('notes.txt', 'milk')], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop']) {
      await cdp.send('Input.dispatchDragEvent', { type, x: 3, y: 200, data });
    }
    await page.waitForFunction(
      () => document.querySelector('main > .problem')?.getBoundingClientRect().top >= 0,
    );
  });

  it('is a program, in a code page and a fence, and so is a paste', async () => {
    const game = await session.app('code-lab', { challenge: 'maze-1', program: 'left()\n' });
    const editor = game.element.getByRole('textbox');
    const file = saved('a.py', Buffer.from('Hier:\r\n```python\r\n# Größe\r\n```\r\n', 'latin1'));
    await dropOn(editor, file);
    await holds(game, 'program', '# Hier:\n# Größe\n');
    await editor.focus();
    await game.page.keyboard.press('Control+A');
    await editor.evaluate((element) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', 'Try this:\n```python\nforward()\n```\nHave fun!');
      element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    });
    await holds(game, 'program', '# Try this:\nforward()\n# Have fun!\n');
  });

  it('gives the arena a form’s responses, a chat and a program at once', async () => {
    const linkTo = async (program) =>
      `${session.site.url}#/shared/${await pack('G', { tag: 'code-lab', options: { program }, puzzle: '' })}`;
    const responses = `Timestamp,Your name,Link\n1/2/2027 10:32,Ann Lee,${await linkTo('a = 1')}`;
    const chat = `José 10:32\n${await linkTo('b = 1')}\n${'Long'.repeat(5)} ${'Name'.repeat(6)}\n${await linkTo('c = 1')}`;
    const page = await session.sharedApp('arena', {});
    await dropOn(
      page.getByLabel('Or paste'),
      saved('form.zip', zipSync({ 'form.csv': strToU8(responses) })),
      saved('chat.txt', Buffer.from(`\ufeff${chat}`, 'utf16le')),
      saved('Cy.py', 'd = 1'),
      saved('Di.txt', `# My last one: ${await linkTo('e = 1')}\nf = 1`),
      saved('empty.txt', ''),
      saved('note.txt', 'Dear class, please send links.'),
    );
    await page.getByText('This name is too long').waitFor();
    const names = await page
      .locator('.entrants input')
      .evaluateAll((all) => all.map(({ value }) => value));
    assert.deepEqual(names, ['Ann Lee', 'José', 'Cy', 'Di']);
  });
});
