/** The ways in which the program, as it now is, could use one picture or sound. */
import { PICTURES } from '../media/art/gallery.js';
import { asName } from '../media/name-places.js';
import { isPlainName } from '../media/names.js';
import { adding, relisting, replacing } from '../media/picture-code.js';
import { literalsIn, windowOf, type Edit } from '../media/program-lines.js';
import type { Size } from '../media/size.js';
import { playing, silentTouches, soundsCalled } from '../media/sound-code.js';
import type { Sprite } from '../media/sprite-code.js';
import { thumbnailOf } from '../media/thumbnails.js';
import { dressingTurtles } from '../media/turtle-code.js';
import { makingWalk } from '../media/walking-code.js';
import { mediaTypeOf, type Files, type MediaType } from '../project/files.js';
import type { Office } from './files-sheet.js';
import { stemOf, type Entry, type OwnMedia } from './own-media.js';

/** A picture, sound or font as the program is to call it. */
export interface Usable {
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

export interface Offer {
  label: string;
  edits: Edit[];
  picture?: string;
  /** Shown beneath its label. */
  code?: string;
}

/** One that the program has already. */
interface Used {
  picture?: string;
  /** Nothing where that is not known. */
  isBackground?: boolean;
}

/** A picture is a background if it covers this much of the window's width and height. */
const COVERING = 0.7;
/** A character is unwieldy once it takes this much of the window's width or height. */
const UNWIELDY = 1 / 3;

export function ourSize(name: string): Size | undefined {
  const picture = PICTURES.get(name);
  return picture && [picture.width, picture.height];
}

function showingCode(label: string, edits: Edit[]): Offer {
  const code = edits.map(({ insert }) => insert.trim().replace(/\n+/g, '\n')).join('\n');
  return { label, edits, code };
}

export const addressOf = (content: string): string => `data:image/*;base64,${content}`;

export class Offers {
  readonly #office: Office;
  readonly #own: OwnMedia;
  readonly #usable: Usable;
  readonly #text: string;
  readonly #window: Size;
  readonly #sprite: Sprite;
  readonly #inUse: Map<string, Used>;

  constructor(office: Office, own: OwnMedia, usable: Usable) {
    this.#office = office;
    this.#own = own;
    this.#usable = usable;
    this.#text = office.desk.editor.text;
    this.#window = windowOf(own.program);
    this.#sprite = { ...usable, isBackground: this.#covers(usable.size) };
    this.#inUse = this.#findUsed();
  }

  get isUsed(): boolean {
    return this.#inUse.has(this.#usable.names[0]);
  }

  /** It came from elsewhere, and would be far too large as a character. */
  get isLarge(): boolean {
    const { size, entry } = this.#usable;
    const kind = entry && this.#own.kindOf(entry.paths[0]);
    const isUnwieldy = size?.some((side, n) => side > UNWIELDY * this.#window[n]);
    return !!isUnwieldy && (kind ?? 'picture') === 'picture';
  }

  all(): Offer[] {
    const { t, desk } = this.#office;
    const [text, { library }, { selection }] = [this.#text, this.#own, desk.editor];
    const { type, names } = this.#usable;
    const named = asName(text, selection, type, names[0]);
    const own =
      type === 'images'
        ? [
            { label: t('using.walk'), edits: makingWalk(text, library, this.#sprite, names[0]) },
            showingCode(t('using.add'), adding(text, library, this.#sprite)),
            ...this.#dressings(),
          ]
        : [
            showingCode(t('using.play'), playing(text, selection.from, library, names[0], false)),
            ...silentTouches(text).map(({ from, to }) => ({
              label: t('using.when'),
              edits: playing(text, to, library, names[0], false),
              code: text.slice(from, to).trim(),
            })),
          ];
    const all = [{ label: t('using.name'), edits: named ? [named] : [] }, ...own, ...this.#swaps()];
    return all.filter(({ edits }) => edits.length);
  }

  #covers(size?: Size): boolean {
    return !!size?.every((side, n) => side >= COVERING * this.#window[n]);
  }

  /** What the program has of this type, by name. */
  #findUsed(): Map<string, Used> {
    const [own, text, { type }] = [this.#own, this.#text, this.#usable];
    const { files } = this.#office.desk;
    const byName = own.library === 'pgzero';
    if (byName && type === 'sounds')
      return new Map(soundsCalled(text).map(({ name }) => [name, {}]));
    const paths = Object.keys(files).filter((path) => mediaTypeOf(path) === type);
    const found = new Map<string, Used>();
    for (const { value, from } of literalsIn(text)) {
      const path = paths.find((each) => own.nameFor(each) === value);
      // Elsewhere, a word such as "star" need not mean the picture.
      const isLoaded = /(Actor\(|blit\(|image *=) *$/.test(
        text.slice(Math.max(0, from - 12), from),
      );
      if (path) found.set(value, type === 'images' ? this.#ownPicture(path) : {});
      else if (byName && isLoaded && PICTURES.has(value))
        found.set(value, {
          picture: thumbnailOf(value),
          isBackground: this.#covers(ourSize(value)),
        });
    }
    return found;
  }

  /** One that was not drawn here, and has the name of one of ours, is likely to be a copy of it. */
  #ownPicture(path: string): Used {
    const [kind, size] = [this.#own.kindOf(path), ourSize(stemOf(path))];
    const picture = addressOf(this.#office.desk.files[path]);
    if (kind && kind !== 'picture') return { picture, isBackground: kind === 'background' };
    return { picture, isBackground: size && this.#covers(size) };
  }

  #dressings(): Offer[] {
    if (this.#own.library !== 'turtle' || this.#sprite.isBackground) return [];
    return [...dressingTurtles(this.#text, this.#sprite)].map(([name, edits]) => ({
      label: this.#office.t('using.instead', { name }),
      edits,
    }));
  }

  /** A background can take the place only of a background, and a character only of a small picture. */
  #swaps(): Offer[] {
    const { names, isBackground: covers } = this.#sprite;
    const drawings = this.#own.entries.map(({ paths }) => this.#own.namesFor(paths));
    const taken = [...names, ...drawings.flatMap((frames) => frames.slice(1))];
    return [...this.#inUse]
      .filter(([old, { isBackground = covers }]) => !taken.includes(old) && isBackground === covers)
      .map(([old, { picture }]) => ({
        label: this.#office.t('using.instead', { name: old }),
        edits: this.#instead(drawings.find(([first]) => first === old) ?? [old]),
        picture,
      }));
  }

  #instead(frames: readonly string[]): Edit[] {
    const [text, { library }, { type, names }] = [this.#text, this.#own, this.#usable];
    const [[name], [old]] = [names, frames];
    if (library === 'pgzero' && type === 'sounds') {
      const insert = isPlainName(name) ? name : `load(${JSON.stringify(name)})`;
      return soundsCalled(text).flatMap(({ name: called, ...span }) =>
        called === old ? { ...span, insert } : [],
      );
    }
    const walks = relisting(text, frames, names).length > 0;
    const walk = walks ? [] : makingWalk(text, library, this.#sprite, old);
    return [...replacing(text, type, frames, names), ...walk];
  }
}
