import { nothing } from 'lit';
import { AsyncDirective, directive } from 'lit/async-directive.js';
import type { Phrase } from '../../core/text.js';
import { button } from '../../ui/button.js';
import { SPEAK, STOP } from '../../ui/icons.js';
import { localVoice, onVoicesChanged, speak } from './voices.js';

/** A tag's `locale`, or a page's. */
export interface Wording {
  readonly lang: string;
  readonly text: (phrase: Phrase) => string;
}

const RATE = 0.9;

class ReadAloud extends AsyncDirective {
  #shown?: [text: string, wording: Wording, language: string];
  #stopSpeaking?: () => void;
  #stopListening?: () => void;

  render(text: string, wording: Wording, language = wording.lang): unknown {
    const earlier = this.#shown;
    this.#shown = [text, wording, language];
    if (earlier && (earlier[0] !== text || earlier[2] !== language)) this.#stopSpeaking?.();
    if (!earlier && this.isConnected) this.reconnected();
    if (!text.trim() || !localVoice(language)) return nothing;
    const speaking = !!this.#stopSpeaking;
    return button({
      label: wording.text({ key: speaking ? 'readAloud.stop' : 'readAloud' }),
      icon: speaking ? STOP : SPEAK,
      look: 'bare quiet read-aloud',
      run: () => (speaking ? this.#stopSpeaking?.() : this.#read(text, language)),
    });
  }

  protected override reconnected(): void {
    this.#stopListening = onVoicesChanged(() => this.#refresh());
  }

  protected override disconnected(): void {
    this.#stopListening?.();
    this.#stopSpeaking?.();
  }

  #read(text: string, language: string): void {
    const voice = localVoice(language);
    if (!voice) return;
    this.#stopSpeaking = speak(text, voice, RATE, () => {
      this.#stopSpeaking = undefined;
      // It may have been stopped by a render that is still under way.
      queueMicrotask(() => this.#refresh());
    });
    this.#refresh();
  }

  #refresh(): void {
    if (this.#shown) this.setValue(this.render(...this.#shown));
  }
}

/**
 * `readAloud(text, locale)` is a button that reads the text, or nothing where the device has no
 * voice. It falls silent when the text changes or goes. A third argument is the text's language,
 * where that is not the interface's.
 */
export const readAloud = directive(ReadAloud);
