/** The one way in for a file with a table or a list: text in any encoding, a workbook, or a zip. */
import { orRefusal, Refusal } from '../core/refusal.js';
import { encodingOfDrawing } from './drawings.js';
import { decode } from './encodings.js';
import { refuseImport } from './errors.js';
import { guessEncoding } from './guess-encoding.js';
import type { Sheet } from './sheet.js';
import { mayBeText, unicodeFormOf, unicodeText } from './text.js';

/** For a file field's `accept`. */
export const TABLE_FILES = '.xlsx,.xlsm,.ods,.csv,.tsv,.txt,.tab,.md,.zip,text/*';

export interface FileOptions {
  mostMB: number;
  /** The reader's language. The device's own count too. */
  language?: string;
  /** Words that the file may have, which tell a right encoding from a wrong one. */
  known?: string;
  /** It may be drawn with blocks or box lines, as a maze is. */
  drawing?: boolean;
}

const SAMPLE_BYTES = 100_000;

const startsWith = (bytes: Uint8Array, start: number[]): boolean =>
  start.every((byte, at) => bytes[at] === byte);
const isZip = (bytes: Uint8Array): boolean => startsWith(bytes, [0x50, 0x4b]) && bytes[2] < 8;
const isOldOffice = (bytes: Uint8Array): boolean => startsWith(bytes, [0xd0, 0xcf, 0x11, 0xe0]);

/** A few damaged letters do not make UTF-8 another encoding. */
function isMostlyUtf8(bytes: Uint8Array): boolean {
  const foreign = decode(bytes.subarray(0, SAMPLE_BYTES), 'utf-8').replace(/\p{ASCII}+/gu, '');
  const sound = foreign.replaceAll('\ufffd', '').length;
  return startsWith(bytes, [0xef, 0xbb, 0xbf]) || sound > 0.75 * foreign.length;
}

async function encodingOf(bytes: Uint8Array, options: FileOptions): Promise<string> {
  if (isOldOffice(bytes)) throw refuseImport('oldOffice');
  if (unicodeText(bytes) !== undefined) return unicodeFormOf(bytes);
  const drawn = options.drawing && encodingOfDrawing(bytes.subarray(0, SAMPLE_BYTES));
  if (drawn) return drawn;
  // What is no text in any code page is left for its reader to refuse, at its line.
  if (!mayBeText(bytes) || isMostlyUtf8(bytes)) return 'utf-8';
  const languages = [options.language ?? [], navigator.languages].flat();
  return (await guessEncoding(bytes, 'text', { languages, known: options.known })).encoding;
}

async function textSheet(name: string, bytes: Uint8Array, options: FileOptions): Promise<Sheet> {
  const encoding = await encodingOf(bytes, options);
  return { name, text: decode(bytes, encoding), source: { bytes, encoding } };
}

const unreadable = (): Promise<never> => Promise.reject(refuseImport('fileUnreadable'));

/** At least one sheet. Its bytes say what kind of file it is, not its name. Throws a `Refusal`. */
export async function readSheets(file: File, options: FileOptions): Promise<Sheet[]> {
  if (file.size > options.mostMB * 1e6) throw refuseImport('fileTooBig', { max: options.mostMB });
  const bytes = new Uint8Array(await file.arrayBuffer().catch(unreadable));
  if (!isZip(bytes)) return [await textSheet(file.name, bytes, options)];
  const { readPacked } = await import('./workbook/workbook.js').catch(unreadable);
  return readPacked(file.name, bytes, (name, part) => textSheet(name, part, options));
}

/** A cover sheet has one column, so those with more come first. */
export function likeliestFirst(sheets: readonly Sheet[]): Sheet[] {
  const isTable = ({ name, text, source }: Sheet): boolean =>
    source ? /\.[ct]sv$/i.test(name) : /\S\t+\S/.test(text.slice(0, 10_000));
  return sheets.toSorted((a, b) => Number(isTable(b)) - Number(isTable(a)));
}

/**
 * For a reader with no chooser, which shows its result at once: the text of the likeliest sheet
 * that `read` does not refuse. If it refuses all, the longest, whose fault is the one to tell.
 */
export async function textOfFile(
  file: File,
  options: FileOptions,
  read: (text: string) => unknown = () => true,
): Promise<string> {
  const texts = likeliestFirst(await readSheets(file, options)).map(({ text }) => text);
  if (texts.length === 1) return texts[0];
  const readable = texts.find((text) => !(orRefusal(() => read(text)) instanceof Refusal));
  return readable ?? texts.toSorted((a, b) => b.length - a.length)[0];
}
