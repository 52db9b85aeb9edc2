/** Pictures and sounds to choose from: the project's own, and ours. */
import { html, nothing, type TemplateResult } from 'lit';
import { GALLERY } from '../../../coding/media/art/gallery.js';
import { Assets } from '../../../coding/media/assets.js';
import { FILES_LIMIT_MB, mediaTypeOf, nameOf, type Files } from '../../../coding/project/files.js';
import { SOUND_NAMES } from '../../../coding/media/sounds.js';
import { Speaker } from '../../../coding/media/speaker.js';
import { button } from '../../../ui/button.js';
import { fileButton, onFileDrop } from '../../../ui/files.js';
import { SOUND, TRASH, UNDO } from '../../../ui/icons.js';
import { wordsOf } from '../../frame/page-parts.js';
import type { Page } from '../../frame/page.js';
import { readFiles } from '../../../coding/project/add-files.js';
import type { OpenProject } from '../../../coding/project/open-project.js';
import { thumbnailOf } from '../../../coding/media/thumbnails.js';
import { makeWords } from './words.js';

const ACCEPTED =
  '.png,.gif,.jpg,.jpeg,.webp,.bmp,.wav,.ogg,.oga,.mp3,.ttf,.otf,.py,.txt,.csv,.json';
const LONGEST_PREVIEW_SECONDS = 3;

export class MediaSheet {
  readonly #page: Page;
  readonly #project: OpenProject;
  /** Types a name into the program. `code` is how to write it outside quotes. */
  readonly #insert: (name: string, code: string) => void;
  #files: Files = {};
  #failure?: unknown;
  /** What the last change took away. The app's own Undo would lie behind the dialog. */
  #gone: Files = {};
  #audio?: AudioContext;

  constructor(page: Page, project: OpenProject, insert: (name: string, code: string) => void) {
    this.#page = page;
    this.#project = project;
    this.#insert = insert;
  }

  async open(dropped: File[] = []): Promise<void> {
    this.#page.dialogs.open(makeWords(this.#page)('media'), () => this.#render());
    await (dropped.length ? this.#add(dropped) : this.#change(async () => ({})));
  }

  close(): void {
    void this.#audio?.close();
  }

  #add(chosen: File[]): Promise<void> {
    return this.#change(async () => this.#project.swapFiles(await readFiles(chosen)));
  }

  async #change(work: () => Promise<Files>): Promise<void> {
    this.#failure = undefined;
    const refused = (error: unknown): Files => ((this.#failure = error), {});
    this.#gone = await work().catch(refused);
    this.#files = await this.#project.files().catch(refused);
    this.#page.requestUpdate();
  }

  async #listen(name: string, files: Files = {}): Promise<void> {
    const audio = (this.#audio ??= new AudioContext());
    const assets = await Assets.load(files).catch(() => new Assets());
    const speaker = new Speaker(assets);
    speaker.connect(audio);
    speaker.follow([
      'play',
      name,
      Math.min(LONGEST_PREVIEW_SECONDS, assets.sound(name)?.duration ?? 0),
      1,
    ]);
  }

  #choice(name: string, code: string, picture?: string): TemplateResult {
    const choose = (): void => {
      this.#page.dialogs.close();
      this.#insert(name, code);
    };
    return html`<button class="btn choice" dir="ltr" @click=${choose}>
      ${picture ? html`<img src=${picture} alt="" />` : nothing}<span>${name}</span>
    </button>`;
  }

  #sound(name: string, files?: Files): unknown {
    const label = makeWords(this.#page)('listen', { name });
    return [
      this.#choice(name, `sounds.${name.replaceAll('/', '.')}.play()`),
      button({ label, icon: SOUND, look: 'bare quiet', run: () => this.#listen(name, files) }),
    ];
  }

  #own([path, content]: [string, string]): TemplateResult {
    const kind = mediaTypeOf(path);
    const name = nameOf(path) ?? path;
    const picture = kind === 'images' ? `data:image/*;base64,${content}` : undefined;
    const label = wordsOf(this.#page)('removeRow', { name });
    const run = (): Promise<void> => this.#change(() => this.#project.swapFiles({}, [path]));
    return html`<div class="pair">
      ${kind === 'sounds' ? this.#sound(name, { [path]: content }) : this.#choice(name, JSON.stringify(name), picture)}
      ${button({ label, icon: TRASH, look: 'bare quiet danger', run })}
    </div>`;
  }

  #undo(): unknown {
    const names = Object.keys(this.#gone);
    if (!names.length) return nothing;
    const run = (): Promise<void> => this.#change(() => this.#project.swapFiles(this.#gone));
    return html`<div class="row">
      <span role="status">${makeWords(this.#page)('fileGone', { name: names.join(', ') })}</span>
      ${button({ label: this.#page.t('undo'), icon: UNDO, look: 'flip', run })}
    </div>`;
  }

  #render(): TemplateResult {
    const t = makeWords(this.#page);
    const add = (files: File[]): Promise<void> => this.#add(files);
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
      ${this.#page.problem(this.#failure)}
      <div class="row">${Object.entries(this.#files).map((file) => this.#own(file))}</div>
      ${this.#undo()} ${shelves}
      <h3>${t('shelf.sounds')}</h3>
      <div class="row">
        ${SOUND_NAMES.map((name) => html`<div class="pair">${this.#sound(name)}</div>`)}
      </div>
    </div>`;
  }
}
