import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../../../ui/button.js';
import { onFileDrop } from '../../../ui/files.js';
import { icon, PHOTO, SOUND, STOP, TRASH } from '../../../ui/icons.js';
import { LIMITS } from '../../../words/deck.js';
import { MICROPHONE } from '../../../words/icons.js';
import type { StoredCard, StoredDeck } from '../../../words/stored-deck.js';
import { wordsOf } from '../../frame/page-parts.js';
import { valueOf } from '../../../ui/fields.js';
import type { Page } from '../../frame/page.js';
import { limit, liveText } from '../../../ui/limit.js';
import { refuseDeck } from './errors.js';
import { deckWords } from './fields.js';
import type { OpenDeck } from './open-deck.js';
import { smallPicture } from './picture.js';
import { record } from './recorder.js';
import { Thumbnails } from './thumbnails.js';
import { Typing } from './typing.js';
import type { Voice } from './voice.js';

/** The editor's row for each card: its text, picture and recording. */
export class CardRows {
  readonly #page: Page;
  readonly #open: OpenDeck;
  readonly #voice: Voice;
  readonly #thumbnails: Thumbnails;
  readonly #typing = new Typing();
  #recording?: { id: string; stop: AbortController; live: boolean };
  /** Shown under the card that it concerns, until the next change to any card. */
  #failure?: { id: string; error: unknown };

  constructor(page: Page, open: OpenDeck, voice: Voice) {
    this.#page = page;
    this.#open = open;
    this.#voice = voice;
    this.#thumbnails = new Thumbnails(() => page.requestUpdate());
  }

  /** What has been said so far is kept. */
  stopRecording(): void {
    this.#recording?.stop.abort();
  }

  close(): void {
    this.stopRecording();
    this.#thumbnails.close();
  }

  render({ cards, language }: StoredDeck, card: StoredCard, remove: () => void): TemplateResult {
    const t = deckWords(this.#page);
    const drop = onFileDrop(([file]) => this.#addPicture(card, file));
    const speaking = this.#recording?.id === card.id && this.#recording.live;
    const silent = !card.recording && !this.#voice.speaks(language);
    const listen = (): unknown => this.#listen(card, language);
    return html`<li>
      <div
        class="card"
        role="group"
        aria-label=${t('cardNumber', { n: cards.indexOf(card) + 1 })}
        @dragover=${drop}
        @drop=${drop}
      >
        ${this.#pictureButton(card)} ${this.#text(card, 'word', language)}
        ${this.#text(card, 'meaning')}
        <div class="row">
          ${this.#recordButton(card)}
          ${button({ label: t('listen'), icon: SOUND, look: 'bare', disabled: silent, run: listen })}
          ${this.#removeButton(card, cards.length > 1 ? remove : undefined)}
        </div>
        <p class="live" role="status">${speaking ? t('speakNow', { word: card.word }) : nothing}</p>
        ${this.#page.problem(this.#failure?.id === card.id && this.#failure.error)}
      </div>
    </li>`;
  }

  #text(card: StoredCard, side: 'word' | 'meaning', language?: string): TemplateResult {
    const field = `${side} ${card.id}`;
    const input = (event: Event): void => {
      const [visit, text] = this.#typing.input(field, card[side], valueOf(event));
      void this.#attempt(card, () => this.#open.setText(card.id, side, text, visit));
    };
    const leave = (): void => {
      if (this.#typing.leave()) this.#failure = { id: card.id, error: refuseDeck('needBoth') };
      this.#page.requestUpdate();
    };
    return html`<input
      class=${side}
      dir="auto"
      lang=${language ?? nothing}
      autocapitalize="off"
      aria-label=${deckWords(this.#page)(side)}
      ${limit(LIMITS.letters)}
      .value=${liveText(this.#typing.shown(field, card[side]))}
      @input=${input}
      @change=${leave}
      @blur=${leave}
    />`;
  }

  #pictureButton(card: StoredCard): TemplateResult {
    const label = deckWords(this.#page)(card.picture ? 'changePicture' : 'addPicture');
    const url = card.picture && this.#thumbnails.get(card.picture);
    const change = (event: Event): void => {
      const input = event.target as HTMLInputElement;
      const [file] = input.files ?? [];
      input.value = '';
      if (file) void this.#addPicture(card, file);
    };
    return html`<label class="btn bare photo" title=${label}>
      ${url ? html`<img src=${url} alt="" />` : icon(PHOTO)}<span>${label}</span>
      <input class="unseen" type="file" accept="image/*" @change=${change} />
    </label>`;
  }

  #recordButton(card: StoredCard): TemplateResult {
    const t = deckWords(this.#page);
    if (this.#recording?.id === card.id) {
      const run = (): void => this.stopRecording();
      return button({ label: t('stop'), icon: STOP, look: 'bare recording', run });
    }
    return button({
      label: t(card.recording ? 'recordAgain' : 'record'),
      icon: MICROPHONE,
      look: card.recording ? 'bare recorded' : 'bare',
      run: () => this.#record(card),
    });
  }

  /** A plain card goes at once, since Undo brings it back. One with more asks what should go. */
  #removeButton({ id, picture, recording }: StoredCard, removeCard?: () => void): TemplateResult {
    const page = this.#page;
    const label = wordsOf(page)('remove');
    const removals = [
      picture && ['removePicture', () => this.#open.removeMedia(id, 'picture')],
      recording && ['removeRecording', () => this.#open.removeMedia(id, 'recording')],
      removeCard && ['removeCard', removeCard],
    ].filter(Boolean) as ['removePicture' | 'removeRecording' | 'removeCard', () => void][];
    const choices = (): unknown =>
      removals.map(([key, remove]) =>
        button({
          label: deckWords(page)(key),
          icon: TRASH,
          look: 'danger',
          run: () => (page.dialogs.close(), remove()),
        }),
      );
    const run = (): void =>
      picture || recording ? page.dialogs.open(label, choices) : removeCard?.();
    const disabled = this.#recording?.id === id || !removals.length;
    return button({ label, icon: TRASH, look: 'bare danger', disabled, run });
  }

  #addPicture(card: StoredCard, file: File): Promise<void> {
    return this.#attempt(card, async () => {
      await this.#open.setMedia(card.id, 'picture', await smallPicture(file));
    });
  }

  #record(card: StoredCard): Promise<void> {
    this.stopRecording();
    this.#voice.stop();
    const mine = (this.#recording = { id: card.id, stop: new AbortController(), live: false });
    const show = (changes: { live: boolean } | undefined): void => {
      if (this.#recording === mine) this.#recording = changes && Object.assign(mine, changes);
      this.#page.requestUpdate();
    };
    mine.stop.signal.addEventListener('abort', () => show(undefined));
    return this.#attempt(card, async () => {
      const recording = await record(mine.stop.signal, () => show({ live: true })).finally(() =>
        show(undefined),
      );
      if (recording) await this.#open.setMedia(card.id, 'recording', recording);
    });
  }

  async #listen(card: StoredCard, language: string): Promise<void> {
    this.stopRecording();
    if (!(await this.#voice.say(card, language)))
      this.#page.notify(deckWords(this.#page)('badClip'));
  }

  async #attempt({ id }: StoredCard, work: () => unknown): Promise<void> {
    this.#failure = undefined;
    this.#page.requestUpdate();
    try {
      await work();
    } catch (error) {
      this.#failure = { id, error };
    }
    this.#page.requestUpdate();
  }
}
