/** Checks a step by playing the pupil's program, in a Python of its own. */
import * as v from 'valibot';
import type { Phrase } from '../../core/text.js';
import { faultOf, faultShape, type Fault } from '../runtime/fault.js';
import type { Sources } from '../project/project-data.js';
import checks from './guide_checks.py?raw';
import player from './guide_player.py?raw';
import { scriptedPython, stocked } from './scripted.js';

const short = v.pipe(v.string(), v.maxLength(200));
const phraseShape = v.object({ key: short, params: v.record(short, v.union([short, v.number()])) });
const verdictShape = v.object({
  fault: v.optional(faultShape),
  miss: v.optional(v.object({ after: phraseShape, wanted: phraseShape })),
});

/** Empty if the step is done. A `miss` says what was played, and what should have come of it. */
export interface Verdict {
  fault?: Fault;
  miss?: { after: Phrase; wanted: Phrase };
}

export class Checker {
  readonly #python = scriptedPython({ 'guide_checks.py': checks, 'guide_player.py': player });

  /** Throws if Python cannot start, or a file cannot be used. */
  async check(guide: string, step: number, sources: Sources): Promise<Verdict> {
    await stocked(this.#python, sources);
    try {
      const order = { guide, step, game: { program: sources.program, main: sources.main } };
      return v.parse(verdictShape, await this.#python.call('guide_checks.check', order));
    } catch (error) {
      return { fault: faultOf(error) };
    } finally {
      this.#python.stop();
    }
  }

  close(): void {
    this.#python.close();
  }
}
