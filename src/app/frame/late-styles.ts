import type { CSSResult } from 'lit';
import type { Page } from './page.js';

/** Styles for a part that is fetched after its page, such as a dialog. They go with the page. */
export function addLateStyles(page: Page, { styleSheet }: CSSResult): void {
  if (!styleSheet || !page.isConnected || document.adoptedStyleSheets.includes(styleSheet)) return;
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, styleSheet];
  page.keep({
    close(): void {
      document.adoptedStyleSheets = document.adoptedStyleSheets.filter(
        (each) => each !== styleSheet,
      );
    },
  });
}
