/** A picture, sound or font that a program asked for in vain: one of ours, or a file, takes its name. */
import { html, nothing } from 'lit';
import { button } from '../../ui/button.js';
import { fileButton, onFileDrop } from '../../ui/files.js';
import { PHOTO, SOUND } from '../../ui/icons.js';
import { checkMedia } from '../media/assets.js';
import { withoutMetadata } from '../media/metadata.js';
import { fitPhoto, KEPT_SIDE, type Fitted } from '../media/photos.js';
import { checkRoom, contentOf, isPath, mediaTypeOf, type MediaType } from '../project/files.js';
import type { Fault } from '../runtime/fault.js';
import { tellShrunk } from './adding.js';
import type { Office } from './files-sheet.js';
import { BRUSH } from './making-parts.js';
import { ACCEPTED, type MediaSheet } from './media-sheet.js';

const TYPES: Record<string, MediaType | undefined> = {
  'mistake.image': 'images',
  'mistake.sound': 'sounds',
  'mistake.font': 'fonts',
};
const USUAL_ENDING = { images: '.png', sounds: '.wav', fonts: '.ttf' };

export class Supply {
  readonly #office: Office;
  readonly #sheet: MediaSheet;
  readonly #run: () => void;

  constructor(office: Office, sheet: MediaSheet, run: () => void) {
    this.#office = office;
    this.#sheet = sheet;
    this.#run = run;
  }

  offer({ problem }: Fault): unknown {
    const { t, desk, filing, locale } = this.#office;
    const [type, path] = [TYPES[problem?.key ?? ''], String(problem?.params.path ?? '')];
    if (!type || !isPath(path) || Object.hasOwn(desk.files, path)) return nothing;
    const pick = {
      label: t('pickOurs'),
      icon: type === 'images' ? PHOTO : SOUND,
      look: 'primary',
      run: () => this.#sheet.pick(type, path, (bytes) => this.#put(path, async () => bytes)),
    };
    const add = async ([chosen]: File[]): Promise<void> => {
      let change: Fitted['change'];
      await this.#put(path, async () => {
        const fitted = await fitPhoto(chosen, KEPT_SIDE.named);
        change = fitted.change;
        return this.#read(fitted.file, type);
      });
      if (change && !filing.failure) tellShrunk(this.#sheet.shop, [{ path, change }]);
    };
    const draw = { label: t('paint.draw'), icon: BRUSH, run: () => this.#sheet.draw(path) };
    const drop = onFileDrop(add);
    return html`<div class="row" @dragover=${drop} @drop=${drop}>
        ${type === 'fonts' ? nothing : button(pick)} ${type === 'images' ? button(draw) : nothing}
        ${fileButton(t('addThis'), ACCEPTED[type], add)}
      </div>
      ${filing.failure ? html`<p>${locale.explain(filing.failure)}</p>` : nothing}`;
  }

  /** Throws a `Refusal` unless it is of this type, whatever it is called. */
  async #read(file: File, type: MediaType): Promise<Uint8Array> {
    checkRoom(1, file.size);
    const bytes = new Uint8Array(await file.arrayBuffer());
    const name = mediaTypeOf(file.name) === type ? file.name : file.name + USUAL_ENDING[type];
    await checkMedia({ [name]: contentOf(name, bytes) }, [name]);
    return type === 'images' ? withoutMetadata(bytes) : bytes;
  }

  async #put(path: string, read: () => Promise<Uint8Array>): Promise<void> {
    const { filing } = this.#office;
    if (await filing.add(async () => ({ [path]: contentOf(path, await read()) }))) this.#run();
  }
}
