/** What is packed as a zip: a workbook, or files that hold tables. Fetched only when one is opened. */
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
const TEXT_FILE = /\.([ct]sv|txt|tab|md)$/i;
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

async function sheetsInZip(entries: ZipEntry[], budget: Budget, read: ReadText): Promise<Sheet[]> {
  const files = entries.filter(
    ({ name }) => (WORKBOOK_FILE.test(name) || TEXT_FILE.test(name)) && !CLUTTER.test(name),
  );
  const sheets: Sheet[][] = [];
  for (const [at, bytes] of (await unpack(files, budget)).entries()) {
    const name = fileNameOf(files[at]);
    if (TEXT_FILE.test(name)) sheets.push([await read(name, bytes)]);
    else {
      const own = (await workbookSheets(await entriesOf(name, bytes), budget)) ?? [];
      sheets.push(own.map((sheet) => ({ ...sheet, name: `${name}: ${sheet.name}` })));
    }
  }
  return sheets.flat();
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
  if (!sheets.length) throw refuseImport('noTableInZip');
  return sheets;
}
