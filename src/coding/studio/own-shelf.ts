/** The project's own pictures and sounds, each with its tools. */
import { html, nothing, type TemplateResult } from 'lit';
import { button, type Action } from '../../ui/button.js';
import { PENCIL, SOUND, STOP, TRASH } from '../../ui/icons.js';
import { SONG_NAMES } from '../media/sounds.js';
import { bytesOf } from '../project/files.js';
import { RESIZE, TUNE } from './making-parts.js';
import { addressOf } from './offers.js';
import { edit } from './openers.js';
import { stemOf, type Entry } from './own-media.js';
import type { Workshop } from './workshop.js';

export const SEEMS_MUSIC = /music|song|theme|tune|background|bgm/i;
/** In Base64. A recording made here is shorter than the first, and ten seconds of MP3 than the second. */
const LONGEST_SOUND = { wav: 700_000, other: 250_000 };

export function choice(name: string, choose: () => unknown, picture?: unknown): TemplateResult {
  const words = name.split('_').map((word, n) => (n ? html`_<wbr />${word}` : word));
  return html`<button type="button" class="btn choice" dir="ltr" @click=${choose}>
    ${picture ?? nothing}<span>${words}</span>
  </button>`;
}

/** One of ours has no `content`. */
export function listenButton(
  { office, listener }: Workshop,
  name: string,
  clip: string,
  content?: string,
): unknown {
  const sounds = listener.clip === clip;
  const run = (): void => {
    if (sounds) listener.stop();
    else void listener.play(clip, content === undefined ? undefined : bytesOf(clip, content));
    office.changed();
  };
  return button({
    label: office.t('listen', { name }),
    icon: sounds ? STOP : SOUND,
    look: 'bare quiet',
    run,
  });
}

export class OwnShelf {
  readonly #shop: Workshop;
  /** By path, once the browser has read the picture. */
  readonly #sizes = new Map<string, string>();

  constructor(shop: Workshop) {
    this.#shop = shop;
  }

  render(): unknown {
    const { entries } = this.#shop.own;
    const of = (isPicture: boolean): Entry[] =>
      entries.filter(({ type }) => (type === 'images') === isPicture);
    if (!entries.length) return nothing;
    return html`<h3>${this.#shop.office.t('shelf.own')}</h3>
      <div class="row">${of(true).map((entry) => this.#picture(entry))}</div>
      <div class="row">${of(false).map((entry) => this.#other(entry))}</div>`;
  }

  #nameOf({ paths: [path] }: Entry): string {
    return this.#shop.own.nameFor(path) ?? path;
  }

  #tool(action: Action): TemplateResult {
    return button({ look: 'bare quiet', ...action });
  }

  #remove(entry: Entry): TemplateResult {
    const { t, filing } = this.#shop.office;
    const label = t('removeFile', { name: this.#nameOf(entry) });
    return this.#tool({ label, icon: TRASH, run: () => filing.add(() => ({}), entry.paths) });
  }

  #picture(entry: Entry): TemplateResult {
    const shop = this.#shop;
    const { t, desk, changed } = shop.office;
    const [name, [path], frames] = [this.#nameOf(entry), entry.paths, entry.paths.length];
    const measure = ({ target }: Event): void => {
      const { naturalWidth, naturalHeight } = target as HTMLImageElement;
      this.#sizes.set(path, `${naturalWidth} × ${naturalHeight}`);
      changed();
    };
    const picture = html`<img src=${addressOf(desk.files[path])} alt="" @load=${measure} />`;
    return html`<div class="pair own-picture" role="group" aria-label=${name}>
      ${choice(name, () => shop.using.useOwn(entry), picture)}
      <div>
        <p class="soft">
          <span dir="ltr">${this.#sizes.get(path)}</span>
          ${frames > 1 ? html`<span>${t('making.frames', { n: frames })}</span>` : nothing}
        </p>
        ${this.#tool({ label: t('making.edit', { name }), icon: PENCIL, run: () => edit(shop, entry) })}${this.#tool({ label: t('making.resize', { name }), icon: RESIZE, run: () => edit(shop, entry, 'size') })}${this.#remove(entry)}
      </div>
    </div>`;
  }

  #other(entry: Entry): TemplateResult {
    const shop = this.#shop;
    const { t, desk } = shop.office;
    const [name, [path]] = [this.#nameOf(entry), entry.paths];
    const content = desk.files[path];
    const isShort = content.length <= LONGEST_SOUND[/\.wav$/i.test(path) ? 'wav' : 'other'];
    const isMusic = !isShort || SEEMS_MUSIC.test(path) || SONG_NAMES.includes(stemOf(path));
    const tools = [
      listenButton(shop, name, path, content),
      isMusic
        ? nothing
        : this.#tool({
            label: t('making.asMusic', { name }),
            icon: TUNE,
            run: () => shop.using.useOwn(entry, true),
          }),
      isShort
        ? this.#tool({
            label: t('making.edit', { name }),
            icon: PENCIL,
            run: () => edit(shop, entry),
          })
        : nothing,
    ];
    return html`<div class="pair">
      ${choice(name, () => shop.using.useOwn(entry, isMusic))}${entry.type === 'sounds' ? tools : nothing}${this.#remove(entry)}
    </div>`;
  }
}
