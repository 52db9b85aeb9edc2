/** Puts a picture or a sound in the program: at the cursor, or in one of the ways that it offers. */
import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../../ui/button.js';
import { PLAY } from '../../ui/icons.js';
import { PICTURES } from '../media/art/gallery.js';

import { isPlainName, tidyName } from '../media/names.js';
import { ownPictureFile, ownSoundFile } from '../media/own-files.js';
import { adding, relisting, replacing, walkingActor } from '../media/picture-code.js';
import { asName, atCursor, literalsIn, windowOf, type Edit } from '../media/program-lines.js';
import type { Size } from '../media/size.js';
import { playing, soundsCalled } from '../media/sound-code.js';
import { SONG_NAMES } from '../media/sounds.js';
import { thumbnailOf } from '../media/thumbnails.js';
import { contentOf, isProgram, mediaTypeOf, type Files, type MediaType } from '../project/files.js';
import { freePath } from '../project/free-path.js';
import type { Office } from './files-sheet.js';
import { arrive, RESIZE } from './making-parts.js';
import { stemOf, type Entry, type OwnMedia } from './own-media.js';

/** A picture, sound or font as the program is to call it. */
interface Usable {
  type: MediaType;
  stem: string;
  names: string[];
  /** A picture's, once it is known. */
  size?: Size;
  /** What the project must get before the program can have it. */
  files?: () => Files;
  picture?: string;
  entry?: Entry;
}

interface Offer {
  label: string;
  edits: Edit[];
  picture?: string;
  /** Its code is shown beneath its label. */
  showsCode?: boolean;
}

/** A picture is a background if it covers this much of the window's width and height. */
const COVERING = 0.7;

function ourSize(name: string): Size | undefined {
  const picture = PICTURES.get(name);
  return picture && [picture.width, picture.height];
}

export const addressOf = (content: string): string => `data:image/*;base64,${content}`;

export class Using {
  readonly #office: Office;
  readonly #own: OwnMedia;
  readonly #resize: (entry: Entry) => void;

  constructor(office: Office, own: OwnMedia, resize: (entry: Entry) => void) {
    this.#office = office;
    this.#own = own;
    this.#resize = resize;
  }

  /** For pygame and Arcade it becomes a file of the project, unless it has one of that name. */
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
    const named = asName(text, selection, name);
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

  /** What the program has of this type, by name, each with its picture. */
  #inUse(text: string, type: MediaType): Map<string, string | undefined> {
    const [own, { files }] = [this.#own, this.#office.desk];
    const byName = own.library === 'pgzero';
    if (byName && type === 'sounds')
      return new Map(soundsCalled(text).map(({ name }) => [name, undefined]));
    const paths = Object.keys(files).filter((path) => mediaTypeOf(path) === type);
    const found = new Map<string, string | undefined>();
    for (const { value, from } of literalsIn(text)) {
      const path = paths.find((each) => own.nameFor(each) === value);
      if (path) found.set(value, type === 'images' ? addressOf(files[path]) : undefined);
      // Elsewhere, a word such as "star" need not mean the picture.
      else if (
        byName &&
        PICTURES.has(value) &&
        /(Actor\(|blit\(|image *=) *$/.test(text.slice(Math.max(0, from - 12), from))
      )
        found.set(value, thumbnailOf(value));
    }
    return found;
  }

  #offers(usable: Usable): Offer[] {
    const { t, desk } = this.#office;
    const [{ library }, { text, selection }] = [this.#own, desk.editor];
    const { type, names } = usable;
    const [name] = names;
    const inUse = this.#inUse(text, type);
    const window = windowOf(this.#own.program);
    const covers = (size?: Size): boolean =>
      !!size?.every((side, n) => side >= COVERING * window[n]);
    const sprite = { ...usable, isBackground: covers(usable.size) };
    const drawings = this.#own.entries.map(({ paths }) => this.#own.namesFor(paths));
    const later = drawings.flatMap((frames) => frames.slice(1));
    const instead = (old: string): Edit[] => {
      const frames = drawings.find(([first]) => first === old) ?? [old];
      if (library !== 'pgzero') return replacing(text, frames, names);
      if (type === 'sounds') {
        const insert = isPlainName(name) ? name : `load(${JSON.stringify(name)})`;
        return soundsCalled(text).flatMap(({ name: called, ...span }) =>
          called === old ? { ...span, insert } : [],
        );
      }
      const walks = relisting(text, frames, names).length > 0;
      return [...replacing(text, frames, names), ...(walks ? [] : walkingActor(text, sprite, old))];
    };
    const swaps = [...inUse]
      .filter(
        ([old]) =>
          ![...names, ...later].includes(old) && (sprite.isBackground || !covers(ourSize(old))),
      )
      .map(([old, picture]) => ({
        label: t('using.instead', { name: old }),
        edits: instead(old),
        picture,
      }));
    const named = asName(text, selection, name);
    const own =
      type === 'images'
        ? [
            {
              label: t('using.walk'),
              edits: library === 'pgzero' ? walkingActor(text, sprite, name) : [],
            },
            { label: t('using.add'), edits: adding(text, library, sprite), showsCode: true },
          ]
        : [
            {
              label: t('using.play'),
              edits: playing(text, selection.from, library, name, false),
              showsCode: true,
            },
          ];
    const all = [{ label: t('using.name'), edits: named ? [named] : [] }, ...own, ...swaps];
    return all.filter(({ edits }) => edits.length);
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
    const { t, dialogs, desk, run } = this.#office;
    const { type, names, picture, entry } = usable;
    const isUsed = this.#inUse(desk.editor.text, type).has(names[0]);
    const tryIt = (): void => {
      dialogs.close();
      run();
    };
    const way = (offer: Offer): TemplateResult => {
      const code = offer.edits.map(({ insert }) => insert.trim().replace(/\n+/g, '\n')).join('\n');
      return html`<button
        type="button"
        class="btn way"
        @click=${() => this.#apply(usable, offer.edits)}
      >
        ${offer.picture ? html`<img src=${offer.picture} alt="" />` : nothing}<span
          >${offer.label}</span
        >
        ${offer.showsCode ? html`<code dir="ltr" aria-hidden="true">${code}</code>` : nothing}
      </button>`;
    };
    return html`<div class="media using" ${arrive('.primary, .way')}>
      <div class="row subject">
        ${picture ? html`<img src=${picture} alt="" />` : nothing}
        <p>${t(isUsed ? 'using.used' : 'using.how')}</p>
        ${isUsed ? button({ label: t('run'), icon: PLAY, look: 'primary', run: tryIt }) : nothing}
        ${entry && picture ? button({ label: t('making.resize', { name: usable.stem }), icon: RESIZE, look: 'bare', run: () => this.#resize(entry) }) : nothing}
      </div>
      <div class="ways">${this.#offers(usable).map(way)}</div>
    </div>`;
  }
}
