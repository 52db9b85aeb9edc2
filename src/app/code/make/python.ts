import { holdSandbox } from '../../../coding/runtime/sandbox.js';
import type { Page } from '../../frame/page.js';
import { pythonDownload } from '../../frame/python-download.js';

/** Fetches Python, and keeps it up on the way from one project to the next. */
export function keepPythonReady(page: Page): void {
  // The home screen reports a failure, and the game offers to try again.
  pythonDownload.script().catch(() => undefined);
  page.keep({ close: holdSandbox() });
}
