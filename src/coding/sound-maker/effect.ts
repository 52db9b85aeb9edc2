/** A sound effect worked out from a few sliders. It is coarse on purpose, so that it fits in a link. */
import * as v from 'valibot';
import { Random } from '../../core/random.js';
import { commentIn, wavOf } from '../media/wav.js';
import { effectShape, WAVES, type Effect } from '../project/drafts.js';

export const EFFECT_RATE = 11_025;
export const SLIDERS = ['pitch', 'slide', 'jump', 'wobble', 'length'] as const;
/** Few levels make a file that packs well. */
const LEVELS = 16;
const LOUDNESS = 0.25;
const WOBBLES_A_SECOND = 14;

export const PRESETS = {
  jump: { wave: 'square', pitch: 35, slide: 76, jump: 50, wobble: 0, length: 36 },
  coin: { wave: 'square', pitch: 70, slide: 50, jump: 71, wobble: 0, length: 42 },
  hit: { wave: 'noise', pitch: 55, slide: 18, jump: 50, wobble: 0, length: 26 },
  laser: { wave: 'saw', pitch: 82, slide: 8, jump: 50, wobble: 0, length: 36 },
  magic: { wave: 'round', pitch: 55, slide: 70, jump: 65, wobble: 55, length: 64 },
  boom: { wave: 'noise', pitch: 38, slide: 15, jump: 50, wobble: 15, length: 74 },
} satisfies Record<string, Effect>;

export function randomEffect(random: Random): Effect {
  const sometimes = (usual: number): number => (random.below(2) ? usual : random.between(0, 100));
  return {
    wave: random.pick(WAVES),
    pitch: random.between(25, 80),
    slide: random.between(15, 85),
    jump: sometimes(50),
    wobble: sometimes(0),
    length: random.between(20, 70),
  };
}

export function samplesOf({ wave, pitch, slide, jump, wobble, length }: Effect): Float32Array {
  const seconds = 0.08 * 19 ** (length / 100);
  const samples = new Float32Array(Math.round(seconds * EFFECT_RATE));
  const random = new Random('effect');
  let [turns, hiss] = [0, 0];
  return samples.map((_, n) => {
    const along = n / samples.length;
    const octaves =
      pitch / 20 +
      ((slide - 50) / 16) * along +
      (along > 0.25 ? (jump - 50) / 50 : 0) +
      (wobble / 250) * Math.sin((2 * Math.PI * WOBBLES_A_SECOND * n) / EFFECT_RATE);
    const step = Math.min(0.4, (80 * 2 ** octaves) / EFFECT_RATE);
    // Noise takes a new level eight times in each turn, so it has a pitch too.
    if (Math.floor(8 * (turns + step)) > Math.floor(8 * turns)) hiss = random.below(2) ? 1 : -1;
    const phase = (turns += step) % 1;
    const height = {
      square: phase < 0.5 ? 0.7 : -0.7,
      round: Math.sin(2 * Math.PI * phase),
      saw: 1 - 2 * phase,
      noise: hiss,
    }[wave];
    return (LOUDNESS * Math.round(height * (1 - along) * LEVELS)) / LEVELS;
  });
}

/** The file remembers its sliders. */
export const effectFile = (effect: Effect): Uint8Array<ArrayBuffer> =>
  wavOf(samplesOf(effect), EFFECT_RATE, 8, JSON.stringify(effect));

export function effectIn(file: Uint8Array<ArrayBuffer>): Effect | undefined {
  const effect = v.safeParse(v.pipe(v.string(), v.parseJson(), effectShape), commentIn(file));
  return effect.success ? effect.output : undefined;
}
