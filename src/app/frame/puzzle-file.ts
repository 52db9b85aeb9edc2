import { refuseImport } from '../../import/errors.js';
import { textOfFile } from '../../import/files.js';

const MOST_MB = 10;

/** A text file's text, in any encoding, or that of the workbook's sheet that `read` takes. */
export async function puzzleInFile(
  file: File,
  language: string,
  read: (text: string) => unknown,
): Promise<string> {
  const text = await textOfFile(file, { mostMB: MOST_MB, language, drawing: true }, read);
  if (text.includes('\0')) throw refuseImport('notText');
  return text;
}
