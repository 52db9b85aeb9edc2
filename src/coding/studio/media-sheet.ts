/** Pictures and sounds for Pygame Zero to choose from: the project's own, and ours. */
import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../../ui/button.js';
import { fileButton, onFileDrop } from '../../ui/files.js';
import { SOUND, TRASH } from '../../ui/icons.js';
import { GALLERY } from '../media/art/gallery.js';
import { soundsIn } from '../media/assets.js';
import { SOUND_NAMES } from '../media/sounds.js';
import { Speaker } from '../media/speaker.js';
import { thumbnailOf } from '../media/thumbnails.js';
import { FILES_LIMIT_MB, folderOf, mediaTypeOf, nameOf, type Files } from '../project/files.js';
import { mainOf } from '../project/project-data.js';
import { filingNews, type Office } from './files-sheet.js';

const ACCEPTED = '.png,.gif,.jpg,.jpeg,.webp,.bmp,.wav,.ogg,.oga,.mp3,.ttf,.otf';
const LONGEST_PREVIEW_SECONDS = 3;

export class MediaSheet {
  readonly #office: Office;
  #audio?: AudioContext;

  constructor(office: Office) {
    this.#office = office;
  }

  open(): void {
    const { t, dialogs, filing } = this.#office;
    filing.dismiss();
    dialogs.open(t('media'), () => this.#render());
  }

  close(): void {
    void this.#audio?.close();
    this.#audio = undefined;
  }

  async #listen(name: string, files: Files = {}): Promise<void> {
    const audio = (this.#audio ??= new AudioContext());
    const speaker = new Speaker(await soundsIn(files));
    const [clip = `:${name}`] = Object.keys(files);
    const plain = { id: 0, start: 0, volume: 1, speed: 1, pan: 0, fadeIn: 0, fadeOut: 0 };
    speaker.connect(audio);
    speaker.follow([{ ...plain, clip, seconds: LONGEST_PREVIEW_SECONDS }]);
  }

  /** A tap types `name` or, outside quotes, `code`. */
  #choice(name: string, code: string, picture?: string): TemplateResult {
    const { dialogs, desk } = this.#office;
    const choose = (): void => {
      dialogs.close();
      desk.editor.insert(desk.editor.inQuotes ? name : code);
    };
    return html`<button class="btn choice" dir="ltr" @click=${choose}>
      ${picture ? html`<img src=${picture} alt="" />` : nothing}<span>${name}</span>
    </button>`;
  }

  #sound(name: string, files?: Files): unknown {
    const label = this.#office.t('listen', { name });
    return [
      this.#choice(name, `sounds.${name.replaceAll('/', '.')}.play()`),
      button({ label, icon: SOUND, look: 'bare quiet', run: () => this.#listen(name, files) }),
    ];
  }

  #own([path, content]: [string, string]): unknown {
    const { t, filing } = this.#office;
    const home = folderOf(mainOf(filing.workspace.sources ?? {}));
    const near = path.slice(home.length);
    const name = path.startsWith(home) && nameOf(near);
    if (!name) return nothing;
    const kind = mediaTypeOf(path);
    const picture = kind === 'images' ? `data:image/*;base64,${content}` : undefined;
    const remove = {
      label: t('removeFile', { name }),
      icon: TRASH,
      run: () => filing.remove(path),
    };
    return html`<div class="pair">
      ${kind === 'sounds' ? this.#sound(name, { [near]: content }) : this.#choice(name, JSON.stringify(name), picture)}
      ${button({ ...remove, look: 'bare quiet' })}
    </div>`;
  }

  #render(): TemplateResult {
    const { t, desk, take } = this.#office;
    const add = (files: File[]): unknown => take(files, true);
    const drop = onFileDrop(add);
    const shelves = (['characters', 'things', 'places'] as const).map(
      (shelf) =>
        html`<h3>${t(`shelf.${shelf}`)}</h3>
          <div class="pictures">
            ${Object.keys(GALLERY[shelf]).map((name) => this.#choice(name, `"${name}"`, thumbnailOf(name)))}
          </div>`,
    );
    return html`<div class="media" @dragover=${drop} @drop=${drop}>
      <p>${t('mediaText')}</p>
      <div class="row">
        ${fileButton(t('addFiles'), ACCEPTED, add, true)}
        <span class="soft">${t('addFilesText', { max: FILES_LIMIT_MB })}</span>
      </div>
      ${filingNews(this.#office)}
      <div class="row">${Object.entries(desk.files).map((file) => this.#own(file))}</div>
      ${shelves}
      <h3>${t('shelf.sounds')}</h3>
      <div class="row">
        ${SOUND_NAMES.map((name) => html`<div class="pair">${this.#sound(name)}</div>`)}
      </div>
    </div>`;
  }
}
