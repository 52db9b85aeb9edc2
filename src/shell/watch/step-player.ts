import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { FixedStep } from '../time/clock.js';
import type { Gestures } from '../input/input.js';
import type { Frame } from '../canvas/frame.js';
import type { Stage, Ticker } from '../canvas/stage.js';

/** What the player shows beside the board for one step. All text is already translated. */
export interface Caption {
  /** One plain sentence on what just happened. */
  says: string;
  /** The line of pseudocode to light, from 0. */
  line?: number;
  counters?: readonly (readonly [label: string, value: string | number])[];
  /** A stack or queue: its first few items, next one first, and its whole length. */
  list?: { label: string; items: readonly string[]; length: number };
  /** A table whose rows each begin with their heading. `lit` is a column, counted after those. */
  figures?: { rows: readonly (readonly (string | number)[])[]; lit?: number };
}

/** What makes a demo one that a lesson can ask pupils to predict. All text is already translated. */
export interface Forecast<Step> {
  /** The algorithm's rule, ties included, and the question. */
  asks: string;
  choices: readonly string[];
  /** The choice that a step makes, by its index, if it makes one. */
  chosen(step: Step): number | undefined;
}

/** An algorithm that can be watched. */
export interface Demo<Step = unknown> {
  /** Lessons name it by this, so once released it stays. */
  id: string;
  title: string;
  /** Pseudocode, one line to a line; leading spaces indent. */
  code: string;
  /**
   * The same steps every time, beginning with the position before anything happens. Stepping back
   * runs them again, so a step may be one object changed in place and nothing is kept per step.
   */
  steps(): Iterator<Step>;
  caption(step: Step): Caption;
  /** `since` is when the step was reached and `ms` how long it stays, for animating it. */
  paint(frame: Frame, step: Step, since: number, ms: number): void;
  /** The starting place on the speed slider, an index into `SPEEDS`. */
  speed?: number;
  /** For panning and zooming while watching; the game's own gestures are off. */
  gestures?: Gestures;
  /** It cannot be closed or changed for another. */
  fixed?: boolean;
  forecast?(): Forecast<Step>;
}

/** Steps a second. */
export const SPEEDS = [0.5, 1, 2, 5, 15, 60, 300, 3000, 30000];
const SLICE_MS = 5;

/** Plays a demo forwards and back. Long jumps take a slice of each frame. */
export class StepPlayer implements ReactiveController {
  demo?: Demo;
  step: unknown;
  index = 0;
  playing = false;
  ended = false;
  speed = 2;
  readonly #host: ReactiveControllerHost;
  readonly #pace = new FixedStep();
  #steps?: Iterator<unknown>;
  #target = 0;
  #since = 0;

  readonly #stage: Stage;
  readonly #tick: Ticker = (now) => {
    if (this.playing) this.#target = this.index + this.#pace.advance(now, this.#stepMs);
    if (this.demo && this.seeking) this.#catchUp();
    return !!this.demo && (this.playing || this.seeking);
  };

  constructor(host: ReactiveControllerHost, stage: Stage) {
    this.#stage = stage;
    (this.#host = host).addController(this);
  }

  get seeking(): boolean {
    return !this.ended && this.index < this.#target;
  }

  open(demo: Demo, playing = true): void {
    this.demo = demo;
    this.speed = demo.speed ?? 2;
    this.#rewind(demo);
    this.seek(0);
    if (playing) this.toggle();
  }

  close(): void {
    this.demo = this.step = this.#steps = undefined;
    this.playing = false;
    this.#host.requestUpdate();
  }

  toggle(): void {
    const playing = !this.playing;
    this.seek(playing && this.ended ? 0 : this.index);
    this.playing = playing;
    this.#pace.rest();
  }

  /** Pauses at a step; `Infinity` is the end. */
  seek(index: number): void {
    this.playing = false;
    this.#target = Math.max(0, index);
    if (this.demo && this.#target < this.index) this.#rewind(this.demo);
    this.#catchUp();
    this.#stage.keepTicking(this.#tick);
  }

  stepBy(count: number): void {
    this.seek((this.seeking && this.#target < Infinity ? this.#target : this.index) + count);
  }

  paint(frame: Frame): void {
    this.demo?.paint(frame, this.step, this.#since, this.playing ? this.#stepMs : 250);
  }

  hostDisconnected(): void {
    this.playing = false;
  }

  get #stepMs(): number {
    return 1000 / SPEEDS[this.speed];
  }

  #rewind(demo: Demo): void {
    this.#steps = demo.steps();
    this.step = this.#steps.next().value;
    this.index = 0;
    this.ended = false;
  }

  #catchUp(): void {
    const until = performance.now() + SLICE_MS;
    while (this.#steps && this.seeking) {
      const next = this.#steps.next();
      if (next.done) {
        this.ended = true;
        this.playing = false;
      } else {
        this.step = next.value;
        this.#since = until - SLICE_MS;
        // Reading the clock costs more than most steps, so long runs read it less often.
        if (++this.index % (this.index < 4096 ? 4 : 64) === 0 && performance.now() > until) break;
      }
    }
    this.#host.requestUpdate();
  }
}
