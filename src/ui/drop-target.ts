/** The frame that shows where a dragged file will go. */
import { calloutAt, dismissRefusal, fieldPhrase, moveTo, visibleBox } from './callout.js';

/** A drag repeats its event about every 350 ms, so a longer silence means that it is over. */
const SILENCE_MS = 1200;

let shown: { target: Element; frame?: HTMLElement } | undefined;
let timer = 0;

export function hideDropTarget(): void {
  clearTimeout(timer);
  shown?.target.removeEventListener('dragleave', left);
  shown?.frame?.remove();
  shown = undefined;
}

function left(event: Event): void {
  const entered = (event as DragEvent).relatedTarget as Node | null;
  if (!shown?.target.contains(entered)) hideDropTarget();
}

/** Call with each `dragover`. An open dialog stands for the target that it covers. */
export function showDropTarget(event: DragEvent, multiple: boolean): void {
  const path = event.composedPath() as Element[];
  const isTarget = (node: Element): boolean =>
    node === event.currentTarget || node instanceof HTMLDialogElement;
  const target = path.find(isTarget) as Element;
  if (shown?.target !== target) {
    hideDropTarget();
    dismissRefusal();
    const phrase = fieldPhrase(multiple ? 'drop.files' : 'drop.file');
    shown = { target, frame: calloutAt(path[0], phrase, 'drop-target') };
    // It follows a pointer, and says nothing to somebody who cannot see it.
    shown.frame?.setAttribute('aria-hidden', 'true');
    target.addEventListener('dragleave', left);
  }
  clearTimeout(timer);
  timer = window.setTimeout(hideDropTarget, SILENCE_MS);
  if (!shown.frame) return;
  const { x, y, width, height } = visibleBox(target);
  Object.assign(shown.frame.style, { width: `${width}px`, height: `${height}px` });
  moveTo(shown.frame, x, y);
}
