import * as v from 'valibot';
import { Collection } from '../../../storage/collection.js';
import { blocksShape, type Block } from '../../blocks/logic/block.js';

/** Python text, or blocks. */
export type Program = string | Block[];

const MOST_EARLIER = 12;

const programsShape = v.object({
  editor: v.optional(v.picklist(['blocks', 'python'])),
  python: v.optional(v.string()),
  blocks: v.optional(blocksShape),
  /** Programs that something replaced, newest first. */
  earlier: v.array(v.union([v.string(), blocksShape])),
});
export type ProgramsRow = v.InferOutput<typeof programsShape>;

/** The row, with `programs` among its earlier ones unless it has them already. */
export function keeping(row: ProgramsRow, ...programs: (Program | undefined)[]): ProgramsRow {
  const seen = new Set([row.python, row.blocks].map((program) => JSON.stringify(program)));
  const isNew = (program: Program | undefined): program is Program => {
    const text = JSON.stringify(program);
    return !!program?.length && !seen.has(text) && !!seen.add(text);
  };
  return { ...row, earlier: [...programs, ...row.earlier].filter(isNew).slice(0, MOST_EARLIER) };
}

/** By slot and challenge, a pupil's programs. */
export const programRows = new Collection({
  kind: 'code-draft',
  owner: 'player',
  shape: programsShape,
  merge: (later, former) =>
    keeping(
      {
        ...later,
        python: later.python ?? former.python,
        blocks: later.blocks ?? former.blocks,
        earlier: [...later.earlier, ...former.earlier],
      },
      former.python,
      former.blocks,
    ),
});

const bookmarkShape = v.object({ challenge: v.string(), puzzle: v.string(), asked: v.string() });
export type Bookmark = v.InferOutput<typeof bookmarkShape>;

/** By slot, the challenge or free board that was open last, and what the page asked for then. */
export const bookmarks = new Collection({
  kind: 'code-bookmark',
  owner: 'player',
  shape: bookmarkShape,
  merge: 'later',
  incidental: true,
});

/** The row `code-lab` says whether the player has hidden the Python. */
export const hiddenPython = new Collection({
  kind: 'code-hidden',
  owner: 'player',
  shape: v.boolean(),
  merge: 'later',
  incidental: true,
});
