import type { ReactiveControllerHost } from 'lit';
import type { OptionValues } from '../../core/options.js';
import { hash } from '../../core/random.js';
import { levelStars, seenPuzzles } from '../../storage/collections.js';
import { bestOfBoth } from '../../storage/stars.js';
import { unlessSlow } from '../../storage/health.js';
import { addResult, readRecord } from '../../storage/records.js';
import type { GameRecord } from '../../storage/schema.js';
import type { TagContext } from './context.js';
import type { TimedMatch } from './timed-match.js';

type Host = ReactiveControllerHost & { save: string; context: TagContext };

/** Enters an element's results in the records, and knows the record for the game on its board. */
export class Scorebook<S, O extends OptionValues> {
  record?: GameRecord;
  /** The game just ended set it. */
  beaten = false;
  readonly #host: Host;
  readonly #tag: string;
  #match?: TimedMatch<S, O>;
  /** Names a puzzle that can be asked for again, until its first move marks it as seen. */
  #unmarked?: string;

  constructor(host: Host, tag: string) {
    this.#host = host;
    this.#tag = tag;
  }

  /** `repeatable` means that a seed or a typed puzzle made this fresh match, not chance. */
  follow(match: TimedMatch<S, O>, repeatable: boolean): void {
    if (match.recordKey !== this.#match?.recordKey) this.record = undefined;
    this.#match = match;
    this.#unmarked = undefined;
    this.beaten = false;
    if (!this.#keeps) return;
    void this.#readRecord(match).catch(() => undefined);
    if (!repeatable || !match.rules.spoils) return;
    const id = (this.#unmarked = this.#idOf(match.puzzle));
    void seenPuzzles.get(id).then(
      (attempt) => (match.seen ||= attempt !== null && attempt !== match.attempt),
      () => undefined,
    );
  }

  async hasSeen(puzzle: string): Promise<boolean> {
    return this.#keeps && !!(await unlessSlow(seenPuzzles.get(this.#idOf(puzzle))));
  }

  /** The position changed. */
  moved(): void {
    this.beaten = false;
    if (!this.#unmarked || !this.#match?.movesTried) return;
    const { attempt } = this.#match;
    seenPuzzles.update(this.#unmarked, (first) => first ?? attempt).catch(() => {});
    this.#unmarked = undefined;
  }

  /** Resolves once the result is stored, or has been waited for long enough. */
  async enter(match: TimedMatch<S, O>): Promise<void> {
    if (!this.#keeps) return;
    const { status, moves, par, score, time, stars, usedHints, usedUndo, seen } = match.outcome();
    if (match.level && stars) {
      const won = { [match.level]: stars };
      levelStars.update(this.#tag, (old) => bestOfBoth(old ?? {}, won)).catch(() => undefined);
    }
    const adding = addResult({
      ...{ status, moves, par, score, time, stars },
      id: `${match.attempt}-${status}`,
      tag: this.#tag,
      key: match.recordKey,
      assisted: usedHints || usedUndo || seen,
      measure: match.measure ?? null,
      at: Date.now(),
    });
    await unlessSlow(
      adding.then(({ record, beaten }) => {
        if (match === this.#match) Object.assign(this, { record, beaten });
        this.#host.requestUpdate();
      }),
    );
  }

  get #keeps(): boolean {
    return this.#host.save !== 'off' && !this.#host.context.visitor;
  }

  #idOf(puzzle: string): string {
    return `${this.#tag}|${hash(puzzle).toString(36)}`;
  }

  async #readRecord(match: TimedMatch<S, O>): Promise<void> {
    const record = await readRecord(this.#tag, match.recordKey);
    if (match === this.#match) this.record = record ?? this.record;
    this.#host.requestUpdate();
  }
}
