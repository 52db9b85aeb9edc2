import type { Direction } from '../../core/grid.js';
import type { Point } from '../canvas/draw.js';
import { isRepeatedTap } from '../../ui/tap-guard.js';

/** A finger, pen or mouse on the board, in the canvas's own pixels. */
export interface Press extends Point {
  id: number;
  /** 0 is the main button, a finger or a pen; 1 the middle; 2 the right. */
  button: number;
}

/** What a game wants from the pointer. Every press is tracked on its own. */
export interface Gestures {
  press?(press: Press): void;
  drag?(press: Press, from: Point): void;
  release?(press: Press): void;
  /** Down and up without travelling; once for a double tap. By default it chooses the cell. */
  tap?(press: Press): void;
  /** Fires as soon as a press has travelled, and again whenever it turns. It began at `start`. */
  swipe?(direction: Direction, start: Point): void;
  /** A mouse over the board with no button down; null when it leaves. */
  hover?(point: Point | null): void;
  /** The middle and right buttons count as presses too. */
  allButtons?: boolean;
  /** Space and Enter repeat while they are held, as other keys do. */
  heldKeys?: boolean;
}

interface Track {
  button: number;
  start: Point;
  last: Point;
  anchor: Point;
  swiped?: Direction;
}

const SWIPE_PX = 24;

const KEY_DIRECTIONS: Record<string, Direction | undefined> = {
  ArrowUp: 'U',
  ArrowDown: 'D',
  ArrowLeft: 'L',
  ArrowRight: 'R',
  KeyW: 'U',
  KeyS: 'D',
  KeyA: 'L',
  KeyD: 'R',
};

export function arrowOf(event: KeyboardEvent): Direction | undefined {
  return KEY_DIRECTIONS[event.key];
}

/** Arrows, or WASD by key position so that any keyboard layout works. */
export function directionOf(event: KeyboardEvent): Direction | undefined {
  return arrowOf(event) ?? KEY_DIRECTIONS[event.code];
}

/** The digit typed, or on the key pressed where the layout needs Shift for it; else -1. */
export function digitOf({ key, code }: KeyboardEvent): number {
  return +(/^\d$/.exec(key)?.[0] ?? /^Digit(\d)$/.exec(code)?.[1] ?? -1);
}

/** Offsets are in the target's own space, so they hold under any CSS transform. */
export function pointOf(event: MouseEvent): Point {
  const target = event.target as HTMLElement;
  const inner = target !== event.currentTarget;
  return {
    x: event.offsetX + (inner ? target.offsetLeft : 0),
    y: event.offsetY + (inner ? target.offsetTop : 0),
  };
}

/** Turns the board's pointer events into gestures. */
export class PointerInput {
  readonly #gestures: () => Gestures;
  readonly #tracks = new Map<number, Track>();

  constructor(gestures: () => Gestures) {
    this.#gestures = gestures;
  }

  handleEvent(event: PointerEvent): void {
    const gestures = this.#gestures();
    const { type, pointerId: id } = event;
    const track = this.#tracks.get(id);
    const point = pointOf(event);
    const press = { ...point, id, button: track?.button ?? event.button };
    if (type === 'contextmenu') {
      if (gestures.allButtons || this.#tracks.size) event.preventDefault();
    } else if (type === 'pointerdown') {
      if (event.button && !gestures.allButtons) return;
      if (event.isTrusted) (event.currentTarget as Element).setPointerCapture(id);
      this.#tracks.set(id, { button: event.button, start: point, last: point, anchor: point });
      gestures.press?.(press);
    } else if (!track) {
      if (event.pointerType === 'mouse') gestures.hover?.(type === 'pointerleave' ? null : point);
    } else if (type === 'pointermove') {
      gestures.drag?.(press, track.last);
      this.#travel(track, point, gestures);
    } else if (type !== 'pointerleave') {
      this.#tracks.delete(id);
      gestures.release?.(press);
      if (type === 'pointerup' && !track.swiped && !isRepeatedTap())
        gestures.tap?.({ ...press, ...track.anchor });
    }
  }

  #travel(track: Track, point: Point, gestures: Gestures): void {
    const dx = point.x - track.anchor.x;
    const dy = point.y - track.anchor.y;
    track.last = point;
    if (Math.hypot(dx, dy) < SWIPE_PX) return;
    const direction = Math.abs(dx) > Math.abs(dy) ? (dx < 0 ? 'L' : 'R') : dy < 0 ? 'U' : 'D';
    if (direction !== track.swiped) gestures.swipe?.(direction, track.start);
    track.swiped = direction;
    track.anchor = point;
  }
}
