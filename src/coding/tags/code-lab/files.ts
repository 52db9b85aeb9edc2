import { texts } from '../../../compiled/en/code-lab.js';
import { refusals } from '../../../core/refusal.js';
import { LIMITS } from '../../runtime/limits.js';
import { programIn } from '../../project/program-file.js';

const refuse = refusals(texts);
const MOST_BYTES_A_CHARACTER = 4;

/** A program from a `.py` file. Throws a `Refusal` if it is too long or not text. */
export async function readProgram(file: File, language: string): Promise<string> {
  const tooLong = refuse('files.tooLong', { name: file.name, max: LIMITS.program });
  if (file.size > LIMITS.program * MOST_BYTES_A_CHARACTER) throw tooLong;
  const text = await programIn(file, language);
  if (text === undefined || /[\0\ufffd]/.test(text))
    throw refuse('files.notText', { name: file.name });
  if (text.length > LIMITS.program) throw tooLong;
  return text;
}

const SAVED = 'Code Lab - ';

export const fileNameFor = (title: string): string => `${SAVED}${title}.py`;

/** Whether a file still has the name that it was saved under. */
export const isSavedName = (name: string): boolean => name.startsWith(SAVED);
