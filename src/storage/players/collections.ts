import * as v from 'valibot';
import { Collection } from '../collection.js';

const playerShape = v.object({
  name: v.string(),
  avatar: v.pipe(v.number(), v.integer(), v.minValue(0)),
  /** The same on every device that the player's progress is carried to. */
  person: v.pipe(v.string(), v.regex(/^\w+$/)),
  joined: v.number(),
});
export type Player = v.InferOutput<typeof playerShape>;

/** By their id on this device. With no rows, there is one player who has not given a name. */
export const players = new Collection({
  kind: 'player',
  owner: 'device',
  shape: playerShape,
  merge: 'later',
});
