import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import Papa from 'papaparse';
import { kindOf } from '../../src/import/cells.js';
import { unfenced } from '../../src/import/fence.js';
import { headingReader } from '../../src/import/headings/match.js';
import { CELL_MARKS } from '../../src/import/separator.js';
import { readTable, tidy } from '../../src/import/table.js';
import { readList } from '../../src/words/read-list.js';

const rows = (text) => readTable(text, { marks: CELL_MARKS });
const cards = (text, choices?) =>
  readList(text, choices).cards.map(({ word, meaning }) => `${word}=${meaning}`);

describe('a table', () => {
  it('reads back whatever a spreadsheet writes, with any separator and line end', () => {
    const cell = fc
      .string({ unit: fc.constantFrom(...'abä猫 ,;"|'), minLength: 1, maxLength: 6 })
      .map((text) => tidy(`x${text}x`));
    const table = fc.array(fc.tuple(cell, cell, cell), { minLength: 3, maxLength: 6 });
    const marks = fc.constantFrom(...',;\t');
    const ends = fc.constantFrom('\n', '\r\n', '\r');
    const property = fc.property(table, marks, ends, (data, delimiter, newline) => {
      const text = Papa.unparse(data, { delimiter, newline, quotes: true });
      expect(rows(text).map(({ cells }) => cells)).to.eql(data);
    });
    fc.assert(property, { seed: 25, numRuns: 500 });
  });

  it('numbers its rows by their lines, and marks what stands around a fence', () => {
    expect(rows('Sure, here:\n```csv\na,"b\nc"\n\nd,e\n```\nEnjoy')).to.eql([
      { line: 1, cells: ['Sure', 'here:'], outside: true },
      { line: 3, cells: ['a', 'b c'] },
      { line: 6, cells: ['d', 'e'] },
      { line: 8, cells: ['Enjoy'], outside: true },
    ]);
  });

  it('is refused past its limits', () => {
    expect(() => rows('a\n'.repeat(50_001))).to.throw('50000 rows');
    expect(() => rows(`a,b\n${'a,'.repeat(257)}`)).to.throw('Line 2 has more than 256 columns');
  });
});

describe('a Markdown fence', () => {
  for (const [text, inside] of [
    ['Here:\r\n```text\r\nab\r\n```\r\nBye', '\n\nab\n\n'],
    ['~~~text\nab\n~~~', '\nab\n'],
    ['~~~\nab\n~~~', '\nab\n'],
    ['```12 34```', '12 34'],
    ['```A-B 4\nB-C 3```', 'A-B 4\nB-C 3'],
    ['ab\n```', 'ab\n'],
    ['~~~~~\n~   ~\n~~~~~', '~~~~~\n~   ~\n~~~~~'],
  ]) {
    it(`is taken off ${JSON.stringify(text)}`, () => expect(unfenced(text)).to.equal(inside));
  }
});

describe('cells and headings', () => {
  it('tells addresses, dates and numbers from words', () => {
    const kinds = {
      address: ['ann@example.org', 'https://example.org'],
      date: ['Sep 1, 2026', '1. März 2026', '2026-09-01', '10/01/26, 9:00:00 AM', '2026年9月1日'],
      number: ['88', '12,5 %', '+44 113 496 0000'],
      text: ['April', 'May Lee', '7B'],
      empty: ['', ' - '],
    };
    for (const [kind, cells] of Object.entries(kinds))
      for (const cell of cells) expect(kindOf(cell), cell).to.equal(kind);
  });

  it('finds the longest known phrase, however it is spelled', () => {
    const read = headingReader({
      family: 'last name, 姓',
      whole: 'name, 姓名',
      who: 'schüler, 学生',
    });
    const kinds = (cell) => read(cell).map(({ kind }) => kind);
    for (const cell of ['Last Name', 'last_name', 'LastName', 'LASTNAME'])
      expect(kinds(cell), cell).to.eql(['family']);
    expect(kinds('Schueler-Name (neu)')).to.eql(['who', 'whole', undefined]);
    expect(kinds('学生姓名')).to.eql(['who', 'whole']);
  });

  it('knows a word list’s headings in our languages and their neighbours', () => {
    for (const [heading, languages] of [
      ['Deutsch;Tuerkisch', ['de', 'tr']],
      ['Bahasa Jerman;Bahasa Inggris', ['de', 'en']],
      ['ドイツ語;英語', ['de', 'en']],
      ['Alemão;Inglês', ['de', 'en']],
      ['niemiecki;angielski', ['de', 'en']],
      ['Kata;Arti', [undefined, undefined]],
    ]) {
      const list = readList(`${heading}\nder Hund;dog`);
      expect([list.cards.length, list.languages], `${heading}`).to.eql([1, languages]);
    }
  });

  it('uses or leaves out the rows that the teacher says', () => {
    const text = 'Sure, here it is\n```\nder Hund,dog\ndie Katze,cat\n```';
    expect(cards(text)).to.eql(['der Hund=dog', 'die Katze=cat']);
    const chosen = new Map([
      [1, true],
      [3, false],
    ]);
    expect(cards(text, { rows: chosen })).to.eql(['Sure=here it is', 'die Katze=cat']);
  });
});
