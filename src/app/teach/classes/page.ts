import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { refuseLesson } from '../../../classroom/lesson/errors.js';
import { LIMITS } from '../../../classroom/lesson/limits.js';
import { Markbook } from '../../../classroom/marks/markbook-store.js';
import { readClassList } from '../../../classroom/pupils/class-list.js';
import { classes } from '../../../classroom/pupils/collections.js';
import { BLANK_CLASS, pupilsOf, type SchoolClass } from '../../../classroom/pupils/school-class.js';
import { define } from '../../../shell/element/define.js';
import { newId } from '../../../storage/ids.js';
import type { LiveRow } from '../../../storage/live.js';
import { textField } from '../../../ui/fields.js';
import { fileButton, onFileDrop } from '../../../ui/files.js';
import { wordsOf } from '../../frame/page-parts.js';
import { pageStyles } from '../../frame/page-styles.js';
import { Page } from '../../frame/page.js';
import { replaceAddress, type RouteTo } from '../../frame/routes.js';
import { checkingStatus } from '../results/marks-in-words.js';
import { toolsOf } from '../tasks/marking-tools.js';
import { textOfFile } from '../../../import/files.js';
import { gradebook } from './gradebook.js';

/** A class's list, and its marks in every lesson. */
export class ClassPage extends Page<RouteTo<'class'>> {
  static override styles = [pageStyles];
  override layout = 'wide' as const;
  override back = { page: 'lessons' } as const;
  readonly #t = wordsOf(this);
  readonly #key = this.route.key ?? newId();
  #stored!: LiveRow<SchoolClass>;
  #book!: Markbook;
  #failure?: unknown;

  protected override async open(): Promise<void> {
    this.#stored = await this.liveRow(classes, this.#key).opened;
    this.#book = this.keep(new Markbook(toolsOf(this), this.refresh));
  }

  protected heading(): string {
    return this.#now.name || this.#t('newClass');
  }

  protected body(): TemplateResult {
    const [book, now] = [this.#book, this.#now];
    const marks = (): unknown => gradebook(this, book, now, this.heading());
    return html`<div class="picker">
      ${this.#listSheet()}
      ${
        now.list.trim()
          ? html`<section class="sheet">
              ${guard([book.revision, book.complete, now, this.language], marks)}
              <p role="status">${checkingStatus(this, book)}</p>
            </section>`
          : nothing
      }
    </div>`;
  }

  get #now(): SchoolClass {
    return this.#stored.current ?? BLANK_CLASS;
  }

  #change(changes: (now: SchoolClass) => Partial<SchoolClass>): void {
    this.#failure = undefined;
    replaceAddress({ page: 'class', key: this.#key });
    void this.#stored.update((row) => ({
      ...(row ?? BLANK_CLASS),
      ...changes(row ?? BLANK_CLASS),
    }));
  }

  /** Half-typed names are nobody's, so pupils are matched to the list only once an edit is over. */
  #settle(): void {
    if (this.#stored.current) this.#change((now) => ({ pupils: pupilsOf(now) }));
  }

  async #openList([file]: File[]): Promise<void> {
    const { list, pupils } = this.#now;
    try {
      const { names } = readClassList(await textOfFile(file, { mostMB: 5 }));
      if (!names.length) throw refuseLesson('classEmpty');
      // A quoted name keeps its comma when the list is read again.
      const lines = names.map((name) =>
        /[,;"]/.test(name) ? `"${name.replaceAll('"', '""')}"` : name,
      );
      const stem = file.name.replace(/\.\w+$/, '').slice(0, LIMITS.title);
      this.#change(({ name }) => ({ list: lines.join('\n'), name: name || stem }));
      this.#settle();
      if (list) this.notify(this.#t('listReplaced'), () => this.#change(() => ({ list, pupils })));
    } catch (error) {
      this.#failure = error;
      this.requestUpdate();
    }
  }

  #listSheet(): TemplateResult {
    const t = this.#t;
    const { name, list } = this.#now;
    const open = (files: File[]): Promise<void> => this.#openList(files);
    const drop = onFileDrop(open);
    // A list that has not been read yet must not be typed over.
    const type = (list: string): void =>
      this.#stored.value === undefined ? this.requestUpdate() : this.#change(() => ({ list }));
    return html`<section class="sheet" @dragover=${drop} @drop=${drop}>
      ${textField(t('className'), name, LIMITS.title, (name) => this.#change(() => ({ name })))}
      ${textField(t('classList'), list, Infinity, type, 9, { onBlur: () => this.#settle() })}
      ${this.problem(this.#failure)} ${this.#listNote(list)}
      <div class="row">${fileButton(t('openList'), '.csv,.tsv,.txt,.xlsx', open)}</div>
      <p class="soft">${t('namesStay')}</p>
    </section>`;
  }

  #listNote(list: string): unknown {
    try {
      const names = readClassList(list).repeated.join(', ');
      return names ? html`<p class="warning">${this.#t('sameNames', { names })}</p>` : nothing;
    } catch (error) {
      return this.problem(error);
    }
  }
}

define('recess-class-page', ClassPage);
