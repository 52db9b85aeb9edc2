import * as v from 'valibot';
import { unfinishedWork } from '../../storage/unfinished.js';

/** By size, the cells that were last typed into the grid, with `0` for a blank. */
export const typedPuzzles = unfinishedWork<string>({
  area: 'sudoku-typed',
  owner: 'player',
  shape: v.pipe(v.string(), v.regex(/^\d*$/)),
});
