import * as v from 'valibot';
import { Collection } from '../../storage/collection.js';
import { unfinishedWork } from '../../storage/unfinished.js';
import { commentShape, mergeComments } from './comments.js';
import { decisionsShape } from './decisions.js';
import { paperShape } from './paper.js';

/** A code's row is its lesson's id, `|`, and its key. */
export const handIns = new Collection({
  kind: 'hand-in',
  owner: 'device',
  shape: v.object({ code: v.string(), received: v.number() }),
  merge: 'never',
});

/** By a code's row. */
export const papers = new Collection({
  kind: 'paper',
  owner: 'device',
  shape: paperShape,
  merge: 'never',
  incidental: true,
  derived: true,
});

/** By a code's row: the teacher deleted it, so a file that still has it does not make it count again. */
export const droppedCodes = new Collection({
  kind: 'hand-in-dropped',
  owner: 'device',
  shape: v.boolean(),
  merge: 'later',
});

/** By a lesson's id. */
export const decisions = new Collection({
  kind: 'marks',
  owner: 'device',
  shape: decisionsShape,
  merge: 'parts',
});

/** By a lesson's id, `|`, and a `givenKey`. One that is cleared stays as a blank, so that the news travels. */
export const comments = new Collection({
  kind: 'comment',
  owner: 'device',
  shape: commentShape,
  merge: 'parts',
  mergeParts: mergeComments,
});

/** By a lesson's id, what was pasted but not yet checked. */
export const pastedCodes = unfinishedWork({
  area: 'pasted-codes',
  owner: 'device',
  shape: v.string(),
});

/** Format 2's codes and marks, by a lesson's fingerprint. They stay until that lesson is known. */
export const codesByVersion = new Collection({
  kind: 'handins',
  owner: 'device',
  shape: v.record(v.string(), v.string()),
  merge: (later, earlier) => ({ ...earlier, ...later }),
});

export const marksByVersion = new Collection({
  kind: 'given-marks',
  owner: 'device',
  shape: v.record(v.string(), v.boolean()),
  merge: (later, earlier) => ({ ...earlier, ...later }),
});
