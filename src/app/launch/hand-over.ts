/** Files that were chosen on one page, on their way to the page that opens them. */
import type { Page } from '../frame/page.js';
import { goTo, hrefOf, type Route } from '../frame/routes.js';

let handed: { href: string; files: File[]; back?: Route } | undefined;

/** With `back`, that page's back arrow leads there. */
export function handOver(files: File[], route: Route, back?: Route): void {
  handed = { href: hrefOf(route), files, back };
  goTo(route);
}

/** `take` gets the files that are meant for the page, as it comes on show. */
export function onHandOver(page: Page, take: (files: File[]) => unknown): void {
  page.addController({
    hostConnected() {
      if (handed?.href !== hrefOf(page.route)) return;
      const { files, back = page.back } = handed;
      handed = undefined;
      page.back = back;
      take(files);
    },
  });
}
