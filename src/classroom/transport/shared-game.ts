/** A puzzle or a replay, as a link carries it. */
import * as v from 'valibot';
import { position } from '../tasks/shapes.js';
import { unpack } from './codec.js';

const sharedGameShape = v.object({ ...position, moves: v.optional(v.array(v.string())) });
export type SharedGame = v.InferOutput<typeof sharedGameShape>;

export const readGame = (text: string): Promise<SharedGame> =>
  unpack('G', text, v.parser(sharedGameShape));
