/** A finished run on one board, to be watched forwards and backwards. Watching changes no result. */
import { clamp } from '../../../core/grid.js';
import type { Family } from '../../challenges/family.js';
import { replayed } from '../../challenges/board-game.js';
import type { BoardResult } from '../../checks/judge.js';

/** One line and what it did. */
export interface Moment {
  line: number;
  /** Its place among the board's states. */
  state: number;
  /** Characters printed so far. */
  printed: number;
  /** Null where the run was too long to follow them. */
  variables: Record<string, string> | null;
}

/** For each speed: how long a move takes, and how long a whole run takes at most. */
export const PACES = [
  { move: 900, whole: Infinity },
  { move: 380, whole: 14_000 },
  { move: 110, whole: 3000 },
];
/** A line that moves nothing takes this share of a move's time. */
const QUIET_SHARE = 0.4;

function momentsOf({ trace }: BoardResult, lastState: number): Moment[] {
  let now: Moment = { line: 0, state: 0, printed: 0, variables: {} };
  const moments = [now];
  const goOnTo = (state: number): void => {
    while (now.state < state) moments.push((now = { ...now, state: now.state + 1 }));
  };
  for (const [line, reached, printed, changes] of trace) {
    const state = clamp(reached, now.state, lastState);
    const variables = typeof changes === 'object' ? changes : changes ? null : now.variables;
    moments.push((now = { line, printed, variables, state: Math.min(state, now.state + 1) }));
    goOnTo(state);
  }
  goOnTo(lastState);
  return moments;
}

export class Playback {
  readonly result: BoardResult;
  readonly states: readonly unknown[];
  readonly moments: readonly Moment[];
  /** The last state only repeats the one before, after an act that was not allowed. */
  readonly illegal: boolean;
  at = 0;
  playing = false;
  /** The state that the board glides from, when it began, and for how long. */
  glide = { from: 0, at: 0, ms: 1 };
  readonly #output: string[];
  #due = 0;

  constructor(family: Family, result: BoardResult) {
    const { states = [], position } = replayed(family, result.board, result.acts, true);
    this.result = result;
    this.states = states;
    this.illegal = !!position.illegal;
    this.moments = momentsOf(result, states.length - 1);
    this.#output = [...result.output];
  }

  get last(): number {
    return this.moments.length - 1;
  }

  get ended(): boolean {
    return this.at === this.last && !this.playing;
  }

  get moment(): Moment {
    return this.moments[this.at];
  }

  get output(): string {
    return this.at === this.last
      ? this.result.output
      : this.#output.slice(0, this.moment.printed).join('');
  }

  play(): void {
    if (this.at === this.last) this.seek(0);
    this.playing = true;
    this.#due = 0;
  }

  seek(at: number): void {
    this.playing = false;
    this.#go(clamp(at, 0, this.last), performance.now(), PACES[1].move);
  }

  /** Moves on to where it should be at `now`. True if that changed anything. */
  tick(now: number, speed: number): boolean {
    if (!this.playing || now < this.#due) return false;
    const { move, whole } = PACES[speed];
    const moves = this.states.length - 1;
    const ms = Math.min(move, whole / (moves + (this.last - moves) * QUIET_SHARE));
    // After a pause or a hidden tab, it goes on from where it was.
    if (now - this.#due > 100) this.#due = now;
    if (this.at === this.last) this.playing = false;
    while (this.#due <= now && this.at < this.last) {
      const moved = this.#go(this.at + 1, now, ms);
      this.#due += moved ? ms : ms * QUIET_SHARE;
    }
    return true;
  }

  #go(at: number, now: number, ms: number): boolean {
    const [from, to] = [this.moment.state, this.moments[at].state];
    this.at = at;
    if (to !== from) this.glide = { from: to === from + 1 ? from : to, at: now, ms };
    return to !== from;
  }
}
