/** Choosing a table's columns, in a workbook that openpyxl wrote. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { zipSync } from 'fflate';
import { violations } from '../support/axe.js';
import { useSession } from '../support/browser.js';
import { downloaded } from '../support/pages.js';
import { fileOf, makeDeck, previewed, saveDeck, storedDecks } from './support.js';

const WORKBOOK = readFileSync(new URL('week-3.xlsx', import.meta.url));

describe('a table of words', () => {
  const session = useSession();

  it('is read from a workbook, with the sheet and columns that the teacher chooses', async () => {
    const page = await session.page({ serviceWorkers: 'block' });
    const scripts = [];
    page.on('request', (request) => scripts.push(request.url()));
    const hasReader = () => scripts.some((url) => url.includes('workbook'));
    const choose = (name, value) => page.getByRole('combobox', { name }).selectOption(value);
    await page.goto(`${session.site.url}#/decks/new`);
    await page.getByLabel('Type or paste').waitFor();
    assert.equal(hasReader(), false);
    await page.getByLabel('Open a file').setInputFiles(fileOf('Week 3.xlsx', WORKBOOK));
    await page.getByText(/lack of a word or a meaning: line .?7/).waitFor();
    assert.equal(hasReader(), true);
    assert.deepEqual(await previewed(page), ['der Hund=dog', 'die Katze=cat; "puss"', 'wahr=true']);
    assert.deepEqual(await violations(page), []);
    const sheets = page.getByRole('combobox', { name: /^Sheet/ }).locator('option');
    assert.deepEqual(await sheets.allTextContents(), ['Cover', 'Nouns', 'Typed']);

    await choose(/^Sheet/, 'Typed');
    await page.locator('.preview').getByRole('cell', { name: 'to see' }).waitFor();
    await choose(/^Sheet/, 'Nouns');
    await choose(/^English/, 'Leave out');
    await page.getByRole('alert').getByText('Choose one column').waitFor();
    await choose(/^English/, 'The meaning');
    await choose(/^Plural/, 'Word’s end');
    await page.getByRole('cell', { name: 'der Hund, -e' }).waitFor();
    await saveDeck(page);
    const [{ language, cards }] = await storedDecks(page);
    assert.deepEqual([language, cards[0]], ['de', { word: 'der Hund, -e', meaning: 'dog' }]);
  });

  it('is refused if the workbook would unpack to more than the limit', async () => {
    const page = await session.page();
    await page.goto(`${session.site.url}#/decks/new`);
    const zip = zipSync({ 'xl/worksheets/sheet1.xml': new Uint8Array(20_000_001) });
    await page.getByLabel('Open a file').setInputFiles(fileOf('huge.xlsx', zip));
    await page.getByRole('alert').getByText('at most 20 MB').waitFor();
  });

  it('is exported with the separator of the device’s region', async () => {
    const page = await session.page({ locale: 'it-IT' });
    await makeDeck(page, session.site);
    assert.match(readFileSync(await downloaded(page, 'Export'), 'utf8'), /^der Hund;dog$/m);
  });
});
