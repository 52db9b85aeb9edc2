import { refuseImport } from '../../import/errors.js';
import { textOfFile } from '../../import/files.js';
import { onFileDrop } from '../../ui/files.js';
import type { Page } from './page.js';

const MOST_MB = 5;

/** For a box that has no place of its own for a problem. What `take` throws becomes a notice. */
export function dropOnBox(page: Page, take: (file: File) => Promise<unknown>): EventListener {
  const tell = async (error: unknown): Promise<void> => {
    // The first request for a file's words only starts fetching them.
    page.explain(error);
    await page.textsFetched();
    page.notify(page.explain(error));
  };
  return onFileDrop(([file]) => take(file).catch(tell)) as EventListener;
}

/** Gives `set` the text of a dropped puzzle: a text file's, or a workbook's likeliest sheet. */
export function puzzleDrop(page: Page, set: (text: string) => void): EventListener {
  const options = { mostMB: MOST_MB, language: page.language, drawing: true };
  return dropOnBox(page, async (file) => {
    const text = await textOfFile(file, options);
    if (text.includes('\0')) throw refuseImport('notText');
    set(text);
  });
}
