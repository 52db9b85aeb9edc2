/** Work that need not hold up the frame that answers a tap. */

/** A frame that is out of sight may not be painted at all. */
const LONGEST_WAIT_MS = 100;
const LEAVING = ['beforeunload', 'pagehide', 'visibilitychange'];

const waiting = new Set<() => void>();
let request = 0;
let timer = 0;

/** Does at once all that is waiting. */
export function doWaitingWork(): void {
  cancelAnimationFrame(request);
  clearTimeout(timer);
  for (const type of LEAVING) removeEventListener(type, doWaitingWork, true);
  const work = [...waiting];
  waiting.clear();
  for (const each of work) each();
}

/** Tells that a frame is being painted now, so that what waits need not wait for another. */
export function painting(): void {
  if (!waiting.size) return;
  cancelAnimationFrame(request);
  clearTimeout(timer);
  timer = window.setTimeout(doWaitingWork);
}

/** Does `work` just after the next paint, or sooner if the page is hidden or left. */
export function afterPaint(work: () => void): void {
  if (document.hidden) return work();
  if (!waiting.size) {
    timer = window.setTimeout(doWaitingWork, LONGEST_WAIT_MS);
    request = requestAnimationFrame(painting);
    for (const type of LEAVING) addEventListener(type, doWaitingWork, true);
  }
  waiting.add(work);
}
