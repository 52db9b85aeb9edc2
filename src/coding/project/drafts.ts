/** Drawings and sounds that have been begun and not yet saved as files. */
import * as v from 'valibot';

export const KINDS = ['character', 'thing', 'background', 'picture'] as const;
export const STYLES = ['pixels', 'brush'] as const;
export const WAVES = ['square', 'round', 'saw', 'noise'] as const;

const size = v.tuple([v.number(), v.number()]);
const notch = v.pipe(v.number(), v.minValue(0), v.maxValue(100));

const drawingShape = v.object({
  kind: v.picklist(KINDS),
  style: v.picklist(STYLES),
  trims: v.boolean(),
  size,
  grid: size,
  /** Each frame's pixels, deflated, in Base64. */
  frames: v.pipe(v.array(v.string()), v.minLength(1)),
});
export type PackedDrawing = v.InferOutput<typeof drawingShape>;

/** Where the sliders stand. `slide` and `jump` do nothing at 50. */
export const effectShape = v.object({
  wave: v.picklist(WAVES),
  pitch: notch,
  slide: notch,
  jump: notch,
  wobble: notch,
  length: notch,
});
export type Effect = v.InferOutput<typeof effectShape>;

/** A WAV file in Base64, and the hundredths of it between which it is kept. */
const takeShape = v.object({ wav: v.string(), from: notch, to: notch });
export type Take = v.InferOutput<typeof takeShape>;

export const draftShape = v.object({
  name: v.string(),
  /** The path of the file that it changes. */
  origin: v.optional(v.string()),
  drawing: v.optional(drawingShape),
  effect: v.optional(effectShape),
  take: v.optional(takeShape),
});
export type Draft = v.InferOutput<typeof draftShape>;
