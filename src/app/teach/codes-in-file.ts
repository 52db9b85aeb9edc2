import { findCodes, TEXT_LIMIT_MB } from '../../classroom/transport/codec.js';
import { readSheets } from '../../import/files.js';

/**
 * From a text, or from every sheet of a workbook or a zip, such as a form's responses. `unread` hears
 * of each file in a zip that could not be looked through.
 */
export async function codesInFile(
  file: File,
  unread?: (name: string, failure: unknown) => void,
): Promise<string[]> {
  const sheets = await readSheets(file, { mostMB: TEXT_LIMIT_MB });
  for (const { name, failure } of sheets) if (failure) unread?.(name, failure);
  return sheets.flatMap(({ text }) => findCodes(text));
}
