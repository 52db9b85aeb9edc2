import { html, nothing, unsafeCSS, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { LIMITS } from '../../../classroom/lesson/limits.js';
import { Markbook } from '../../../classroom/marks/markbook-store.js';
import { MOST_PUPILS, tooManyPupils } from '../../../classroom/pupils/class-list.js';
import { keepOnlyNames } from '../../../classroom/pupils/class-store.js';
import { classes } from '../../../classroom/pupils/collections.js';
import { nameKey } from '../../../classroom/pupils/names.js';
import {
  BLANK_CLASS,
  settled,
  type Listed,
  type SchoolClass,
} from '../../../classroom/pupils/school-class.js';
import { typedNames } from '../../../classroom/pupils/typed-list.js';
import { excerpt } from '../../../core/refusal.js';
import { chooserStyles } from '../../../import/chooser.js';
import { TABLE_FILES } from '../../../import/files.js';
import { define } from '../../../shell/element/define.js';
import { newId } from '../../../storage/ids.js';
import type { LiveRow } from '../../../storage/live.js';
import { isEqual, retyped } from '../../../storage/three-way.js';
import { textField } from '../../../ui/fields.js';
import { fileButton, onFileDrop } from '../../../ui/files.js';
import { wordsOf } from '../../frame/page-parts.js';
import { pageStyles } from '../../frame/page-styles.js';
import { Page } from '../../frame/page.js';
import { replaceAddress, type RouteTo } from '../../frame/routes.js';
import { chooserWords } from '../../frame/table-parts.js';
import { checkingStatus } from '../results/marks-in-words.js';
import { toolsOf } from '../tasks/marking-tools.js';
import styles from './classes.css?inline';
import { gradebook } from './gradebook.js';
import { classWords, ImportView, inWords } from './import-view.js';
import { ListImport } from './list-import.js';
import { PastNames } from './past-names.js';
import { pastedIn } from './pasted.js';

const filledLines = ({ list }: Listed): string[] => list.split('\n').filter(Boolean);
const isSameList = (one: Listed, other: Listed): boolean =>
  isEqual(filledLines(one), filledLines(other));

/** A class's list, and its marks in every lesson. */
export class ClassPage extends Page<RouteTo<'class'>> {
  static override styles = [pageStyles, chooserStyles, unsafeCSS(styles)];
  override layout = 'wide' as const;
  override back = { page: 'lessons' } as const;
  readonly #t = wordsOf(this);
  readonly #words = classWords(this);
  readonly #key = this.route.key ?? newId();
  readonly #past = new PastNames(this, (change) => {
    this.#import = undefined;
    this.#change(change);
    this.#clearPast();
  });
  #stored!: LiveRow<SchoolClass>;
  #book!: Markbook;
  #import?: ImportView;
  /** Where the selection began before the latest edit of the list. */
  #editedFrom = 0;
  /** Each makes a new box, since the browser's own Undo would garble a text that it did not write. */
  #rewrites = 0;

  protected override async open(): Promise<void> {
    // The chooser's words are fetched with the page's, so that a table is never shown without them.
    chooserWords(this);
    this.#stored = await this.liveRow(classes, this.#key).opened;
    this.#book = this.keep(new Markbook(toolsOf(this), this.refresh));
  }

  protected heading(): string {
    return this.#now.name || this.#t('newClass');
  }

  protected body(): TemplateResult {
    const [book, now, shown] = [this.#book, this.#now, this.#shownImport];
    const marks = (): unknown => gradebook(this, book, now, this.heading());
    const drop = onFileDrop((files) => this.#openFile(files));
    return html`<div class="picker" @dragover=${drop} @drop=${drop}>
      ${this.#listSheet()}
      <div class="shown">
        ${shown?.render(
          () => this.#undo(shown.list),
          () => this.#closeImport(),
        )}
        ${
          now.list.trim()
            ? html`<section class="sheet">
                ${guard([book.revision, book.complete, now, this.language], marks)}
                <p role="status">${checkingStatus(this, book)}</p>
              </section>`
            : nothing
        }
      </div>
    </div>`;
  }

  get #now(): SchoolClass {
    return this.#stored.current ?? BLANK_CLASS;
  }

  /** Once the list is changed by hand or in another tab, the table no longer speaks for it. */
  get #shownImport(): ImportView | undefined {
    return this.#import && isSameList(this.#import.list.after, this.#now)
      ? this.#import
      : undefined;
  }

  get #box(): HTMLTextAreaElement {
    return this.querySelector('textarea') as HTMLTextAreaElement;
  }

  #change(changes: (now: SchoolClass) => Partial<SchoolClass>): void {
    replaceAddress({ page: 'class', key: this.#key });
    void this.#stored.update((row) => {
      const next = { ...(row ?? BLANK_CLASS), ...changes(row ?? BLANK_CLASS) };
      return isEqual(next, row) ? row : next;
    });
  }

  /** Half-typed names are nobody's, so pupils are matched to the list only once an edit is over. */
  #settle(): void {
    if (!this.#stored.current) return;
    this.#change(settled);
    this.#clearPast();
  }

  /** Once the changes are stored. If storage refuses, the next export tries again. */
  #clearPast(): void {
    classes
      .save()
      .then(keepOnlyNames)
      .catch(() => undefined);
  }

  /** What another tab has made of the list meanwhile is not written over. */
  #replace(from: Listed, to: Listed): void {
    this.#rewrites++;
    this.#change((now) => (isSameList(now, from) ? to : {}));
  }

  /** A whole list that comes before Done is pressed corrects the one on show. */
  #startImport(isWhole: boolean): ListImport {
    const { list, pupils, former } = settled(this.#now);
    const follow = (from: Listed): void => {
      this.requestUpdate();
      // A file may take longer to open than the teacher waits.
      if (this.#import?.list !== started || isEqual(from, started.after)) return;
      this.#replace(from, started.after);
    };
    const replaced = isWhole ? this.#shownImport?.list : undefined;
    const started: ListImport = new ListImport(this, { list, pupils, former }, follow, replaced);
    this.#import = new ImportView(this, started);
    return started;
  }

  #closeImport(): void {
    this.#import = undefined;
    this.#clearPast();
    this.querySelector<HTMLElement>('input[type=file]')?.focus();
    this.requestUpdate();
  }

  #undo({ after, before, lentName }: ListImport): void {
    this.#replace(after, before);
    this.#change(({ name }) => (name === lentName ? { name: '' } : {}));
    this.#closeImport();
    this.notify(this.#words('undone'));
  }

  async #openFile([file]: File[]): Promise<void> {
    if (this.#stored.value === undefined) await this.#stored.refresh();
    const started = this.#startImport(true);
    await started.incoming.open(file);
    if (this.#import?.list !== started) return;
    const stem = file.name.replace(/\.\w+$/, '').slice(0, LIMITS.title);
    const unnamed = ['', started.lentName];
    if (started.changes && unnamed.includes(this.#now.name)) {
      started.lentName = stem;
      this.#change(({ name }) => ({ name: unnamed.includes(name) ? stem : name }));
    }
    await this.updateComplete;
    this.querySelector('.class-import')?.scrollIntoView({ block: 'nearest' });
  }

  #edit(text: string): void {
    // A list that has not been read yet must not be typed over.
    if (this.#stored.value === undefined) return this.requestUpdate();
    const [now, box] = [this.#now, this.#box];
    // A keyboard that puts in several lines reports each, even from a box that is replaced by then.
    if (text !== box.value) return;
    // Dropped text is left selected, and pasted text has the cursor after it.
    const from = box.selectionStart < box.selectionEnd ? box.selectionStart : this.#editedFrom;
    const pasted = pastedIn(now.list, text, [from, box.selectionEnd], now);
    if (!pasted) return this.#change(({ list }) => ({ list: retyped(now.list, text, list) }));
    this.#rewrites++;
    this.#startImport(!(pasted.head + pasted.tail).trim()).paste(pasted);
    void this.#focusBox(pasted.tail.length);
  }

  async #focusBox(fromEnd = 0): Promise<void> {
    await this.updateComplete;
    const box = this.#box;
    const place = box.value.length - fromEnd;
    box.setSelectionRange(place, place);
    box.focus();
  }

  #undoByKey(event: KeyboardEvent): void {
    const list = this.#shownImport?.list;
    const isUndo = (event.ctrlKey || event.metaKey) && event.key === 'z' && !event.shiftKey;
    if (!isUndo || !list?.changes || event.target !== this.#box) return;
    event.preventDefault();
    this.#undo(list);
    void this.#focusBox();
  }

  #listSheet(): TemplateResult {
    const t = this.#t;
    const { name, list } = this.#now;
    const mark = (): unknown => (this.#editedFrom = this.#box.selectionStart);
    const box = textField(t('classList'), list, Infinity, (text) => this.#edit(text), 9, {
      onBlur: () => this.#settle(),
    });
    return html`<section
      class="sheet"
      @beforeinput=${mark}
      @keydown=${(event: KeyboardEvent) => this.#undoByKey(event)}
    >
      ${textField(t('className'), name, LIMITS.title, (name) => this.#change(() => ({ name })))}
      ${keyed(this.#rewrites, box)} ${this.#listNotes()}
      <div class="row">
        ${fileButton(t('openList'), TABLE_FILES, (files) => this.#openFile(files))}
      </div>
      <p class="soft">${t('namesStay')}</p>
      ${this.#shownImport ? nothing : this.#past.render(this.#now)}
    </section>`;
  }

  #listNotes(): unknown {
    const { names, tooLong } = typedNames(this.#now.list, this.#now);
    const keys = names.map(nameKey);
    const repeated = names.filter((_, n) => keys.indexOf(keys[n]) < n).join(', ');
    const long = {
      max: LIMITS.name,
      names: inWords(
        this,
        tooLong.map((name) => excerpt(name)),
      ),
    };
    return [
      this.problem(names.length > MOST_PUPILS && tooManyPupils()),
      tooLong.length
        ? html`<p class="problem" role="alert">${this.#words('tooLong', long)}</p>`
        : nothing,
      repeated
        ? html`<p class="warning">${this.#t('sameNames', { names: repeated })}</p>`
        : nothing,
    ];
  }
}

define('recess-class-page', ClassPage);
