import { onFileDrop } from '../../ui/files.js';
import { typeOver } from '../../ui/type-over.js';
import type { Page } from './page.js';
import { puzzleReader } from './tags.js';

/** For a box that has no place of its own for a problem. What `take` throws becomes a notice. */
export function dropOnBox(
  page: Page,
  take: (file: File, target: Element) => Promise<unknown>,
): EventListener {
  const tell = async (error: unknown): Promise<void> => page.notify(await page.explained(error));
  return (event) => {
    const target = event.currentTarget as Element;
    onFileDrop(([file]) => take(file, target).catch(tell))(event as DragEvent);
  };
}

/** For the element around a puzzle's text box. Of a workbook, it gets the sheet that `read` takes. */
export function puzzleDrop(page: Page, read: (text: string) => unknown): EventListener {
  return dropOnBox(page, async (file, target) => {
    const text = await puzzleReader(page)(file, read);
    const box = target.querySelector('textarea');
    if (box?.isConnected) typeOver(box, text);
  });
}
