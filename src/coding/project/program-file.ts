import { decode } from '../../import/encodings.js';
import { guessEncoding } from '../../import/guess-encoding.js';
import { mayBeText } from '../../import/text.js';
import { cleanProgram, statedProgram } from './program-text.js';

/** One program by itself, read as a project's would be. Nothing if it is no text. */
export async function programIn(file: Blob, language: string): Promise<string | undefined> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const stated = statedProgram(bytes);
  if (stated !== undefined) return cleanProgram(stated);
  if (!mayBeText(bytes)) return undefined;
  const languages = [language, ...navigator.languages];
  return cleanProgram(decode(bytes, (await guessEncoding(bytes, 'text', { languages })).encoding));
}
