/** The dialog in which a map is typed, pasted or opened, with its lines as they were read. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Text } from '../../../compiled/en/road-map.js';
import type { Translate } from '../../../core/text.js';
import { Chooser } from '../../../import/chooser.js';
import { TABLE_FILES } from '../../../import/files.js';
import { ROAD_HEADINGS } from '../../../import/headings/roads.js';
import { Incoming } from '../../../import/incoming.js';
import { UNUSED, type TableReader } from '../../../import/reading.js';
import { openFile } from '../../../import/source-fields.js';
import type { Locale } from '../../../shell/language/locale.js';
import { button } from '../../../ui/button.js';
import { textField } from '../../../ui/fields.js';
import { fileButton } from '../../../ui/files.js';
import { CHECK } from '../../../ui/icons.js';
import type { Draft } from '../collections.js';
import { LIMITS } from '../logic/atlas.js';
import { writeAtlas } from '../logic/list.js';
import type { Role } from '../logic/reader/columns.js';
import { refuse } from '../logic/reader/entries.js';
import { checkRoads, readRoads, type RoadList } from '../logic/reader/read-roads.js';
import { MARKS } from '../logic/reader/tables.js';
import { choicesOf, draftOf, isSame, textOf } from './drafts.js';
import type { Editor } from './editor.js';

const EXAMPLE = 'York - Leeds 40\nLeeds - Hull 97\nYork - Hull 62';

const ROAD_LISTS: TableReader<RoadList> = {
  mostMB: 5,
  marks: MARKS,
  known: Object.values(ROAD_HEADINGS).join(),
  read: readRoads,
  check(list) {
    checkRoads(list);
    if (!list.atlas.names.length) throw refuse('noRoads');
  },
  // The column that had the role gets this one's, so that a swap is one step.
  withRole: (roles, column, role) =>
    roles.map((old, each) =>
      each === column ? role : old === role && role !== UNUSED ? roles[column] : old,
    ),
};

interface Links {
  t: Translate<Text>;
  locale: Locale;
  refresh(): void;
  /** A file is about to take this draft's place. */
  replacing(draft: Draft): void;
  openFile(file: File): Promise<void>;
  close(): void;
}

export class ListSheet {
  readonly #editor: Editor;
  readonly #links: Links;
  readonly #incoming: Incoming<RoadList>;
  readonly #chooser: Chooser<RoadList>;
  /** What the editor had from this sheet last. */
  #given: Draft;
  /** What the editor had when the open file came. It has that again while the file gives no map. */
  #beforeFile: Draft = '';
  /** The drafts that files gave. They can be opened again, so none pushes a drawing out of store. */
  readonly #ofFiles: Set<Draft>;

  constructor(editor: Editor, ofFiles: Set<Draft>, links: Links) {
    const { t, locale } = links;
    this.#editor = editor;
    this.#ofFiles = ofFiles;
    this.#links = links;
    this.#given = editor.draft;
    this.#incoming = new Incoming(ROAD_LISTS, {
      changed: () => this.#follow(),
      language: () => locale.lang,
    });
    const roles: [Role, string][] = [
      ['from', t('edit.from')],
      ['to', t('edit.to')],
      ['length', t('edit.lengthColumn')],
    ];
    this.#chooser = new Chooser(this.#incoming, {
      t,
      roles: () => roles,
      skipped: (_, lines) => t('edit.isCounts', { lines }),
    });
    this.#show(editor.draft);
  }

  /** It has an open file that still gives the editor's map, so its choices can still be changed. */
  get isCurrent(): boolean {
    const { file, result } = this.#incoming;
    return !!file && !!result && this.#given === this.#editor.draft;
  }

  open(file: File): Promise<void> {
    this.#beforeFile = this.#editor.draft;
    this.#editor.remember();
    return this.#incoming.open(file);
  }

  render(): TemplateResult {
    const { t, close } = this.#links;
    return html`${this.#source()} ${this.#status()} ${this.#chooser.render()}
      <footer class="list-buttons">
        ${fileButton(t('edit.file'), TABLE_FILES, ([file]) => this.#links.openFile(file))}
        ${button({ label: t('edit.show'), icon: CHECK, look: 'primary', run: close })}
      </footer>`;
  }

  #source(): TemplateResult {
    const { t } = this.#links;
    const { file, typed } = this.#incoming;
    if (file) return openFile(file, t, () => this.#show(this.#editor.draft));
    const { towns, roads, length: max } = LIMITS;
    const type = (text: string): void => this.#incoming.type(text);
    return textField(t('edit.listHelp', { towns, roads, max }), typed, Infinity, type, 5, {
      verbatim: true,
      placeholder: EXAMPLE,
    });
  }

  #status(): TemplateResult {
    const { t, locale } = this.#links;
    const { file, failure, result } = this.#incoming;
    const { names = [], roads = [], unit } = result?.atlas ?? {};
    const words = [
      t('edit.counts', { towns: names.length, roads: roads.length }),
      unit ? t('edit.otherUnit', { unit }) : '',
      file && result && textOf(this.#beforeFile).trim() ? t('edit.replaced') : '',
    ];
    return html`<p role="status" class=${failure ? 'problem' : nothing}>
      ${failure ? locale.explain(failure) : words.join(' ')}
    </p>`;
  }

  /** Puts a draft in the text box, in place of any file. */
  #show(draft: Draft): void {
    this.#incoming.type(textOf(draft), choicesOf(draft));
    if (this.#incoming.file) void this.#incoming.open();
  }

  /** Of a file, the editor gets only the roads. */
  #follow(): void {
    const { file, result, typed, choices } = this.#incoming;
    const ofFile = result ? writeAtlas(result.atlas, '\n') : this.#beforeFile;
    const draft = file ? ofFile : draftOf(typed, choices);
    const isNew = !isSame(draft, this.#given);
    // A file may take long enough to open for the map to be drawn on meanwhile.
    if (isNew && this.#given === this.#editor.draft) {
      if (file && result) {
        const before = this.#beforeFile;
        if (before && !this.#ofFiles.has(before)) this.#links.replacing(before);
        this.#ofFiles.add(draft);
      }
      this.#editor.type((this.#given = draft));
    }
    this.#links.refresh();
  }
}
