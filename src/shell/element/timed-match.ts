import { Match } from '../../core/engine/match.js';
import { optionsKey, parseOptions, type OptionValues } from '../../core/options.js';
import { hash } from '../../core/random.js';
import type { Rules } from '../../core/rules.js';
import { newId } from '../../storage/ids.js';
import { SAVE_VERSION, type Save } from '../../storage/schema.js';
import { Stopwatch } from '../time/stopwatch.js';
import type { GameEnd } from './events.js';

/** A timed game that is back within this long was only reloaded, and its clock ran on. */
const RELOAD_MS = 3000;

/** A match with what a device adds to it: a clock, an identity, and a form that can be stored. */
export class TimedMatch<S, O extends OptionValues> extends Match<S, O> {
  /** One try at the puzzle; a restart makes another. */
  attempt = newId();
  stopwatch = new Stopwatch();
  /** The puzzle was supplied, not dealt. */
  own = false;
  /** The player chose it, in place of the game that the page asked for. */
  chosen = false;

  /** Throws if the save does not replay. */
  static restore<S, O extends OptionValues>(rules: Rules<S, O>, save: Save): TimedMatch<S, O> {
    const match = new TimedMatch(rules, save.puzzle, parseOptions(rules.options, save.options));
    if (!save.moves.every((move) => match.log.push(move))) throw new Error('Illegal saved move');
    match.log.seek(save.cursor);
    const gap = save.playing && save.cursor && match.timed ? Date.now() - save.updated : 0;
    const away = rules.raceClock || gap < RELOAD_MS ? gap : 0;
    return Object.assign(match, {
      stopwatch: new Stopwatch(save.time + Math.max(0, away)),
      attempt: save.attempt,
      own: save.own,
      chosen: !!save.chosen,
      seen: !!save.seen,
      level: Number(save.level ?? 0),
      hints: save.hints,
      unaided: Number(save.unaided ?? save.cursor),
      // The device's clock was set back, so the time is unknown and must set no record.
      undos: save.undos + (rules.raceClock && away < 0 ? 1 : 0),
      concluded: match.status !== 'playing',
    });
  }

  override get time(): number {
    return this.stopwatch.elapsed;
  }

  /** Its record is a time. */
  get timed(): boolean {
    return this.measure === 'time';
  }

  /** Somebody would miss it: it is under way, or was typed in. */
  get worthKeeping(): boolean {
    return this.status === 'playing' && (this.own || this.log.moves.length > 0);
  }

  /** A level, and a supplied puzzle that need not fit the options, have records of their own. */
  get recordKey(): string {
    if (this.level) return `journey=${this.level}`;
    const { rules, options } = this;
    const own = this.own && `puzzle=${hash(this.puzzle).toString(36)}`;
    const parts = [optionsKey(rules.options, options), rules.recordKey?.(options), own];
    return parts.filter(Boolean).join('&');
  }

  override restart(): void {
    super.restart();
    this.attempt = newId();
    this.stopwatch = new Stopwatch();
  }

  override outcome(): GameEnd {
    return { ...super.outcome(), time: this.time };
  }

  /** `options` are the match's own, with the looks that are now in force. */
  toSave(tag: string, asked: string, options: O): Save {
    const { attempt, puzzle, own, chosen, seen, level, hints, undos, unaided } = this;
    const { moves, cursor } = this.log;
    return {
      ...{ tag, asked, attempt, puzzle, own, chosen, seen, level, options, hints, undos, unaided },
      version: SAVE_VERSION,
      moves,
      length: moves.length,
      cursor,
      playing: this.status === 'playing',
      time: this.time,
      updated: Date.now(),
    };
  }
}
