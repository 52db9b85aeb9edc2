import * as v from 'valibot';
import { faultOf, type Fault } from '../runtime/fault.js';
import type { Python } from '../runtime/python.js';
import type { Frame } from '../../shell/canvas/stage.js';
import type { Assets } from '../media/assets.js';
import { InputQueue } from './input.js';
import { reportShape, variablesShape, type Report } from './report.js';
import { Screen } from './screen.js';

export const TICK_MS = 1000 / 60;
/** A quick program makes up this many updates at once, as it must on a 30 Hz display. */
const MOST_UPDATES = 4;
const LONGEST_DT = 0.25;
const OUTPUT_KEPT = 50_000;

export interface Launch {
  program: string;
  seed: string;
  storage: string;
}

/** `report` is missing where only the variables changed, or Python gave no usable answer. */
type Listener = (report: Report | undefined, changed: boolean) => void;

/** One run of a program. At most one frame is with Python, so a slow program drops frames. */
export class Run {
  readonly input = new InputQueue();
  readonly screen: Screen;
  title = '';
  said: string | null = null;
  score: number | null = null;
  status: Report['status'] = 'playing';
  output = '';
  awake = false;
  fault?: Fault;
  misspelt?: Report['misspelt'];
  variables: Record<string, string> = {};
  readonly #python: Python;
  readonly #assets: Assets;
  readonly #listener: Listener;
  #ticks = 0;
  #calling = false;
  #msAnUpdate = 0;
  #looked = false;
  #stopped = false;

  /** `python` must have been reset. `listener` hears whether more than the screen `changed`. */
  constructor(python: Python, assets: Assets, listener: Listener) {
    this.#python = python;
    this.#assets = assets;
    this.#listener = listener;
    this.screen = new Screen(assets);
  }

  get live(): boolean {
    return this.status === 'playing' && !this.fault && !this.#stopped;
  }

  start(launch: Launch): Promise<void> {
    return this.#call('start', { ...launch, ...this.#assets.facts });
  }

  /** A sixtieth of a second has passed. Ticks that come together make one frame. */
  tick(): void {
    if (this.#ticks++ === 0) queueMicrotask(() => this.flush());
  }

  /** Sends the input and time that have gathered, now or as soon as Python is free. */
  flush(): void {
    if (this.#calling || !this.live || (!this.#ticks && this.input.isEmpty)) return;
    const updates = Math.min(this.#ticks, this.#msAnUpdate < TICK_MS ? MOST_UPDATES : 1);
    const dt = updates && Math.min(LONGEST_DT, (this.#ticks * TICK_MS) / 1000 / updates);
    const began = performance.now();
    this.#ticks = 0;
    void this.#call('frame', { events: this.input.take(), updates, dt }).then(() => {
      this.#msAnUpdate = (performance.now() - began) / Math.max(1, updates);
      // While time passes, input waits for the next tick, so that `update` sees even a short press.
      if (this.#ticks || !this.awake) this.flush();
    });
  }

  /** Brings `variables` up to date. */
  async look(): Promise<void> {
    if (this.#looked || this.#stopped) return;
    this.#looked = true;
    const answer = await this.#python.call('recess_game.loop.look').catch(() => ({}));
    this.variables = v.parse(v.fallback(variablesShape, {}), answer);
    if (!this.#stopped) this.#listener(undefined, true);
  }

  paint(frame: Frame): void {
    this.screen.paint(frame);
    if (!this.screen.overloaded || !this.live) return;
    this.fault = { ...faultOf(undefined), problem: { key: 'mistake.tooSlow', params: {} } };
    this.#listener(undefined, true);
  }

  stop(): void {
    this.#stopped = true;
  }

  async #call(name: string, argument: unknown): Promise<void> {
    let report: Report | undefined;
    let changed = true;
    this.#calling = true;
    try {
      const answer = await this.#python.call(`recess_game.loop.${name}`, argument);
      if (this.#stopped) return;
      report = v.parse(reportShape, answer, { abortEarly: true });
      changed = this.#take(report);
    } catch (error) {
      this.fault = faultOf(error);
    }
    this.#calling = this.#looked = false;
    if (!this.#stopped) this.#listener(report, changed);
  }

  #take({ size, drawings, output, fault, misspelt, ...report }: Report): boolean {
    const news = (['title', 'said', 'score', 'status', 'awake'] as const).filter(
      (key) => this[key] !== report[key],
    );
    for (const key of news) Object.assign(this, { [key]: report[key] });
    this.screen.add(size, drawings);
    if (output) this.output = (this.output + output).slice(-OUTPUT_KEPT);
    this.fault ??= fault;
    this.misspelt ??= misspelt;
    return Boolean(news.length || output || fault);
  }
}
