import type { WordCard } from '../../../words/deck.js';
import { Speaker } from '../../../words/speaker.js';

/** Plays a card as the game will. It speaks only when asked to, so the mute setting does not apply. */
export class Voice {
  readonly #speaker: Speaker;
  #context?: AudioContext;

  /** `changed` is called when the device's voices arrive. */
  constructor(changed: () => void) {
    const context = (): AudioContext => (this.#context ??= new AudioContext());
    this.#speaker = new Speaker(
      { muted: false, requestUpdate: changed, addController: () => undefined },
      {
        get context() {
          return context();
        },
      },
    );
    this.#speaker.hostConnected();
  }

  speaks(language: string): boolean {
    return this.#speaker.canSay({ text: '', language });
  }

  say({ word, recording }: WordCard, language: string): Promise<boolean> {
    return this.#speaker.say({ text: word, language, clip: recording });
  }

  stop(): void {
    this.#speaker.stop();
  }

  close(): void {
    this.#speaker.hostDisconnected();
    void this.#context?.close();
    this.#context = undefined;
  }
}
