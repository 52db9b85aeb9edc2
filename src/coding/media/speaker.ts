import { clamp } from '../../core/grid.js';
import { ProgramClock } from '../run/clock.js';
import type { Voice } from '../run/news.js';
import type { Sampled } from '../run/orders.js';
import { OWN_SOUNDS, SAMPLE_RATE, samplesOf } from './sounds.js';

const TONE_GAIN = 0.2;
/** When a program ends, a sound with no more than this to go rings out. */
const RING_OUT_SECONDS = 4;
/** As audio.py allows. */
const MOST_SAMPLED_BYTES = 32 * 2 ** 20;

function bufferOf(samples: Float32Array<ArrayBuffer>, sampleRate: number): AudioBuffer {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  return buffer;
}

interface Playing {
  voice: Voice;
  /** By the speaker's clock. */
  began: number;
  nodes?: { source: AudioScheduledSourceNode; level: GainNode };
}

/** Plays what a program says is sounding. Its time goes on while it is silent, unless it is held. */
export class Speaker {
  readonly #sounds: Map<string, AudioBuffer>;
  readonly #playing = new Map<number, Playing>();
  readonly #clock = new ProgramClock();
  #audio?: AudioContext;
  #sampledBytes = 0;

  /** `sounds` are the project's, by path. */
  constructor(sounds: ReadonlyMap<string, AudioBuffer> = new Map()) {
    this.#sounds = new Map([...sounds].map(([path, sound]) => [path.toLowerCase(), sound]));
  }

  /** Where to play; with nothing, all is silent. */
  connect(audio: AudioContext | undefined, held = false): void {
    this.#clock.standing = held;
    const wanted = held ? undefined : audio;
    if (wanted === this.#audio) return;
    this.#audio = wanted;
    for (const playing of this.#playing.values()) {
      this.#silence(playing);
      this.#sound(playing);
    }
  }

  add({ name, samples, rate }: Sampled): void {
    if ((this.#sampledBytes += samples.length) > MOST_SAMPLED_BYTES) return;
    const numbers = new Int16Array(samples.slice().buffer, 0, samples.length >> 1);
    this.#sounds.set(
      name,
      bufferOf(
        Float32Array.from(numbers, (n) => n / 0x8000),
        rate,
      ),
    );
  }

  /** These are all that sound now. */
  follow(voices: readonly Voice[]): void {
    this.#stopAll(({ voice }) => !voices.some(({ id }) => id === voice.id));
    for (const voice of voices) {
      const known = this.#playing.get(voice.id);
      const changed = JSON.stringify(known?.voice) !== JSON.stringify(voice);
      const playing = Object.assign(known ?? { began: this.#clock.seconds }, { voice });
      this.#playing.set(voice.id, playing);
      if (!known) this.#sound(playing);
      else if (changed) this.#shape(playing);
    }
  }

  /** For the end of a program. */
  stopLong(): void {
    this.#stopAll((playing) => this.#left(playing) > RING_OUT_SECONDS);
  }

  #left({ voice, began }: Playing): number {
    return (voice.seconds ?? Infinity) - (this.#clock.seconds - began);
  }

  #stopAll(isOver: (playing: Playing) => boolean): void {
    for (const playing of [...this.#playing.values()].filter(isOver)) {
      this.#silence(playing);
      this.#playing.delete(playing.voice.id);
    }
  }

  #silence(playing: Playing): void {
    playing.nodes?.source.stop();
    playing.nodes = undefined;
  }

  #buffer(clip: string): AudioBuffer | undefined {
    const notes = clip.startsWith(':') && OWN_SOUNDS.get(clip.slice(1));
    if (notes && !this.#sounds.has(clip))
      this.#sounds.set(clip, bufferOf(samplesOf(notes), SAMPLE_RATE));
    return this.#sounds.get(clip.toLowerCase());
  }

  #sound(playing: Playing): void {
    const [audio, { clip, start, speed, pan, seconds }] = [this.#audio, playing.voice];
    if (!audio || audio.state === 'closed' || this.#left(playing) <= 0) return;
    const buffer = this.#buffer(clip);
    let source: AudioScheduledSourceNode;
    if (buffer) {
      const loop = start + (seconds ?? Infinity) * speed > buffer.duration + 0.001;
      const sampled = new AudioBufferSourceNode(audio, { buffer, loop, playbackRate: speed });
      sampled.start(0, (start + (this.#clock.seconds - playing.began) * speed) % buffer.duration);
      source = sampled;
    } else if (clip.startsWith('~')) {
      const frequency = clamp(Number(clip.slice(1)) || 0, 0, 20_000);
      source = new OscillatorNode(audio, { frequency });
      source.start();
    } else return;
    const level = new GainNode(audio, { gain: 0 });
    const placed = pan ? level.connect(new StereoPannerNode(audio, { pan })) : level;
    source.connect(level);
    placed.connect(audio.destination);
    playing.nodes = { source, level };
    this.#shape(playing);
  }

  /** Sets its loudness from now to its end. A tone swells and fades, or it would click. */
  #shape(playing: Playing): void {
    const { nodes, voice } = playing;
    if (!nodes) return;
    const tone = voice.clip.startsWith('~');
    const rise = Math.max(voice.fadeIn, tone ? 0.01 : 0);
    const fall = Math.max(voice.fadeOut, tone ? 0.04 : 0);
    const [elapsed, left] = [this.#clock.seconds - playing.began, Math.max(0, this.#left(playing))];
    const loudness = (ahead: number): number =>
      voice.volume *
      (tone ? TONE_GAIN : 1) *
      Math.min(1, rise ? (elapsed + ahead) / rise : 1, fall ? (left - ahead) / fall : 1);
    const [{ gain }, now] = [nodes.level, nodes.level.context.currentTime];
    gain.cancelScheduledValues(now).setValueAtTime(loudness(0), now);
    for (const ahead of [rise - elapsed, left - fall, left]) {
      const comes = ahead > 0 && ahead <= left && ahead < Infinity;
      if (comes) gain.linearRampToValueAtTime(loudness(ahead), now + ahead);
    }
    if (left < Infinity) nodes.source.stop(now + left);
  }
}
