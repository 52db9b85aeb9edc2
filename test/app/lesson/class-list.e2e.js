/** A class's list: typed, pasted and opened, with only the names stored. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { violations } from '../../support/axe.js';
import { useSession } from '../../support/browser.js';
import { downloaded, press } from '../../support/pages.js';
import { fillDatabase, whenStored } from '../../support/storage.js';

const EXPORT = `Last Name,First Name,Preferred name,Email Address,Notes,Quiz
Points,,,,,10
Ray,Robert,Bob,ray@example.org,Hayfever,7
Lee,Ann,,lee@example.org,Fostered,8
Okoro,Dee,,okoro@example.org,,9`;
const PRIVATE = /Hayfever|Fostered|example\.org/;

const box = (page) => page.getByLabel('Pupils: type one to a line');
const classIn = (dump) => dump.items.find(([[kind]]) => kind === 'class')?.[1].data;

/** Waits until these are the stored pupils, and gives their ids. */
async function storedPupils(page, ...names) {
  const dump = await whenStored(
    page,
    (dump) => `${classIn(dump)?.pupils?.map(({ name }) => name)}` === `${names}`,
  );
  assert.doesNotMatch(JSON.stringify(dump), PRIVATE);
  return classIn(dump).pupils.map(({ id }) => id);
}

const openList = (page, text) =>
  page
    .getByLabel('Open a class list')
    .setInputFiles({ name: '7B.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });

describe('a class’s list', () => {
  const session = useSession();

  async function newClass(typed) {
    const page = await session.page({ reducedMotion: 'reduce' });
    await page.goto(`${session.site.url}#/class`);
    await box(page).pressSequentially(typed);
    return page;
  }

  it('is typed as it is, and takes in a table that is pasted into it', async () => {
    const typed = 'Name\nLee, Jo\nBo Marsh, Cy Durr and Eli\n';
    const page = await newClass(typed);
    await page.getByRole('heading', { name: '5 pupils' }).waitFor();
    await whenStored(page, (dump) => classIn(dump)?.list === typed);
    await page.reload();
    assert.equal(await box(page).inputValue(), typed);

    await box(page).press('Control+End');
    await page.keyboard.insertText('Fay Wong\tFostered\nGus Hill\t');
    await page.getByRole('heading', { name: '7 pupils' }).waitFor();
    await page.keyboard.press('Control+z');
    await page.getByRole('heading', { name: '5 pupils' }).waitFor();
    await page.keyboard.press('Control+z');
    assert.equal(await box(page).inputValue(), typed);
    await page.keyboard.insertText(EXPORT.replaceAll(',', '\t'));
    await page.getByText('Added: 3. Kept: 5. Gone: 0.').waitFor();
    const first = ['Name', 'Jo Lee', 'Bo Marsh', 'Cy Durr', 'Eli', 'Bob Ray', 'Ann Lee'];
    await storedPupils(page, ...first, 'Dee Okoro');
    await page.keyboard.type(' Gil');
    await box(page).blur();
    await storedPupils(page, ...first, 'Dee Okoro Gil');
    assert.equal(await page.locator('.chooser').count(), 0);
  });

  it('follows the chooser there and back with the same pupils, and can be undone', async () => {
    const page = await newClass('Ann Lee\nRobert Ray\nCy Durr');
    await box(page).blur();
    const [ann, robert, cy] = await storedPupils(page, 'Ann Lee', 'Robert Ray', 'Cy Durr');
    await openList(page, EXPORT);
    await page.getByText('Added: 1. Kept: 2. Gone: 1.').waitFor();
    const ids = await storedPupils(page, 'Bob Ray', 'Ann Lee', 'Dee Okoro');
    assert.deepEqual(ids.slice(0, 2), [robert, ann]);
    assert.deepEqual(await violations(page), []);

    const use = (column, label) =>
      page.getByRole('combobox', { name: column }).selectOption({ label });
    await use('Notes', 'Whole name');
    await page.getByText('Kept: 0.').waitFor();
    await use('Notes', 'Leave out');
    await use('Last Name', 'Surname');
    await use('First Name', 'First name');
    assert.deepEqual(await storedPupils(page, 'Bob Ray', 'Ann Lee', 'Dee Okoro'), ids);
    await page.getByLabel('Use line 4').uncheck();
    await storedPupils(page, 'Bob Ray', 'Dee Okoro');

    await press(page, 'Undo');
    assert.deepEqual(await storedPupils(page, 'Ann Lee', 'Robert Ray', 'Cy Durr'), [
      ann,
      robert,
      cy,
    ]);
    await openList(page, 'Ann Lee\nBobby Ray');
    await press(page, 'Yes, keep the marks');
    await page.getByText('Added: 0. Kept: 2. Gone: 1.').waitFor();
    assert.deepEqual(await storedPupils(page, 'Ann Lee', 'Bobby Ray'), [ann, robert]);
    await press(page, 'Done');
    await page.getByText('No longer on the list: 1').click();
    await press(page, 'No, another pupil');
    await page.getByLabel('Pupil who seems to have left').selectOption('Robert Ray');
    await page.getByLabel('Is on the list as').selectOption('Bobby Ray');
    await press(page, 'Same pupil, keep the marks');
    await whenStored(
      page,
      (dump) => classIn(dump).pupils[1].also && classIn(dump).pupils[1].id === robert,
    );
    assert.deepEqual(await violations(page), []);
    await press(page, 'Forget these names');
    await press(page, 'Forget the earlier names');
    await whenStored(page, (dump) => !/Cy Durr|Robert/.test(JSON.stringify(dump)));
  });

  it('forgets a wrong file when the right one is opened, and a match that is refused', async () => {
    const page = await newClass('Ann Lee\nAli Hassan');
    await box(page).blur();
    const ids = await storedPupils(page, 'Ann Lee', 'Ali Hassan');
    await openList(page, 'Zed One\nYan Two');
    await page.getByText('Added: 2. Kept: 0. Gone: 2.').waitFor();
    await openList(page, 'Ann Lee\nHassan Ali');
    await page.getByText('Added: 0. Kept: 2. Gone: 0.').waitFor();
    await press(page, 'No, another pupil');
    await page.getByText('Added: 1. Kept: 1. Gone: 1.').waitFor();
    await press(page, 'Undo');
    assert.deepEqual(await storedPupils(page, 'Ann Lee', 'Ali Hassan'), ids);
    await whenStored(page, (dump) => !JSON.stringify(dump).includes('Zed'));
  });

  it('forgets a name in the copy that a backup left for merging too', async () => {
    const page = await newClass('');
    const data = { name: '7B', list: 'Ann Lee\nCy Durr', meant: {} };
    const row = {
      kind: 'class',
      id: 'old',
      name: '',
      updated: 1,
      data,
      version: { a: 1 },
      arrived: true,
    };
    await fillDatabase(page, { items: [[['class', 'old'], row]] });
    await page.goto(`${session.site.url}#/class/old`);
    await page.getByRole('heading', { name: '2 pupils' }).waitFor();
    await openList(page, 'Ann Lee');
    await press(page, 'Done');
    await whenStored(page, (dump) => dump.items.some(([, { base }]) => base));
    await page.getByText('No longer on the list: 1').click();
    await press(page, 'Forget these names');
    await whenStored(page, (dump) => !JSON.stringify(dump).includes('Cy Durr'));
  });

  it('stays as it is when a list is refused, and is not written over from another tab', async () => {
    const page = await newClass('Ann Lee');
    await box(page).fill('Bo Marsh,Hayfever\n'.repeat(501));
    await page.getByText('the limit is 500 pupils').waitFor();
    assert.equal(await box(page).inputValue(), 'Ann Lee');

    await openList(page, EXPORT);
    await storedPupils(page, 'Bob Ray', 'Ann Lee', 'Dee Okoro');
    const other = await page.context().newPage();
    await other.goto(page.url());
    await box(other).press('Control+End');
    await other.keyboard.type('\nEli');
    await page.getByRole('heading', { name: '4 pupils' }).waitFor();
    assert.equal(await page.locator('.chooser').count(), 0);
  });

  it('loses the other columns that an earlier release stored', async () => {
    const page = await newClass('');
    const data = { name: '7B', list: EXPORT, meant: {} };
    const row = { kind: 'class', id: 'old', name: '', updated: 1, data };
    const entry = { id: 'b', what: 'class', name: '7A', deleted: Date.now() };
    const content = { saves: [], aside: [], results: [], items: [{ ...row, id: 'deleted' }] };
    const inBin = (kind, data) => [[kind, 'b'], { kind, id: 'b', name: '', updated: 1, data }];
    await fillDatabase(page, {
      items: [[['class', 'old'], row], inBin('bin', entry), inBin('binned', content)],
    });
    await page.goto(`${session.site.url}#/lessons`);
    await storedPupils(page, 'Points', 'Robert Ray', 'Ann Lee', 'Dee Okoro');

    await page.goto(`${session.site.url}#/settings`);
    await page.getByRole('button', { name: 'Export' }).waitFor();
    await fillDatabase(page, { items: [[['class', 'old'], row]] });
    const backup = readFileSync(await downloaded(page, 'Export'), 'utf8');
    assert.deepEqual([/Robert Ray/.test(backup), PRIVATE.test(backup)], [true, false]);
  });
});
