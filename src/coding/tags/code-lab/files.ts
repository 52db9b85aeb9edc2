import { texts } from '../../../compiled/en/code-lab.js';
import { refusals } from '../../../core/refusal.js';
import { LIMITS } from '../../runtime/limits.js';
import { readText } from '../../../ui/files.js';

const refuse = refusals(texts);
const MOST_BYTES_A_CHARACTER = 4;

/** A program from a `.py` file. Throws a `Refusal` if it is too long or not UTF-8 text. */
export async function readProgram(file: File): Promise<string> {
  const tooLong = refuse('files.tooLong', { name: file.name, max: LIMITS.program });
  if (file.size > LIMITS.program * MOST_BYTES_A_CHARACTER) throw tooLong;
  const text = plainLines(await readText(file));
  if (text.includes('\uFFFD') || text.includes('\0'))
    throw refuse('files.notText', { name: file.name });
  if (text.length > LIMITS.program) throw tooLong;
  return text;
}

/** The editor knows one kind of line end. */
export const plainLines = (text: string): string => text.replace(/\r\n?/g, '\n');
