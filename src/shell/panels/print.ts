import { texts } from '../../compiled/en/shell.js';
import { refusals } from '../../core/refusal.js';
import { FONT } from '../../ui/tokens.js';

export interface Sheet {
  title: string;
  /** Scaled to fit the paper. */
  picture: HTMLCanvasElement;
}

const refuse = refusals(texts);

/**
 * Prints one sheet to a page from a hidden frame, so that nothing of the host page is printed.
 * Throws a `Refusal` where a sandbox forbids it.
 */
export function printSheets(root: ParentNode, sheets: readonly Sheet[]): void {
  root.querySelector('iframe.print')?.remove();
  const frame = Object.assign(document.createElement('iframe'), { className: 'print unseen' });
  frame.inert = true;
  root.append(frame);
  const view = frame.contentDocument?.defaultView;
  if (!view) throw refuse('noPrint');
  for (const { title, picture } of sheets) {
    const page = view.document.body.appendChild(view.document.createElement('section'));
    const heading = page.appendChild(view.document.createElement('h1'));
    heading.textContent = title;
    heading.dir = 'auto';
    page.append(picture);
    page.style.cssText = `break-inside:avoid;break-before:page;text-align:center;font:9pt ${FONT}`;
    picture.style.cssText = 'max-width:100%;max-height:88vh';
  }
  // A sandbox without allow-modals ignores the call and throws nothing.
  let began = false;
  view.addEventListener('beforeprint', () => (began = true));
  view.print();
  if (!began && window !== top) throw refuse('noPrint');
}
