/** Sudokus as people and programs write them. */
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { range } from '../../../src/core/grid.js';
import { Random } from '../../../src/core/random.js';
import { Refusal } from '../../../src/core/refusal.js';
import { solve } from '../../../src/games/sudoku-game/api.js';
import { puzzlesIn } from '../../../src/games/sudoku-game/logic/puzzle-text.js';

const read = (name) => readFileSync(new URL(`files/sudoku-${name}`, import.meta.url), 'utf8');
const cellsOf = (text) => puzzlesIn(text).map(({ cells }) => cells);

const PLAIN = read('plain.txt').replace(/\s/g, '').replaceAll('.', '0');
/** Its second row is all blanks, which a reader may take for a rule or a gap. */
const GAPPED = `${PLAIN.slice(0, 9)}000000000${PLAIN.slice(18)}`;

const rowsOf = (cells, blank) =>
  cells.match(/.{9}/g).map((row) => [...row].map((c) => +c || blank));
const joined = (rows, between) => rows.map((row) => row.join(between));
const boxed = (rows, between, bar, rule) =>
  rows.flatMap((row, y) => {
    const boxes = [0, 3, 6].map((x) => row.slice(x, x + 3).join(between));
    return [...(y % 3 ? [] : [rule]), (bar + boxes.join(bar) + bar).trim()];
  });

const FORMS = {
  'a frame': (cells) => boxed(rowsOf(cells, '.'), ' ', ' | ', '+-------+-------+-------+'),
  'Simple Sudoku’s stars': (cells) => boxed(rowsOf(cells, 'X'), '', '|', '*-----------*'),
  'box drawing': (cells) => boxed(rowsOf(cells, '·'), ' ', ' │ ', '├───────┼───────┼───────┤'),
  'dashes for blanks and rules': (cells) => boxed(rowsOf(cells, '-'), ' ', ' | ', '-'.repeat(25)),
  'spaces for blanks': (cells) => boxed(rowsOf(cells, ' '), ' ', ' | ', '-'.repeat(25)),
  underscores: (cells) => joined(rowsOf(cells, '_'), ' '),
  'a title and a size': (cells) => ['Grid 01', '9x9', '9', ...joined(rowsOf(cells, 0), '')],
  'letters and numbers at its sides': (cells) => [
    '   1 2 3 4 5 6 7 8 9',
    ...joined(rowsOf(cells, '*'), ' ').map((row, y) => `${'ABCDEFGHI'[y]}  ${row}`),
  ],
  'a saved game’s sections': (cells) => [
    '[Puzzle]',
    ...joined(rowsOf(cells, '.'), ''),
    '[State]',
    cells,
  ],
  'empty fields': (cells) => joined(rowsOf(cells, ''), ';'),
  'a margin of empty fields': (cells) => [
    'Monday,,,,,,,,,',
    ',,,,,,,,,',
    ...joined(rowsOf(cells, ''), ',').map((row) => `,${row}`),
  ],
  'a program’s lists': (cells) => [
    'board = [',
    ...joined(rowsOf(cells, 0), ', ').map((row) => `  [${row}],`),
    ']',
  ],
  'lists that begin on the first line': (cells) => [`grid = ${JSON.stringify(rowsOf(cells, '.'))}`],
  'a rating and a solution': (cells) => [
    'puzzle,solution',
    `${cells},${'123456789'.repeat(9)},2.3`,
  ],
};

describe('a sudoku’s text', () => {
  for (const name of ['rules.ss', 'header.sdk', 'tatham.txt', 'commas.csv', 'spreadsheet.tsv']) {
    it(`${name} is the plain puzzle`, () => expect(cellsOf(read(name))).to.eql([PLAIN]));
  }

  for (const [name, write] of Object.entries(FORMS)) {
    it(`is read with ${name}`, () => {
      for (const cells of [PLAIN, GAPPED]) {
        expect(cellsOf(write(cells).join('\r\n')), write(cells).join('\n')).to.eql([cells]);
      }
    });
  }

  it('is read at other sizes, and with the diagonals that an ID names', () => {
    expect(cellsOf(read('spreadsheet-4x4.tsv'))).to.eql(['1204301001034020']);
    expect(puzzlesIn('2x2x:1b2l')).to.eql([{ cells: '1002000000000000', diagonals: true }]);
    expect(() => puzzlesIn('3x3k:zzzc,aa_')).to.throw('Killer');
  });

  it('may hold several, of which `solve` takes none', () => {
    const grids = [PLAIN, GAPPED].map(
      (cells, n) => `Grid 0${n}\n${cells.match(/.{9}/g).join('\n')}`,
    );
    expect(cellsOf(grids.join('\n'))).to.eql([PLAIN, GAPPED]);
    expect(() => solve(read('two.sdm'))).to.throw('This holds 2 puzzles');
  });

  it('is refused, not shifted, if a row is short', () => {
    expect(() => puzzlesIn(read('rules.ss').replace('..3|', '.3|'))).to.throw('not 80');
    expect(() => puzzlesIn(read('commas.csv').replace('0,0,3,', '0,3,'))).to.throw('not 80');
  });

  it('gives whole grids or a refusal for any text', () => {
    const random = new Random('fuzz');
    let read = 0;
    for (let n = 0; n < 3000; n++) {
      const text = range(random.below(30))
        .map(() => random.pick('1230..  \n\n,\t|-x'))
        .join('');
      try {
        for (const cells of cellsOf(text)) expect(cells, text).to.match(/^(\d{9}|\d{16})$/);
        read++;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }
    expect(read).to.be.above(20);
  });
});

describe('a sudoku as a spreadsheet saves it', () => {
  /** Its first row is empty. */
  const SPARSE =
    '000000000000003085001020000000507000004000100090000000500000073002010000000040009';
  const sheet = (rows, left, top) =>
    '\n'.repeat(top) +
    rows.map((row) => `${'\t'.repeat(left)}${row.join('\t')}`.trimEnd()).join('\n');

  it('is placed rightly, though an empty outer row or column leaves no trace', () => {
    const upright = rowsOf(SPARSE, '');
    const turned = (rows) => range(9).map((x) => rows.map((row) => row[x]));
    const middle = [...upright.slice(3, 6), ...upright.slice(0, 3), ...upright.slice(6)];
    const flipped = upright.toReversed();
    for (const rows of [upright, flipped, turned(upright), turned(flipped), middle]) {
      const cells = rows.flatMap((row) => row.map(Number)).join('');
      for (const margin of [0, 1, 2]) {
        expect(cellsOf(sheet(rows, margin, margin))).to.deep.equal([cells]);
      }
    }
  });

  it('is refused where there is no telling', () => {
    expect(() => cellsOf('\n\t1\t\t5\n\t\t7\n\t2\t\t\t3')).to.throw(Refusal, /begins and ends/);
    const rows = rowsOf(PLAIN, '');
    rows[0][1] = '#VALUE!';
    expect(() => cellsOf(sheet(rows, 0, 2))).to.throw(Refusal, /#VALUE!/);
  });
});
