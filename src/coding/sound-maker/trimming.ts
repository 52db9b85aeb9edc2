/** Cutting a recording down to the sound that was meant. */

/** Below this, a microphone has heard nothing but its own hiss. */
export const SILENCE = 0.004;
/** Quieter than this share of the loudest moment counts as the pause before and after. */
const PAUSE = 0.08;
const USUAL_PEAK = 0.6;
const MOST_GAIN = 12;
/** A cut would click, so this many samples at each end fade. */
const FADE = 100;

export const peakOf = (samples: Float32Array): number =>
  samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);

export function levelled(samples: Float32Array): Float32Array {
  const gain = Math.min(MOST_GAIN, USUAL_PEAK / peakOf(samples));
  return samples.map((sample) => sample * gain);
}

/** In hundredths of its length, with a little to spare. */
export function soundingPart(samples: Float32Array): { from: number; to: number } {
  const least = PAUSE * peakOf(samples);
  const sounds = (sample: number): boolean => Math.abs(sample) > least;
  const share = (at: number): number => (100 * at) / samples.length;
  return {
    from: Math.max(0, Math.floor(share(samples.findIndex(sounds))) - 1),
    to: Math.min(100, Math.ceil(share(samples.findLastIndex(sounds))) + 2),
  };
}

export function trimmed(samples: Float32Array, from: number, to: number): Float32Array {
  const part = samples.subarray((from * samples.length) / 100, (to * samples.length) / 100);
  return part.map((sample, n) => sample * Math.min(1, n / FADE, (part.length - 1 - n) / FADE));
}
