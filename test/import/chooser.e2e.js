/** The chooser, on the page that makes a deck. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { violations } from '../support/axe.js';
import { useSession } from '../support/browser.js';
import { fileOf, previewed } from '../words/support.js';

const ODS = readFileSync(new URL('files/shown.ods', import.meta.url));

describe('the chooser', () => {
  const session = useSession();
  const cardCount = (page, n) => page.getByText(`Preview · ${n} card`).waitFor();

  async function typed(text) {
    const page = await session.page();
    await page.goto(`${session.site.url}#/decks/new`);
    await page.getByLabel('Type or paste').fill(text);
    return page;
  }

  it('takes a heading row and a row to leave out with a tap, and keeps both through typing', async () => {
    const list = 'Neu;Bekannt\nder Hund;köpek\ndie Katze;kedi';
    const page = await typed(list);
    await page.getByLabel('Line 1 is the heading row').check();
    await cardCount(page, 2);
    await page.getByLabel('Use line 2').uncheck();
    await page.getByText(/not ticked: line .?2/).waitFor();
    assert.deepEqual(await violations(page), []);

    await page.getByLabel('Type or paste').fill(`Week 3\n${list}`);
    await page.getByText(/not ticked: line .?3/).waitFor();
    assert.deepEqual(await previewed(page), ['die Katze=kedi']);
    await page.reload();
    await page.getByText(/not ticked: line .?3/).waitFor();
    assert.deepEqual(await previewed(page), ['die Katze=kedi']);
    await page.getByLabel('Type or paste').fill('a;b\nc;d\ne;f');
    await cardCount(page, 3);
  });

  it('finds the rows that are left out of a long table', async () => {
    const lines = Array.from({ length: 100 }, (_, n) => (n === 76 ? 'half' : `Wort ${n};word`));
    const page = await typed(lines.join('\n'));
    await page.getByLabel('Show only rows left out').check();
    await page.getByRole('cell', { name: 'half' }).waitFor();
    assert.equal(await page.locator('.read-table tbody tr').count(), 1);
  });

  it('leaves out a workbook’s hidden row until it is ticked', async () => {
    const page = await typed('');
    await page.getByLabel('Open a file').setInputFiles(fileOf('Week 3.ods', ODS));
    await cardCount(page, 24);
    assert.equal((await previewed(page))[0], 'time=1:30');
    await page.getByRole('combobox', { name: /^Sheet/ }).selectOption('Layout');
    await page.getByText(/hidden in the sheet: line .?7/).waitFor();
    await page.getByLabel('Use line 7').check();
    await page.locator('.preview').getByRole('cell', { name: 'hidden' }).waitFor();
  });
});
