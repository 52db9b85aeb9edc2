import * as v from 'valibot';
import { Collection } from '../../storage/collection.js';
import { DOORS } from './routes.js';

export const THEMES = ['auto', 'light', 'dark'] as const;

export const settingsShape = v.object({
  /** A language's code, or `auto`. */
  lang: v.fallback(v.string(), 'auto'),
  theme: v.fallback(v.picklist(THEMES), 'auto'),
  muted: v.fallback(v.boolean(), false),
});

/** One row, `app`. */
export const settings = new Collection({
  kind: 'settings',
  owner: 'device',
  shape: settingsShape,
  merge: 'later',
  incidental: true,
});

/** Addresses of linked games that were played, for the home screen's Continue. See play/game/slots.ts. */
export const playedLinks = new Collection({
  kind: 'link',
  owner: 'player',
  shape: v.pipe(v.string(), v.startsWith('#/')),
  merge: 'later',
  incidental: true,
});

/** One row, `home`: the door of the home screen that the player opened last. */
export const lastDoors = new Collection({
  kind: 'door',
  owner: 'player',
  shape: v.picklist(DOORS),
  merge: 'later',
  incidental: true,
});

/** By a lesson of First Python, whether it was last opened from the course's page, not by a teacher's link. */
export const lessonsAlone = new Collection({
  kind: 'lesson-alone',
  owner: 'player',
  shape: v.boolean(),
  merge: 'later',
  incidental: true,
});
