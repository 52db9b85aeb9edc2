/** Pictures and sounds to make or to choose from: the project's own, and ours. */
import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { button } from '../../ui/button.js';
import { fileButton, onFileDrop } from '../../ui/files.js';
import { SETTINGS } from '../../ui/icons.js';
import { GALLERY } from '../media/art/gallery.js';
import { ownPictureFile, ownSoundFile } from '../media/own-files.js';
import { CAMERA_ENDINGS } from '../media/photos.js';
import { SONG_NAMES, SOUND_NAMES } from '../media/sounds.js';
import { thumbnailOf } from '../media/thumbnails.js';
import { FILES_LIMIT_MB, type MediaType } from '../project/files.js';
import { filingNews, type Office } from './files-sheet.js';
import { arrive, BRUSH, MICROPHONE } from './making-parts.js';
import { addressOf } from './offers.js';
import { edit, makeSound, paint, unfinished } from './openers.js';
import { choice, listenButton, OwnShelf, SEEMS_MUSIC } from './own-shelf.js';
import { Workshop } from './workshop.js';

export const ACCEPTED: Record<MediaType, string> = {
  images: `.png,.gif,.jpg,.jpeg,.webp,.bmp,${CAMERA_ENDINGS.join()}`,
  sounds: '.wav,.ogg,.oga,.mp3',
  fonts: '.ttf,.otf',
};
/** Each kind of new drawing, and the picture of ours that stands for it. */
const NEW_DRAWINGS = [
  ['character', 'alien'],
  ['thing', 'star'],
  ['background', 'background'],
] as const;

type Choose = (name: string) => unknown;

const pictureAt = (address: string): TemplateResult => html`<img src=${address} alt="" />`;

export class MediaSheet {
  readonly shop: Workshop;
  readonly #office: Office;
  readonly #shelf: OwnShelf;

  constructor(office: Office, stores: boolean) {
    this.#office = office;
    this.shop = new Workshop(
      office,
      stores,
      (entry, small) => void edit(this.shop, entry, small ? 'small' : 'size'),
    );
    this.#shelf = new OwnShelf(this.shop);
  }

  open(): void {
    const { t, dialogs, filing } = this.#office;
    filing.dismiss();
    dialogs.open(t('media'), () => this.#render());
  }

  /** Asks what to draw. With a `path`, it is for a picture that the program lacks. */
  draw(path?: string): void {
    const { t, dialogs, filing } = this.#office;
    filing.dismiss();
    dialogs.open(t('paint.what'), () => this.#starts(path));
  }

  /** Asks for one of ours to be the file at `path`. */
  pick(type: MediaType, path: string, take: (file: Uint8Array) => unknown): void {
    const { t, dialogs } = this.#office;
    const choose: Choose = (name) => {
      dialogs.close();
      take((type === 'images' ? ownPictureFile : ownSoundFile)(name));
    };
    const musicFirst = SEEMS_MUSIC.test(path) || /\.mp3$/i.test(path);
    dialogs.open(
      t('pickOurs'),
      () =>
        html`<div class="media" ${ref(this.shop.listener.onPage)}>
          <p>${t('pickFor', { name: path })}</p>
          ${type === 'images' ? this.#pictureShelves(choose) : this.#soundShelves(choose, musicFirst)}
        </div>`,
    );
  }

  close(): void {
    this.shop.close();
  }

  /** Those of `hidden` are left out. */
  #pictureShelves(choose: Choose, hidden: readonly unknown[] = []): unknown {
    return (['characters', 'things', 'places'] as const).map(
      (shelf) =>
        html`<h3>${this.#office.t(`shelf.${shelf}`)}</h3>
          <div class="pictures">
            ${Object.keys(GALLERY[shelf])
              .filter((name) => !hidden.includes(name))
              .map((name) => choice(name, () => choose(name), pictureAt(thumbnailOf(name))))}
          </div>`,
    );
  }

  #soundShelves(choose: Choose, musicFirst = false, hidden: readonly unknown[] = []): unknown {
    const pair = (name: string): TemplateResult =>
      html`<div class="pair">
        ${choice(name, () => choose(name))}${listenButton(this.shop, name, `:${name}`)}
      </div>`;
    const shelves = [
      ['sounds', SOUND_NAMES],
      ['music', SONG_NAMES],
    ] as const;
    return (musicFirst ? shelves.toReversed() : shelves).map(
      ([shelf, names]) =>
        html`<h3>${this.#office.t(`shelf.${shelf}`)}</h3>
          <div class="row">${names.filter((name) => !hidden.includes(name)).map(pair)}</div>`,
    );
  }

  #starts(wanted?: string): TemplateResult {
    const { shop } = this;
    const { t, desk } = this.#office;
    const own = shop.own.entries
      .filter(({ type }) => type === 'images')
      .map((entry) => {
        const [path] = entry.paths;
        return choice(
          shop.own.nameFor(path) ?? path,
          () => edit(shop, entry),
          pictureAt(addressOf(desk.files[path])),
        );
      });
    return html`<div class="media" ${arrive('.kinds button')}>
      <div class="kinds">
        ${NEW_DRAWINGS.map(
          ([kind, like]) =>
            html`<button
              type="button"
              class="btn"
              @click=${() => paint(shop, { kind, path: wanted })}
            >
              ${pictureAt(thumbnailOf(like))}<span>${t(`kind.${kind}`)}</span>
            </button>`,
        )}
      </div>
      ${filingNews(this.#office)} ${unfinished(shop, true)}
      <p>${t('paint.startFrom')}</p>
      ${
        own.length
          ? html`<h3>${t('shelf.own')}</h3>
              <div class="pictures own-pictures">${own}</div>`
          : nothing
      }
      ${this.#pictureShelves((ours) => paint(shop, { ours, path: wanted }))}
    </div>`;
  }

  #render(): TemplateResult {
    const { shop } = this;
    const { t, take } = this.#office;
    const { own, using } = shop;
    const add = (files: File[]): unknown => take(files, own.library === 'pgzero');
    const drop = onFileDrop(add, { multiple: true });
    /** In Pygame Zero, the project's own has taken the place of ours of that name. */
    const replaced = (wanted: MediaType): unknown[] =>
      own.entries.filter(({ type }) => type === wanted).map(({ paths }) => own.nameFor(paths[0]));
    return html`<div class="media" ${ref(shop.listener.onPage)} @dragover=${drop} @drop=${drop}>
      <div class="makers">
        ${button({ label: t('paint.draw'), icon: BRUSH, look: 'primary', run: () => this.draw() })}
        ${button({ label: t('sound.make'), icon: SETTINGS, run: () => makeSound(shop, 'effect') })}
        ${button({ label: t('sound.record'), icon: MICROPHONE, run: () => makeSound(shop, 'take') })}
        ${fileButton(t('addFiles'), Object.values(ACCEPTED).join(), add, true)}
      </div>
      <p class="soft">${t('addFilesText', { max: FILES_LIMIT_MB })}</p>
      ${filingNews(this.#office)} ${unfinished(shop)}
      <p>${t('mediaText')}</p>
      ${this.#shelf.render()}
      ${this.#pictureShelves((name) => using.useOurs('images', name), replaced('images'))}
      ${this.#soundShelves((name) => using.useOurs('sounds', name), true, replaced('sounds'))}
    </div>`;
  }
}
