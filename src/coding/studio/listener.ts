/** Plays one sound at a time, to try it. */
import { soundsIn } from '../media/assets.js';
import { OWN_SOUNDS, secondsOf } from '../media/sounds.js';
import { Speaker } from '../media/speaker.js';

export class Listener {
  /** What is sounding. */
  clip?: string;
  readonly #changed: () => void;
  #audio?: AudioContext;
  #speaker?: Speaker;
  #timer?: number;
  #turn = 0;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** One of ours begins with a colon, and has no `bytes`. */
  async play(clip: string, bytes?: Uint8Array<ArrayBuffer>): Promise<void> {
    this.stop();
    const [audio, turn] = [(this.#audio ??= new AudioContext()), this.#turn];
    const sounds = await soundsIn(bytes ? { [clip]: bytes } : {});
    if (turn !== this.#turn) return;
    const seconds = Math.max(
      0,
      sounds.get(clip)?.duration ?? secondsOf(OWN_SOUNDS.get(clip.slice(1)) ?? []),
    );
    this.#speaker = new Speaker(sounds);
    this.#speaker.connect(audio);
    this.#speaker.follow([
      { id: 0, start: 0, volume: 1, speed: 1, pan: 0, fadeIn: 0, fadeOut: 0, clip, seconds },
    ]);
    this.#timer = window.setTimeout(() => this.#show(undefined), seconds * 1000);
    this.#show(clip);
  }

  stop(): void {
    this.#turn++;
    clearTimeout(this.#timer);
    this.#speaker?.connect(undefined);
    this.clip = undefined;
  }

  /** For a page's `ref`, so that nothing sounds on once it has gone. */
  readonly onPage = (page?: Element): void => {
    if (!page) this.stop();
  };

  close(): void {
    this.stop();
    void this.#audio?.close();
    this.#audio = undefined;
  }

  #show(clip?: string): void {
    this.clip = clip;
    this.#changed();
  }
}
