import { html, nothing, unsafeCSS, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { lessonVersions } from '../../../classroom/lesson/collections.js';
import type { Lesson } from '../../../classroom/lesson/lesson.js';
import { Markbook, type Results } from '../../../classroom/marks/markbook-store.js';
import type { Entry } from '../../../classroom/marks/register.js';
import {
  addCodes,
  countAgain,
  deleteCodes,
  refile,
} from '../../../classroom/marks/results-store.js';
import type { Task } from '../../../classroom/tasks/kinds.js';
import { define } from '../../../shell/element/define.js';
import { button } from '../../../ui/button.js';
import { download } from '../../../ui/files.js';
import { DOWNLOAD, PLAY, RESTART, SHARE, TRASH, UNDO } from '../../../ui/icons.js';
import { wordsOf } from '../../frame/page-parts.js';
import { pageStyles } from '../../frame/page-styles.js';
import { Page } from '../../frame/page.js';
import { goTo, type RouteTo } from '../../frame/routes.js';
import { offerUndo, RecentlyDeleted } from '../../settings/recently-deleted.js';
import { GiveBack } from '../feedback/give-back.js';
import { hasFeedback } from '../feedback/hand-outs.js';
import { openLesson } from '../lessons/open.js';
import { Desk } from '../marking/desk.js';
import { markingWords } from '../marking/words.js';
import { toolsOf } from '../tasks/marking-tools.js';
import { loadTasks, taskStyles, viewOf } from '../tasks/views.js';
import { CodeTray } from './code-tray.js';
import { fullCsv, marksCsv } from './csv.js';
import { checkingStatus, openWarnings } from './marks-in-words.js';
import { Owners } from './owners.js';
import css from './results.css?inline';
import { resultsTable, tableOf, type Table } from './table.js';

/** One lesson's results, whichever of its versions the pupils were given. */
export class ResultsPage extends Page<RouteTo<'results'>> {
  static override styles = [pageStyles, taskStyles, unsafeCSS(css)];
  override layout = 'wide' as const;
  override back = { page: 'lessons' } as const;
  readonly #t = wordsOf(this);
  readonly #m = markingWords(this);
  readonly #deleted = new RecentlyDeleted(this, ['results']);
  #opened!: Lesson;
  #book!: Markbook;
  #owners!: Owners;
  #desk!: Desk;
  #tray!: CodeTray;
  /** The lesson whose tasks' names have been fetched. */
  #loaded?: string;
  #failure?: unknown;

  protected override async open(): Promise<void> {
    const lesson = (this.#opened = await openLesson(this, this.route.key ?? ''));
    await loadTasks(lesson.tasks);
    this.#book = this.keep(new Markbook(toolsOf(this), this.refresh, lesson));
    this.#owners = new Owners(this, lesson);
    this.#desk = new Desk(this, lesson.id);
    this.#tray = new CodeTray(this, lesson.id, (codes) => this.#add(codes));
  }

  protected heading(): string {
    return `${this.#t('results')}: ${this.#title}`;
  }

  protected body(): TemplateResult {
    const [book, results, { chosen }] = [this.#book, this.#results, this.#owners];
    const shown = results && (results.codes.length || (chosen && book.complete));
    const sheet = (): unknown => results && this.#sheet(results);
    return html`${this.#tray.render(this.#status())}
      ${results?.scheme.lesson.blanked ? html`<p class="problem">${this.#t('noAnswers')}</p>` : nothing}
      <section class="sheet">
        ${this.#owners.classMenu()} ${this.problem(this.#failure)}
        ${shown ? guard([book.revision, book.complete, chosen, this.language, this.#loaded, this.#desk.comments.value], sheet) : nothing}
        ${this.#droppedNote(results?.dropped ?? [])}
      </section>
      ${this.#deleted.render()}`;
  }

  get #results(): Results | undefined {
    return this.#book.lessons?.[0];
  }

  get #lesson(): Lesson {
    return this.#results?.scheme.lesson ?? this.#opened;
  }

  get #title(): string {
    return this.#lesson.title || this.#t('untitled');
  }

  #droppedNote(keys: readonly string[]): unknown {
    if (!keys.length) return nothing;
    const run = (): void => countAgain(this.#lesson, keys);
    return html`<div class="row">
      <span class="soft">${this.#t('droppedCodes', { n: keys.length })}</span>
      ${button({ label: this.#t('bringBack'), icon: UNDO, look: 'flip', run })}
    </div>`;
  }

  #status(): unknown {
    if (this.#book.progress) return checkingStatus(this, this.#book);
    const n = this.#results?.codes.length ?? 0;
    return this.#book.complete || n ? this.#t('codeCount', { n }) : '';
  }

  async #add(codes: string[]): Promise<void> {
    const lesson = this.#lesson;
    addCodes(lesson, codes);
    await this.#book.refresh();
    const others = await lessonVersions.list().catch(() => []);
    const known = others.map(({ value }) => value).filter(({ id }) => id !== lesson.id);
    const n = await refile(lesson, codes, known).catch(() => 0);
    if (n) this.notify(this.#t('refiled', { n }));
  }

  async #remove(codes: readonly string[], name: string): Promise<void> {
    this.#failure = undefined;
    await offerUndo(
      this,
      this.#t('codesRemoved', { n: codes.length }),
      deleteCodes(this.#lesson, codes, name),
    ).catch((error: unknown) => (this.#failure = error));
    this.requestUpdate();
  }

  /** Earlier versions may have tasks of games that the opened one has not. */
  #loadNames({ scheme }: Results): void {
    if (this.#loaded === scheme.stamp) return;
    const loaded = (): void => ((this.#loaded = scheme.stamp), this.requestUpdate());
    loadTasks(scheme.versions.flatMap(({ tasks }) => tasks)).then(loaded, loaded);
  }

  #sheet(results: Results): TemplateResult {
    const t = this.#t;
    const book = this.#book;
    const { scheme, codes } = results;
    const desk = this.#desk;
    const table = tableOf(this, book, results, this.#owners.chosen?.value);
    const { entries, index } = table;
    const busy = !!book.progress || !(desk.comments.value || desk.comments.unavailable);
    const save = (label: string, csv: (table: Table) => string): TemplateResult => {
      const run = (): void => download(`${this.#title}.csv`, csv(table), 'text/csv');
      return button({ label, icon: DOWNLOAD, disabled: busy, run });
    };
    const actions = {
      mark: (column: number, entry?: Entry) => this.#mark(column, entry),
      showCodes: (entry: Entry) =>
        this.#owners.showCodes(entry, entries, ({ code, name }) =>
          this.#remove([code], `${this.#title}: ${name || '?'}`),
        ),
    };
    const retry = button({ label: this.t('retry'), icon: RESTART, run: () => book.tryAgain() });
    const giveBack = {
      label: this.#m('giveBack'),
      icon: SHARE,
      look: 'primary',
      disabled: busy || !entries.some((entry) => hasFeedback(entry, desk)),
      run: () => new GiveBack(table, desk).open(),
    };
    const clear = (): Promise<void> => this.#remove(codes, this.#title);
    this.#loadNames(results);
    return html`${this.#owners.questions(entries, index)} ${openWarnings(this, entries, retry)}
      ${this.#newWork(entries)} ${resultsTable(table, actions)}
      <p class="soft">${t('proves')}</p>
      <div class="row">
        ${button(giveBack)} ${save(t('saveMarks'), marksCsv)}
        ${save(t('saveCsv'), (table) => fullCsv(table, desk.comments.on))}
        ${scheme.lesson.tasks.map((task, column) => this.#arenaButton(table, task, column))}
        ${button({ label: t('clear'), icon: TRASH, look: 'danger', disabled: !codes.length, run: clear })}
      </div>`;
  }

  #mark(column: number, entry?: Entry): void {
    const attributes = entry && { pupil: entry.id };
    goTo({ page: 'mark', key: this.route.key ?? '', task: column + 1, attributes });
  }

  #newWork(entries: readonly Entry[]): unknown {
    const buttons = entries.flatMap((entry) => {
      const column = entry.cells.findIndex(({ superseded }) => superseded);
      return column < 0 ? [] : button({ label: entry.name, run: () => this.#mark(column, entry) });
    });
    if (!buttons.length) return nothing;
    return html`<div class="row"><strong>${this.#m('newWorkFrom')}</strong>${buttons}</div>`;
  }

  #arenaButton({ entries }: Table, task: Task, column: number): unknown {
    const { toArena } = viewOf(task);
    const entrants = entries.flatMap(({ name, cells }) => {
      const program = cells[column].counted?.checked?.answer;
      return program ? { name, program } : [];
    });
    if (!toArena || !entrants.length) return nothing;
    return button({
      label: this.#t('toArena', { n: column + 1 }),
      icon: PLAY,
      run: () => toArena(task, entrants),
    });
  }
}

define('recess-results-page', ResultsPage);
