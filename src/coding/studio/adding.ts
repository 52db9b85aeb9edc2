/** Files from the device on their way into the project. Whatever is done to a photo is told. */
import { html, nothing } from 'lit';
import { button } from '../../ui/button.js';
import { CHECK, PENCIL } from '../../ui/icons.js';
import { tidyName } from '../media/names.js';
import { fitPhoto, KEPT_SIDE, type Fitted } from '../media/photos.js';
import { literalsIn } from '../media/program-lines.js';
import { readFiles } from '../project/add-files.js';
import { checkRoom, isProgram } from '../project/files.js';
import { edit } from './openers.js';
import { stemOf } from './own-media.js';
import type { Workshop } from './workshop.js';

interface Shrunk {
  path: string;
  change: NonNullable<Fitted['change']>;
  /** Adds it again as it came. */
  restore?(): unknown;
}

export function tellShrunk(shop: Workshop, all: readonly Shrunk[]): void {
  const { t, filing, changed } = shop.office;
  const dismiss = (): void => {
    filing.notice = undefined;
    changed();
  };
  const ok = button({ label: t('paint.done'), icon: CHECK, look: 'bare', run: dismiss });
  const row = ({ path, change, restore }: Shrunk): unknown => {
    const [from, to] = [change.from, change.to].map((size) => `\u2066${size.join(' × ')}\u2069`);
    const entry = shop.own.entryAt(path);
    return html`<div class="row gone shrunk">
      <span role="status">${t('photo.shrunk', { name: stemOf(path), from, to })}</span>
      ${ok}
      ${entry ? button({ label: t('photo.edit'), icon: PENCIL, look: 'primary', run: () => edit(shop, entry) }) : nothing}
      ${restore && change.needless ? button({ label: t('photo.restore'), run: restore }) : nothing}
    </div>`;
  };
  filing.notice = () => all.map(row);
  changed();
}

/** `asMedia` puts pictures and sounds in the folders where Pygame Zero wants them. */
export async function takeFiles(
  shop: Workshop,
  chosen: File[],
  asMedia: boolean,
  keepsSizes = false,
): Promise<void> {
  const { own, office } = shop;
  const named = literalsIn(own.program).map(({ value }) => tidyName(stemOf(value)));
  const hasProgram = chosen.some(({ name }) => isProgram(name));
  const keptSide = ({ name }: File): number => {
    if (keepsSizes) return KEPT_SIDE.any;
    return hasProgram || named.includes(tidyName(stemOf(name))) ? KEPT_SIDE.named : KEPT_SIDE.usual;
  };
  const shrunk: Shrunk[] = [];
  const isAdded = await office.filing.add(async () => {
    checkRoom(chosen.length, 0);
    const fitted: Fitted[] = [];
    // One at a time, since each may unpack to 200 MB.
    for (const file of chosen) fitted.push(await fitPhoto(file, keptSide(file)));
    const read = await readFiles(
      fitted.map(({ file }) => file),
      asMedia,
    );
    const files = Object.entries(read).map(
      ([path, content]) => [own.home + path, content] as const,
    );
    for (const [n, { change }] of fitted.entries()) {
      const restore = (): unknown => takeFiles(shop, [chosen[n]], asMedia, true);
      if (change) shrunk.push({ path: files[n][0], change, restore });
    }
    return Object.fromEntries(files);
  });
  if (isAdded && shrunk.length) tellShrunk(shop, shrunk);
}
