/** The frames of a walk, with a preview that moves. */
import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { button, type Action } from '../../ui/button.js';
import { BACK, COPY, FORWARD, icon, NEW, PAUSE, PLAY, TRASH } from '../../ui/icons.js';
import { FRAME_MS } from '../media/walking-code.js';
import type { Office } from '../studio/files-sheet.js';
import { thumbnailOf } from './canvas.js';
import { MOST_FRAMES } from './drawing.js';
import type { Easel } from './easel.js';
import { ONION } from './icons.js';
import type { Sketch } from './sketch.js';

export class FrameStrip {
  readonly #office: Office;
  readonly #sketch: Sketch;
  readonly #easel: Easel;
  #plays = !matchMedia('(prefers-reduced-motion: reduce)').matches;
  #timer?: number;

  constructor(office: Office, sketch: Sketch, easel: Easel) {
    this.#office = office;
    this.#sketch = sketch;
    this.#easel = easel;
  }

  render(): TemplateResult {
    const [{ t }, sketch, easel] = [this.#office, this.#sketch, this.#easel];
    const { at, drawing } = sketch;
    const count = drawing.frames.length;
    const tool = ({ run, ...action }: Action): TemplateResult =>
      button({ look: 'bare', ...action, run: () => this.#do(run) });
    const adding = { disabled: count >= MOST_FRAMES, look: count > 1 ? 'bare' : '' };
    const frames = drawing.frames.map(
      (frame, n) =>
        html`<button
          type="button"
          class="btn cel"
          aria-label=${t('paint.frame', { n: n + 1 })}
          aria-pressed=${n === at}
          @click=${() => this.#do(() => sketch.show(n))}
        >
          <img src=${thumbnailOf(frame)} alt="" /><small>${n + 1}</small>
        </button>`,
    );
    const arranging = [
      { label: t('paint.newFrame'), icon: NEW, ...adding, run: () => sketch.addFrame(false) },
      {
        label: t('paint.earlier'),
        icon: BACK,
        look: 'bare flip',
        disabled: at === 0,
        run: () => sketch.moveFrame(-1),
      },
      {
        label: t('paint.later'),
        icon: FORWARD,
        look: 'bare flip',
        disabled: at === count - 1,
        run: () => sketch.moveFrame(1),
      },
      { label: t('paint.removeFrame'), icon: TRASH, run: () => sketch.removeFrame() },
      {
        label: t('paint.onion'),
        icon: ONION,
        pressed: easel.onionSkin,
        run: () => (easel.onionSkin = !easel.onionSkin),
      },
    ];
    return html`<div class="strip" role="group" aria-label=${t('paint.frames')}>
      <div class="cels scroller">${count > 1 ? this.#preview() : nothing}${frames}</div>
      <div class="cel-tools">
        ${tool({ label: t('paint.copyFrame'), icon: COPY, ...adding, run: () => sketch.addFrame(true) })}
        ${count > 1 ? arranging.map(tool) : nothing}
      </div>
    </div>`;
  }

  #do(run: () => unknown): void {
    run();
    this.#office.changed();
  }

  #preview(): TemplateResult {
    return html`<button
      type="button"
      class="btn cel preview"
      title=${this.#office.t('paint.preview')}
      aria-label=${this.#office.t('paint.preview')}
      aria-pressed=${this.#plays}
      @click=${() => this.#do(() => (this.#plays = !this.#plays))}
    >
      <img alt="" ${ref(this.#animate)} />${icon(this.#plays ? PAUSE : PLAY)}
    </button>`;
  }

  /** Lit calls this with nothing when the picture leaves the page. */
  readonly #animate = (element?: Element): void => {
    clearInterval(this.#timer);
    if (!element) return;
    let shown = 0;
    const next = (): void => {
      const { frames } = this.#sketch.drawing;
      shown = (shown + Number(this.#plays)) % frames.length;
      element.setAttribute('src', thumbnailOf(frames[shown]));
    };
    next();
    this.#timer = window.setInterval(next, FRAME_MS);
  };
}
