/**
 * A drawing's first frame says, in a PNG text chunk, how it was drawn and how many frames follow.
 * So it can be edited again wherever the file goes.
 */
import * as v from 'valibot';
import { KINDS, STYLES } from '../project/drafts.js';
import { LARGEST_SIDE } from './assets.js';
import { chunksOf, textOf, type Chunk } from './chunks.js';

type Bytes = Uint8Array<ArrayBuffer>;

export const NOTE_KEYWORD = 'Recess\0';

const whole = (least: number, most = LARGEST_SIDE): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

const noteShape = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    kind: v.picklist(KINDS),
    style: v.picklist(STYLES),
    trims: v.boolean(),
    frames: whole(1, 99),
    grid: v.tuple([whole(1), whole(1)]),
    box: v.tuple([whole(0), whole(0), whole(1), whole(1)]),
  }),
);

export const isNote = ({ type, data }: Chunk): boolean =>
  type === 'tEXt' && textOf(data, 0, NOTE_KEYWORD.length) === NOTE_KEYWORD;

export function noteIn(file: Bytes): v.InferOutput<typeof noteShape> | undefined {
  const chunk = chunksOf(file).find(isNote);
  const note = v.safeParse(noteShape, chunk && textOf(chunk.data, NOTE_KEYWORD.length));
  return note.success ? note.output : undefined;
}

/** `hero.png`, then `hero_2.png` and so on. `n` counts from 0. */
export const framePath = (first: string, n: number): string =>
  n ? first.replace(/\.\w+$/, (ending) => `_${n + 1}${ending}`) : first;
