import { DOUBLE_TAP_MS } from '../../src/ui/tap-guard.ts';

/** Presses a button of the app. */
export function press(page, name) {
  return page
    .getByRole('button', { name, exact: typeof name === 'string' })
    .last()
    .click();
}

/** Presses a button, and gives the path of the file that it downloads. */
export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  return download.path();
}

/** Comes between two taps at one place, of which the app would otherwise ignore the second. */
export function outwaitDoubleTap(page) {
  return page.waitForTimeout(DOUBLE_TAP_MS + 10);
}
