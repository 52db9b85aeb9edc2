import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { unlessSlow } from '../storage/health.js';
import { LiveRow } from '../storage/live.js';
import { standings } from './collections.js';
import { reviewed, type Memory, type Standings } from './repetition.js';

/** Days turn at the learner's own midnight. */
function dayNumber(date = new Date()): number {
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / 86_400_000;
}

type Host = ReactiveControllerHost & { save: string; isConnected: boolean };

/** What the learner knows of the subject on the board. With `save="off"`, always nothing. */
export class Learner implements ReactiveController {
  readonly #host: Host;
  #subject?: string;
  #row?: LiveRow<Standings>;

  constructor(host: Host) {
    (this.#host = host).addController(this);
  }

  /** For dealing a quiz, which does not wait for slow storage. */
  async recall(subject: string): Promise<Memory> {
    const stored = this.#host.save === 'off' ? null : await unlessSlow(standings.get(subject));
    return { standings: stored ?? {}, today: dayNumber() };
  }

  follow(subject: string): void {
    this.#subject = this.#host.save === 'off' ? undefined : subject;
    if (this.#row?.id === this.#subject) return;
    this.hostDisconnected();
    if (this.#host.isConnected) this.hostConnected();
  }

  /** The last quiz that asked it got it right. */
  knows(key: string): boolean {
    return !!this.#row?.current?.[key]?.[0];
  }

  answered(key: string, right: boolean): void {
    const today = dayNumber();
    void this.#row?.update((before) => ({
      ...before,
      [key]: reviewed(before?.[key], right, today),
    }));
  }

  hostConnected(): void {
    if (!this.#subject) return;
    this.#row = new LiveRow(standings, this.#subject, () => this.#host.requestUpdate());
  }

  hostDisconnected(): void {
    this.#row?.close();
    this.#row = undefined;
  }
}
