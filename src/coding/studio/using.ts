/** Puts a picture or a sound in the program: at the cursor, or in one of the ways that it offers. */
import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../../ui/button.js';
import { PLAY } from '../../ui/icons.js';
import { asName } from '../media/name-places.js';
import { tidyName } from '../media/names.js';
import { ownPictureFile, ownSoundFile } from '../media/own-files.js';
import { relisting } from '../media/picture-code.js';
import { atCursor, type Edit } from '../media/program-lines.js';
import { playing } from '../media/sound-code.js';
import { SONG_NAMES } from '../media/sounds.js';
import { thumbnailOf } from '../media/thumbnails.js';
import { contentOf, isProgram, type Files } from '../project/files.js';
import { freePath } from '../project/free-path.js';
import type { Office } from './files-sheet.js';
import { arrive, RESIZE } from './making-parts.js';
import { addressOf, Offers, ourSize, type Offer, type Usable } from './offers.js';
import { stemOf, type Entry, type OwnMedia } from './own-media.js';

/** With `small`, it begins at a character's size. */
export type Resize = (entry: Entry, small: boolean) => void;

export class Using {
  readonly #office: Office;
  readonly #own: OwnMedia;
  readonly #resize: Resize;

  constructor(office: Office, own: OwnMedia, resize: Resize) {
    this.#office = office;
    this.#own = own;
    this.#resize = resize;
  }

  /** Outside Pygame Zero it becomes a file of the project, unless it has one of that name. */
  useOurs(type: 'images' | 'sounds', name: string): void {
    const { home, library } = this.#own;
    const isPicture = type === 'images';
    const near = `${type}/${name}.${isPicture ? 'png' : 'wav'}`;
    const [entry, isMusic] = [this.#own.entryAt(home + near), SONG_NAMES.includes(name)];
    if (entry) return this.useOwn(entry, isMusic);
    const files = (): Files => ({
      [home + near]: contentOf(near, (isPicture ? ownPictureFile : ownSoundFile)(name)),
    });
    const usable = {
      type,
      stem: name,
      size: ourSize(name),
      picture: isPicture ? thumbnailOf(name) : undefined,
      ...(library === 'pgzero' ? { names: [name] } : { names: [near], files }),
    };
    this.#use(usable, isMusic);
  }

  useOwn(entry: Entry, isMusic = false): void {
    this.#use(this.#usable(entry), isMusic);
  }

  offerSaved(entry: Entry): Promise<void> {
    const usable = this.#usable(entry);
    return this.#offer(this.#office.t('using.saved', { name: usable.stem }), usable);
  }

  /** Keeps the program's list of a drawing's frames true. */
  relist(before: readonly string[], after: readonly string[]): void {
    const edits = (text: string): Edit[] =>
      relisting(text, this.#own.namesFor(before), this.#own.namesFor(after));
    if (!before.length || before.length === after.length) return;
    const { desk } = this.#office;
    if (!edits(this.#own.program).length) return;
    desk.open(this.#own.main);
    desk.editor.edit(edits(desk.editor.text));
  }

  /** A file that the library cannot reach where it is gets a copy where it can. */
  #usable(entry: Entry): Usable {
    const [own, { files }] = [this.#own, this.#office.desk];
    const { type, paths } = entry;
    const copies: Record<string, string> = {};
    const names = paths.map((path) => {
      if (own.nameFor(path) !== undefined) return own.nameFor(path) as string;
      const wanted = `${own.home}${type}/${tidyName(stemOf(path))}${/\.\w+$/.exec(path)?.[0]}`;
      const copy = freePath(wanted, (other) => !!own.twinOf(other) && files[other] !== files[path]);
      copies[copy] = files[path];
      return own.nameFor(copy) as string;
    });
    const picture = type === 'images' ? addressOf(files[paths[0]]) : undefined;
    const needed = Object.keys(copies).length ? () => copies : undefined;
    return { type, stem: stemOf(paths[0]), names, picture, entry, files: needed };
  }

  #use(usable: Usable, isMusic: boolean): void {
    const { t, desk } = this.#office;
    if (!isProgram(desk.path)) desk.open(this.#own.main);
    const { text, selection } = desk.editor;
    const [name] = usable.names;
    const named = asName(text, selection, usable.type, name);
    if (named) return void this.#apply(usable, [named]);
    if (usable.type === 'images')
      return void this.#offer(t('using.title', { name: usable.stem }), usable);
    const edits =
      usable.type === 'sounds'
        ? playing(text, selection.from, this.#own.library, name, isMusic)
        : [atCursor(text, selection.from, [JSON.stringify(name)])];
    void this.#apply(usable, edits);
  }

  async #apply({ files }: Usable, edits: Edit[]): Promise<void> {
    const { dialogs, desk, filing } = this.#office;
    dialogs.close();
    desk.editor.edit(edits);
    if (files) await filing.add(files);
  }

  async #offer(title: string, usable: Usable): Promise<void> {
    if (usable.picture && !usable.size) {
      const image = Object.assign(new Image(), { src: usable.picture });
      await image.decode().catch(() => undefined);
      usable.size = [image.naturalWidth, image.naturalHeight];
    }
    this.#office.desk.open(this.#own.main);
    this.#office.dialogs.open(title, () => this.#render(usable));
  }

  #render(usable: Usable): TemplateResult {
    const { t, dialogs, run } = this.#office;
    const { picture, entry } = usable;
    const offers = new Offers(this.#office, this.#own, usable);
    const { isUsed } = offers;
    const tryIt = (): void => {
      dialogs.close();
      run();
    };
    const way = (offer: Offer): TemplateResult => {
      return html`<button
        type="button"
        class="btn way"
        aria-description=${offer.code ?? nothing}
        @click=${() => this.#apply(usable, offer.edits)}
      >
        ${offer.picture ? html`<img src=${offer.picture} alt="" />` : nothing}<span
          >${offer.label}</span
        >
        ${offer.code ? html`<code dir="ltr" aria-hidden="true">${offer.code}</code>` : nothing}
      </button>`;
    };
    return html`<div class="media using" ${arrive('.primary, .way')}>
      <div class="row subject">
        ${picture ? html`<img src=${picture} alt="" />` : nothing}
        <p>${t(isUsed ? 'using.used' : 'using.how')}</p>
        ${isUsed ? button({ label: t('run'), icon: PLAY, look: 'primary', run: tryIt }) : nothing}
        ${entry && picture ? button({ label: t('making.resize', { name: usable.stem }), icon: RESIZE, look: 'bare', run: () => this.#resize(entry, false) }) : nothing}
      </div>
      <div class="ways">
        ${entry && offers.isLarge ? button({ label: t('using.shrink'), icon: RESIZE, look: 'way', run: () => this.#resize(entry, true) }) : nothing}
        ${offers.all().map(way)}
      </div>
    </div>`;
  }
}
