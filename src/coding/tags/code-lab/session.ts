import type { Frame } from '../../../shell/canvas/frame.js';
import type { Stage } from '../../../shell/canvas/stage.js';
import { FAMILIES } from '../../challenges/families.js';
import type { Family } from '../../challenges/family.js';
import type { Exercise } from '../../challenges/challenges.js';
import type { BoardResult, Verdict } from '../../checks/judge.js';
import { Playback } from './playback.js';
import { VIEWS } from './views/views.js';
import type { Scene, View } from './views/view.js';

interface Links extends Pick<Stage, 'keepTicking'> {
  refresh(): void;
  /** The replay has shown one more move. */
  moved(): void;
  /** The replay has come to its end, for the first time since the run. */
  revealed(verdict: Verdict): void;
}

/** An exercise's boards, and the last run on them. */
export class Session {
  readonly exercise: Exercise;
  readonly family: Family;
  /** The board on show. */
  board = 0;
  results: readonly BoardResult[] = [];
  verdict?: Verdict;
  playback?: Playback;
  /** The result is no longer kept back for the replay to tell. */
  revealed = false;
  /** The program has changed since the run, so the run's lines mean nothing now. */
  stale = false;
  speed = 1;
  /** In a duel, the players by side. */
  names?: readonly string[];
  readonly #starts: unknown[];
  readonly #view: View<unknown>;
  readonly #links: Links;

  constructor(exercise: Exercise, links: Links) {
    this.exercise = exercise;
    this.family = FAMILIES[exercise.family];
    this.#starts = exercise.boards.map((board) => this.family.start(board));
    this.#view = VIEWS[exercise.family]();
    this.#links = links;
  }

  get state(): unknown {
    const { playback } = this;
    return playback ? playback.states[playback.moment.state] : this.#starts[this.board];
  }

  /** Why the board on show was lost, once its replay has got there. */
  get loss(): BoardResult | undefined {
    const { playback } = this;
    return playback?.ended && playback.result.why ? playback.result : undefined;
  }

  get line(): number {
    if (this.stale || !this.playback) return 0;
    return this.loss ? this.loss.line : this.playback.ended ? 0 : this.playback.moment.line;
  }

  clear(): void {
    this.results = [];
    this.verdict = this.playback = undefined;
    this.revealed = this.stale = false;
  }

  /** Replays the board on which the run failed, or else the one on show. */
  begin(verdict: Verdict, paused: boolean): void {
    const { boards, status } = verdict;
    this.clear();
    this.verdict = verdict;
    this.results = boards;
    this.show(status === 'passed' ? this.board : boards.length - 1);
    const last = this.playback?.last ?? 0;
    if (paused && last > 1) this.seek(1);
    // Nobody wants to sit through an endless loop, or through an error before the first move.
    else if (status === 'limit' || !boards[this.board].acts.length) this.seek(last);
  }

  show(board: number): void {
    const result = this.results[board];
    this.board = board;
    this.playback = result && new Playback(this.family, result);
    this.play();
  }

  play(): void {
    this.playback?.play();
    this.#links.keepTicking(this.#tick);
    this.#links.refresh();
  }

  /** Pauses, or plays on. */
  toggle(): void {
    if (this.playback?.playing) this.seek(this.playback.at);
    else this.play();
  }

  seek(at: number): void {
    this.playback?.seek(at);
    this.#changed();
  }

  /** A failure stays on the board while it is being mended. */
  edited(): void {
    if (this.loss) this.stale = true;
    else this.clear();
  }

  paint(frame: Frame, say: Scene<unknown>['say']): void {
    const { playback, state, names } = this;
    const { from = 0, at = 0, ms = 1 } = playback?.glide ?? {};
    const reached = playback?.moment.state ?? 0;
    const states = playback?.states ?? [state];
    const refused = !!playback?.illegal && reached === states.length - 1;
    this.#view(frame, {
      state,
      previous: states[from],
      states,
      reached,
      at,
      ms,
      refused,
      names,
      say,
    });
  }

  readonly #tick = (now: number): boolean => {
    const { playback } = this;
    const before = playback?.moment.state;
    if (playback?.tick(now, this.speed)) {
      if (playback.moment.state !== before && playback.glide.ms > 100) this.#links.moved();
      this.#changed();
    }
    return !!this.playback?.playing;
  };

  #changed(): void {
    if (this.verdict && this.playback?.ended && !this.revealed) {
      this.revealed = true;
      this.#links.revealed(this.verdict);
    }
    this.#links.refresh();
  }
}
