/** The shape of a worker's news. A program can forge what Python says, so all of it is checked. */
import * as v from 'valibot';
import { faultShape } from '../runtime/fault.js';
import { LIMITS } from '../runtime/limits.js';
import { listOf, number, reportShape, side, upTo } from './report.js';

const count = v.pipe(number, v.integer(), v.minValue(0));
const fault = v.nullable(faultShape);

const noteShape = v.object({
  kind: v.picklist(['misspelt', 'uncalled', 'answerIsText', 'longLoop', 'slow', 'skipped']),
  file: upTo(200),
  line: count,
  params: v.object({ name: v.optional(upTo(80), ''), meant: v.optional(upTo(80), '') }),
});
/** Something to know about a line, which is no error. */
export type LineNote = v.InferOutput<typeof noteShape>;

const questionShape = v.object({
  id: count,
  /** A `stream` can be ended, and a `dialog` cancelled. */
  kind: v.picklist(['line', 'secret', 'stream', 'dialog']),
  suggestion: upTo(1000),
});
export type Question = v.InferOutput<typeof questionShape>;

const momentShape = v.object({
  ...v.entriesFromList(['at', 'first', 'last', 'line'], count),
  file: upTo(200),
  variables: v.pipe(v.record(upTo(100), upTo(300)), v.maxEntries(30)),
  /** Lines ran before it that were not recorded. */
  afterGap: v.boolean(),
});
/** How things stood before a line ran, and its place in the record. */
export type Moment = v.InferOutput<typeof momentShape>;

const topic = <T>(
  shape: v.GenericSchema<unknown, T>,
): v.OptionalSchema<v.GenericSchema<string, T>, undefined> =>
  v.optional(v.pipe(v.string(), v.parseJson(), shape));

const factsShape = v.object({
  reading: topic(v.object({ game: v.boolean(), notes: listOf(noteShape, 3) })),
  window: topic(
    v.object({
      title: upTo(100),
      keys: listOf(v.pipe(v.string(), v.regex(/^\w{1,20}$/)), 60),
      buttons: listOf(count, 3),
    }),
  ),
  report: topic(reportShape),
  outcome: topic(
    v.object({
      said: v.nullable(upTo(4000)),
      score: v.nullable(number),
      status: v.picklist(['playing', 'won', 'lost', 'draw']),
    }),
  ),
  question: topic(v.nullable(questionShape)),
  busy: topic(v.nullable(noteShape)),
  skipped: topic(noteShape),
  moment: topic(momentShape),
  cannotPause: topic(v.boolean()),
  end: topic(v.object({ fault })),
  /** The prompt is free. With `more`, its statement goes on in the next line. */
  prompt: topic(v.object({ more: v.boolean(), fault })),
});
export type Facts = v.InferOutput<typeof factsShape>;

const writtenShape = v.object({ bytes: v.instance(Uint8Array), appended: v.boolean() });

export const newsShape = v.object({
  output: upTo(LIMITS.console),
  facts: factsShape,
  paused: v.boolean(),
  waited: v.boolean(),
  files: v.optional(v.record(v.string(), v.nullable(writtenShape))),
  frame: v.optional(v.object({ bitmap: v.instance(ImageBitmap), size: v.tuple([side, side]) })),
  past: v.optional(v.nullable(upTo(2 * LIMITS.console))),
  spent: v.optional(v.boolean()),
});
export type CheckedNews = v.InferOutput<typeof newsShape>;
