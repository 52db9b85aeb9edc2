/** The page that records a sound, and cuts its ends off. */
import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { button } from '../../ui/button.js';
import { SOUND, STOP, UNDO } from '../../ui/icons.js';
import { wavOf } from '../media/wav.js';
import { base64Of } from '../project/files.js';
import { filingNews } from '../studio/files-sheet.js';
import { arrive, MICROPHONE, slider } from '../studio/making-parts.js';
import { Naming } from '../studio/naming.js';
import type { Job, Workshop } from '../studio/workshop.js';
import { LONGEST_SECONDS, record, RECORDING_RATE, refuseSound } from './recording.js';
import { levelled, peakOf, SILENCE, soundingPart, trimmed } from './trimming.js';
import { waveform } from './waveform.js';

export interface Recording {
  samples: Float32Array;
  /** In hundredths of its length. */
  from: number;
  to: number;
}

export class RecordPage {
  readonly #shop: Workshop;
  readonly #job: Job;
  readonly #naming: Naming;
  #take?: Recording;
  /** The one that the last recording replaced. */
  #former?: Recording;
  #recording?: { stop: AbortController; began: boolean };

  constructor(shop: Workshop, job: Job, take?: Recording) {
    this.#shop = shop;
    this.#job = job;
    this.#take = take;
    this.#naming = new Naming(shop, job, {
      type: 'sounds',
      frames: () => 1,
      changed: () => this.#keep(),
      save: (wanted) => {
        const path = shop.own.isSpeltOut(wanted) ? wanted : wanted.replace(/\.\w+$/, '.wav');
        return shop.save(job, [[path, this.#file()]], wanted);
      },
    });
  }

  render(): TemplateResult {
    const { office } = this.#shop;
    const { t } = office;
    const [recording, take] = [this.#recording, this.#take];
    const start = {
      label: t(take ? 'sound.again' : 'sound.start'),
      icon: MICROPHONE,
      run: () => this.#record(),
    };
    const stop = { label: t('stop'), icon: STOP, run: () => recording?.stop.abort() };
    const words = recording
      ? t(recording.began ? 'sound.recording' : 'sound.asking')
      : t('sound.recordText', { max: LONGEST_SECONDS });
    return html`<div class="media recorder" ${ref(this.#onPage)} ${arrive('button')}>
      <div class="row">
        ${button({ ...(recording ? stop : start), look: take && !recording ? '' : 'primary' })}
        <p role="status">${words}</p>
      </div>
      ${recording?.began ? html`<div class="time-left"></div>` : nothing}
      ${take && !recording ? this.#cutting(take) : filingNews(office)}
    </div>`;
  }

  readonly #onPage = (page?: Element): void => {
    this.#shop.listener.onPage(page);
    if (!page) this.#recording?.stop.abort();
  };

  #cutting(take: Recording): TemplateResult {
    const { t, locale, changed } = this.#shop.office;
    const { samples, from, to } = take;
    const cut = (change: Partial<Recording>): void => {
      this.#take = { ...take, ...change };
      changed();
    };
    const seconds = (share: number): string =>
      ((share * samples.length) / RECORDING_RATE / 100).toLocaleString(locale.lang, {
        style: 'unit',
        unit: 'second',
        maximumFractionDigits: 2,
      });
    const settle = (): void => {
      this.#keep();
      this.#play();
    };
    const swap = (): void => {
      [this.#take, this.#former] = [this.#former, undefined];
      settle();
    };
    const listen = button({ label: t('sound.listen'), icon: SOUND, run: () => this.#play() });
    return html`<div class="settings" dir="ltr" @change=${settle}>
        ${waveform(samples, from, to)}
        ${slider(t('sound.from'), from, [0, 100], (at) => cut({ from: Math.min(at, to - 1) }), seconds(from))}
        ${slider(t('sound.to'), to, [0, 100], (at) => cut({ to: Math.max(at, from + 1) }), seconds(to))}
      </div>
      ${this.#naming.render([this.#former ? button({ label: t('undo'), icon: UNDO, look: 'flip', run: swap }) : nothing, listen])}`;
  }

  async #record(): Promise<void> {
    const { listener, office } = this.#shop;
    const recording = { stop: new AbortController(), began: false };
    this.#recording = recording;
    listener.stop();
    // The browser's question may never be answered, and Stop must not wait for it.
    recording.stop.signal.addEventListener(
      'abort',
      () => recording.began || this.#ended(recording),
    );
    office.changed();
    await this.#shop.attempt(async () => {
      const heard = await record(recording.stop.signal, () => {
        recording.began = true;
        office.changed();
      });
      if (!heard) return;
      if (peakOf(heard) < SILENCE) throw refuseSound('mic.silent');
      [this.#former, this.#take] = [
        this.#take,
        { samples: levelled(heard), ...soundingPart(heard) },
      ];
      this.#keep();
    });
    this.#ended(recording);
  }

  #ended(recording: unknown): void {
    if (this.#recording === recording) this.#recording = undefined;
    this.#shop.office.changed();
  }

  #file(): Uint8Array<ArrayBuffer> {
    const { samples, from, to } = this.#take as Recording;
    return wavOf(trimmed(samples, from, to), RECORDING_RATE);
  }

  #play(): void {
    void this.#shop.listener.play('made.wav', this.#file());
  }

  #keep(): void {
    const { samples, from, to } = this.#take as Recording;
    this.#job.keep({ take: { wav: base64Of(wavOf(samples, RECORDING_RATE)), from, to } });
  }
}
