import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { localVoice, onVoicesChanged, speak } from '../shell/language/voices.js';
import type { Sound } from '../shell/look/sound.js';
import { readMedia } from './deck-store.js';
import { bytesOf } from './data-url.js';

export interface Speech {
  text: string;
  language: string;
  /** A `data:` URL or a stored recording. Without one, a voice of the device reads the text. */
  clip?: string;
}

/** Seconds kept before the first loud sample, so that a soft f or h is not cut off. */
const LEAD_IN = 0.25;
const RATE = 0.85;

/** Where the sound begins, in seconds: people press Record a moment before they speak. */
function onsetOf(buffer: AudioBuffer): number {
  const samples = buffer.getChannelData(0);
  const audible = peakOf(buffer) / 20;
  const first = samples.findIndex((sample) => Math.abs(sample) > audible);
  return Math.max(0, first / buffer.sampleRate - LEAD_IN);
}

export function peakOf(buffer: AudioBuffer): number {
  return buffer.getChannelData(0).reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
}

type Host = Pick<ReactiveControllerHost, 'addController' | 'requestUpdate'> & { muted: boolean };

/** Says one thing at a time: each stops the one before. */
export class Speaker implements ReactiveController {
  readonly #host: Host;
  readonly #sound: Pick<Sound, 'context'>;
  #stopListening?: () => void;
  #turn = 0;
  #silence?: () => void;

  constructor(host: Host, sound: Pick<Sound, 'context'>) {
    (this.#host = host).addController(this);
    this.#sound = sound;
  }

  canSay({ clip, language }: Speech): boolean {
    return !!(clip ?? localVoice(language));
  }

  /** Resolves once it has begun. False if there is neither a playable clip nor a voice for it. */
  async say(speech: Speech): Promise<boolean> {
    this.stop();
    const turn = this.#turn;
    const audio = this.#sound.context;
    if (!audio) return this.canSay(speech);
    if (!speech.clip) return this.#read(speech);
    try {
      const url = await readMedia(speech.clip);
      const buffer = await audio.decodeAudioData(bytesOf(url ?? '').buffer);
      if (turn !== this.#turn) return true;
      const source = new AudioBufferSourceNode(audio, { buffer });
      source.connect(audio.destination);
      source.start(0, onsetOf(buffer));
      this.#silence = () => source.stop();
      return true;
    } catch {
      // Safari before 18.4 cannot decode Ogg, but it has voices.
      return turn !== this.#turn || this.#read(speech);
    }
  }

  stop(): void {
    this.#turn++;
    this.#silence?.();
    this.#silence = undefined;
  }

  #read({ text, language }: Speech): boolean {
    const voice = localVoice(language);
    if (voice) this.#silence = speak(text, voice, RATE);
    return !!voice;
  }

  hostConnected(): void {
    this.#stopListening = onVoicesChanged(() => this.#host.requestUpdate());
  }

  hostUpdate(): void {
    if (this.#host.muted) this.stop();
  }

  hostDisconnected(): void {
    this.#stopListening?.();
    this.stop();
  }
}
