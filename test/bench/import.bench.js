/** The importer in Chromium: how its time grows with the rows, and how soon it refuses. */
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { bundleScript } from '../../scripts/build/sandboxed.ts';
import { ods, xlsx } from '../import/workbooks.js';
import { Session } from '../support/browser.js';
import { percentile } from './measure.js';

const rowsOf = (count, row) => Array.from({ length: count }, (_, n) => row(n)).join('');
const csv = (count) =>
  rowsOf(count, (n) => `das Wörtchen ${n};"little word, number ${n}";${n}\r\n`);
const inline = (text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
const cell = (text) => `<table-cell><p>${text}</p></table-cell>`;

const KINDS = {
  CSV: (count) => strToU8(csv(count)),
  'CSV in a Windows code page': (count) => Buffer.from(csv(count), 'latin1'),
  'Zipped CSV': (count) => zipSync({ 'a.csv': strToU8(csv(count)) }),
  '.xlsx': (count) =>
    xlsx(
      rowsOf(count, (n) => `<row>${inline(`Wort ${n}`)}${inline('word')}<c><v>${n}</v></c></row>`),
    ),
  '.ods': (count) =>
    ods(
      rowsOf(count, (n) => `<table-row>${cell(`Wort ${n}`)}${cell('word')}${cell(n)}</table-row>`),
    ),
};

const REFUSED = {
  'A file of 6 MB': () => new Uint8Array(6e6),
  'A zip that inflates to 500 MB': () => zipSync({ 'a.csv': new Uint8Array(5e8) }, { level: 1 }),
  'A workbook with one cell a billion times': () =>
    ods(
      '<table-row><table-cell number-columns-repeated="1000000000"><p>a</p></table-cell></table-row>',
    ),
};

export default async ({ report }) => {
  const { code } = await bundleScript(join(import.meta.dirname, 'import-in-page.js'));
  const session = await new Session().start();
  const page = await session.page();
  await page.addScriptTag({ content: code });
  const timesOf = (bytes, runs) =>
    page.evaluate(
      (args) => window.timeImport(...args),
      [Buffer.from(bytes).toString('base64'), runs],
    );
  const median = async (bytes, count) => {
    const { times, rows } = await timesOf(bytes, 7);
    if (rows !== count) throw new Error(`${rows} of ${count} rows were read`);
    return percentile(times, 50);
  };
  for (const [name, make] of Object.entries(KINDS)) {
    const [few, many] = [await median(make(4000), 4000), await median(make(40_000), 40_000)];
    const figure = `${few.toFixed(0)} and ${many.toFixed(0)} ms, ${(many / few).toFixed(1)} times`;
    report(`${name}, 4,000 and 40,000 rows`, figure, '12 times', many / few <= 12);
  }
  for (const [name, make] of Object.entries(REFUSED)) {
    const { times, refusal } = await timesOf(make(), 1);
    report(name, `${times[0].toFixed(0)} ms (${refusal})`, '200 ms', refusal && times[0] <= 200);
  }
  await session.stop();
};
