/** Checks a step by playing the pupil's program, in a Python of its own. */
import * as v from 'valibot';
import type { Phrase } from '../../core/text.js';
import { faultOf, faultShape, type Fault } from '../runtime/fault.js';
import type { Sources } from '../project/project-data.js';
import { scriptedPython, stocked } from './scripted.js';

const SOURCES = import.meta.glob<string>('./guide_checks/*.py', {
  query: '?raw',
  import: 'default',
  eager: true,
});
export const CHECK_FILES = Object.fromEntries(
  Object.entries(SOURCES).map(([path, source]) => [path.slice('./'.length), source]),
);

const short = v.pipe(v.string(), v.maxLength(200));
const phraseShape = v.object({ key: short, params: v.record(short, v.union([short, v.number()])) });
const verdictShape = v.object({
  fault: v.optional(faultShape),
  miss: v.optional(v.object({ tried: v.array(phraseShape), seen: phraseShape })),
  question: v.optional(phraseShape),
});

/** With neither `fault` nor `miss`, the step is done. A `miss` says what was tried, and what came of it. */
export interface Verdict {
  fault?: Fault;
  miss?: { tried: Phrase[]; seen: Phrase };
  /** About what the check could not judge. */
  question?: Phrase;
}

export class Checker {
  readonly #python = scriptedPython(CHECK_FILES);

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
