/** The form for an exercise: a solution, a starter, checks and hints. */
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { LIMITS } from '../../../../classroom/lesson/limits.js';
import type { Exercise } from '../../../../classroom/tasks/exercise/model.js';
import type { PythonEditor } from '../../../../coding/editor/editor.js';
import {
  CHECK_LIMITS,
  expectsSomething,
  isRun,
  type Check,
} from '../../../../coding/exercise/check.js';
import { withoutExpected } from '../../../../coding/exercise/work-out.js';
import { isEqual } from '../../../../storage/three-way.js';
import { button } from '../../../../ui/button.js';
import { textField } from '../../../../ui/fields.js';
import { CODE, COPY, NEW, RESTART } from '../../../../ui/icons.js';
import type { Page } from '../../../frame/page.js';
import { showExerciseSnippet } from '../../embed/exercise-snippet.js';
import type { Editing, Fields } from '../task-form.js';
import { checkRow, NEW_CHECKS, type CheckSort, type Finding } from './check-row.js';
import { StarterFiles } from './starter-files.js';
import { isOpen, tryExercise } from './trying.js';
import { exerciseWords, type Words } from './words.js';
import { editorField, FormPython } from './form-python.js';

/** Without the checks and hints that were left blank. With the hidden last, a check has one number for all. */
function tidied<T extends Exercise>(task: T): T {
  const hints = task.hints.filter((hint) => hint.trim());
  const solution = task.solution?.trim() ? task.solution : undefined;
  return {
    ...task,
    hints,
    solution,
    checks: task.checks
      .filter(expectsSomething)
      .sort((a, b) => Number(!!a.hidden) - Number(!!b.hidden)),
    unseen: undefined,
  };
}

export class ExerciseFields<T extends Exercise> implements Fields<T> {
  readonly #page: Page;
  readonly #t: Words;
  readonly #editing: Editing<Exercise>;
  readonly #python: FormPython;
  readonly #solution: PythonEditor;
  readonly #starter: PythonEditor;
  readonly #files: StarterFiles;
  /** One for each check. It stands for the row, and holds what was last found of it. */
  #rows: { finding?: Finding }[];
  #starterPasses = false;

  constructor(page: Page, editing: Editing<T>) {
    this.#page = page;
    this.#t = exerciseWords(page);
    this.#editing = editing as Editing<Exercise>;
    const { solution = '', starter, checks } = editing.task;
    const python = (this.#python = new FormPython(page, (isLatest) => this.#try(isLatest)));
    this.#rows = checks.map(() => ({}));
    this.#solution = python.editor(solution, (solution) => this.#changeSolved({ solution }));
    this.#starter = python.editor(starter.program, (program) =>
      this.#change({ starter: { ...this.#task.starter, program } }),
    );
    this.#files = new StarterFiles(
      page,
      () => this.#task.starter,
      (starter) => this.#changeSolved({ starter }),
    );
    python.now();
  }

  render(above: unknown, below: unknown): TemplateResult {
    const t = this.#t;
    const { kind, solution = '' } = this.#task;
    const copy = { label: t('copySolution'), icon: COPY, disabled: !solution.trim() };
    return html`<div class="sheet exercise-form">
      <div class="halves">
        <div>${above}</div>
        ${editorField(this.#page, t('solution'), this.#solution, t('solutionText'))}
      </div>
      ${this.#checks()}
      <div class="halves">
        <div>
          ${editorField(this.#page, t(`starter.${kind}`), this.#starter, t(`starterText.${kind}`))}
          ${this.#starterPasses ? html`<p class="problem" role="status">${t('starterPasses')}</p>` : nothing}
          ${this.#files.render(button({ ...copy, run: () => (this.#starter.text = this.#task.solution ?? '') }))}
        </div>
        <div>${this.#hints()} ${below}</div>
      </div>
    </div>`;
  }

  obstacle(): string | undefined {
    const t = this.#t;
    const { kind, prompt, title, picture, checks, starter, solution = '' } = this.#task;
    if (!prompt?.trim() && !title?.trim() && !picture) return t('needInstructions');
    if (kind === 'mend' && !starter.program.trim()) return t('needBroken');
    if (this.#python.busy) return undefined;
    const isTypedIn = ({ input, call }: Check): boolean => !!(input?.length || call?.trim());
    if (!solution.trim())
      return checks.some((check) => isOpen(check) && isTypedIn(check))
        ? t('needSolution')
        : undefined;
    const isUnfinished = (check: Check, place: number): boolean =>
      !!this.#rows[place].finding?.problem ||
      (isOpen(check) ? check.call?.trim() !== '' : isTypedIn(check) && !isRun(check));
    const n = checks.findIndex(isUnfinished) + 1;
    return n ? t('mendCheck', { n }) : undefined;
  }

  async settled(): Promise<T> {
    await this.#python.settled();
    return tidied(this.#task as T);
  }

  get #task(): Exercise {
    return this.#editing.task;
  }

  #change(changes: Partial<Exercise>): void {
    this.#python.soon();
    this.#editing.change(changes);
  }

  /** What the last solution gave no longer holds. */
  #changeSolved(changes: Partial<Exercise>): void {
    const { checks, solution } = { ...this.#task, ...changes };
    const keeps = !solution?.trim() && !('solution' in changes);
    this.#change({ ...changes, checks: keeps ? checks : checks.map(withoutExpected) });
  }

  async #try(isLatest: () => boolean): Promise<void> {
    const task = this.#task;
    const { checks, findings, starterPasses } = await tryExercise(
      this.#page,
      this.#python.judge,
      task,
    );
    if (!isLatest()) return;
    this.#rows.forEach((row, place) => (row.finding = findings[place]));
    this.#starterPasses = starterPasses;
    if (!isEqual(checks, task.checks)) this.#editing.change({ checks });
  }

  #row(place: number): TemplateResult {
    const check = this.#task.checks[place];
    const row = this.#rows[place];
    const change = (changes: Partial<Check>): void => {
      const changed = { ...this.#task.checks[place], ...changes };
      const isRunAnew = 'input' in changes || 'call' in changes;
      this.#change({
        checks: this.#task.checks.with(place, isRunAnew ? withoutExpected(changed) : changed),
      });
    };
    const remove = (): void => {
      this.#rows = this.#rows.toSpliced(place, 1);
      this.#change({ checks: this.#task.checks.toSpliced(place, 1) });
      this.#page.notify(this.#t('checkRemoved'), () => this.#insert(withoutExpected(check), place));
    };
    const stale = this.#python.busy;
    return checkRow(this.#page, { check, place, finding: row.finding, stale, change, remove });
  }

  #insert(check: Check, place: number): void {
    if (this.#rows.length >= CHECK_LIMITS.checks) return;
    this.#rows = this.#rows.toSpliced(place, 0, {});
    this.#change({ checks: this.#task.checks.toSpliced(place, 0, check) });
  }

  #checks(): TemplateResult {
    const [t, page, { busy, failure }] = [this.#t, this.#page, this.#python];
    const { checks } = tidied(this.#task);
    const add = (sort: CheckSort): TemplateResult => {
      const run = async (): Promise<void> => {
        this.#insert(NEW_CHECKS[sort], this.#rows.length);
        await page.updateComplete;
        page.querySelector<HTMLElement>('.check-row:last-child > .tall > :last-child')?.focus();
      };
      const disabled = this.#rows.length >= CHECK_LIMITS.checks;
      return button({ label: t(`sort.${sort}`), icon: NEW, disabled, run });
    };
    const guessable =
      checks.some(({ input, call }) => input?.length || call) &&
      !checks.some(({ hidden }) => hidden);
    const advice = checks.length ? (guessable ? 'addHidden' : 'checksText') : 'noChecks';
    const again = { label: t('python.retry'), icon: RESTART, run: () => this.#python.now() };
    const embed = async (): Promise<void> => showExerciseSnippet(page, await this.settled());
    return html`<section class="check-list">
      <div class="row">
        <h3>${t('checksHeading')}</h3>
        <span class="soft grow" role="status"
          >${busy && this.#task.solution ? t('working') : t(advice)}</span
        >
      </div>
      ${failure ? html`<div class="row problem" role="alert"><span class="grow">${failure}</span>${button(again)}</div>` : nothing}
      <ol>
        ${repeat(
          this.#rows,
          (row) => row,
          (_, place) => this.#row(place),
        )}
      </ol>
      <div class="row" role="group" aria-label=${t('addCheck')}>
        <strong>${t('addCheck')}</strong>
        ${(Object.keys(NEW_CHECKS) as CheckSort[]).map(add)}
        <span class="grow"></span>
        ${button({ label: t('embedIt'), icon: CODE, look: 'quiet', disabled: this.obstacle() !== undefined, run: embed })}
      </div>
    </section>`;
  }

  /** With an empty one to type the next into. */
  #hints(): unknown[] {
    const { hints } = this.#task;
    const rows = hints.at(-1) === '' || hints.length === LIMITS.hints ? hints : [...hints, ''];
    return rows.map((hint, place) => {
      const set = (text: string): void => this.#editing.change({ hints: rows.with(place, text) });
      return textField(this.#t('hintN', { n: place + 1 }), hint, LIMITS.answer, set, 2);
    });
  }
}
