import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { afterPaint } from '../time/after-paint.js';

export interface Tone {
  hz: number;
  /** The pitch that it slides to. */
  to?: number;
  ms?: number;
  /** `noise` is a hiss filtered around the pitch. */
  wave?: OscillatorType | 'noise';
  gain?: number;
  delay?: number;
}

/** A pentatonic scale from middle C, so that any notes sound well together. */
export function scaleNote(step: number): number {
  return 261.63 * 2 ** (Math.floor(step / 5) + [0, 2, 4, 7, 9][((step % 5) + 5) % 5] / 12);
}

const tune = (steps: number[], gap: number): Tone[] =>
  steps.map((step, i) => ({ hz: scaleNote(step), ms: 260, wave: 'triangle', delay: i * gap }));

const EFFECTS = {
  tap: [{ hz: 520, to: 640, ms: 70 }],
  step: [{ hz: 220, to: 170, ms: 60, wave: 'triangle' }],
  pop: [
    { hz: 620, to: 160, ms: 80, gain: 0.25 },
    { hz: 2400, ms: 45, wave: 'noise', gain: 0.4 },
  ],
  back: [{ hz: 480, to: 320, ms: 110 }],
  bad: [{ hz: 170, to: 130, ms: 140, wave: 'triangle' }],
  coin: tune([9, 12], 70),
  hint: tune([7, 9], 90),
  won: tune([5, 7, 8, 10, 13], 100),
  lost: tune([3, 1, -1], 160),
  draw: tune([3, 3], 160),
} satisfies Record<string, Tone[]>;

export type Effect = keyof typeof EFFECTS;

/** Soft synthesized sound. It is silent until the first gesture, and gives its context back. */
export class Sound implements ReactiveController {
  readonly #host: ReactiveControllerHost & { muted: boolean; isConnected: boolean };
  #context?: AudioContext;
  #hiss?: AudioBuffer;

  constructor(host: ReactiveControllerHost & { muted: boolean; isConnected: boolean }) {
    (this.#host = host).addController(this);
  }

  /** The audio context, or nothing while sound is muted or not yet allowed. */
  get context(): AudioContext | undefined {
    const { muted, isConnected } = this.#host;
    if (muted || !isConnected || !navigator.userActivation.hasBeenActive) return undefined;
    this.#context ??= new AudioContext();
    if (this.#context.state === 'suspended') this.#context.resume().catch(() => undefined);
    return this.#context;
  }

  /** Opening the audio device can stall the page for several frames, so do it before play. */
  prepare(): void {
    void this.context;
  }

  /** `pitch` multiplies every frequency. */
  play(effect: Effect, pitch = 1): void {
    for (const tone of EFFECTS[effect] as Tone[]) {
      this.tone({ ...tone, hz: tone.hz * pitch, to: tone.to && tone.to * pitch });
    }
  }

  /** It sounds with the frame that shows its cause. */
  tone(tone: Tone): void {
    const audio = this.context;
    if (audio) afterPaint(() => audio === this.#context && this.#sound(audio, tone));
  }

  #sound(audio: AudioContext, tone: Tone): void {
    const { hz, to, ms = 150, wave = 'sine', gain = 0.14, delay = 0 } = tone;
    const start = audio.currentTime + delay / 1000;
    const end = start + ms / 1000;
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(gain, start + 0.005);
    volume.gain.exponentialRampToValueAtTime(0.001, end);
    let source: AudioScheduledSourceNode;
    let pitched: OscillatorNode | BiquadFilterNode;
    if (wave === 'noise') {
      source = new AudioBufferSourceNode(audio, { buffer: this.#noise(), loop: true });
      source.connect((pitched = new BiquadFilterNode(audio, { type: 'bandpass' })));
    } else {
      source = pitched = new OscillatorNode(audio, { type: wave });
    }
    pitched.frequency.setValueAtTime(hz, start).exponentialRampToValueAtTime(to ?? hz, end);
    pitched.connect(volume).connect(audio.destination);
    source.start(start);
    source.stop(end);
  }

  #noise(): AudioBuffer {
    if (!this.#hiss) {
      const samples = Float32Array.from({ length: 8192 }, () => Math.random() * 2 - 1);
      this.#hiss = new AudioBuffer({ length: samples.length, sampleRate: 44100 });
      this.#hiss.copyToChannel(samples, 0);
    }
    return this.#hiss;
  }

  hostDisconnected(): void {
    void this.#context?.close();
    this.#context = undefined;
  }
}
