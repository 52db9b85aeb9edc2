/** Takes the app's page through every language and three widths, without opening it again. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/catalogue.js';
import { findTextFaults } from './text-faults.js';

const OTHERS = readdirSync(join(ROOT, 'src/locales'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name !== 'en')
  .map(({ name }) => name);
const LANGUAGES = [...OTHERS, 'en'];
export const NARROWEST = { width: 360, height: 640 };
const WINDOWS = [NARROWEST, { width: 960, height: 600 }, { width: 1366, height: 650 }];

/** Runs in the page. It waits for no frame, as painting would cost more than all the rest. */
async function inLanguages(findFaults, languages, opener) {
  const app = document.querySelector('recess-app');
  const all = (root) =>
    [...root.querySelectorAll('*')].flatMap((node) =>
      node.shadowRoot ? [node, ...all(node.shadowRoot)] : node,
    );
  async function until(holds, what) {
    for (const start = Date.now(); !holds(); await new Promise((done) => setTimeout(done))) {
      if (Date.now() - start > 20_000) throw new Error(`The dialog did not ${what}`);
    }
  }
  const dialog = () => opener.getRootNode().querySelector('dialog[open]');
  async function rendered() {
    await app.words.fetch();
    await app.updateComplete;
    await app.firstElementChild.updateComplete;
    for (const tag of all(app).filter((node) => node.requestUpdate)) {
      await tag.updateComplete;
      await tag.ready;
    }
  }
  const found = [];
  await document.fonts.ready;
  for (const language of languages) {
    if (opener) {
      dialog()?.querySelector('header .btn').click();
      await until(() => !dialog(), 'close');
    }
    await app.words.switchTo(language);
    await rendered();
    if (opener) {
      opener.click();
      await until(dialog, 'open');
      await rendered();
    }
    const tags = all(app).filter((node) => node.matches('.frame[lang]:not([data-pictured])'));
    if ([document.documentElement, ...tags].some(({ lang }) => lang !== language)) {
      throw new Error(`The page is not all in ${language}`);
    }
    found.push(...findFaults().map((fault) => [language, fault]));
  }
  return found;
}

const IN_LANGUAGES = new Function(
  `return ([languages, opener]) => (${inLanguages})(${findTextFaults}, languages, opener)`,
)();

/**
 * Each fault of the page's text, with where it shows. The page ends in English, at its own size.
 * A dialog keeps the title that it was opened with, so an `opener` opens it anew in each language.
 */
export async function faultsInEveryLanguage(page, { windows = WINDOWS, opener } = {}) {
  const [size, places] = [page.viewportSize(), new Map()];
  const button = await opener?.elementHandle();
  for (const window of windows) {
    await page.setViewportSize(window);
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    for (const [language, fault] of await page.evaluate(IN_LANGUAGES, [LANGUAGES, button])) {
      places.set(fault, [...(places.get(fault) ?? []), `${language} ${window.width}`]);
    }
  }
  await page.setViewportSize(size);
  return [...places].map(([fault, where]) => `${fault} (${where.join(', ')})`);
}
