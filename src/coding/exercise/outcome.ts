/** What comes of a check. */
import * as v from 'valibot';
import { isProgram, isText } from '../project/files.js';
import type { Sources } from '../project/project-data.js';
import type { Fault } from '../runtime/fault.js';
import type { Stroke } from './check.js';
import type { Said } from './printed.js';

/** One run with nobody watching. */
export interface Trial {
  seed: string;
  /** From the call on, if there is one. */
  transcript: Said[];
  /** The call's, as Python writes it. */
  value?: string;
  /** Null if there is too much to compare. */
  drawing: Stroke[] | null;
  fault?: Fault;
  /** It asked for more answers than there were, at `line`. */
  starved?: boolean;
  /** It did so before it had defined what is called. */
  asksFirst?: boolean;
  line?: number;
}

/** Why a check fails. Its sentence is `miss.<why>` in checks.json. */
export const missShape = v.object({
  why: v.string(),
  /** What came instead, cut short. Programs that go wrong in the same way have the same. */
  got: v.optional(v.string()),
  wanted: v.optional(v.string()),
  line: v.optional(v.number()),
  runs: v.optional(v.number()),
});
export type Miss = v.InferOutput<typeof missShape>;

export interface Outcome {
  /** Nothing if the check passes. */
  miss?: Miss;
  trial?: Trial;
  model?: Stroke[];
}

/**
 * The pupil's programs, pictures and sounds with the starter's data files. What their own runs have
 * written to those must not decide a check.
 */
export function forChecking(starter: Sources, sources: Sources): Sources {
  const isData = ([path, content]: [string, string]): boolean =>
    !isProgram(path) && isText(path, content);
  const own = Object.entries(sources.files).filter((file) => !isData(file));
  const given = Object.entries(starter.files).filter(isData);
  return { ...sources, files: Object.fromEntries([...own, ...given]) };
}
