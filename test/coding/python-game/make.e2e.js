/** Make a game, in the built app. */
import assert from 'node:assert/strict';
import { copyFileSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../../scripts/catalogue.js';
import { violations } from '../../support/axe.js';
import { PHONE, useSession } from '../../support/browser.js';
import { Game } from '../../support/game.js';
import { downloaded, press } from '../../support/pages.js';
import { dumpDatabase, refuseRowsOf } from '../../support/storage.js';
import { pointOn } from './support.js';

const HOSTILE = '</script><img src=x onerror=alert(1)>';
const CLICKER = `import recess
TITLE = """${HOSTILE}"""
def draw(): screen.blit("alien", (0, 0))
def on_mouse_down(): recess.win()
`;

const editor = (page) => page.locator('.cm-content');
const gameIn = (page) => new Game(page, 'python-game, python-studio');
const prints = (page, text) => gameIn(page).until((game, text) => game.output === text, text);

async function write(page, program) {
  await editor(page).click();
  await page.keyboard.press('Control+A');
  await page.keyboard.insertText(program);
}

async function winsByClick(page) {
  const game = await gameIn(page).ready();
  assert.equal(await game.part('note').innerText(), HOSTILE);
  await game.part('board').click();
  await game.until((game) => game.status === 'won');
  assert.equal(await page.locator('img[src=x]').count(), 0);
}

describe('Make a game', () => {
  const session = useSession();

  async function open(options) {
    const page = await session.page({ reducedMotion: 'reduce', ...options });
    await page.goto(`${session.site.url}#/code`);
    await page.getByRole('link', { name: /Make a game/ }).click();
    await page.getByText('My projects').waitFor();
    return page;
  }

  it('leads through a guide on a phone: write, check, see the answer, undo', async () => {
    const page = await open({ ...PHONE, colorScheme: 'dark' });
    assert.deepEqual(await violations(page), []);
    await press(page, /Bubble Wrap/);
    await press(page, 'Check');
    await page.getByText('I cannot see a picture').waitFor();
    await editor(page).click();
    await page.keyboard.press('Control+End');
    await page.keyboard.type('    screen.blit("bubble", (260, 160))');
    await page.getByRole('button', { name: 'Check' }).press('Enter');
    await page.getByText('It works!').waitFor();
    assert.deepEqual(await violations(page), []);
    await page.getByRole('button', { name: 'Next' }).press('Enter');
    await press(page, 'The answer');
    await press(page, 'The whole program');
    await page.locator('.listing').getByText('import recess').waitFor();
    await press(page, 'Use this program');
    await editor(page).getByText('bubbles').first().waitFor();
    await page.locator('.notice').getByRole('button').click();
    await editor(page).getByText('260').waitFor();
    await press(page, 'Run');
    await gameIn(page).part('board').waitFor();
    assert.equal(await page.evaluate('document.documentElement.scrollHeight - innerHeight'), 0);
    await page.getByRole('link', { name: 'Back' }).click();
    await page.getByText('1 of 5').waitFor();
  });

  it('keeps every keystroke, lights a mistake, takes own pictures, copies and deletes', async () => {
    const page = await open();
    await press(page, 'New game');
    await write(page, 'import pgzrun\nprint(“hi”)');
    await page.keyboard.press('Control+Enter');
    await page.locator('.cm-wrong', { hasText: 'hi' }).waitFor();
    await page.getByRole('alert').getByRole('button').click();
    await prints(page, 'hi\n');
    await gameIn(page).part('screen').waitFor();
    const { x, y } = await pointOn(gameIn(page), [800, 600], 400, 300);
    await page.mouse.move(x, y);
    await gameIn(page)
      .part('stats')
      .getByText(/^(399|40[01]), (299|30[01])$/)
      .waitFor();
    assert.deepEqual(await violations(page), []);

    await write(page, 'print(Actor().size)');
    for (let n = 0; n < 7; n++) await page.keyboard.press('ArrowLeft');
    await press(page, 'Pictures and sounds');
    const buffer = readFileSync(join(ROOT, 'public/icon-192.png'));
    await page
      .getByLabel('Add my own')
      .setInputFiles({ name: 'My Icon.PNG', mimeType: 'image/png', buffer });
    await press(page, 'Remove my_icon');
    await page.getByRole('dialog').getByRole('button', { name: 'Undo' }).click();
    await page.getByRole('button', { name: 'my_icon', exact: true }).waitFor();
    assert.deepEqual(await violations(page), []);
    await press(page, 'my_icon');
    await press(page, 'Rename');
    await page.getByLabel('The name of your project').fill('Icons');
    await page.keyboard.press('Enter');

    const second = await page.context().newPage();
    await second.goto(page.url());
    await prints(second, '(192, 192)\n');
    await editor(second).click();
    await second.keyboard.type(' # two');
    await editor(page).getByText('# two').waitFor();
    await second.close();

    await page.getByRole('link', { name: 'Back' }).click();
    await press(page, 'Duplicate');
    await page
      .getByRole('group', { name: 'Icons', exact: true })
      .getByRole('button', { name: 'Delete' })
      .click();
    await page.locator('.notice').getByRole('button').click();
    await page.getByRole('group', { name: 'Icons', exact: true }).waitFor();
    assert.equal(await page.locator('.task').count(), 2);

    await page.goto(`${session.site.url}#/settings`);
    const backup = await downloaded(page, 'Export');
    const elsewhere = await session.page();
    await elsewhere.goto(`${session.site.url}#/settings`);
    await elsewhere.getByLabel('Import').setInputFiles(backup);
    await elsewhere.getByText('The backup is imported').waitFor();
    await elsewhere.goto(`${session.site.url}#/make`);
    await elsewhere.getByRole('link', { name: 'Open' }).first().click();
    await prints(elsewhere, '(192, 192)\n');
  });

  it('keeps a picture, and says so, when there is no room for the one to replace it', async () => {
    const page = await open();
    const add = (file) =>
      page.getByLabel('Add my own').setInputFiles({
        name: 'hero.png',
        mimeType: 'image/png',
        buffer: readFileSync(join(ROOT, 'public', file)),
      });
    await press(page, 'New game');
    await write(page, 'print(Actor("hero").size)');
    await press(page, 'Pictures and sounds');
    await add('icon-192.png');
    await page.getByRole('button', { name: 'hero', exact: true }).waitFor();
    await refuseRowsOf(page, 'python-file');
    await add('icon-512.png');
    await page.getByRole('dialog').getByRole('alert').getByText('nothing was changed').waitFor();
    await page.reload();
    await prints(page, '(192, 192)\n');
  });

  it('runs a program that writes files when it arrives, and after that only by Run', async () => {
    const page = await open();
    const buffer = readFileSync(join(ROOT, 'test/coding/run/programs/written-file-1.py'));
    await page.getByLabel('Open a file').setInputFiles({ name: 'visits.py', mimeType: '', buffer });
    await prints(page, '1\n');
    await page.getByRole('button', { name: 'visits.txt' }).waitFor();
    await gameIn(page).until((game) => !game.current.live);
    await gameIn(page).run((game) => game.stop());
    await page.reload();
    await page.getByText('Press Run to start.').waitFor();
    await press(page, 'Run');
    await prints(page, '2\n');
  });

  it('makes no project of a shared game whose files do not fit', async () => {
    const page = await session.page();
    const query = new URLSearchParams({ program: 'print(1)', files: '{"a.txt":"a"}' });
    await page.goto(`${session.site.url}#/python-game?${query}`);
    await prints(page, '1\n');
    await refuseRowsOf(page, 'python-file');
    await press(page, 'See inside');
    await page.getByRole('alert').getByText('nothing was changed').waitFor();
    const { items } = await dumpDatabase(page);
    assert.deepEqual(
      items.filter(([[kind]]) => kind === 'python-project'),
      [],
    );
  });

  it('hands out a link, a snippet, one HTML file and a game file, all offline', async (context) => {
    const page = await open({ serviceWorkers: 'allow' });
    await page.goto(`${session.site.url}#/`);
    await page.getByText('Python works offline too').waitFor();
    await page.context().setOffline(true);
    await page.goto(`${session.site.url}#/make`);
    await page.reload();
    await page
      .getByLabel('Open a file')
      .setInputFiles({ name: 'Click.py', mimeType: '', buffer: Buffer.from(CLICKER) });
    await editor(page).waitFor();
    await press(page, 'Share');
    const link = await page.getByLabel('Link').inputValue();
    const snippet = await page.getByLabel('Paste this').inputValue();
    const folder = mkdtempSync(join(tmpdir(), 'recess-'));
    context.after(() => rmSync(folder, { recursive: true }));
    copyFileSync(await downloaded(page, 'Download as one file'), join(folder, 'game.html'));

    await page.goto(link);
    await page.getByRole('button', { name: 'See inside' }).waitFor();
    await winsByClick(page);
    await press(page, 'See inside');
    await editor(page).getByText('on_mouse_down').waitFor();

    await press(page, 'Pictures and sounds');
    await page.getByLabel('Add my own').setInputFiles(join(ROOT, 'public/icon-512.png'));
    await page.getByRole('button', { name: 'icon_512', exact: true }).waitFor();
    await page.keyboard.press('Escape');
    await press(page, 'Share');
    const file = await downloaded(page, 'Save as a game file');
    await page.goto(`${session.site.url}#/make`);
    await page.getByLabel('Open a file').setInputFiles(file);
    await winsByClick(page);

    const stick = await session.page({ offline: true });
    await stick.goto(pathToFileURL(join(folder, 'game.html')).href);
    await winsByClick(stick);

    session.site.pages.set('/snippet.html', { body: `<!doctype html>${snippet}` });
    const host = await session.page();
    await host.goto(`${session.site.origin}/snippet.html`);
    await winsByClick(host);
  });

  it('says which script a page lacks, and starts once it comes', async () => {
    const script = (name) => `${session.site.url}embed/${name}.js`;
    const body = `<!doctype html><script src="${script('python-game')}"></script>
      <python-game><script type="text/python">
        print("late")
      </script></python-game>`;
    session.site.pages.set('/lacking.html', { body });
    const page = await session.page();
    await page.goto(`${session.site.origin}/lacking.html`);
    await (await gameIn(page).ready()).element.getByText('embed/python.js').waitFor();
    await page.addScriptTag({ url: script('python') });
    await prints(page, 'late\n');
  });
});
