/** The pace of a Pygame Zero game. At most one frame is with Python, so a slow one drops frames. */
import type { InputQueue } from './input.js';
import type { Order } from './orders.js';

export const TICK_MS = 1000 / 60;
/** A quick program makes up this many updates at once, as it must on a 30 Hz display. */
const MOST_UPDATES = 4;
const LONGEST_DT = 0.25;

export class Frames {
  /** Something happens as time passes, with no input. */
  awake = false;
  readonly #input: InputQueue;
  readonly #send: (order: Order) => void;
  #ticks = 0;
  /** The frame that is with Python. The program's start is the first. */
  #sent?: { at: number; updates: number } = { at: Infinity, updates: 1 };
  #msAnUpdate = 0;

  constructor(input: InputQueue, send: (order: Order) => void) {
    this.#input = input;
    this.#send = send;
  }

  get underWay(): boolean {
    return !!this.#sent;
  }

  /** A sixtieth of a second has passed. Ticks that come together make one frame. */
  tick(): void {
    if (this.#ticks++ === 0) queueMicrotask(() => this.flush());
  }

  /** The time that has gathered is not made up for. */
  forget(): void {
    this.#ticks = 0;
  }

  /** Sends the input and time that have gathered, now or as soon as Python is free. */
  flush(): void {
    if (this.#sent || (!this.#ticks && this.#input.isEmpty)) return;
    const updates = Math.min(this.#ticks, this.#msAnUpdate < TICK_MS ? MOST_UPDATES : 1);
    const dt = updates && Math.min(LONGEST_DT, (this.#ticks * TICK_MS) / 1000 / updates);
    this.#ticks = 0;
    this.#sent = { at: performance.now(), updates };
    this.#send({ type: 'frame', events: this.#input.take(), updates, dt });
  }

  /** Python has finished a frame. With `goesOn`, the next is sent if it is due. */
  done(awake: boolean, goesOn: boolean): void {
    const { at = 0, updates = 1 } = this.#sent ?? {};
    this.#msAnUpdate = (performance.now() - at) / Math.max(1, updates);
    this.#sent = undefined;
    this.awake = awake;
    // While time passes, input waits for the next tick, so that `update` sees even a short press.
    if (goesOn && (this.#ticks || !awake)) this.flush();
  }
}
