import type { OptionValues } from '../../core/options.js';
import type { Rules } from '../../core/rules.js';
import type { SaveSlot } from '../../storage/saves.js';
import { afterPaint } from '../time/after-paint.js';
import { TimedMatch } from './timed-match.js';
import { refusedGames } from '../../storage/collection.js';

export interface SyncLinks<S, O extends OptionValues> {
  rules: Rules<S, O>;
  /** The options in force, looks included. */
  options(): O;
  /** The slot's game has gone on elsewhere: show it, then make these moves of this tab's on it. */
  takeOver(match: TimedMatch<S, O>, moves: string[]): void;
  /** A game has lost its place, and the player may want it back. */
  displaced(match: TimedMatch<S, O>): void;
  damaged(): void;
}

function commonLength(a: readonly string[], b: readonly string[]): number {
  const differs = a.findIndex((move, index) => move !== b[index]);
  return differs < 0 ? a.length : differs;
}

/**
 * Keeps a match and its slot the same, in both directions. It never writes a slot that it has not
 * read, nor over a change that it has not seen.
 */
export class SlotSync<S, O extends OptionValues> {
  readonly slot: SaveSlot;
  /** The slot's game, if it is the one asked for and no match had been given when it was read. */
  found?: TimedMatch<S, O>;
  readonly #asked: string;
  readonly #links: SyncLinks<S, O>;
  /** A game that the player chose instead is not the one asked for. */
  #exact: boolean;
  #match?: TimedMatch<S, O>;
  #options!: () => O;
  #mustRead = true;
  #everRead = false;
  #mustWrite = false;
  /** The slot holds another game, which stays until this one is really played. */
  #occupied = false;
  /** The attempt that the slot is known to have held. */
  #storedAttempt = '';
  /** How many of the match's first moves are in the slot. */
  #unchanged = 0;
  #running?: Promise<void>;
  #closed = false;
  readonly #retry = (): Promise<void> => this.#run();
  readonly #part = (): void =>
    this.#match && this.slot.part(this.#match.toSave(this.slot.tag, this.#asked, this.#options()));

  constructor(slot: SaveSlot, asked: string, exact: boolean, links: SyncLinks<S, O>) {
    this.slot = slot;
    this.#asked = asked;
    this.#exact = exact;
    this.#links = links;
  }

  /** Reads the slot, as at first or after news from another tab. */
  read(): Promise<void> {
    this.#mustRead = true;
    return this.#run();
  }

  /** From now on this is the slot's game. */
  follow(match: TimedMatch<S, O>): void {
    const { found } = this;
    this.found = undefined;
    this.#match = match;
    this.#options = this.#links.options;
    this.#unchanged = match === found ? match.log.moves.length : 0;
    if (match === found) this.#exact = false;
    else if (match.chosen || !this.#occupied) this.save();
  }

  /** Writes after the next paint. `unchanged` is how many of the first moves are as at the last call. */
  save(unchanged = Infinity): void {
    this.#unchanged = Math.min(this.#unchanged, unchanged);
    this.#mustWrite = true;
    addEventListener('pagehide', this.#part);
    afterPaint(this.#retry);
  }

  /** The element has gone on to another slot. What is unwritten is still written. */
  close(): void {
    const options = this.#links.options();
    this.#options = () => options;
    this.#closed = true;
  }

  #run(): Promise<void> {
    if (!this.#running && !this.#mustRead && !this.#mustWrite) return Promise.resolve();
    return (this.#running ??= this.#work().then((failed) => {
      this.#running = undefined;
      if (failed && this.#mustWrite) refusedGames.add(this.#retry);
      else refusedGames.delete(this.#retry);
      if (!failed && (this.#mustRead || this.#mustWrite)) return this.#run();
      removeEventListener('pagehide', this.#part);
    }));
  }

  /** True if storage failed. The next change tries again, and so does the app. */
  async #work(): Promise<boolean> {
    const reading = this.#mustRead;
    try {
      await (reading ? this.#read() : this.#write());
      return false;
    } catch {
      if (reading) this.#mustRead = true;
      else [this.#mustWrite, this.#unchanged] = [true, 0];
      return true;
    }
  }

  async #read(): Promise<void> {
    this.#mustRead = false;
    const found = await this.slot.read((save) =>
      save.asked === this.#asked && !(this.#exact && save.chosen)
        ? TimedMatch.restore(this.#links.rules, save)
        : 'other',
    );
    const late = !this.#everRead;
    this.#everRead = true;
    if (found === 'unchanged') return;
    this.#unchanged = 0;
    this.#occupied = found === 'other';
    if (found === 'damaged') this.#links.damaged();
    if (typeof found === 'string') {
      const match = this.#match;
      if (late && this.#occupied && !match?.chosen && !match?.log.moves.length)
        this.#mustWrite = false;
      return;
    }
    if (this.#match) this.#reconcile(found, late);
    else [this.found, this.#storedAttempt] = [found, found.attempt];
    if (late && this.#match !== found && this.#match && found.worthKeeping)
      await this.slot.putAside();
  }

  /** `late` means that this tab's game was dealt while the slot could not be read. */
  #reconcile(theirs: TimedMatch<S, O>, late: boolean): void {
    const ours = this.#match as TimedMatch<S, O>;
    const unsaved = this.#mustWrite;
    if (ours.attempt !== theirs.attempt) {
      const begunHere = late || ours.attempt !== this.#storedAttempt;
      const keepOurs = unsaved && begunHere && (ours.chosen || ours.log.moves.length > 0);
      const loser = keepOurs ? theirs : ours;
      if (!keepOurs) this.#take(theirs, []);
      if (unsaved && loser.log.moves.length && !this.#closed) this.#links.displaced(loser);
      return;
    }
    const { history } = ours.log;
    const shared = commonLength(history, theirs.log.history);
    const hints = Math.max(ours.hints, theirs.hints);
    if (unsaved && shared === theirs.log.cursor) return void (ours.hints = hints);
    const isPlayers = (_: string, index: number): boolean =>
      index >= shared && !ours.rules.computerToMove?.(ours.log.stateAt(index));
    const moreHints = hints > theirs.hints;
    theirs.hints = hints;
    this.#take(theirs, unsaved ? history.filter(isPlayers) : []);
    this.#mustWrite ||= moreHints;
  }

  #take(match: TimedMatch<S, O>, moves: string[]): void {
    this.#match = match;
    this.#storedAttempt = match.attempt;
    this.#unchanged = match.log.moves.length;
    this.#mustWrite = false;
    if (!this.#closed) this.#links.takeOver(match, moves);
  }

  async #write(): Promise<void> {
    const written = await this.slot.write(this.#asked, () => {
      const match = this.#match as TimedMatch<S, O>;
      const unchanged = this.#unchanged;
      this.#mustWrite = this.#occupied = this.#exact = false;
      this.#unchanged = match.log.moves.length;
      this.#storedAttempt = match.attempt;
      return [match.toSave(this.slot.tag, this.#asked, this.#options()), unchanged];
    });
    this.#mustRead ||= !written;
  }
}
