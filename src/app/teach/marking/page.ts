import { html, nothing, unsafeCSS, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { pointsOf } from '../../../classroom/lesson/lesson.js';
import { Markbook } from '../../../classroom/marks/markbook-store.js';
import type { Cell, Entry, Mark, Try } from '../../../classroom/marks/register.js';
import { define } from '../../../shell/element/define.js';
import { unlessSlow } from '../../../storage/health.js';
import { button } from '../../../ui/button.js';
import { menuField } from '../../../ui/fields.js';
import { BACK, FORWARD } from '../../../ui/icons.js';
import { timeOf, wordsOf } from '../../frame/page-parts.js';
import { pageStyles } from '../../frame/page-styles.js';
import { notFound, Page } from '../../frame/page.js';
import { goTo, replaceAddress, type RouteTo } from '../../frame/routes.js';
import { pointsFor } from '../feedback/points.js';
import { openLesson } from '../lessons/open.js';
import { checkingStatus } from '../results/marks-in-words.js';
import { Owners } from '../results/owners.js';
import { columnName, tableOf, type Table } from '../results/table.js';
import { toolsOf } from '../tasks/marking-tools.js';
import { loadTasks, taskStyles } from '../tasks/views.js';
import { Desk } from './desk.js';
import { groupCards, mistakesOf } from './groups.js';
import { Keys, type Commands } from './keys.js';
import { MarkForm } from './mark-form.js';
import css from './marking.css?inline';
import { markingWords, pointsNote, stateName, stateSign } from './words.js';
import { WorkView } from './work-view.js';

/** What is on show. */
interface Sheet {
  table: Table;
  entry: Entry;
  cell: Cell;
  work?: Try;
  /** The work's or, with none, the empty cell's. */
  mark: Mark;
}

const needsMarking = ({ superseded, state }: Cell): boolean =>
  superseded || state === 'unmarked' || state === 'unchecked';

/** One task, across the class. */
export class MarkingPage extends Page<RouteTo<'mark'>> {
  static override styles = [pageStyles, taskStyles, unsafeCSS(css)];
  override layout = 'fill' as const;
  override back = { page: 'results', key: this.route.key } as const;
  readonly #t = wordsOf(this);
  readonly #m = markingWords(this);
  readonly #column = (this.route.task ?? 1) - 1;
  #book!: Markbook;
  #owners!: Owners;
  #desk!: Desk;
  #form!: MarkForm;
  #keys!: Keys;
  #pupil = this.route.attributes?.pupil;
  /** The try on show. It stays while its mark changes which one counts. */
  #try?: string;
  #showsGroups = false;
  #known?: { table: Table; from: unknown[] };
  #shown?: { view: WorkView; name: string };
  /** The lesson whose tasks' names have been fetched. */
  #loaded?: string;

  protected override async open(): Promise<void> {
    const lesson = await openLesson(this, this.route.key);
    await loadTasks(lesson.tasks);
    this.#book = this.keep(new Markbook(toolsOf(this), this.refresh, lesson));
    this.#owners = new Owners(this, lesson);
    this.#desk = new Desk(this, lesson.id);
    this.#form = new MarkForm(this, this.#desk);
    this.#keys = this.keep(new Keys(this, this.#commands()));
    await Promise.all([this.#desk.opened, this.#owners.opened, unlessSlow(this.#form.load())]);
  }

  protected heading(): string {
    const table = this.#table;
    const task = table?.tasks[this.#column];
    return task ? columnName(table, task) : this.#t('marks');
  }

  protected body(): unknown {
    const [table, sheet] = [this.#table, this.#sheet];
    const content = (): unknown => {
      if (sheet) return this.#marking(sheet);
      if (!table || !this.#book.complete) return nothing;
      if (!table.tasks[this.#column]) return this.problem(notFound());
      return html`<p class="sheet">${this.#m('nobody')}</p>`;
    };
    return html`<div class="marking">
      ${this.storageWarning()} ${checkingStatus(this, this.#book)} ${content()}
    </div>`;
  }

  get #table(): Table | undefined {
    const [book, { decisions }, { chosen }] = [this.#book, this.#desk, this.#owners];
    const results = book.lessons?.[0];
    if (!results) return undefined;
    // Typing a comment renders the page at every key, and changes none of these.
    const from = [results, book.revision, book.progress, decisions, chosen, this.language];
    if (!this.#known?.from.every((each, n) => each === from[n]))
      this.#known = { from, table: tableOf(this, book, { ...results, decisions }, chosen?.value) };
    if (this.#loaded !== results.scheme.stamp) {
      this.#loaded = results.scheme.stamp;
      const tasks = results.scheme.versions.flatMap(({ tasks }) => tasks);
      loadTasks(tasks).then(this.refresh, this.refresh);
    }
    return this.#known?.table;
  }

  get #sheet(): Sheet | undefined {
    const table = this.#table;
    if (!table?.tasks[this.#column]) return undefined;
    const cellOf = ({ cells }: Entry): Cell => cells[this.#column];
    const { entries } = table;
    const first = (): Entry | undefined =>
      entries.find((each) => needsMarking(cellOf(each))) ??
      entries.find((each) => cellOf(each).counted) ??
      entries[0];
    const entry =
      entries.find(({ id }) => id === this.#pupil) ?? (this.#book.progress ? undefined : first());
    if (!entry) return undefined;
    const cell = cellOf(entry);
    const work =
      cell.tries.find(({ work }) => work === this.#try) ??
      (cell.superseded ? cell.tries[0] : cell.counted);
    // From here on, no mark and no code that comes in moves the teacher to other work.
    if (!this.#book.progress) [this.#pupil, this.#try] = [entry.id, work?.work];
    return { table, entry, cell, work, mark: work ?? cell };
  }

  #marking(sheet: Sheet): TemplateResult {
    const { table, cell, work } = sheet;
    const m = this.#m;
    const mistakes = mistakesOf(this, table.entries, this.#column);
    const tab = (label: string, groups: boolean): TemplateResult =>
      button({
        label,
        pressed: this.#showsGroups === groups,
        run: () => ((this.#showsGroups = groups), this.requestUpdate()),
      });
    const tasks = table.tasks.map((task, column) => [column + 1, columnName(table, task)] as const);
    const toTask = (task: number): void => goTo({ page: 'mark', key: this.route.key, task });
    const top = html`<div class="row top">
      ${tab(m('pupils'), false)} ${tab(`${m('mistakes')} (${mistakes.length})`, true)}
      ${menuField(m('task'), tasks, this.#column + 1, toTask)}
    </div>`;
    if (this.#showsGroups) {
      const show = (entry: Entry): void => this.#show(entry, entry.cells[this.#column].tries[0]);
      return html`${top} ${groupCards(this, this.#desk, cell.task, mistakes, show)}`;
    }
    const view = this.#viewOf(sheet);
    return html`${top}
      <div class="desk">
        <nav aria-label=${m('pupils')}>${table.entries.map((each) => this.#pupilButton(each))}</nav>
        ${this.#header(sheet)}
        <section class="shown">${keyed(view, view.render(cell, work))}</section>
        <section class="sheet form">${keyed(view, this.#form.render(cell, sheet.mark))}</section>
      </div>
      ${this.#keys.render()}`;
  }

  #viewOf({ table, entry, cell, work }: Sheet): WorkView {
    const name = JSON.stringify([entry.id, work?.work, !work?.checked, cell.tries.length]);
    if (this.#shown?.name !== name) {
      this.#shown = { name, view: new WorkView(this, this.#desk, table.scheme, cell, work) };
      this.#form.begin(this.#desk.comments.onTask(cell.task.id));
    }
    return this.#shown.view;
  }

  #pupilButton(entry: Entry): TemplateResult {
    const cell = entry.cells[this.#column];
    const isCurrent = entry.id === this.#pupil;
    return html`<button
      class="btn ${cell.state}"
      aria-current=${isCurrent}
      @click=${() => this.#show(entry)}
    >
      ${stateSign(this, cell.state)}
      <span class="grow">
        <bdi>${entry.name || '?'}</bdi>
        ${cell.superseded ? html`<small>${this.#t('newWork')}</small>` : nothing}
      </span>
      ${pointsNote(this, cell.task, cell)}
    </button>`;
  }

  #header({ entry, cell, work, mark }: Sheet): TemplateResult {
    const m = this.#m;
    const step = (label: string, icon: string, by: number): TemplateResult =>
      button({ label, icon, look: 'bare flip', repeats: true, run: () => this.#step(by) });
    const tries = cell.tries.map((each, place) => {
      const notes = [
        m('tryN', { n: cell.tries.length - place }),
        each === cell.counted && m('counts'),
        timeOf(this, each.script.made),
      ];
      return [place, notes.filter(Boolean).join(' · ')] as const;
    });
    const showTry = (place: number): void => this.#show(entry, cell.tries[place]);
    return html`<div class="row who">
      ${step(m('previous'), BACK, -1)} ${step(m('next'), FORWARD, 1)}
      <div class="grow" role="status">
        <h2 tabindex="-1"><bdi>${entry.name || '?'}</bdi></h2>
        <span>${stateName(this, mark.state)} ${pointsNote(this, cell.task, mark)}</span>
      </div>
      ${work && tries.length > 1 ? menuField(this.#t('attempts'), tries, cell.tries.indexOf(work), showTry) : nothing}
      ${button({ label: m('nextOpen'), look: 'primary', run: () => this.#nextOpen() })}
    </div>`;
  }

  #show({ id }: Entry, work?: Try): void {
    const hadFocus = this.querySelector('.shown:focus-within, .form:focus-within, .groups');
    [this.#pupil, this.#try, this.#showsGroups] = [id, work?.work, false];
    replaceAddress({ ...this.route, attributes: { pupil: id } });
    this.requestUpdate();
    void this.updateComplete.then(() => {
      if (hadFocus) this.#focus('.who h2');
      const [list, current] = ['nav', '[aria-current=true]'].map((css) => this.querySelector(css));
      // On a phone the list may be out of sight, and the page must not jump to it.
      if (list && list.getBoundingClientRect().top >= 0)
        current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    });
  }

  #focus(selector: string): void {
    this.querySelector<HTMLElement>(selector)?.focus();
  }

  #step(by: number): void {
    const { table, entry } = this.#sheet as Sheet;
    const next = table.entries[table.entries.indexOf(entry) + by];
    if (next) this.#show(next);
  }

  #nextOpen(): void {
    const { table, entry } = this.#sheet as Sheet;
    const place = table.entries.indexOf(entry);
    const others = [...table.entries.slice(place + 1), ...table.entries.slice(0, place)];
    const next = others.find(({ cells }) => needsMarking(cells[this.#column]));
    if (next) this.#show(next);
    else this.notify(this.#m('allMarked'));
  }

  #commands(): Commands {
    const desk = this.#desk;
    const on =
      <Args extends unknown[], Result>(run: (sheet: Sheet, ...args: Args) => Result) =>
      (...args: Args): Result | undefined => {
        const sheet = this.#showsGroups ? undefined : this.#sheet;
        return sheet && run(sheet, ...args);
      };
    const points = ({ cell, mark }: Sheet, n: number): void => {
      const max = pointsOf(cell.task);
      if (n <= max) desk.give(mark, n / max);
      else this.notify(this.#m('badPoints', { max }));
    };
    return {
      step: on((_, by: number) => this.#step(by)),
      nextOpen: on(() => this.#nextOpen()),
      max: on(({ cell }) => pointsOf(cell.task)),
      points: on(points),
      addHalf: on((sheet) => {
        const halves = Math.floor(2 * pointsFor(sheet.mark.share ?? 0, pointsOf(sheet.cell.task)));
        points(sheet, (halves + 1) / 2);
      }),
      pass: on(({ mark }) => desk.give(mark, 1)),
      takeBack: on(({ mark }) => desk.give(mark, undefined)),
      accept: on(({ mark }) => desk.accept(mark)),
      phrase: on(({ mark }, place: number) => this.#form.addPhrase(mark, place)),
      comment: () => this.#focus('.comment textarea'),
      commentOnLine: () => this.#shown?.view.listing?.focus(),
      enterWork: () => ['.review', '.review .guest'].forEach((css) => this.#focus(css)),
      leaveField: () =>
        this.#focus(this.querySelector('.remark:focus') ? '.line:has(+ :focus)' : '.who h2'),
    };
  }
}

define('recess-marking-page', MarkingPage);
