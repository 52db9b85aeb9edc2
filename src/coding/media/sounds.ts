/** Our own sounds, as notes. They are worked out as samples, so that a zip can hold them too. */
import { Random } from '../../core/random.js';

export const SAMPLE_RATE = 22_050;

type Wave = 'sine' | 'soft' | 'buzz' | 'noise';
type Note = readonly [wave: Wave, hz: number, to: number, seconds: number, start?: number];

/** Notes one after another, as semitones from the C above middle C. */
function tune(semitones: number[], gap: number, wave: Wave = 'soft'): Note[] {
  return semitones.map((semitone, n) => {
    const hz = 523.25 * 2 ** (semitone / 12);
    return [wave, hz, hz, gap * (n === semitones.length - 1 ? 4 : 2), n * gap];
  });
}

const NOTES: Record<string, Note[]> = {
  beep: [['soft', 880, 880, 0.15]],
  boing: [
    ['soft', 140, 520, 0.12],
    ['soft', 480, 220, 0.3, 0.1],
  ],
  bounce: [['sine', 330, 180, 0.12]],
  click: [
    ['sine', 900, 600, 0.04],
    ['noise', 5000, 3000, 0.02],
  ],
  coin: tune([11, 16], 0.07, 'buzz'),
  crunch: [0, 0.09, 0.17].map((start) => ['noise', 2600, 700, 0.09, start]),
  ding: [
    ['sine', 1319, 1319, 0.7],
    ['sine', 2637, 2637, 0.25],
  ],
  drum: [
    ['sine', 170, 45, 0.3],
    ['noise', 1200, 300, 0.06],
  ],
  eep: [
    ['soft', 700, 1700, 0.14],
    ['soft', 1700, 1250, 0.14, 0.11],
  ],
  explosion: [
    ['noise', 1500, 90, 0.9],
    ['sine', 110, 30, 0.5],
  ],
  hit: [
    ['noise', 2200, 400, 0.14],
    ['buzz', 200, 80, 0.14],
  ],
  jump: [['buzz', 260, 760, 0.22]],
  laser: [['buzz', 1600, 220, 0.24]],
  lose: tune([-5, -6, -7, -12], 0.2),
  pop: [
    ['sine', 700, 160, 0.08],
    ['noise', 4500, 2000, 0.03],
  ],
  powerup: tune([0, 4, 7, 12, 16, 19], 0.05, 'buzz'),
  splash: [
    ['noise', 6000, 900, 0.5],
    ['sine', 300, 900, 0.1],
  ],
  step: [['soft', 210, 150, 0.07]],
  win: tune([0, 4, 7, 12, 7, 12], 0.11),
  wrong: [
    ['buzz', 160, 140, 0.16],
    ['buzz', 130, 110, 0.28, 0.16],
  ],
};

/** Eighth notes over a bass that changes with each bar. A dot is a rest. */
function song(melody: string, bass: number[], beat: number, wave: Wave): Note[] {
  const hz = (semitone: number): number => 261.63 * 2 ** (semitone / 12);
  const sung = melody.split(/\s+/).flatMap((word, n): Note[] => {
    return word === '.' ? [] : [[wave, hz(Number(word)), hz(Number(word)), beat * 1.8, n * beat]];
  });
  const below = bass.flatMap((root, bar) =>
    [0, 7, 0, 7].map((above, n): Note => {
      const pitch = hz(root + above - 12);
      return ['sine', pitch, pitch, 2 * beat, (8 * bar + 2 * n) * beat];
    }),
  );
  return [...sung, ...below];
}

/** A bar of eighth notes, again and again: `o` is a drum, `x` a snare and `-` a cymbal. */
function drums(bar: string, bars: number, beat: number): Note[] {
  return [...bar.repeat(bars)].flatMap((hit, n): Note[] => {
    if (hit === 'o') return [['sine', 150, 45, 0.9 * beat, n * beat]];
    if (hit === 'x') return [['noise', 2400, 900, 0.6 * beat, n * beat]];
    return hit === '-' ? [['noise', 3000, 3000, 0.12 * beat, n * beat]] : [];
  });
}

/** Music, which can go round and round. */
const SONGS: Record<string, Note[]> = {
  happy: song(
    `7 . 12 11 12 . 7 .  9 . 12 . 16 14 12 .  5 . 9 12 14 . 12 9  11 . 7 . 14 . . .
     7 . 12 11 12 . 16 .  17 . 16 . 12 9 12 .  14 . 11 7 9 11 14 .  12 . 7 . 12 . . .`,
    [0, -3, -7, -5, 0, -7, -5, 0],
    0.2,
    'soft',
  ),
  calm: song(
    `16 . . 12 . . 7 .  9 . . 12 . . . .  14 . . 9 . . 5 .  7 . . 11 . . . .`,
    [0, -3, -7, -5],
    0.42,
    'sine',
  ),
  chase: song(
    `9 9 12 9 16 . 14 12  9 9 12 9 17 . 16 12  7 7 11 7 14 . 12 11  8 11 16 11 8 4 8 .`,
    [-3, -7, -5, -8],
    0.16,
    'buzz',
  ),
  adventure: [
    ...song(
      `2 . 9 . 9 7 9 .  12 . 7 . 7 5 7 .  10 . 5 . 5 7 10 12  9 . . 4 9 . . .
       14 . 9 . 14 16 17 .  16 . 12 . 7 . 12 .  14 . 10 14 17 . 14 .  13 . 9 . 4 . 1 .`,
      [2, 0, -2, -3, 2, 0, -2, -3],
      0.19,
      'buzz',
    ),
    ...drums('o.x.oox.', 8, 0.19),
  ],
  dance: [
    ...song(
      `12 . 12 16 . 12 9 .  12 . 12 17 . 12 9 .  12 . 16 19 . 16 12 .  14 . 11 14 . 11 7 .
       21 . 19 16 . 19 16 .  17 . 16 12 . 9 12 .  16 . 19 16 . 14 12 .  11 . 14 . 7 11 14 .`,
      [-3, -7, 0, -5, -3, -7, 0, -5],
      0.17,
      'soft',
    ),
    ...drums('o-x-o-x-', 8, 0.17),
  ],
  spooky: song(
    `16 . 19 . 22 . 23 .  24 . . 23 19 . . .  21 . 24 . 16 . 15 .  18 . . 15 11 . . .`,
    [-8, -12, -3, -1],
    0.34,
    'sine',
  ),
};

/** Other names that worksheets use. */
const ALSO = {
  boom: 'explosion',
  shoot: 'laser',
  collect: 'coin',
  eat: 'crunch',
  gameover: 'lose',
};

export const SOUND_NAMES = Object.keys(NOTES);
export const SONG_NAMES = Object.keys(SONGS);
export const OWN_SOUNDS = new Map([
  ...Object.entries(SONGS),
  ...Object.entries(NOTES),
  ...Object.entries(ALSO).map(([name, same]) => [name, NOTES[same]] as const),
]);

export function secondsOf(notes: readonly Note[]): number {
  return Math.max(...notes.map(([, , , seconds, start = 0]) => start + seconds));
}

export function samplesOf(notes: readonly Note[]): Float32Array<ArrayBuffer> {
  const samples = new Float32Array(Math.ceil(secondsOf(notes) * SAMPLE_RATE));
  const random = new Random('noise');
  for (const [wave, hz, to, seconds, start = 0] of notes) {
    const [first, count] = [Math.floor(start * SAMPLE_RATE), Math.floor(seconds * SAMPLE_RATE)];
    let [angle, hiss] = [0, 0];
    for (let n = 0; n < count; n++) {
      const turn = (2 * Math.PI * hz * (to / hz) ** (n / count)) / SAMPLE_RATE;
      angle += turn;
      // Noise is smoothed more as its pitch falls.
      hiss += (random.between(-1000, 1000) / 1000 - hiss) * Math.min(1, turn);
      const overtone = { sine: 0, soft: 0.12, buzz: 0.33, noise: 0 }[wave] * Math.sin(3 * angle);
      const loudness = 0.22 * Math.min(1, n / 60) * (1 - n / count) ** 2;
      samples[first + n] += loudness * (wave === 'noise' ? 2 * hiss : Math.sin(angle) + overtone);
    }
  }
  return samples;
}
