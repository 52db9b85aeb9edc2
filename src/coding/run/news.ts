/** The shape of a worker's news. A program can forge what Python says, so all of it is checked. */
import * as v from 'valibot';
import { faultShape, SLIPS } from '../runtime/fault.js';
import { LIMITS } from '../runtime/limits.js';

const number = v.pipe(v.number(), v.finite());
const between = (low: number, high: number): v.GenericSchema<number> =>
  v.pipe(number, v.minValue(low), v.maxValue(high));
const side = v.pipe(between(1, 4096), v.integer());
// Python counts a character outside the basic plane once, and JavaScript twice.
const upTo = (length: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.maxLength(2 * length));
const listOf = <T>(
  item: v.GenericSchema<unknown, T>,
  most: number,
): v.GenericSchema<unknown, T[]> =>
  v.pipe(
    v.custom<unknown[]>((list) => Array.isArray(list) && list.length <= most),
    v.array(item),
  );
const count = v.pipe(number, v.integer(), v.minValue(0));
const fault = v.nullable(faultShape);

const noteShape = v.object({
  kind: v.picklist([
    'misspelt',
    ...SLIPS,
    'answerIsText',
    'actorSize',
    'actorLook',
    'keyName',
    'notKey',
    'neverShown',
    'notListening',
    'calledNow',
    'setsFunction',
    'buried',
    'longLoop',
    'slow',
    'skipped',
    'standIn',
    'unheard',
    'unkept',
    'ignored',
    'capitals',
  ]),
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

const seconds = between(0, Number.MAX_VALUE);
const voiceShape = v.object({
  id: count,
  /** A file's path, `:coin` for one of ours, or `~440` for a tone. */
  clip: upTo(300),
  /** How far into the clip it starts. */
  start: seconds,
  /** How long it lasts, going round if need be. Null is for ever. */
  seconds: v.nullable(seconds),
  volume: between(0, 1),
  speed: between(0.01, 100),
  pan: between(-1, 1),
  fadeIn: seconds,
  fadeOut: seconds,
});
/** One playing of a sound. */
export type Voice = v.InferOutput<typeof voiceShape>;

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
  pointer: topic(
    v.picklist(['none', 'default', 'text', 'wait', 'crosshair', 'move', 'not-allowed', 'pointer']),
  ),
  /** A small PNG file, in Base64. */
  icon: topic(v.pipe(upTo(5000), v.base64())),
  voices: topic(listOf(voiceShape, 64)),
  /** Pygame Zero's, as JSON. */
  storage: topic(upTo(100_000)),
  /** Nothing happens in its window until there is input. */
  resting: topic(v.boolean()),
  outcome: topic(
    v.object({
      said: v.nullable(upTo(4000)),
      score: v.nullable(number),
      status: v.picklist(['playing', 'won', 'lost', 'draw']),
    }),
  ),
  question: topic(v.nullable(questionShape)),
  busy: topic(v.nullable(noteShape)),
  noted: topic(listOf(noteShape, 3)),
  moment: topic(momentShape),
  cannotPause: topic(v.boolean()),
  end: topic(v.object({ fault })),
  /** The prompt is free. With `more`, its statement goes on in the next line. */
  prompt: topic(v.object({ more: v.boolean(), fault })),
});
export type Facts = v.InferOutput<typeof factsShape>;

const writtenShape = v.object({ bytes: v.instance(Uint8Array), appended: v.boolean() });

const sampledShape = v.object({
  name: upTo(100),
  samples: v.pipe(v.instance(Uint8Array), v.minLength(2)),
  rate: between(3000, 192_000),
});

export const newsShape = v.object({
  output: upTo(LIMITS.console),
  facts: factsShape,
  paused: v.boolean(),
  waited: v.boolean(),
  files: v.optional(v.record(v.string(), v.nullable(writtenShape))),
  frame: v.optional(v.object({ bitmap: v.instance(ImageBitmap), size: v.tuple([side, side]) })),
  sounds: v.optional(v.array(sampledShape)),
  past: v.optional(v.nullable(upTo(2 * LIMITS.console))),
  spent: v.optional(v.boolean()),
});
export type CheckedNews = v.InferOutput<typeof newsShape>;
