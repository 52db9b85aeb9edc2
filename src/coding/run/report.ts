/** What Python tells of each frame of a Pygame Zero game. A program can forge it, so every part has a shape and a size. */
import * as v from 'valibot';

export const number = v.pipe(v.number(), v.finite());
const pair = v.tuple([number, number]);
const colour = v.pipe(v.string(), v.regex(/^#[\da-f]{6}([\da-f]{2})?$/));
export const side = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(4096));
// Python counts a character outside the basic plane once, and JavaScript twice.
export const upTo = (length: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.maxLength(2 * length));
export const listOf = <T>(
  item: v.GenericSchema<unknown, T>,
  most: number,
): v.GenericSchema<unknown, T[]> =>
  v.pipe(
    v.custom<unknown[]>((list) => Array.isArray(list) && list.length <= most),
    v.array(item),
  );

const styleShape = v.object({
  x: number,
  y: number,
  anchor: pair,
  align: number,
  fontname: v.optional(upTo(200)),
  fontsize: v.optional(number, 24),
  lineheight: v.optional(number, 1),
  width: v.optional(number),
  widthem: v.optional(number),
  /** Only a text box has a height. */
  height: v.optional(number),
  color: v.optional(colour, '#ffffff'),
  gcolor: v.optional(colour),
  background: v.optional(colour),
  owidth: v.optional(number, 0),
  ocolor: v.optional(colour, '#000000'),
  shadow: v.optional(pair),
  scolor: v.optional(colour, '#000000'),
  alpha: v.optional(number, 1),
  angle: v.optional(number, 0),
  bold: v.optional(v.boolean()),
  italic: v.optional(v.boolean()),
});
export type TextStyle = v.InferOutput<typeof styleShape>;

/** A shape's last number is the width of its outline; 0 fills it. */
const DRAWINGS = {
  fill: v.tuple([v.literal('fill'), colour, colour]),
  image: v.tuple([v.literal('image'), upTo(200), number, number, number, number]),
  line: v.tuple([v.literal('line'), number, number, number, number, colour, number]),
  circle: v.tuple([v.literal('circle'), number, number, number, colour, number]),
  rect: v.tuple([v.literal('rect'), number, number, number, number, colour, number]),
  polygon: v.tuple([v.literal('polygon'), listOf(pair, 2000), colour, number]),
  text: v.tuple([v.literal('text'), upTo(4000), styleShape]),
};
export type Drawing = v.InferOutput<(typeof DRAWINGS)[keyof typeof DRAWINGS]>;

const drawingShape = v.lazy((drawing) => {
  const kind = String(Object(drawing)[0]);
  return Object.hasOwn(DRAWINGS, kind) ? DRAWINGS[kind as keyof typeof DRAWINGS] : v.never();
});

/** A sound's name, or a tone's pitch. */
const source = v.union([upTo(200), number]);
/** To play: the source, its seconds (below 0 is for ever) and its volume. */
const soundShape = v.union([
  v.tuple([v.literal('play'), source, number, number]),
  v.tuple([v.literal('stop'), source]),
]);
export type SoundCommand = v.InferOutput<typeof soundShape>;

export const reportShape = v.object({
  size: v.tuple([side, side]),
  title: upTo(100),
  drawings: listOf<Drawing>(drawingShape, 20_000),
  sounds: listOf(soundShape, 32),
  /** Something happens as time passes, with no input. */
  awake: v.boolean(),
  storage: upTo(100_000),
});
export type Report = v.InferOutput<typeof reportShape>;
