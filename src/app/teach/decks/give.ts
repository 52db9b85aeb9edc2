/** The ways that a deck leaves the editor. */
import { html, type TemplateResult } from 'lit';
import { button } from '../../../ui/button.js';
import { download, downloadOwn } from '../../../ui/files.js';
import { DOWNLOAD, PLAY } from '../../../ui/icons.js';
import { listSeparator } from '../../../ui/spreadsheet.js';
import type { Deck } from '../../../words/deck.js';
import type { StoredDeck } from '../../../words/stored-deck.js';
import { writeList, writeSpreadsheet } from '../../../words/write-list.js';
import { scriptSnippet, standalonePage } from '../embed/snippets.js';
import { copyBox, wordsOf } from '../../frame/page-parts.js';
import { linkButton } from '../../../ui/link-button.js';
import { hrefOf } from '../../frame/routes.js';
import type { Page } from '../../frame/page.js';
import { deckWords } from './fields.js';
import { withMedia } from './store.js';

const TAG = 'talking-words';

export function playButton(page: Page, id: string): TemplateResult {
  const href = hrefOf({ page: 'game', tag: TAG, attributes: { own: id } });
  return linkButton(href, deckWords(page)('play'), PLAY, 'primary');
}

/** Nothing is passed on if the deck's pictures and recordings cannot be read. */
function whenWhole(page: Page, deck: StoredDeck, give: (whole: Deck) => void): Promise<void> {
  return withMedia(deck).then(give, () => page.notify(deckWords(page)('notRead')));
}

export function exportButton(page: Page, deck: StoredDeck): TemplateResult {
  const run = (): Promise<void> =>
    whenWhole(page, deck, (whole) =>
      download(`${deck.name}.csv`, writeSpreadsheet(whole, listSeparator()), 'text/csv'),
    );
  return button({ label: wordsOf(page)('export'), icon: DOWNLOAD, run });
}

/** The same list as the export, under the ending that the installed app opens. */
export function saveButton(page: Page, deck: StoredDeck): TemplateResult {
  const run = (): Promise<void> =>
    whenWhole(page, deck, (whole) => downloadOwn(deck.name, 'deck', writeSpreadsheet(whole, ',')));
  return button({ label: wordsOf(page)('saveFile'), icon: DOWNLOAD, run });
}

/** Offers the tag with the whole deck in its `words` attribute. */
export function offerEmbed(page: Page, deck: StoredDeck): Promise<void> {
  return whenWhole(page, deck, (whole) => showEmbed(page, deck.name, whole));
}

function showEmbed(page: Page, name: string, deck: Deck): void {
  const t = wordsOf(page);
  const attributes = { words: writeList(deck) };
  const snippet = scriptSnippet(TAG, attributes);
  const save = (): Promise<void> =>
    standalonePage(TAG, attributes, name).then(
      (page) => download(`${name}.html`, page, 'text/html'),
      () => (page.dialogs.close(), page.notify(page.t('notLoaded'))),
    );
  page.dialogs.open(
    deckWords(page)('onPage'),
    () =>
      html`${copyBox(page, t('snippet'), snippet, 4)}
        <div class="row">
          ${button({ label: t('oneFile'), icon: DOWNLOAD, look: 'primary', run: save })}
          <span class="soft">${t('oneFileText')}</span>
        </div>
        <p class="soft">${deckWords(page)('onPageText')}</p>`,
  );
}
