import type { ReactiveController, ReactiveElement } from 'lit';
import type { Stage, Ticker } from '../canvas/stage.js';

/** A gap longer than this is a sleep or a stall, and is not made up for. */
const LONGEST_GAP_MS = 250;

/** Turns frame times into whole steps, at the same pace on any display. */
export class FixedStep {
  /** How far the time is from the last step to the next, from 0 to 1. */
  phase = 0;
  #last?: number;

  /** Forgets the time that passes until the next call of `advance`. */
  rest(): void {
    this.#last = undefined;
  }

  /** The number of steps that have come due. */
  advance(now: number, periodMs: number): number {
    const gap = now - (this.#last ?? now);
    this.#last = now;
    if (gap <= LONGEST_GAP_MS) this.phase += Math.max(0, gap) / periodMs;
    const due = Math.floor(this.phase);
    this.phase -= due;
    return due;
  }
}

/** The clock of a real-time game. It pauses when focus leaves or the board goes out of sight. */
export class Clock implements ReactiveController {
  running = false;
  readonly #host: ReactiveElement;
  readonly #stage: Stage;
  readonly #steps = new FixedStep();
  readonly #tick: Ticker;

  /** While it runs, `step` is called once in each period, in a frame and before its painting. */
  constructor(host: ReactiveElement, stage: Stage, periodMs: () => number, step: () => void) {
    (this.#host = host).addController(this);
    this.#stage = stage;
    this.#tick = (now) => {
      for (let due = this.#steps.advance(now, periodMs()); due && this.running; due--) step();
      return this.running;
    };
    host.addEventListener('focusout', () => this.pause());
  }

  /** For drawing between two steps: 0 just after one, 1 at the next. */
  get phase(): number {
    return this.#steps.phase;
  }

  /** Starts or resumes. A phase of 1 makes the first step come in the next frame. */
  start(phase = this.phase): void {
    this.#steps.phase = phase;
    this.#steps.rest();
    this.running = true;
    this.#stage.keepTicking(this.#tick);
    this.#host.requestUpdate();
  }

  pause(): void {
    this.running = false;
    this.#host.requestUpdate();
  }

  hostUpdate(): void {
    if (!this.#stage.visible) this.running = false;
  }

  hostDisconnected(): void {
    this.pause();
  }
}
