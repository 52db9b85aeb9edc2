/** The page of sliders that make a sound effect. */
import { html, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { Random } from '../../core/random.js';
import { newId } from '../../storage/ids.js';
import { button } from '../../ui/button.js';
import { SOUND } from '../../ui/icons.js';
import { WAVES, type Effect } from '../project/drafts.js';
import { arrive, slider } from '../studio/making-parts.js';
import { Naming } from '../studio/naming.js';
import type { Job, Workshop } from '../studio/workshop.js';
import { effectFile, PRESETS, randomEffect, samplesOf, SLIDERS } from './effect.js';
import { waveform } from './waveform.js';

const DICE =
  'M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3m1.5 4.5h.1m3.4 3.5h.1m3.4 3.5h.1';
const WAVE_ICONS = {
  square: 'M2 17h4V7h6v10h6V7h4',
  round: 'M2 12q5-13 10 0t10 0',
  saw: 'm2 17 10-10v10L22 7v10',
  noise: 'm2 12 3-5 2 11 3-14 3 16 2-11 3 6 2-7 2 4',
};

export class EffectPage {
  readonly #shop: Workshop;
  readonly #job: Job;
  readonly #naming: Naming;
  #effect: Effect;

  constructor(shop: Workshop, job: Job, effect: Effect) {
    this.#shop = shop;
    this.#job = job;
    this.#effect = effect;
    this.#naming = new Naming(shop, job, {
      type: 'sounds',
      frames: () => 1,
      changed: () => this.#set({}),
      save: (path) => shop.save(job, [[path, effectFile(this.#effect)]], path),
    });
  }

  render(): TemplateResult {
    const { office, listener } = this.#shop;
    const { t } = office;
    const effect = this.#effect;
    const tried = (change: Partial<Effect>) => (): void => {
      this.#set(change);
      this.#play();
    };
    const presets = (Object.keys(PRESETS) as (keyof typeof PRESETS)[]).map((name) =>
      button({ label: t(`preset.${name}`), repeats: true, run: tried(PRESETS[name]) }),
    );
    const roll = (): void => tried(randomEffect(new Random(newId())))();
    const waves = WAVES.map((wave) =>
      button({
        label: t(`wave.${wave}`),
        icon: WAVE_ICONS[wave],
        pressed: effect.wave === wave,
        run: tried({ wave }),
      }),
    );
    const sliders = SLIDERS.map((name) =>
      slider(t(`sound.${name}`), effect[name], [0, 100], (notch) => this.#set({ [name]: notch })),
    );
    const listen = {
      label: t('sound.listen'),
      icon: SOUND,
      repeats: true,
      run: () => this.#play(),
    };
    return html`<div class="media sound-maker" ${ref(listener.onPage)} ${arrive('button')}>
      <div class="row even presets">
        ${presets}${button({ label: t('sound.dice'), icon: DICE, repeats: true, run: roll })}
      </div>
      <div class="settings" @change=${listen.run}>
        <div class="waves">${waves}</div>
        ${sliders}
      </div>
      <div class="settings">
        ${waveform(samplesOf(effect))} ${this.#naming.render(button(listen))}
      </div>
    </div>`;
  }

  #set(change: Partial<Effect>): void {
    this.#effect = { ...this.#effect, ...change };
    this.#job.keep({ effect: this.#effect });
  }

  #play(): void {
    void this.#shop.listener.play('made.wav', effectFile(this.#effect));
  }
}
