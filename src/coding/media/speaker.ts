import { clamp } from '../../core/grid.js';
import type { Assets } from './assets.js';
import type { SoundCommand } from '../run/report.js';

/** As many as Pygame mixes. */
const CHANNELS = 8;
const TONE_GAIN = 0.2;

type Source = string | number;

/** Plays a program's sounds. Endless ones go on again after a pause or a silence. */
export class Speaker {
  readonly #assets: Assets;
  readonly #playing = new Map<AudioScheduledSourceNode, Source>();
  /** With their volumes. */
  readonly #endless = new Map<Source, number>();
  #audio?: AudioContext;

  constructor(assets: Assets) {
    this.#assets = assets;
  }

  /** Where to play; with nothing, all is silent. */
  connect(audio: AudioContext | undefined): void {
    if (audio === this.#audio) return;
    for (const node of this.#playing.keys()) this.#end(node);
    this.#audio = audio;
    for (const [source, volume] of this.#endless) this.#play(source, -1, volume);
  }

  follow(command: SoundCommand): void {
    if (command[0] === 'stop') return this.#stop(command[1]);
    const [, source, seconds, volume] = command;
    if (seconds < 0) {
      if (this.#endless.has(source) || this.#endless.size >= CHANNELS) return;
      this.#endless.set(source, volume);
    }
    this.#play(source, seconds, volume);
  }

  /** For the end of a game, when the other sounds may still ring out. */
  stopEndless(): void {
    for (const source of this.#endless.keys()) this.#stop(source);
  }

  #stop(source: Source): void {
    this.#endless.delete(source);
    for (const [node, playing] of this.#playing) if (playing === source) this.#end(node);
  }

  #end(node: AudioScheduledSourceNode): void {
    node.stop();
    this.#playing.delete(node);
  }

  #play(source: Source, seconds: number, volume: number): void {
    const audio = this.#audio;
    if (!audio || audio.state === 'closed' || this.#playing.size >= CHANNELS) return;
    const now = audio.currentTime;
    const level = new GainNode(audio, { gain: clamp(volume, 0, 1) });
    let node: AudioScheduledSourceNode;
    if (typeof source === 'number') {
      node = new OscillatorNode(audio, { frequency: clamp(source, 0, 20_000) });
      // It swells and fades, or it would click.
      const { gain } = level;
      gain.setValueAtTime(0, now).setTargetAtTime(clamp(volume, 0, 1) * TONE_GAIN, now, 0.004);
      if (seconds >= 0) gain.setTargetAtTime(0, now + Math.max(0.01, seconds - 0.04), 0.01);
    } else {
      const buffer = this.#assets.sound(source);
      const loop = seconds < 0 || seconds > (buffer?.duration ?? 0) * 1.5;
      node = new AudioBufferSourceNode(audio, { buffer, loop });
    }
    node.connect(level).connect(audio.destination);
    node.onended = () => this.#playing.delete(node);
    node.start();
    if (seconds >= 0) node.stop(now + seconds);
    this.#playing.set(node, source);
  }
}
