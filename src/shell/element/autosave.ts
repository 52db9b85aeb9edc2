import type { ReactiveController, ReactiveElement } from 'lit';
import type { OptionValues } from '../../core/options.js';
import { watchChanges } from '../../storage/changes.js';
import { unlessSlow } from '../../storage/health.js';
import { SaveSlot } from '../../storage/saves.js';
import { doWaitingWork } from '../time/after-paint.js';
import { DefaultSlot } from './default-slot.js';
import { SlotSync, type SyncLinks } from './slot-sync.js';
import type { TimedMatch } from './timed-match.js';

/** How often a running clock is stored, in a game whose record is a time. */
const CLOCK_MS = 1000;

/** Finds an element's slot, and keeps its match there in step with other tabs. */
export class Autosave<S, O extends OptionValues> implements ReactiveController {
  readonly #host: ReactiveElement & { save: string };
  readonly #tag: string;
  readonly #links: SyncLinks<S, O>;
  readonly #place: DefaultSlot;
  #sync?: SlotSync<S, O>;
  /** The slot changes only with the game, so a refused request leaves the old game saving. */
  #opened?: SlotSync<S, O>;
  #ticking?: TimedMatch<S, O>;
  #timer = 0;
  #stopWatching?: () => void;
  /** A hidden tab catches up when it is shown, or before it writes. */
  readonly #catchUp = (): void => {
    if (!document.hidden) void this.#sync?.read();
  };

  constructor(host: ReactiveElement & { save: string }, tag: string, links: SyncLinks<S, O>) {
    this.#place = new DefaultSlot(host);
    (this.#host = host).addController(this);
    this.#tag = tag;
    this.#links = links;
  }

  /** The match in the slot that was opened last, if the page still asks for it. */
  get found(): TimedMatch<S, O> | undefined {
    return this.#opened?.found;
  }

  /** Opens the slot that the page names. If storage is slow, its match is taken over later. */
  async open(asked: string, exact: boolean): Promise<void> {
    const { save } = this.#host;
    // A move that still waits to be written belongs in what is read.
    doWaitingWork();
    if (save === 'off') return (this.#opened = undefined);
    const slot = new SaveSlot(this.#tag, save || this.#place.name);
    const sync = (this.#opened = new SlotSync(slot, asked, exact, this.#links));
    await unlessSlow(sync.read());
  }

  /** `opened` moves to the slot that `open` found last. */
  follow(match: TimedMatch<S, O>, opened: boolean): void {
    if ((opened || !this.#sync) && this.#sync !== this.#opened) {
      this.#sync?.close();
      this.#sync = this.#opened;
    }
    this.#sync?.follow(match);
  }

  save(unchanged?: number): void {
    this.#sync?.save(unchanged);
  }

  /** Call with a match while its clock runs, and with none when it stops. */
  keepTime(match?: TimedMatch<S, O>): void {
    if (match === this.#ticking) return;
    const store = (timed?: TimedMatch<S, O>): unknown =>
      timed && this.#sync?.slot.keepTime(timed.attempt, timed.stopwatch.elapsed).catch(() => {});
    store(this.#ticking);
    clearInterval(this.#timer);
    this.#ticking = match;
    if (!match?.timed || match.rules.raceClock || !this.#sync) return;
    this.#timer = window.setInterval(() => store(match), CLOCK_MS);
  }

  hostConnected(): void {
    document.addEventListener('visibilitychange', this.#catchUp);
    this.#stopWatching = watchChanges((change) => {
      if (this.#sync?.slot.isNews(change)) this.#catchUp();
    });
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.#catchUp);
    this.#stopWatching?.();
    this.keepTime();
    doWaitingWork();
  }
}
