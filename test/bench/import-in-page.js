/** The page's half of import.bench.js: from a file's bytes to a word list's rows. */
import { textOfFile } from '../../src/import/files.ts';
import { listOf } from '../../src/words/read-list.ts';

window.timeImport = async (base64, runs) => {
  const file = new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], 'a');
  const result = { times: [] };
  while (result.times.length < runs) {
    const began = performance.now();
    try {
      result.rows = listOf(await textOfFile(file, { mostMB: 5 })).cards.length;
    } catch (error) {
      result.refusal = error.phrase.key;
    }
    result.times.push(performance.now() - began);
  }
  return result;
};
