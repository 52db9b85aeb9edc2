/** In Python's worker: the promise on which a program is suspended, and what ends it. */
import { ProgramClock } from '../clock.js';

const HEARTBEAT_MS = 50;
/** `SIGUSR1`, which waiting.py handles. */
const HEARTBEAT = 10;
const LONGEST_STRIDE = 16;
/** A timer takes a 32-bit number. Python waits again if it is woken early. */
const LONGEST_MS = 2 ** 30;

interface Waiter {
  resolve(): void;
  /** Its time is up. */
  due: boolean;
  /** Input ends it. */
  listens: boolean;
}

export class Waits {
  #paused = false;
  #held = false;
  readonly #clock = new ProgramClock();
  #waiter?: Waiter;
  #stirred = false;
  #timer?: ReturnType<typeof setTimeout>;
  #nextBeat = Infinity;
  #polls = 0;
  #stride = 1;
  #polledAt = 0;
  readonly #untilRest: (() => void)[] = [];
  /** Unlike a timer, a message comes back with no least delay. */
  readonly #turn = new MessageChannel();

  /** What Python polls for a signal. */
  readonly signals = Object.defineProperty({}, 0, {
    get: () => (--this.#polls > 0 ? 0 : this.#beat()),
    set: () => undefined,
  });

  /** By the debugger, or by the player. */
  get paused(): boolean {
    return this.#paused;
  }

  set paused(paused: boolean) {
    this.#paused = paused;
    this.#keepTime();
  }

  /** Out of sight, or without the keyboard. */
  get held(): boolean {
    return this.#held;
  }

  set held(held: boolean) {
    this.#held = held;
    this.#keepTime();
  }

  /** The program's time, in seconds. It stands still while the program must. */
  get now(): number {
    return this.#clock.seconds;
  }

  /** Python is about to run the program. */
  running(): void {
    this.#nextBeat = Date.now() + HEARTBEAT_MS;
  }

  resting(): void {
    this.#nextBeat = Infinity;
    for (const resolve of this.#untilRest.splice(0)) resolve();
  }

  /** Python goes on a moment after its wait has ended. Until its next, nothing can hold it. */
  get atRest(): boolean {
    return this.#nextBeat === Infinity;
  }

  nextRest(): Promise<void> {
    return new Promise((resolve) => this.#untilRest.push(resolve));
  }

  /** Ends after `ms`, or when there is input. */
  wait(ms: number): Promise<void> {
    return this.#begin(ms, true);
  }

  /** Lets the page be heard. Input is left for the next `wait`. */
  breathe(): Promise<void> {
    return this.#begin(0, false);
  }

  /** There is input. */
  stir(): void {
    this.#stirred = true;
    this.release();
  }

  /** Ends the wait, if nothing stands in the way any longer. */
  release(): void {
    const waiter = this.#waiter;
    if (!waiter || this.paused || this.held) return;
    if (!waiter.due && !(waiter.listens && this.#stirred)) return;
    if (waiter.listens) this.#stirred = false;
    this.abandon();
    this.running();
    waiter.resolve();
  }

  /** The wait under way never ends. */
  abandon(): void {
    clearTimeout(this.#timer);
    this.#waiter = undefined;
    this.resting();
  }

  #keepTime(): void {
    this.#clock.standing = this.#paused || this.#held;
  }

  /** The clock costs more than the lines between two polls, so quick ones skip it. */
  #beat(): number {
    const now = Date.now();
    this.#stride = now - this.#polledAt > 1 ? 1 : Math.min(2 * this.#stride, LONGEST_STRIDE);
    [this.#polls, this.#polledAt] = [this.#stride, now];
    if (now < this.#nextBeat) return 0;
    this.running();
    return HEARTBEAT;
  }

  #begin(ms: number, listens: boolean): Promise<void> {
    this.abandon();
    return new Promise((resolve) => {
      const waiter: Waiter = (this.#waiter = { resolve, due: false, listens });
      const timeUp = (): void => {
        waiter.due = true;
        this.release();
      };
      if (ms >= 1 && !(listens && this.#stirred)) {
        this.#timer = setTimeout(timeUp, Math.min(ms, LONGEST_MS));
      } else {
        this.#turn.port1.onmessage = timeUp;
        this.#turn.port2.postMessage(null);
      }
    });
  }
}
