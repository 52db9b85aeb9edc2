/** Dragging a block with a finger, pen or mouse. Everything that it does can also be done by taps. */
import type { Block, Shape } from './logic/block.js';
import { isWithin, type Path } from './logic/tree.js';
import { pathOf } from './pieces.js';

const START_PX = 7;
/** A value goes into a slot only from this near. */
const REACH_PX = 70;
const EDGE_PX = 36;

export interface Load {
  block: Block;
  shape: Shape;
  /** Where it lies in the program; missing for one from the toolbox. */
  from?: Path;
}

interface Links {
  /** What a press on this element would pick up, and the element that shows it. */
  grab(target: Element): { load: Load; element: Element } | undefined;
  /** `to` is a gap or a slot, `away` is anywhere outside the program, and nothing is no change. */
  drop(load: Load, to?: Path | 'away'): void;
  changed(): void;
}

interface Press {
  id: number;
  load: Load;
  x: number;
  y: number;
  /** The block's box when it was picked up. */
  box: DOMRect;
}

/** A listener for the pointer events of the editor. */
export class Drag {
  /** What is in the air, and where, measured from the editor's corner. */
  flying?: { load: Load; x: number; y: number; to?: Path | 'away' };
  /** Chromium takes a quick drag for a fling, and then swallows the next tap to stop it. */
  readonly touches = {
    handleEvent: (event: TouchEvent) => this.flying && event.cancelable && event.preventDefault(),
    passive: false,
  };
  readonly #links: Links;
  #press?: Press;

  constructor(links: Links) {
    this.#links = links;
  }

  handleEvent(event: PointerEvent): void {
    const { type, pointerId: id, clientX: x, clientY: y } = event;
    const press = this.#press;
    if (type === 'pointerdown') {
      if (this.flying || event.button) return;
      const found = this.#links.grab(event.target as Element);
      this.#press = found && {
        id,
        x,
        y,
        load: found.load,
        box: found.element.getBoundingClientRect(),
      };
    } else if (press?.id !== id) return;
    else if (type === 'pointermove' && event.buttons) this.#move(press, event);
    else this.end(type === 'pointerup');
  }

  end(drops = false): void {
    const { flying } = this;
    this.flying = this.#press = undefined;
    if (flying) this.#links.drop(flying.load, drops ? flying.to : undefined);
  }

  #move({ id, load, box, ...start }: Press, event: PointerEvent): void {
    const [dx, dy] = [event.clientX - start.x, event.clientY - start.y];
    if (!this.flying && Math.hypot(dx, dy) < START_PX) return;
    const root = event.currentTarget as HTMLElement;
    if (!this.flying) root.setPointerCapture(id);
    const script = root.querySelector('.script') as HTMLElement;
    const room = script.getBoundingClientRect();
    const { clientX: x, clientY: y } = event;
    const inside = x >= room.left && x <= room.right && y >= room.top && y <= room.bottom;
    if (inside)
      script.scrollTop += y > room.bottom - EDGE_PX ? 10 : y < room.top + EDGE_PX ? -10 : 0;
    const moved = new DOMRect(box.x + dx, box.y + dy, box.width, box.height);
    const corner = root.getBoundingClientRect();
    // A page may have scaled the tag.
    const scale = corner.width / root.offsetWidth;
    this.flying = {
      load,
      x: (moved.x - corner.x) / scale,
      y: (moved.y - corner.y) / scale,
      to: inside ? nearest(script, load, moved, event) : 'away',
    };
    this.#links.changed();
  }
}

/** A step goes to the gap nearest to its top corner, and a value to the slot under the pointer. */
function nearest(
  script: HTMLElement,
  { shape, from }: Load,
  box: DOMRect,
  pointer: PointerEvent,
): Path | undefined {
  const side = script.matches(':dir(rtl)') ? 'right' : 'left';
  const isStep = shape === 'step';
  const selector = isStep ? '[data-gap]' : `[data-slot="${shape}"]`;
  const places = [...script.querySelectorAll<HTMLElement>(selector)].map((element) => {
    const at = element.getBoundingClientRect();
    const path = pathOf(isStep ? element.dataset.gap : element.dataset.path);
    const { clientX: x, clientY: y } = pointer;
    const outside = Math.hypot(
      Math.max(at.left - x, 0, x - at.right),
      Math.max(at.top - y, 0, y - at.bottom),
    );
    // Of slots inside each other, the innermost wins.
    const far = isStep
      ? Math.abs(at.top - box.top) + Math.abs(at[side] - box[side]) / 4
      : outside - path.length / 100;
    return { path, far };
  });
  const inItself = (path: Path): boolean =>
    !!from && path.length > from.length && isWithin(path, from);
  const [best] = places
    .filter(({ path, far }) => !inItself(path) && (isStep || far < REACH_PX))
    .sort((a, b) => a.far - b.far);
  return best?.path;
}
