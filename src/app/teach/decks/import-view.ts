import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../../../ui/button.js';
import { fileButton, onFileDrop } from '../../../ui/files.js';
import { CHECK, CLOSE, SWAP } from '../../../ui/icons.js';
import { newId } from '../../../storage/database.js';
import { LiveQuery } from '../../../storage/live.js';
import { decks } from '../../../words/collections.js';
import { listDecks } from '../../../words/deck-store.js';
import { DEFAULT_LANGUAGE, LIMITS, tidy } from '../../../words/deck.js';
import { swappedRoles } from '../../../words/list-columns.js';
import { SEPARATORS } from '../../../words/list-separator.js';
import { pager } from '../../../words/pager.js';
import type { StoredDeck } from '../../../words/stored-deck.js';
import { menuField, textField, tickField, type MenuItem } from '../../../ui/fields.js';
import type { Page } from '../../frame/page.js';
import type { View } from '../../frame/view.js';
import { columnChooser } from './column-chooser.js';
import { IncomingList, isWorkbook } from './incoming-list.js';
import { ENCODINGS } from './encodings.js';
import { deckProblem, deckWords, languageField, NAME_LENGTH, nameField } from './fields.js';
import { importForm, KeptForm } from './kept-form.js';
import { otherLanguage } from './languages.js';
import { previewTable, remarkList } from './preview.js';
import { addCards } from './store.js';
import { Voice } from './voice.js';

export const LIST_FILES = '.xlsx,.csv,.tsv,.txt,.tab,.md,text/*';
const PAGE = 10;

interface Start {
  file?: File;
  /** The deck that the cards are added to. Without one, they make a new deck. */
  into?: string;
}

/** Type, paste or open a word list, and see its cards before any is stored. */
export async function importView(page: Page, start: Start): Promise<View> {
  const t = deckWords(page);
  const { into } = start;
  const id = into ?? newId();
  const refresh = (): void => page.requestUpdate();
  const voice = new Voice(refresh);
  let shownPage = 0;
  let saving = false;
  let failure: unknown;
  const draft = new IncomingList(() => {
    failure = undefined;
    refresh();
  });
  const form = new KeptForm<'list' | 'name'>(importForm(into), () => {
    const typed = form.get('list');
    if (typed !== undefined && typed !== draft.typed) void draft.change({ typed });
    refresh();
  });
  const stored = new LiveQuery([decks.kind], listDecks, refresh);
  await Promise.all([form.opened, stored.opened]);
  const open = ([file]: File[]): Promise<void> => ((shownPage = 0), draft.open(file));
  if (start.file) void open([start.file]);

  const target = (): StoredDeck | undefined => stored.value?.find((row) => row.id === into)?.value;
  const name = (): string =>
    form.get('name') ?? draft.file?.name.replace(/\.\w+$/, '').slice(0, NAME_LENGTH) ?? '';
  const language = (): string => {
    const { word, meaning } = draft.languages;
    // A teacher's next deck is most likely in the language of the last one.
    const usual = stored.value?.[0]?.value.language ?? DEFAULT_LANGUAGE;
    const guess = meaning === usual ? otherLanguage(page, usual) : usual;
    return target()?.language ?? word ?? guess;
  };
  const type = (text: string): void => form.set('list', text.slice(0, LIMITS.bytes + 1));

  const save = async (): Promise<void> => {
    const { meaning } = draft.languages;
    const fresh = {
      name: tidy(name()) || t('untitled'),
      language: language(),
      ...(meaning && { meaningLanguage: meaning }),
    };
    saving = true;
    refresh();
    try {
      await addCards(id, draft.cards, into ? undefined : fresh);
      // Typed text that a file was opened over has not been used yet.
      if (draft.file && draft.typed) form.forget('name');
      else form.clear();
      location.replace(`#/decks/${id}`);
    } catch (error) {
      failure = error;
      saving = false;
      refresh();
    }
  };

  const fileMenu = (file: File): unknown => {
    if (!isWorkbook(file)) {
      return menuField(t('encoding'), ENCODINGS, draft.encoding, (encoding) =>
        draft.change({ encoding }),
      );
    }
    const sheets = draft.sheets.map(({ name }, place): MenuItem => [String(place), name]);
    const pick = (place: string): unknown => draft.change({ sheet: Number(place), reading: {} });
    return sheets.length > 1 ? menuField(t('sheet'), sheets, String(draft.sheet), pick) : nothing;
  };

  const source = (): TemplateResult =>
    draft.file
      ? html`<div class="task">
            <div>
              <strong><bdi>${draft.file.name}</bdi></strong>
            </div>
            ${button({ label: t('closeFile'), icon: CLOSE, look: 'bare', run: () => open([]) })}
          </div>
          ${fileMenu(draft.file)}`
      : textField(t('typeHere'), draft.typed, Infinity, type, 7, {
          verbatim: true,
          placeholder: t('example'),
        });

  const settings = (): TemplateResult => {
    const { reading, list } = draft;
    const { tab, dash, gap, hyphen } = SEPARATORS;
    const spelled = { [tab]: t('tab'), [gap]: t('spaces'), [dash]: 'a - b', [hyphen]: 'a-b' };
    const separators: MenuItem[] = [
      ['', t('automatic')],
      ...Object.values(SEPARATORS).map((mark): MenuItem => [mark, spelled[mark] ?? mark]),
      [' ', t('space')],
    ];
    const separate = (mark: string): unknown =>
      draft.change({ reading: { headed: reading.headed, separator: mark || undefined } });
    const headed = reading.headed ?? !!list?.headed;
    return html`${menuField(t('separator'), separators, reading.separator ?? '', separate)}
    ${tickField(t('headed'), headed, (headed) => draft.change({ reading: { ...reading, headed } }))}`;
  };

  const preview = (): TemplateResult => {
    const { cards } = draft;
    const list = cards.length ? draft.list : undefined;
    const pages = Math.ceil(cards.length / PAGE);
    shownPage = Math.max(0, Math.min(shownPage, pages - 1));
    const turnTo = (next: number): void => {
      shownPage = next;
      page.requestUpdate();
    };
    const swap = (): unknown => draft.setRoles(swappedRoles(draft.roles));
    return html`<div class="row spread">
        <h2 aria-live="polite">
          ${t('preview')}${list ? ` · ${t('cardCount', { n: cards.length })}` : ''}
        </h2>
        ${list ? button({ label: t('swap'), icon: SWAP, run: swap }) : nothing}
      </div>
      ${deckProblem(page, draft.failure)}
      ${
        list
          ? html`${remarkList(page, list)}
              ${previewTable(page, cards.slice(shownPage * PAGE, (shownPage + 1) * PAGE), language())}
              <div class="row centred">${pager(t, shownPage, pages, turnTo)}</div>`
          : html`<p class="soft">${t('previewEmpty')}</p>`
      }`;
  };

  const drop = onFileDrop(open);
  const body = (): TemplateResult =>
    html`<div class="importer" @dragover=${drop} @drop=${drop}>
      <section class="sheet">
        ${source()}
        <div class="row">
          ${fileButton(t('openFile'), LIST_FILES, open)}
          <span class="soft">${t('fileKinds')}</span>
        </div>
        ${draft.file || draft.typed ? settings() : nothing}
      </section>
      <div class="read">
        ${columnChooser(page, draft)}
        <section class="sheet preview">${preview()}</section>
      </div>
      <section class="sheet">
        ${
          into
            ? nothing
            : [
                nameField(page, name(), (name) => form.set('name', name)),
                languageField(page, voice, language(), (code) => draft.setLanguage(code)),
              ]
        }
        ${deckProblem(page, failure)}
        ${button({
          label: t(into ? 'addThese' : 'saveDeck'),
          icon: CHECK,
          look: 'primary',
          disabled: !draft.cards.length || saving,
          run: save,
        })}
      </section>
    </div>`;

  return {
    back: into ? `#/decks/${id}` : '#/decks',
    title: () => (into ? (target()?.name ?? t('addList')) : t('newDeck')),
    body,
    leave() {
      voice.close();
      form.close();
      stored.close();
    },
  };
}
