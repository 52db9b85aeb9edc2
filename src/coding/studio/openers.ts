/** The ways into the painter and the sound maker, which are fetched only when they are wanted. */
import { html, nothing } from 'lit';
import { button } from '../../ui/button.js';
import { PENCIL, SOUND, TRASH, UNDO } from '../../ui/icons.js';
import type { Opening, Start } from '../painter/painter.js';
import type { Draft } from '../project/drafts.js';
import type * as SoundMaker from '../sound-maker/open.js';
import type { Entry } from './own-media.js';
import type { Workshop } from './workshop.js';

const soundMaker = (): Promise<typeof SoundMaker> => import('../sound-maker/open.js');

export function paint(shop: Workshop, start: Start, opening?: Opening): Promise<void> {
  return shop.attempt(async () =>
    (await import('../painter/painter.js')).openPainter(shop, start, opening),
  );
}

export function makeSound(shop: Workshop, way: 'effect' | 'take'): Promise<void> {
  return shop.attempt(async () => (await soundMaker()).newSound(shop, way));
}

function resume(shop: Workshop, id: string, draft: Draft, opening?: Opening): Promise<void> {
  const [job, { drawing }] = [shop.begin(draft, id), draft];
  if (drawing) return paint(shop, { job, drawing }, opening);
  return shop.attempt(async () => (await soundMaker()).resumeSound(shop, job, draft));
}

/** Changes that were begun on it, and not saved, come back. */
export function edit(shop: Workshop, entry: Entry, opening?: Opening): Promise<void> {
  const begun = shop.drafts.find(([, { origin }]) => origin === entry.paths[0]);
  if (begun) return resume(shop, ...begun, opening);
  if (entry.type === 'images') return paint(shop, { own: entry }, opening);
  return shop.attempt(async () => (await soundMaker()).reopenSound(shop, entry));
}

function discard(shop: Workshop, id: string, draft: Draft): void {
  const { t, filing } = shop.office;
  const job = shop.begin(draft, id);
  const undo = (): void => {
    filing.dismiss();
    job.keep(draft);
  };
  filing.dismiss();
  filing.notice = () =>
    html`<div class="row gone">
      <span role="status">${t('making.discarded', { name: draft.name })}</span>
      ${button({ label: t('undo'), icon: UNDO, look: 'flip', run: undo })}
    </div>`;
  job.finish();
}

/** What has been begun and not saved. */
export function unfinished(shop: Workshop, onlyDrawings = false): unknown {
  const { t } = shop.office;
  const all = shop.drafts.filter(([, { drawing }]) => drawing || !onlyDrawings);
  const pair = ([id, draft]: [string, Draft]): unknown => {
    const { name, drawing } = draft;
    const goOn = { label: t('making.goOn', { name }), icon: drawing ? PENCIL : SOUND };
    const drop = { label: t('making.discard', { name }), icon: TRASH, look: 'bare quiet' };
    return html`<div class="pair">
      ${button({ ...goOn, run: () => resume(shop, id, draft) })}
      ${button({ ...drop, run: () => discard(shop, id, draft) })}
    </div>`;
  };
  if (!all.length) return nothing;
  return html`<h3>${t('making.unfinished')}</h3>
    <div class="row">${all.map(pair)}</div>`;
}
