/** Files from the Files app. The browser's launch is stood in for, with real file handles. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { strToU8, zipSync } from 'fflate';
import { pack } from '../../src/classroom/transport/codec.ts';
import { violations } from '../support/axe.js';
import { useSession } from '../support/browser.js';
import { outwaitDoubleTap, press } from '../support/pages.js';
import { dumpDatabase } from '../support/storage.js';

const count = async (page, kind) =>
  (await dumpDatabase(page)).items.filter((row) => JSON.stringify(row).includes(`"kind":"${kind}`))
    .length;

/** Presses a button, and gives the name and text of the file that it saves. */
async function saved(page, label) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, label)]);
  return { [file.suggestedFilename()]: readFileSync(await file.path(), 'utf8') };
}

describe('opening files from outside the app', () => {
  const session = useSession();

  /** In a new window. With `repeats`, it comes again at each reload, as in older browsers. */
  async function launch(context, files, repeats = false) {
    const page = await context.newPage();
    await page.addInitScript(
      ([files, repeats]) => {
        const handleOf = async ([name, text]) => {
          const folder = await navigator.storage.getDirectory();
          const handle = await folder.getFileHandle(name, { create: true });
          await new Blob([text]).stream().pipeTo(await handle.createWritable());
          return handle;
        };
        const setConsumer = async (consumer) => {
          if (performance.getEntriesByType('navigation')[0].type === 'reload' && !repeats) return;
          consumer({ files: await Promise.all(Object.entries(files).map(handleOf)) });
        };
        Object.defineProperty(window, 'launchQueue', { value: { setConsumer } });
      },
      [files, repeats],
    );
    await page.goto(`${session.site.url}#/open`);
    return page;
  }

  it('waits for who is playing, and opens a file once however often the page is loaded', async () => {
    const first = await session.page();
    await first.goto(`${session.site.url}#/players`);
    await press(first, 'New player');
    await first.getByRole('textbox', { name: 'Name' }).fill('Bob');
    await press(first, 'Done');
    const game = JSON.stringify({ version: 9 });
    for (const repeats of [false, true]) {
      const page = await launch(first.context(), { 'Pets.recess-deck': 'Hund,dog' }, repeats);
      await page.waitForFunction(() => sessionStorage['recess-launch']);
      await press(page, 'Bob');
      await page.getByText('Preview · 1 card').waitFor();
      assert.equal(await page.getByLabel('Name of the deck').inputValue(), 'Pets');
      await page.goBack();
      await page.reload();
      await page.getByText('No file is waiting').waitFor();
      await page.close();
    }
    const page = await launch(first.context(), { 'a.recess-game': game });
    await press(page, 'Bob');
    await page.getByRole('alert').getByText('newer').waitFor();
  });

  it('lists several files, names a bad one, and imports nothing unasked', async () => {
    const teacher = await session.page();
    await teacher.goto(`${session.site.url}#/edit`);
    await teacher.getByLabel('Title', { exact: true }).fill('Floods');
    await press(teacher, 'Add this task');
    await teacher.getByText('Task 1 added.').waitFor();
    await press(teacher, 'Give out');
    const files = {
      ...(await saved(teacher, 'Save as a file')),
      ...(await saved(teacher, 'Teacher’s file')),
    };
    assert.deepEqual(Object.keys(files), [
      'Floods.recess-lesson',
      'Floods (teacher).recess-teacher',
    ]);
    const lesson = /#\/edit\/(.+)/.exec(teacher.url())[1];
    const workOf = (name) => pack('H', { lesson, name, attempts: {} });
    for (const name of ['Ann', 'Sam']) files[`${name}.recess-work`] = await workOf(name);

    const page = await launch((await session.page()).context(), {
      ...files,
      'empty.recess-backup': '',
      'one.py': 'print(1)',
      'two.py': 'print(2)',
    });
    const open = async (name) => {
      await outwaitDoubleTap(page);
      await page.getByRole('group', { name }).getByRole('button').click();
    };
    const back = () => page.getByRole('link', { name: 'Back' }).click();
    await page.getByText('empty.recess-backup: Recess found nothing').waitFor();
    await page.getByText('Ann.recess-work: This is work for a lesson that is not').waitFor();
    assert.deepEqual(await violations(page), []);
    assert.equal(await count(page, 'lesson'), 0);
    await open('recess-teacher');
    await page.getByText('The lesson and its results are on this device now.').waitFor();
    await back();
    await open('Ann.recess-work, Sam.recess-work');
    await page.getByText('2 codes checked').waitFor();
    // A school's system hands a class's files over as one zip.
    const buffer = Buffer.from(zipSync({ 'Eva.recess-work': strToU8(await workOf('Eva')) }));
    await page.getByLabel('Open files').setInputFiles({ name: 'a.zip', mimeType: '', buffer });
    await page.getByText('3 codes checked').waitFor();
    await back();
    await open('recess-lesson');
    await page.getByRole('dialog', { name: 'Floods' }).waitFor();
    await page.goBack();
    await open('one.py, two.py');
    await page.getByLabel('Which program should run?').waitFor();
    assert.equal(await count(page, 'project'), 0);
  });
});
