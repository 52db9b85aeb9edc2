/** Pictures and sounds to choose from: the project's own, and ours. */
import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../../ui/button.js';
import { fileButton, onFileDrop } from '../../ui/files.js';
import { SOUND, TRASH } from '../../ui/icons.js';
import { GALLERY } from '../media/art/gallery.js';
import { soundsIn } from '../media/assets.js';
import { ownPictureFile, ownSoundFile } from '../media/own-files.js';
import { OWN_SOUNDS, secondsOf, SONG_NAMES, SOUND_NAMES } from '../media/sounds.js';
import { Speaker } from '../media/speaker.js';
import { thumbnailOf } from '../media/thumbnails.js';
import {
  bytesOf,
  contentOf,
  FILES_LIMIT_MB,
  folderOf,
  identityOf,
  mediaTypeOf,
  nameOf,
} from '../project/files.js';
import type { MediaType } from '../project/files.js';
import { mainOf } from '../project/project-data.js';
import { filingNews, type Office } from './files-sheet.js';

export const ACCEPTED: Record<MediaType, string> = {
  images: '.png,.gif,.jpg,.jpeg,.webp,.bmp',
  sounds: '.wav,.ogg,.oga,.mp3',
  fonts: '.ttf,.otf',
};
const SEEMS_MUSIC = /music|song|theme|background|bgm|\.mp3$/i;
const LONGEST_PREVIEW_SECONDS = 4;

type Choose = (name: string) => unknown;

export class MediaSheet {
  readonly #office: Office;
  #audio?: AudioContext;
  #speaker?: Speaker;

  constructor(office: Office) {
    this.#office = office;
  }

  open(): void {
    const { t, dialogs, filing } = this.#office;
    filing.dismiss();
    dialogs.open(t('media'), () => this.#render());
  }

  /** Asks for one of ours to be the file at `path`. */
  pick(type: MediaType, path: string, take: (file: Uint8Array) => unknown): void {
    const { t, dialogs } = this.#office;
    const shelves = (): unknown =>
      type === 'images'
        ? this.#pictureShelves((name) => take(ownPictureFile(name)))
        : this.#soundShelves((name) => take(ownSoundFile(name)), SEEMS_MUSIC.test(path));
    dialogs.open(
      t('pickOurs'),
      () =>
        html`<div class="media">
          <p>${t('pickFor', { name: path })}</p>
          ${shelves()}
        </div>`,
    );
  }

  close(): void {
    void this.#audio?.close();
    this.#audio = undefined;
  }

  get #home(): string {
    return folderOf(mainOf(this.#office.filing.workspace.sources ?? {}));
  }

  /** pygame and Arcade know a file by its path, and Pygame Zero by its name. */
  get #byPath(): boolean {
    return ['pygame', 'arcade'].includes(this.#office.desk.library ?? '');
  }

  /** One of ours has no `content`. */
  async #listen(clip: string, content?: string): Promise<void> {
    const audio = (this.#audio ??= new AudioContext());
    const sounds = await soundsIn(content ? { [clip]: bytesOf(clip, content) } : {});
    const whole = sounds.get(clip)?.duration ?? secondsOf(OWN_SOUNDS.get(clip.slice(1)) ?? []);
    const seconds = Math.min(LONGEST_PREVIEW_SECONDS, Math.max(0, whole));
    const plain = { id: 0, start: 0, volume: 1, speed: 1, pan: 0, fadeIn: 0, fadeOut: 0 };
    this.#speaker?.connect(undefined);
    this.#speaker = new Speaker(sounds);
    this.#speaker.connect(audio);
    this.#speaker.follow([{ ...plain, clip, seconds }]);
  }

  /** Types `name` or, outside quotes, `code`. */
  #type(name: string, code = JSON.stringify(name)): void {
    const { editor } = this.#office.desk;
    editor.insert(editor.inQuotes ? name : code);
  }

  /** One of ours becomes a file of the project, unless it has one of that name. */
  async #typeAsFile(path: string, file: () => Uint8Array): Promise<void> {
    const { desk, filing } = this.#office;
    const whole = this.#home + path;
    const isThere = Object.keys(desk.files).some(
      (other) => identityOf(other, this.#home) === identityOf(whole, this.#home),
    );
    this.#type(path);
    if (!isThere) await filing.add(() => ({ [whole]: contentOf(whole, file()) }));
  }

  #choice(name: string, choose: Choose, picture?: string): TemplateResult {
    const tapped = (): void => {
      this.#speaker?.connect(undefined);
      this.#office.dialogs.close();
      choose(name);
    };
    return html`<button class="btn choice" dir="ltr" @click=${tapped}>
      ${picture ? html`<img src=${picture} alt="" />` : nothing}<span>${name}</span>
    </button>`;
  }

  #listenButton(name: string, clip: string, content?: string): unknown {
    const label = this.#office.t('listen', { name });
    return button({
      label,
      icon: SOUND,
      look: 'bare quiet',
      run: () => this.#listen(clip, content),
    });
  }

  #pictureShelves(choose: Choose): unknown {
    return (['characters', 'things', 'places'] as const).map(
      (shelf) =>
        html`<h3>${this.#office.t(`shelf.${shelf}`)}</h3>
          <div class="pictures">
            ${Object.keys(GALLERY[shelf]).map((name) => this.#choice(name, choose, thumbnailOf(name)))}
          </div>`,
    );
  }

  #soundShelves(choose: Choose, musicFirst = false): unknown {
    const pair = (name: string): TemplateResult =>
      html`<div class="pair">
        ${this.#choice(name, choose)}${this.#listenButton(name, `:${name}`)}
      </div>`;
    const shelves = [
      ['sounds', SOUND_NAMES],
      ['music', SONG_NAMES],
    ] as const;
    return (musicFirst ? shelves.toReversed() : shelves).map(
      ([shelf, names]) =>
        html`<h3>${this.#office.t(`shelf.${shelf}`)}</h3>
          <div class="row">${names.map(pair)}</div>`,
    );
  }

  #typeSound(name: string, isMusic: boolean): void {
    const code = isMusic ? `music.play("${name}")` : `sounds.${name.replaceAll('/', '.')}.play()`;
    this.#type(name, code);
  }

  #own([path, content]: [string, string]): unknown {
    const { t, filing } = this.#office;
    const [near, type] = [path.slice(this.#home.length), mediaTypeOf(path)];
    const name = path.startsWith(this.#home) && type && (this.#byPath ? near : nameOf(near));
    if (!name) return nothing;
    const isCalled = type === 'sounds' && !this.#byPath;
    const choose = (): void => (isCalled ? this.#typeSound(name, false) : this.#type(name));
    const picture = type === 'images' ? `data:image/*;base64,${content}` : undefined;
    const remove = {
      label: t('removeFile', { name }),
      icon: TRASH,
      run: () => filing.remove(path),
    };
    return html`<div class="pair">
      ${this.#choice(name, choose, picture)}
      ${type === 'sounds' ? this.#listenButton(name, path, content) : nothing}
      ${button({ ...remove, look: 'bare quiet' })}
    </div>`;
  }

  #render(): TemplateResult {
    const { t, desk, take } = this.#office;
    const add = (files: File[]): unknown => take(files, !this.#byPath);
    const drop = onFileDrop(add, { multiple: true });
    const picture: Choose = (name) =>
      this.#byPath
        ? this.#typeAsFile(`images/${name}.png`, () => ownPictureFile(name))
        : this.#type(name);
    const sound: Choose = (name) =>
      this.#byPath
        ? this.#typeAsFile(`sounds/${name}.wav`, () => ownSoundFile(name))
        : this.#typeSound(name, SONG_NAMES.includes(name));
    return html`<div class="media" @dragover=${drop} @drop=${drop}>
      <p>${t('mediaText')}</p>
      <div class="row">
        ${fileButton(t('addFiles'), Object.values(ACCEPTED).join(), add, true)}
        <span class="soft">${t('addFilesText', { max: FILES_LIMIT_MB })}</span>
      </div>
      ${filingNews(this.#office)}
      <div class="row">${Object.entries(desk.files).map((file) => this.#own(file))}</div>
      ${this.#pictureShelves(picture)} ${this.#soundShelves(sound)}
    </div>`;
  }
}
