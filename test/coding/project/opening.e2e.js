import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { LAPTOP, PHONE, useSession } from '../../support/browser.js';
import { raw, repository, zipBytes } from './support.js';

const file = (name, bytes) => ({ name, mimeType: '', buffer: Buffer.from(bytes) });
const zip = (entries) => file('Class.zip', zipBytes(entries));
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const editorShows = (page, text) => page.locator('.cm-content').getByText(text).waitFor();

describe('opening a project', () => {
  const session = useSession();

  async function choose(files, options = LAPTOP) {
    const page = await session.sharedApp('make', options);
    await page.getByLabel('Open a file').setInputFiles(files);
    return page;
  }

  it('opens a clear choice at once, says which, and shows what it left out on request', async () => {
    const lessons = { 'lesson1.py': 'print("first")', 'lesson5.py': 'print("last")' };
    const page = await choose(zip({ ...lessons, '.DS_Store': '' }));
    await editorShows(page, 'last');
    await page.getByText('Opened “lesson5.py”. The other program is in the project too.').waitFor();
    await press(page, 'Details');
    await page.getByRole('dialog').getByText('.DS_Store').waitFor();
    await page.getByLabel('Which program should run?').selectOption('lesson1.py');
    await press(page, 'Open as a new project');
    await editorShows(page, 'first');
  });

  it('asks where it is unclear, and takes another program and encoding', async () => {
    const files = [file('quiz.py', 'print(1)'), file('<b>snake.py', raw('print("Gr\xf6\xdfe")'))];
    const page = await choose(files);
    await page.getByLabel('Which program should run?').selectOption('<b>snake.py');
    await page.getByText('print("Größe")').waitFor();
    await page.locator('.guess select').selectOption('cp1251');
    await press(page, 'Open');
    await editorShows(page, 'GrцЯe');
  });

  it('finds one of 200 folders on a phone, and makes one project of a double tap', async () => {
    const course = zip(repository(200));
    const page = await choose(course, PHONE);
    await page.getByText('This zip has 200 folders').waitFor();
    await press(page, 'Close');
    await page.getByLabel('Open a file').setInputFiles(course);
    await page.getByLabel('Find a folder').fill('PROJECT 177');
    await page.getByRole('button', { name: 'unit 7/project 177' }).dblclick();
    await page.getByText('Some files were left out.').waitFor();
    await page.goBack();
    await page.getByRole('group', { name: 'project 177' }).waitFor();
    assert.equal(await page.getByRole('group', { name: /^project/ }).count(), 1);
  });

  it('offers a folder without its large unused file, and lets another be tried', async () => {
    const big = new Uint8Array(11e6);
    const entries = { 'a/a.py': 'open("big")', 'a/big': big, 'b/b.py': 'print(2)', 'b/film': big };
    const page = await choose(zip(entries), PHONE);
    await press(page, 'a');
    await page.getByRole('alert').getByText('10 MB').waitFor();
    await page.getByRole('button', { name: 'b', exact: true }).press('Enter');
    await page.getByRole('listitem').getByText('film').waitFor();
    await page.keyboard.press('Enter');
    await editorShows(page, 'print');
  });
});
