import type { Measure } from '../../core/rules.js';
import type { Phrase } from '../../core/text.js';

/** Playing time. */
export class Stopwatch {
  #banked: number;
  #since?: { steady: number; wall: number };

  constructor(elapsed = 0) {
    this.#banked = elapsed;
  }

  /** The steady clock stops while a device sleeps and the wall clock can be set back: take the longer. */
  get elapsed(): number {
    const since = this.#since;
    const lap = since ? Math.max(performance.now() - since.steady, Date.now() - since.wall) : 0;
    return Math.round(this.#banked + lap);
  }

  set running(running: boolean) {
    if (running === !!this.#since) return;
    this.#banked = this.elapsed;
    this.#since = running ? { steady: performance.now(), wall: Date.now() } : undefined;
  }
}

/** As a clock shows it: `1:05`, or `12.34` with hundredths under a minute. */
export function formatTime(ms: number, hundredths = false): string {
  const seconds = Math.floor(ms / 1000);
  const two = (value: number): string => String(value).padStart(2, '0');
  const fraction = hundredths ? `.${two(Math.floor(ms / 10) % 100)}` : '';
  if (hundredths && seconds < 60) return seconds + fraction;
  return `${Math.floor(seconds / 60)}:${two(seconds % 60)}${fraction}`;
}

/** The keys are in common.json. */
function withUnit(time: string): Phrase {
  return { key: time.includes(':') ? 'unit.minutes' : 'unit.seconds', params: { time } };
}

/** The time of a timed game, wherever it is written. */
export const duration = (ms: number): Phrase => withUnit(formatTime(ms, true));

/** How long somebody was at work, where hundredths decide nothing. */
export const timeSpent = (ms: number): Phrase => withUnit(formatTime(ms));

export function recordPhrase(measure: Measure, best: number): Phrase {
  return measure === 'time' ? duration(best) : { key: 'unit.none', params: { n: best } };
}
