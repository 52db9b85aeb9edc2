import { findCodes, TEXT_LIMIT_MB } from '../../classroom/transport/codec.js';
import { readSheets } from '../../import/files.js';

/** From a text, or from every sheet of a workbook or a zip, such as a form's responses. */
export async function codesInFile(file: File): Promise<string[]> {
  const sheets = await readSheets(file, { mostMB: TEXT_LIMIT_MB });
  return sheets.flatMap(({ text }) => findCodes(text));
}
