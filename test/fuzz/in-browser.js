/** Runs the rounds of `readers.js` in Chromium, since they need its file readers. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundleScript } from '../../scripts/build/sandboxed.ts';
import { ROOT } from '../../scripts/catalogue.js';
import { Session } from '../support/browser.js';

export const READERS = [
  'programs',
  'projects',
  'zips',
  'class-lists',
  'workbooks',
  'tables',
  'lessons',
];

const WORKBOOKS = ['words/week-3.xlsx', 'import/files/shown.xlsx', 'import/files/shown.ods'];

export async function readersInBrowser() {
  const { code } = await bundleScript(join(import.meta.dirname, 'readers.js'));
  const session = await new Session().start();
  const page = await session.page();
  await page.addScriptTag({ content: code });
  const workbooks = WORKBOOKS.map((path) => [...readFileSync(join(ROOT, 'test', path))]);
  await page.evaluate(
    (all) => (window.workbooks = all.map((bytes) => Uint8Array.from(bytes))),
    workbooks,
  );
  return {
    /** A round gives whether the reader accepted its input. */
    target: (name) => (random) =>
      page.evaluate((args) => window.fuzzRound(...args), [name, random.below(2 ** 30)]),
    stop: () => session.stop(),
  };
}
