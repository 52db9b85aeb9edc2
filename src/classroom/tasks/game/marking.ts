/** Judging an attempt at a game. The pupil's device and the teacher's do it alike. */
import { Engine } from '../../../core/engine/engine.js';
import { Match } from '../../../core/engine/match.js';
import { hidesAnswer } from '../../../core/engine/stars.js';
import { parseOptions, type OptionValues } from '../../../core/options.js';
import type { Rules } from '../../../core/rules.js';
import type { Attempt, CheckedAttempt } from '../shapes.js';
import type { Marking, Thinker } from '../task-kind.js';
import { ownSeed, type GameTask } from './model.js';

type AnyRules = Rules<unknown, OptionValues>;

/** A match with the time and the help that the pupil's device reported. */
class ReportedMatch extends Match<unknown, OptionValues> {
  readonly #task: GameTask;
  readonly #attempt: Attempt;

  constructor(rules: AnyRules, task: GameTask, puzzle: string, attempt: Attempt) {
    super(rules, puzzle, parseOptions(rules.options, task.options));
    const { hints, undos = 0, unaided = 1, number = 1 } = attempt;
    const fresh = task.own && hidesAnswer(rules, this.options);
    Object.assign(this, { hints, undos, unaided, seen: !!rules.spoils && number > 1 && !fresh });
    this.#task = task;
    this.#attempt = attempt;
  }

  override get time(): number {
    return this.#attempt.time;
  }

  get checked(): CheckedAttempt {
    const { status, moves: count, par, score, stars } = this.outcome();
    const [solved, passed] = [status === 'won', this.#passes];
    const cost = this.measure === 'time' ? this.time : count;
    const honest = !this.rules.spoils || this.#task.own || (this.#attempt.number ?? 1) === 1;
    const points = this.measure === 'score' ? (score ?? 0) : 0;
    const merits = [passed, points, solved, solved && honest, solved ? -cost : 0, -this.hints].map(
      Number,
    );
    const puzzle = this.#task.own ? this.puzzle : undefined;
    return { ...this.#attempt, solved, passed, count, par, score, stars, puzzle, merits };
  }

  get #passes(): boolean {
    const { pass } = this.#task;
    const { status, moves, par, score, stars } = this.outcome();
    if (pass?.by === 'score') return (score ?? 0) >= pass.n;
    if (pass?.by === 'stars') return stars >= pass.n;
    if (pass?.by !== 'par' || status !== 'won') return status === 'won';
    // Few moves show nothing where the pupil could have known the answer.
    const spoiled = hidesAnswer(this.rules, this.options) && (this.seen || this.undos > 0);
    return !spoiled && moves <= (par ?? moves) + pass.n;
  }
}

/** On the pupil's device, where the moves are known to be real. `par` is what it had found. */
export function rated(
  rules: AnyRules,
  task: GameTask,
  attempt: Attempt & Pick<CheckedAttempt, 'puzzle' | 'par'>,
): CheckedAttempt {
  const match = new ReportedMatch(rules, task, attempt.puzzle ?? task.puzzle, attempt);
  for (const move of attempt.moves) match.log.push(move);
  if (attempt.par) {
    match.par = { moves: [], cost: attempt.par, proven: false };
    match.parSettled = true;
  }
  return match.checked;
}

/** One puzzle's par is found once, and a class plays the same openings again and again. */
function remembering(think: Thinker, signal: AbortSignal): Thinker {
  const answers = new Map<string, Promise<unknown>>();
  return (name, args) => {
    const key = `${name}|${args[1]}`;
    if (!answers.has(key)) answers.set(key, think(name, args, signal));
    return answers.get(key) as never;
  };
}

export const markGame: Marking<GameTask> = {
  /** Replays the moves with the engine that the pupils played on. */
  check: (task, tools) => {
    const { signal } = tools;
    let shared: Thinker | undefined;
    return async (attempt, { lesson, name }) => {
      const { rules, think: afresh } = await tools.game(task.tag);
      const think = task.own ? afresh : (shared ??= remembering(afresh, signal));
      const options = parseOptions(rules.options, task.options);
      const seed = ownSeed(lesson, name, attempt);
      const puzzle = task.own ? await think('deal', [options, seed], signal) : task.puzzle;
      if (puzzle === undefined) return undefined;
      const match = new ReportedMatch(rules, task, puzzle, attempt);
      const { unaided } = match;
      const failures: unknown[] = [];
      // The tools' signal cancels the thinking, so the engine needs none of its own.
      const engine = new Engine(match, think, new AbortController().signal, {
        failed: (error) => failures.push(error),
      });
      let real = true;
      for (const move of attempt.moves) {
        real &&= match.computerToMove ? (await engine.reply()) === move : engine.move(move);
      }
      real &&= !attempt.solved || match.status === 'won';
      // Only now, since a pupil whose device had not found par yet could play past a move limit.
      if (real) await engine.findPar();
      if (failures.length) throw failures[0];
      return real ? Object.assign(match, { unaided }).checked : undefined;
    };
  },
  rate: async (task, attempt, tools) => rated((await tools.game(task.tag)).rules, task, attempt),
};
