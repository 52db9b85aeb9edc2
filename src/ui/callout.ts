/** Words that float over a field or a drop target, so that no layout needs room for them. */
import type { Text } from '../compiled/en/common.js';
import { phrases, type Phrase } from '../core/text.js';

type Say = (phrase: Phrase) => string;

export const fieldPhrase = phrases<Text>();

const EDGE_PX = 8;
const voices = new WeakMap<Node, Say>();
let dismiss: (() => void) | undefined;

/** Callouts inside `root` are put into words by `say`. The app is a root, and so is each tag. */
export function speakFor(root: HTMLElement, say: Say): void {
  voices.set(root, say);
}

const parentOf = (node: Node): Node | null =>
  (node as Element).assignedSlot ?? node.parentNode ?? (node as ShadowRoot).host ?? null;

/** Goes into the nearest dialog, since all else is behind it, or else into the nearest root. */
export function calloutAt(anchor: Node, phrase: Phrase, look: string): HTMLElement | undefined {
  let dialog: Node | undefined;
  for (let node: Node | null = anchor; node; node = parentOf(node)) {
    if (node instanceof HTMLDialogElement) dialog ??= node;
    const say = voices.get(node);
    if (!say) continue;
    const callout = (dialog ?? node).appendChild(document.createElement('div'));
    callout.className = `callout ${look}`;
    callout.appendChild(document.createElement('span')).textContent = say(phrase);
    return callout;
  }
  return undefined;
}

/** In the window's coordinates, though a tag or a transform may be what `fixed` counts from. */
export function moveTo(callout: HTMLElement, x: number, y: number): void {
  const { left, top } = callout.getBoundingClientRect();
  callout.style.left = `${(parseFloat(callout.style.left) || 0) + x - left}px`;
  callout.style.top = `${(parseFloat(callout.style.top) || 0) + y - top}px`;
}

/** The part of an element that is in the window. */
export function visibleBox(element: Element): DOMRect {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const [x, y] = [Math.max(0, left), Math.max(0, top)];
  return new DOMRect(x, y, Math.min(right, innerWidth) - x, Math.min(bottom, innerHeight) - y);
}

/** Below `box`, clear of its label, unless the window's edge or a phone's keyboard is there. */
function placeBeside(callout: HTMLElement, box: DOMRect): void {
  const room = visibleBox(callout.parentElement as Element);
  callout.style.maxWidth = `${Math.min(420, room.width - 2 * EDGE_PX)}px`;
  const { width, height } = callout.getBoundingClientRect();
  const above = box.top - height - 4;
  const middle = box.left + (box.width - width) / 2;
  const x = Math.max(room.left + EDGE_PX, Math.min(middle, room.right - width - EDGE_PX));
  const floor = visualViewport ? visualViewport.offsetTop + visualViewport.height : innerHeight;
  const below = box.bottom + 4;
  moveTo(callout, x, below + height <= floor ? below : Math.max(EDGE_PX, above));
}

export const dismissRefusal = (): void => dismiss?.();

/**
 * Shows and announces why input was not taken, beside `anchor` or at `spot`. It stays until the
 * next press, which lets it outlast the blur that ends a composition.
 */
export function showRefusal(anchor: Element, phrase: Phrase, spot?: DOMRect): void {
  dismissRefusal();
  const callout = calloutAt(anchor, phrase, 'problem');
  if (!callout) return;
  callout.setAttribute('role', 'alert');
  const place = (): void => placeBeside(callout, spot ?? visibleBox(anchor));
  place();
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  const home = callout.parentElement as HTMLElement;
  const remove = (): void => {
    listening.abort();
    callout.remove();
  };
  dismiss = remove;
  for (const type of ['pointerdown', 'wheel']) {
    home.addEventListener(type, remove, { ...options, passive: true });
  }
  home.addEventListener(
    'keydown',
    ({ key }) => /^(Escape|Enter|Tab)$/.test(key) && remove(),
    options,
  );
  home.addEventListener('scroll', place, options);
}
