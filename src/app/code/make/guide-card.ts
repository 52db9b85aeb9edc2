/** The step of a guided project, above the editor. */
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { texts as guideTexts, type Text as GuideText } from '../../../compiled/en/guides.js';
import { clamp } from '../../../core/grid.js';
import { Refusal } from '../../../core/refusal.js';
import type { Params, Phrase } from '../../../core/text.js';
import type { PythonStudio } from '../../../coding/tags/python-studio/index.js';
import { explainFault } from '../../../coding/runtime/fault.js';
import { button } from '../../../ui/button.js';
import { BACK, CHECK, DOWN, FORWARD, HINT, UP } from '../../../ui/icons.js';
import type { Page } from '../../frame/page.js';
import type { Project } from '../../../coding/project/collections.js';
import { thumbnailOf } from '../../../coding/media/thumbnails.js';
import type { EditedProject } from './edited-project.js';
import { makeWords } from './words.js';
import { Checker, type Verdict } from '../../../coding/guides/checker.js';
import { GUIDES, type Guide } from '../../../coding/guides/guides.js';
import { briefly, changesIn, programAfter, type Change } from '../../../coding/guides/steps.js';

/** What a check found. It counts only for that step and that program. */
interface Checked {
  step: number;
  program: string;
  verdict?: Verdict;
  error?: unknown;
}

function listing(changes: readonly Change[], filled: boolean): TemplateResult {
  const line = ({ kind, code }: Change): TemplateResult => {
    const parts = code
      .split(/[«»]/)
      .map((part, n) => (n % 2 ? html`<mark>${filled ? part : '?'}</mark>` : part));
    if (kind === 'skip') return html`<hr />`;
    if (kind === 'keep') return html`<div>${code}</div>`;
    return kind === 'add' ? html`<ins>${parts}</ins>` : html`<del>${code}</del>`;
  };
  return html`<div class="listing" dir="ltr" lang="en" tabindex="0">
    <div>${changes.map(line)}</div>
  </div>`;
}

export class GuideCard {
  readonly #page: Page;
  readonly #project: EditedProject;
  readonly #studio: PythonStudio;
  readonly #checker = new Checker();
  #checked?: Checked;
  #folded = false;

  constructor(page: Page, project: EditedProject, studio: PythonStudio) {
    this.#page = page;
    this.#project = project;
    this.#studio = studio;
  }

  close(): void {
    this.#checker.close();
  }

  render({ guide: progress }: Project): unknown {
    const guide = GUIDES.find(({ id }) => id === progress?.id);
    if (!guide || !progress) return nothing;
    const t = makeWords(this.#page);
    // One past the last step come the ideas.
    const step = clamp(progress.step, 1, guide.steps + 1);
    const last = step > guide.steps;
    const look = 'bare quiet flip';
    const fold = (): void => {
      this.#folded = !this.#folded;
      this.#page.requestUpdate();
    };
    const words = this.#page.translator(guideTexts)(
      `${guide.id}.${last ? 'ideas' : step}` as keyof GuideText,
    );
    const task = html`<div class="task-text" tabindex="0" role="group" aria-labelledby="step">
      <p>${words}</p>
      ${last ? nothing : listing(briefly(changesIn(guide.lines, step)), false)}
    </div>`;
    return html`<section class="guide" slot="above">
      <header>
        <img src=${thumbnailOf(guide.picture)} alt="" />
        <h2 id="step" aria-live="polite">
          ${last ? t('ideas') : t('step', { n: step, total: guide.steps })}
          ${progress.passed.includes(step) ? '✓' : ''}
        </h2>
        ${button({ label: t('stepBack'), icon: BACK, look, repeats: true, disabled: step === 1, run: () => this.#go(step - 1) })}
        ${button({ label: t('stepOn'), icon: FORWARD, look, repeats: true, disabled: last, run: () => this.#go(step + 1) })}
        ${button({ label: t(this.#folded ? 'unfold' : 'fold'), icon: this.#folded ? DOWN : UP, look, run: fold })}
      </header>
      ${this.#folded ? nothing : keyed(step, task)} ${last ? nothing : this.#actions(guide, step)}
    </section>`;
  }

  get #program(): string {
    return this.#project.current?.program ?? '';
  }

  #actions(guide: Guide, step: number): TemplateResult {
    const t = makeWords(this.#page);
    const checked = this.#checked;
    const current =
      checked?.step === step && checked.program === this.#program ? checked : undefined;
    const { verdict, error } = current ?? {};
    const done = verdict && !verdict.fault && !verdict.miss;
    const waiting = current && !verdict && !error;
    const main = done
      ? { label: t('next'), icon: FORWARD, look: 'primary flip', run: () => this.#go(step + 1) }
      : {
          label: t('check'),
          icon: CHECK,
          look: 'primary',
          disabled: waiting,
          run: () => this.#check(guide, step),
        };
    let news = waiting ? t('checking') : '';
    if (verdict) news = this.#explain(verdict);
    if (error) news = error instanceof Refusal ? this.#page.explain(error) : t('python.failed');
    return html`<div class="row">
      ${button(main)}
      ${button({ label: t('answer'), icon: HINT, run: () => this.#showAnswer(guide, step) })}
      <p class=${done ? 'solved' : waiting ? '' : 'flagged'} role="status">${news || nothing}</p>
    </div>`;
  }

  #explain({ fault, miss }: Verdict): string {
    const t = makeWords(this.#page);
    const say = ({ key, params }: Phrase): string =>
      (t as (key: string, params?: Params) => string)(key, params);
    if (miss) return t('notYet', miss);
    if (!fault) return t('passed');
    return `${fault.line ? t('fault.line', { n: fault.line }) : ''} ${say(explainFault(fault))}`;
  }

  #go(step: number): void {
    this.#folded = false;
    this.#project.update(({ guide }) => ({ guide: guide && { ...guide, step } }));
  }

  async #check({ id }: Guide, step: number): Promise<void> {
    const program = this.#program;
    const checked: Checked = (this.#checked = { step, program });
    this.#page.requestUpdate();
    void this.#studio.runAside();
    try {
      const sources = await this.#project.whole();
      const { fault, miss } = (checked.verdict = await this.#checker.check(id, step, sources));
      if (fault && program === this.#program) this.#studio.showMistake(fault);
      if (!fault && !miss) {
        this.#project.update(({ guide }) => ({
          guide: guide && { ...guide, passed: [...new Set([...guide.passed, step])] },
        }));
      }
    } catch (error) {
      checked.error = error;
    }
    this.#page.requestUpdate();
  }

  #showAnswer({ lines }: Guide, step: number): void {
    const page = this.#page;
    const t = makeWords(page);
    const use = (): void => {
      const before = this.#program;
      const put = (program: string): void => {
        this.#project.update(() => ({ program }));
        void this.#studio.runAside();
      };
      page.dialogs.close();
      put(programAfter(lines, step));
      page.notify(t('answerUsed'), () => put(before));
    };
    const changes = changesIn(lines, step);
    const whole = changes.filter(({ kind }) => kind !== 'remove');
    page.dialogs.open(t('answer'), () => [
      listing(briefly(changes), true),
      html`<details>
        <summary>${t('wholeProgram')}</summary>
        ${listing(whole, true)}
      </details>`,
      html`<footer>
        ${button({ label: t('useAnswer'), icon: CHECK, look: 'primary', run: use })}
      </footer>`,
    ]);
  }
}
