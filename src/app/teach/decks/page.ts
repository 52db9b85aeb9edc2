import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { button } from '../../../ui/button.js';
import { fileButton, onFileDrop } from '../../../ui/files.js';
import { NEW, PENCIL, TRASH } from '../../../ui/icons.js';
import type { Row } from '../../../storage/collection.js';
import { LiveQuery } from '../../../storage/live.js';
import { decks } from '../../../words/collections.js';
import { listDecks } from '../../../words/deck-store.js';
import type { StoredDeck } from '../../../words/stored-deck.js';
import { wordsOf } from '../../frame/page-parts.js';
import { linkButton } from '../../../ui/link-button.js';
import type { Page } from '../../frame/page.js';
import type { PageFunction, View } from '../../frame/view.js';
import { focusRow, gapRow, Gaps, isGap } from './deleted.js';
import { editView } from './edit-view.js';
import { deckProblem, deckWords, notYetRead } from './fields.js';
import { exportButton, playButton } from './give.js';
import { importView, LIST_FILES } from './import-view.js';
import { languageName } from './languages.js';
import { deleteDeck } from './store.js';

/** A file chosen on the list page, on its way to the preview. */
let handed: File | undefined;

async function listView(page: Page): Promise<View> {
  const t = deckWords(page);
  const common = wordsOf(page);
  const stored = await new LiveQuery([decks.kind], listDecks, () => page.requestUpdate()).opened;
  const gaps = new Gaps();
  const deleting = new Set<string>();
  let failure: unknown;
  const open = ([file]: File[]): void => {
    handed = file;
    location.hash = '#/decks/new';
  };
  const attempt = async (place: number, work: () => Promise<void>): Promise<void> => {
    failure = await work().catch((error: unknown) => error);
    await stored.refresh();
    focusRow(place);
  };
  const remove = async ({ id, value }: Row<StoredDeck>, place: number): Promise<void> => {
    if (deleting.has(id)) return;
    deleting.add(id);
    await attempt(place, async () => {
      const restore = await deleteDeck(id);
      gaps.add({ id, name: value.name, place, undo: () => attempt(0, restore) });
    });
    deleting.delete(id);
  };

  const entry = (row: Row<StoredDeck>, place: number): TemplateResult => {
    const { name, language, cards } = row.value;
    const run = (): unknown => remove(row, place);
    return html`<li class="task">
      <div>
        <strong><bdi>${name}</bdi></strong>
        <span class="soft"
          >${languageName(page, language)} · ${t('cardCount', { n: cards.length })}</span
        >
      </div>
      <div class="row">
        ${playButton(page, row.id)} ${linkButton(`#/decks/${row.id}`, common('edit'), PENCIL)}
        ${exportButton(page, row.value)}
        ${button({ label: common('remove'), icon: TRASH, look: 'bare danger', run })}
      </div>
    </li>`;
  };

  const list = (): unknown => {
    if (!stored.value) return notYetRead(page, stored);
    const rows = gaps.among(stored.value);
    if (!rows.length) return nothing;
    return html`<section class="sheet">
      <h2>${t('myDecks')}</h2>
      <ul class="tasks">
        ${repeat(
          rows,
          ({ id }) => id,
          (row, place) => (isGap(row) ? gapRow(page, row) : entry(row, place)),
        )}
      </ul>
    </section>`;
  };

  const drop = onFileDrop(open);
  const body = (): TemplateResult =>
    html`<section class="sheet" @dragover=${drop} @drop=${drop}>
        <p>${t('intro')}</p>
        <div class="row">
          ${linkButton('#/decks/new', t('newDeck'), NEW, 'primary')}
          ${fileButton(t('openFile'), LIST_FILES, open)}
          <span class="soft">${t('fileKinds')}</span>
        </div>
      </section>
      ${deckProblem(page, failure)} ${list()}`;
  return { title: () => page.t('decks'), body, leave: stored.close };
}

/** `#/decks` lists them, `#/decks/new` makes one, `#/decks/<id>` edits one and `…/add` extends it. */
const page: PageFunction = (page, { rest: [id, action] }) => {
  const file = handed;
  handed = undefined;
  if (!id) return listView(page);
  if (id === 'new') return importView(page, { file });
  return action === 'add' ? importView(page, { into: id }) : editView(page, id);
};

export default page;
