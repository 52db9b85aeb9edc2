import * as v from 'valibot';
import { Collection } from '../../storage/collection.js';
import { byName } from '../../storage/declaration.js';
import { LIMITS } from '../lesson/limits.js';
import { classShape } from './school-class.js';
import { mergeWork, workShape } from './work.js';

export const classes = new Collection({
  kind: 'class',
  owner: 'device',
  shape: classShape,
  merge: 'parts',
  listing: byName('class', LIMITS.title),
});

/** By a lesson's id, the class whose results were looked at last. */
export const shownClasses = new Collection({
  kind: 'shown-class',
  owner: 'device',
  shape: v.string(),
  merge: 'later',
  incidental: true,
});

/** A pupil's work, under its lesson's id. Format 2's, and any second pupil's, have other names. */
export const pupilWork = new Collection({
  kind: 'work',
  owner: 'player',
  shape: workShape,
  merge: 'parts',
  mergeParts: mergeWork,
  listing: {
    what: 'work',
    nameOf: ({ lesson }) => lesson.title,
    copy: (work, title) => ({
      ...work,
      lesson: { ...work.lesson, title: title.slice(-LIMITS.title) },
    }),
  },
});

/** One row, `id`: what tells this player from a namesake, in every lesson. */
export const pupilIds = new Collection({
  kind: 'pupil',
  owner: 'player',
  shape: v.string(),
  merge: 'later',
  incidental: true,
});
