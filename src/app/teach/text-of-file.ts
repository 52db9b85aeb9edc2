import { readText } from '../../ui/files.js';
import { refuseCode, TEXT_LIMIT_MB } from '../../classroom/transport/codec.js';

/** A text file, or the first sheet of a workbook with tabs between its cells. */
export async function textOfFile(file: File): Promise<string> {
  if (file.size > TEXT_LIMIT_MB * 1e6) throw refuseCode('codeTooBig', { max: TEXT_LIMIT_MB });
  if (!/\.xlsx$/i.test(file.name)) return readText(file);
  const { readWorkbook } = await import('./decks/workbook.js');
  return readWorkbook(new Uint8Array(await file.arrayBuffer()))[0]?.text ?? '';
}
