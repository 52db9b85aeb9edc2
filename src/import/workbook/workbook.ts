/** What is packed as a zip: a workbook, or files that hold tables. Fetched only when one is opened. */
import { Refusal } from '../../core/refusal.js';
import { refuseImport } from '../errors.js';
import type { Sheet } from '../sheet.js';
import { strictly, unicodeText } from '../text.js';
import { listZip, type ZipEntry } from '../zip.js';
import { Allowance } from './allowance.js';
import { ODS_PARTS, odsSheets } from './ods.js';
import { XLSX_PARTS, xlsxSheets } from './xlsx.js';

const WORKBOOKS = [
  { wanted: XLSX_PARTS, sheetsOf: xlsxSheets },
  { wanted: ODS_PARTS, sheetsOf: odsSheets },
];
const WORKBOOK_FILE = /\.(xls[xm]|ods)$/i;
const TEXT_FILE = /\.([ct]sv|txt|tab|md|html?|eml|recess-[a-z]+)$/i;
/** These may hold what is wanted, and are not read. */
const DOCUMENT = /\.(docx?|odt|rtf|pdf|xls|pages|numbers)$/i;
/** What a Mac or an office program leaves beside a file. */
const CLUTTER = /(^|\/)(__MACOSX\/|\.|~\$)/;
const MOST_FILES = 2000;

/** `bytes` are what is unpacked, and `letters` the sheets that are made of it. */
interface Budget {
  bytes: Allowance;
  letters: Allowance;
}

/** The zip's list gives each part's size, so that too much is never inflated. */
async function unpack(entries: ZipEntry[], budget: Budget): Promise<Uint8Array[]> {
  if (entries.length > MOST_FILES) throw refuseImport('tooManyInZip', { max: MOST_FILES });
  for (const { size } of entries) budget.bytes.spend(size);
  const parts: Uint8Array[] = [];
  for (const entry of entries) {
    const bytes = await entry.read();
    if (!bytes) throw refuseImport('badZip');
    parts.push(bytes);
  }
  return parts;
}

/** Nothing if these are not a workbook's parts. */
async function workbookSheets(entries: ZipEntry[], budget: Budget): Promise<Sheet[] | undefined> {
  for (const { wanted, sheetsOf } of WORKBOOKS) {
    const own = entries.filter(({ name }) => wanted.test(name));
    if (!own.length) continue;
    const texts = (await unpack(own, budget)).map((bytes) => unicodeText(bytes) ?? '');
    const parts = new Map(own.map(({ name }, at) => [name.toLowerCase(), texts[at]]));
    return sheetsOf(parts, budget.letters);
  }
  return undefined;
}

function entriesOf(name: string, bytes: Uint8Array): Promise<ZipEntry[]> {
  return listZip(new Blob([bytes as BlobPart])).catch((error: unknown) => {
    throw WORKBOOK_FILE.test(name) ? refuseImport('badWorkbook') : error;
  });
}

function fileNameOf({ name, rawName }: ZipEntry): string {
  const path = (rawName && strictly(rawName, 'utf-8')) ?? name;
  return path.slice(path.lastIndexOf('/') + 1).normalize();
}

type ReadText = (name: string, bytes: Uint8Array) => Promise<Sheet>;

/** One file that cannot be read does not stop the others. It comes last, with the cause. */
async function sheetsInZip(entries: ZipEntry[], budget: Budget, read: ReadText): Promise<Sheet[]> {
  const named = (kind: RegExp): ZipEntry[] =>
    entries.filter(({ name }) => kind.test(name) && !CLUTTER.test(name));
  async function sheetsOf(name: string, bytes: Uint8Array): Promise<Sheet[]> {
    if (TEXT_FILE.test(name)) return [await read(name, bytes)];
    const own = (await workbookSheets(await entriesOf(name, bytes), budget)) ?? [];
    return own.map((sheet) => ({ ...sheet, name: `${name}: ${sheet.name}` }));
  }
  const files = [...named(TEXT_FILE), ...named(WORKBOOK_FILE)];
  const sheets: Sheet[][] = [];
  const unread = named(DOCUMENT).map((entry): Sheet => ({
    name: fileNameOf(entry),
    text: '',
    failure: refuseImport('notText'),
  }));
  for (const [at, bytes] of (await unpack(files, budget)).entries()) {
    const name = fileNameOf(files[at]);
    try {
      sheets.push(await sheetsOf(name, bytes));
    } catch (failure) {
      if (!(failure instanceof Refusal) || failure.phrase.key === 'unpacksTooBig') throw failure;
      unread.push({ name, text: '', failure });
    }
  }
  return [...sheets.flat(), ...unread];
}

/** At least one sheet, or throws a `Refusal`. */
export async function readPacked(
  name: string,
  bytes: Uint8Array,
  read: ReadText,
): Promise<Sheet[]> {
  const budget = { bytes: new Allowance(), letters: new Allowance() };
  const entries = await entriesOf(name, bytes);
  const sheets =
    (await workbookSheets(entries, budget)) ?? (await sheetsInZip(entries, budget, read));
  if (sheets.every(({ failure }) => failure)) {
    throw sheets.at(0)?.failure ?? refuseImport('noTableInZip');
  }
  return sheets;
}
