import { html, nothing } from 'lit';
import { texts } from '../../../compiled/en/decks.js';
import { unlessSlow } from '../../../storage/health.js';
import { listDecks } from '../../../words/deck-store.js';
import { mediaOf } from '../../../words/stored-deck.js';
import { writeList } from '../../../words/write-list.js';
import type { Page } from '../../frame/page.js';

/**
 * A line for whoever passes on a game with these options, if they come from a stored deck whose
 * pictures and recordings stay behind. For any other game, nothing.
 */
export async function mediaNote(
  page: Page,
  { own, words }: Readonly<Record<string, unknown>>,
): Promise<unknown> {
  const stored = own || words ? await unlessSlow(listDecks()) : undefined;
  const dropsMedia = stored?.some(
    ({ id, value }) => mediaOf(value).length && (id === own || writeList(value, false) === words),
  );
  return dropsMedia ? html`<p class="soft">${page.translator(texts)('mediaLeft')}</p>` : nothing;
}
