import * as v from 'valibot';
import { unfinishedWork } from '../../storage/unfinished.js';

/** A list of roads, with what was chosen about its lines and columns if anything was. */
const DRAFT = v.union([v.string(), v.object({ text: v.string(), choices: v.string() })]);
export type Draft = v.InferOutput<typeof DRAFT>;

/**
 * `map` is what was last in the editor, finished or not. `replaced` is what the last file took the
 * place of.
 */
export const drafts = unfinishedWork<Draft>({ area: 'road-draft', owner: 'player', shape: DRAFT });
