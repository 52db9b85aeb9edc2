/** How large a picture is in the game, shown in the program's window beside our alien. */
import { html, type TemplateResult } from 'lit';
import { clamp } from '../../core/grid.js';
import { button } from '../../ui/button.js';
import { field, tickField, valueOf } from '../../ui/fields.js';
import { PICTURES } from '../media/art/gallery.js';
import type { Picture } from '../media/art/picture.js';
import { LARGEST_SIDE } from '../media/assets.js';
import type { Size } from '../media/size.js';
import { thumbnailOf } from '../media/thumbnails.js';
import type { Office } from '../studio/files-sheet.js';
import { slider } from '../studio/making-parts.js';
import { canvasOf } from './canvas.js';
import { keptBox, narrowest, savedSize, USUAL_SIDE, withWidth } from './drawing.js';
import { cropped, type Box } from './raster.js';
import type { Sketch } from './sketch.js';

/** The slider's notches grow with the size, so that small pictures can be set finely. */
const NOTCHES_TO_DOUBLE = 12;
const notchOf = (width: number): number => Math.round(Math.log2(width) * NOTCHES_TO_DOUBLE);

export class SizePanel {
  readonly #office: Office;
  readonly #sketch: Sketch;
  readonly #window: Size;
  #kept?: { frames: unknown; trims: boolean; box: Box; address: string };

  constructor(office: Office, sketch: Sketch, window: Size) {
    this.#office = office;
    this.#sketch = sketch;
    this.#window = window;
  }

  stage(): TemplateResult {
    const [across, down] = this.#window;
    const { box, address } = this.#cut;
    const { drawing } = this.#sketch;
    const [width, height] = savedSize(drawing, box);
    const alien = PICTURES.get('alien') as Picture;
    const label = this.#office.t('paint.stage');
    return html`<figure class="stage">
      <svg viewBox="0 0 ${across} ${down}" role="img" aria-label=${label}>
        <svg width=${across} height=${down}>
          <rect width=${across} height=${down} fill="#bfe6ff" />
          <image
            href=${address}
            class=${drawing.style}
            preserveAspectRatio="none"
            x=${(across - width) / 2}
            y=${(down - height) / 2}
            width=${width}
            height=${height}
          />
          <image
            href=${thumbnailOf('alien')}
            x=${across / 6}
            y=${(down - alien.height) / 2}
            width=${alien.width}
            height=${alien.height}
          />
        </svg>
      </svg>
      <figcaption class="soft" aria-hidden="true">${label}</figcaption>
    </figure>`;
  }

  controls(): TemplateResult {
    const [{ t }, sketch] = [this.#office, this.#sketch];
    const [{ drawing }, { box }] = [sketch, this.#cut];
    const [width, height] = savedSize(drawing, box);
    const ratio =
      (box[2] * drawing.size[0] * sketch.frame.height) /
      (box[3] * drawing.size[1] * sketch.frame.width);
    const widthFor = (side: number): number => side * Math.min(1, ratio);
    const [least, most] = [narrowest(drawing, box), Math.floor(widthFor(LARGEST_SIDE))];
    const covering = Math.max(this.#window[0], this.#window[1] * ratio);
    const set = (wanted: number): void =>
      sketch.adjust(
        withWidth(sketch.drawing, clamp(Math.round(wanted) || width, least, most), box),
      );
    const presets = [
      [t('kind.thing'), widthFor(USUAL_SIDE.thing)],
      [t('kind.character'), widthFor(USUAL_SIDE.character)],
      [t('kind.background'), covering],
    ] as const;
    const side = (label: string, value: number, toWidth: number): TemplateResult => {
      const change = (event: Event): void => set(Number(valueOf(event)) * toWidth);
      // A number that was out of range may have changed nothing.
      const settle = (event: Event): void =>
        void ((event.target as HTMLInputElement).value = String(value));
      return field(
        label,
        html`<input
          type="number"
          min="1"
          max=${LARGEST_SIDE}
          .value=${String(value)}
          @change=${change}
          @blur=${settle}
        />`,
        'tall',
      );
    };
    const range = [notchOf(Math.max(least, 8)), notchOf(Math.max(covering, width))] as const;
    return html`${slider(t('paint.size'), notchOf(width), range, (notch) => set(2 ** (notch / NOTCHES_TO_DOUBLE)), `${width} × ${height}`)}
      <div class="row even">
        ${presets.map(([label, wanted]) => button({ label, run: () => set(wanted) }))}
      </div>
      <div class="row even">
        ${side(t('paint.width'), width, 1)} ${side(t('paint.height'), height, ratio)}
      </div>
      ${tickField(t('paint.trims'), drawing.trims, (trims) => sketch.change({ ...sketch.drawing, trims }))}`;
  }

  /** The part that is saved, which the slider leaves as it is. */
  get #cut(): { box: Box; address: string } {
    const { drawing } = this.#sketch;
    const { frames, trims } = drawing;
    if (this.#kept?.frames !== frames || this.#kept.trims !== trims) {
      const box = keptBox(drawing);
      this.#kept = { frames, trims, box, address: canvasOf(cropped(frames[0], box)).toDataURL() };
    }
    return this.#kept;
  }
}
