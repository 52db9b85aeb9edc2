import { fieldPhrase, showRefusal } from './callout.js';

export const carriesFiles = (event: DragEvent): boolean =>
  !!event.dataTransfer?.types.includes('Files');

/** Where targets lie inside each other, the first to hear of a drop has it. */
export const claimed = new WeakSet<Event>();

export const spotOf = (event: DragEvent): DOMRect => new DOMRect(event.clientX, event.clientY);

/** A browser would leave the page to show a file that nothing took. Only for the app's own window. */
export function catchStrayDrops(app: HTMLElement): void {
  addEventListener('dragover', (event) => carriesFiles(event) && event.preventDefault());
  addEventListener('drop', (event) => {
    if (!carriesFiles(event) || claimed.has(event)) return;
    event.preventDefault();
    // A picture that is dragged within a page counts as a file too.
    if (event.dataTransfer?.types.includes('text/html')) return;
    const anchor = app.querySelector('dialog[open]') ?? app;
    showRefusal(anchor, fieldPhrase('drop.notHere'), spotOf(event));
  });
}
