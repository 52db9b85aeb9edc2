import * as v from 'valibot';
import { unfinishedWork } from '../../storage/unfinished.js';

/** One row, `map`: the list of roads that was last in the editor, finished or not. */
export const drafts = unfinishedWork<string>({
  area: 'road-draft',
  owner: 'player',
  shape: v.string(),
});
