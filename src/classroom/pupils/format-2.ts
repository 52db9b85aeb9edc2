/**
 * Format 2 stored a class's list as it was pasted, and found its pupils anew each time. This gives
 * the pupils that it found, faults and all, so nothing here may change. No new list is read with it.
 */
import Papa from 'papaparse';
import { nameKey } from './names.js';

const LIMITS = { pupils: 500, list: 500_000, name: 60 };
/** A heading is looked for in this many rows, since a title may stand above it. */
const HEADING_ROWS = 8;

const heading = (words: string): RegExp =>
  new RegExp(`^(student|pupil|legal|preferred|s)*(${words.split(/\s+/).join('|')})$`);
const GIVEN =
  heading(`firstname first forename givenname vorname имя 名 الاسمالأول prénom prenom nombre
  primeironome namadepan`);
const FAMILY =
  heading(`lastname last surname familyname nachname familienname фамилия 姓 اسمالعائلة اللقب
  nomdefamille apellidos? sobrenome namabelakang`);
const WHOLE =
  heading(`names? fullname students? pupils? learners? schüler(in)?(nen)? фио ученики? 姓名 学生
  الاسم اسمالطالب nom élèves? alumn[oa]s? nombrecompleto nome nomecompleto alun[oa]s? 氏名 名前 nama
  namalengkap namasiswa`);

function rowsOf(text: string): string[][] {
  // Excel reads and writes a first line that names the separator.
  const body = text.replace(/^\uFEFF?(sep=.\r?\n)?/i, '');
  const unquoted = body.replace(/"[^"]*"/g, '');
  const delimiter = ['\t', ';'].find((sign) => unquoted.includes(sign)) ?? ',';
  const { data } = Papa.parse<string[]>(body.replace(/\r\n?/g, '\n'), { delimiter, newline: '\n' });
  return data
    .map((row) => row.map((cell) => cell.replace(/\s+/g, ' ').trim()))
    .filter((row) => row.some(Boolean));
}

/** The columns that a heading row names, the given name first. */
function namedColumns(row: string[]): number[] {
  const [given, family, whole] = [GIVEN, FAMILY, WHOLE].map((pattern) =>
    row.findIndex((cell) => pattern.test(nameKey(cell))),
  );
  // Beside a column for one part of the name, "Name" is the other part.
  const columns = given < 0 ? [whole, family] : [given, family < 0 ? whole : family];
  return columns.filter((column) => column >= 0);
}

const withoutNumbering = (cell: string): string => cell.replace(/^(\d+[.)]?|[-•*])\s+/, '');
const isNameLike = (cell = ''): boolean =>
  /\p{L}/u.test(cell) && !/@|^\d|\d{3}/.test(withoutNumbering(cell));

/** With no heading, the first two columns that mostly hold words, and not the same few again. */
function likelyColumns(rows: string[][]): number[] {
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const holdsNames = (column: number): boolean => {
    const cells = rows.map((row) => row[column]).filter(Boolean);
    const varied = new Set(cells).size * 3 > cells.length;
    const initials = cells.every((cell) => /^[a-z]$/i.test(cell));
    return varied && !initials && cells.filter(isNameLike).length * 2 > cells.length;
  };
  return [...Array(width).keys()].filter(holdsNames).slice(0, 2);
}

const headingIn = (rows: string[][]): number =>
  rows.slice(0, HEADING_ROWS).findIndex((row) => namedColumns(row).length);

/** A list that it refused had no pupils. */
export function isReadInFormat2(text: string): boolean {
  if (text.length > LIMITS.list || /[\uFFFD\0]/.test(text)) return false;
  const all = rowsOf(text);
  return all.length - headingIn(all) - 1 <= LIMITS.pupils;
}

export function namesInFormat2(text: string): string[] {
  const all = rowsOf(text);
  const head = headingIn(all);
  const rows = all.slice(head + 1);
  // Under a lone heading, a comma is part of the name: "Smith, Jo".
  const columns = head >= 0 && all[head].length > 1 ? namedColumns(all[head]) : likelyColumns(rows);
  return rows
    .map((row) => columns.map((column) => withoutNumbering(row[column] ?? '')).join(' '))
    .map((name) => name.trim().slice(0, LIMITS.name))
    .filter(Boolean);
}
