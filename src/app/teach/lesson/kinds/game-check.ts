/** Judging an attempt at a game. The pupil's device and the teacher's do it alike. */
import { Engine } from '../../../../core/engine/engine.js';
import { Match } from '../../../../core/engine/match.js';
import { hidesAnswer } from '../../../../core/engine/stars.js';
import type { GameJobs, Think } from '../../../../core/jobs.js';
import { parseOptions, type OptionValues } from '../../../../core/options.js';
import { loadDefinition, type AnyDefinition } from '../../../frame/catalogue.js';
import type { Attempt, TaskOf } from '../../codes/shapes.js';
import { gamePasses, ownSeed, type Mark } from '../marks.js';
import type { Check, Exam } from './kind.js';

type Thinker = Think<GameJobs<unknown, OptionValues>>;

/** A match with the time and the help that the pupil's device reported. */
export class ReportedMatch extends Match<unknown, OptionValues> {
  readonly #task: TaskOf<'game'>;
  readonly #attempt: Attempt;

  constructor({ rules }: AnyDefinition, task: TaskOf<'game'>, puzzle: string, attempt: Attempt) {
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

  get mark(): Mark {
    const { status, moves: count, par, score, stars } = this.outcome();
    const found = { solved: status === 'won', count, par, score, stars, puzzle: this.puzzle };
    const mark = { ...this.#attempt, ...found };
    const spoiled = hidesAnswer(this.rules, this.options) && (this.seen || this.undos > 0);
    return { ...mark, passed: gamePasses(this.#task, mark, spoiled) };
  }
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

/** Replays the moves with the engine that the pupils played on. */
export function gameChecker(task: TaskOf<'game'>, { lesson, index, pool }: Exam): Check {
  const loading = loadDefinition(task.tag);
  let shared: Thinker | undefined;
  return async (attempt, name) => {
    const game = await loading;
    const afresh = pool.thinkerFor(game);
    const think = task.own ? afresh : (shared ??= remembering(afresh, pool.signal));
    const options = parseOptions(game.rules.options, task.options);
    const seed = ownSeed(lesson, index, name, attempt.deal);
    const puzzle = task.own ? await think('deal', [options, seed], pool.signal) : task.puzzle;
    if (puzzle === undefined) return undefined;
    const match = new ReportedMatch(game, task, puzzle, attempt);
    const { unaided } = match;
    // Closing the pool cancels the thinking, so the engine needs no signal of its own.
    const engine = new Engine(match, think, new AbortController().signal);
    for (const move of attempt.moves) {
      const made = match.computerToMove ? (await engine.reply()) === move : engine.move(move);
      if (!made) return undefined;
    }
    if (attempt.solved && match.status !== 'won') return undefined;
    // Only now, since a pupil whose device had not found par yet could play past a move limit.
    await engine.findPar();
    return Object.assign(match, { unaided }).mark;
  };
}
