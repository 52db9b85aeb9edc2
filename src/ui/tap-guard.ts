/**
 * A double tap is one action. The second press, soon after the first and at the same place, does
 * nothing, whatever has come to lie under it by then.
 */

export const DOUBLE_TAP_MS = 350;
const NEAR_PX = { mouse: 6, finger: 20 };

/** One hand serves the whole page, so the app and its tags share this. */
let lastTap: PointerEvent | undefined;
let press: PointerEvent | undefined;
let repeated = false;

function near(a: PointerEvent, b: PointerEvent): boolean {
  const reach = b.pointerType === 'mouse' ? NEAR_PX.mouse : NEAR_PX.finger;
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) <= reach;
}

function pressed(event: PointerEvent): void {
  press = event;
  repeated =
    !!lastTap &&
    event.timeStamp - lastTap.timeStamp < DOUBLE_TAP_MS &&
    event.button === lastTap.button &&
    near(lastTap, event);
}

function released(event: PointerEvent): void {
  if (!repeated) lastTap = press && near(press, event) ? event : undefined;
}

/** A click without a count comes from a key or a screen reader. */
function swallow(event: MouseEvent): void {
  if (!repeated || !event.detail) return;
  const isControl = (node: EventTarget): node is Element =>
    node instanceof Element && node.matches('button, a, summary');
  if (event.composedPath().find(isControl)?.hasAttribute('data-repeats') !== false) return;
  event.preventDefault();
  event.stopPropagation();
}

/** The press under way is the second of a double tap. */
export function isRepeatedTap(): boolean {
  return repeated;
}

/** Guards the buttons and links inside `root`, except those marked `data-repeats`. */
export function guardTaps(root: HTMLElement): void {
  root.addEventListener('pointerdown', pressed, true);
  root.addEventListener('pointerup', released, true);
  // The second press must not take the focus from where the first one's action put it.
  for (const type of ['mousedown', 'click'] as const) root.addEventListener(type, swallow, true);
  // Whoever typed between two taps meant both.
  for (const type of ['keydown', 'input']) {
    root.addEventListener(type, () => (lastTap = undefined), true);
  }
}
