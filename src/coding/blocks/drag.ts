/** Dragging a block with a finger, pen or mouse. Everything that it does can also be done by taps. */
import type { Block, Shape } from './logic/block.js';
import { isWithin, type Path } from './logic/tree.js';
import { pathOf } from './pieces.js';

const START_PX = 7;
/** A value goes into a slot only from this near. */
const REACH_PX = 70;
const EDGE_PX = 36;
/** A block that is let go this near to the program still goes into it. */
const NEAR_PX = 60;
/** A finger that has rested this long on a block takes it along, whichever way it goes. */
const HOLD_MS = 350;

export interface Load {
  block: Block;
  shape: Shape;
  /** Where it lies in the program; missing for one from the toolbox. */
  from?: Path;
}

/** A gap or a slot, or the bin. With none, the block goes back to where it was. */
export type Target = Path | 'bin' | undefined;

interface Links {
  /** What a press on this element would pick up, and the element that shows it. */
  grab(target: Element): { load: Load; element: Element } | undefined;
  drop(load: Load, to: Target): void;
  changed(): void;
}

interface Press {
  id: number;
  load: Load;
  x: number;
  y: number;
  /** The block's box when it was picked up. */
  box: DOMRect;
  time: number;
  /** The toolbox or the program. */
  scroller: Element;
}

/** A listener for the pointer events of the editor. */
export class Drag {
  /** What is in the air, and where, measured from the editor's corner. */
  flying?: { load: Load; x: number; y: number; to: Target };
  /** A finger scrolls unless it carries a block. */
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
        time: event.timeStamp,
        scroller: found.element.closest('.scroller') as Element,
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

  #move(press: Press, event: PointerEvent): void {
    const { id, load, box, ...start } = press;
    const [dx, dy] = [event.clientX - start.x, event.clientY - start.y];
    if (!this.flying && Math.hypot(dx, dy) < START_PX) return;
    if (!this.flying && isScrolling(press, event)) return this.end();
    const root = event.currentTarget as HTMLElement;
    if (!this.flying) root.setPointerCapture(id);
    const script = root.querySelector('.script') as HTMLElement;
    const room = script.getBoundingClientRect();
    const y = event.clientY;
    const bin = root.querySelector('.bin')?.getBoundingClientRect();
    const binned = !!bin && !distanceTo(bin, event);
    const near =
      !binned && distanceTo(room, event) <= (load.from ? NEAR_PX : toolReach(root, event));
    if (near) script.scrollTop += y > room.bottom - EDGE_PX ? 10 : y < room.top + EDGE_PX ? -10 : 0;
    const moved = new DOMRect(box.x + dx, box.y + dy, box.width, box.height);
    const corner = root.getBoundingClientRect();
    // A page may have scaled the tag.
    const scale = corner.width / root.offsetWidth;
    this.flying = {
      load,
      x: (moved.x - corner.x) / scale,
      y: (moved.y - corner.y) / scale,
      to: binned ? 'bin' : near ? nearest(script, load, moved, event) : undefined,
    };
    this.#links.changed();
  }
}

function distanceTo(box: DOMRect, { clientX: x, clientY: y }: PointerEvent): number {
  return Math.hypot(
    Math.max(box.left - x, 0, x - box.right),
    Math.max(box.top - y, 0, y - box.bottom),
  );
}

/** A new block that is still over the toolbox has not been taken out of it. */
function toolReach(root: Element, pointer: PointerEvent): number {
  const toolbox = root.querySelector('.toolbox') as Element;
  return distanceTo(toolbox.getBoundingClientRect(), pointer) ? NEAR_PX : 0;
}

/** Whether a finger or pen has set off at once in a direction in which there is more to see. */
function isScrolling({ x, y, time, scroller }: Press, event: PointerEvent): boolean {
  if (event.pointerType === 'mouse' || event.timeStamp - time >= HOLD_MS) return false;
  const [across, down] = [Math.abs(event.clientX - x), Math.abs(event.clientY - y)];
  // The way from a tool to its place in the program is often a slanting one.
  const slant = scroller.matches('.toolbox') ? 2 : 1;
  return (
    (scroller.scrollWidth > scroller.clientWidth && across > slant * down) ||
    (scroller.scrollHeight > scroller.clientHeight && down >= slant * across)
  );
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
    // Of slots inside each other, the innermost wins.
    const far = isStep
      ? Math.abs(at.top - box.top) + Math.abs(at[side] - box[side]) / 4
      : distanceTo(at, pointer) - path.length / 100;
    return { path, far };
  });
  const inItself = (path: Path): boolean =>
    !!from && path.length > from.length && isWithin(path, from);
  const [best] = places
    .filter(({ path, far }) => !inItself(path) && (isStep || far < REACH_PX))
    .sort((a, b) => a.far - b.far);
  return best?.path;
}
