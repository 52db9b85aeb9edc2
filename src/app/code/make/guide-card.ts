/** The step of a guided project, beside the editor or above it. */
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { texts as guideTexts } from '../../../compiled/en/guides.js';
import { clamp } from '../../../core/grid.js';
import { Refusal } from '../../../core/refusal.js';
import type { PythonStudio } from '../../../coding/tags/python-studio/index.js';
import { readAloud } from '../../../shell/language/read-aloud.js';
import { button } from '../../../ui/button.js';
import { BACK, CHECK, DOWN, FORWARD, HINT, UP } from '../../../ui/icons.js';
import type { Page } from '../../frame/page.js';
import type { Project } from '../../../coding/project/collections.js';
import { thumbnailOf } from '../../../coding/media/thumbnails.js';
import type { EditedProject } from './edited-project.js';
import { listing } from './listing.js';
import { say, verdictWords } from './verdict-words.js';
import { makeWords } from './words.js';
import { Checker, type Verdict } from '../../../coding/guides/checker.js';
import { GUIDES, type Guide } from '../../../coding/guides/guides.js';
import { briefly, changesIn, programAfter } from '../../../coding/guides/steps.js';

/** A step within these has room for larger letters. */
const FEW_LINES = 6;
const SHORT_LINE = 40;

/** What a check found. It counts only for that step and that program. */
interface Checked {
  step: number;
  program: string;
  verdict?: Verdict;
  error?: unknown;
}

export class GuideCard {
  readonly #page: Page;
  readonly #project: EditedProject;
  readonly #studio: PythonStudio;
  readonly #checker = new Checker();
  #checked?: Checked;
  #folded = false;
  /** The step whose gaps are shown filled. */
  #answered?: number;
  /** The answer shows the whole program, and not only the step's lines. */
  #whole = false;

  constructor(page: Page, project: EditedProject, studio: PythonStudio) {
    this.#page = page;
    this.#project = project;
    this.#studio = studio;
    // The last card offers its tools.
    void studio.ready.then(() => page.requestUpdate());
  }

  close(): void {
    this.#checker.close();
  }

  render({ guide: progress }: Project): unknown {
    const guide = GUIDES.find(({ id }) => id === progress?.id);
    this.#studio.toggleAttribute('data-guided', !!guide);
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
    const key = `${guide.id}.${last ? 'ideas' : step}`;
    const words = say(this.#page.translator(guideTexts), { key });
    const answered = this.#answered === step;
    const whole = answered && this.#whole;
    const all = last ? [] : changesIn(guide.lines, step);
    const changes = whole ? all.filter(({ kind }) => kind !== 'remove') : briefly(all);
    const use = { label: t('useAnswer'), run: () => this.#useAnswer(guide, step) };
    const isShort =
      changes.length <= FEW_LINES && changes.every(({ code }) => code.length <= SHORT_LINE);
    const task = html`<div
      class="task-text"
      ?data-short=${isShort}
      tabindex="0"
      role="group"
      aria-labelledby="step"
    >
      ${whole ? button(use) : html`<p>${words}</p>`} ${last ? nothing : listing(changes, answered)}
    </div>`;
    return html`<section class="guide" slot="above" ?data-folded=${this.#folded}>
      <header>
        <img src=${thumbnailOf(guide.picture)} alt="" />
        <h2 id="step" aria-live="polite">
          ${last ? t('ideas') : t('step', { n: step, total: guide.steps })}
          ${progress.passed.includes(step) ? '✓' : ''}
        </h2>
        ${readAloud(words.replaceAll('★', ''), this.#page.locale)}
        ${button({ label: t('stepBack'), icon: BACK, look, repeats: true, disabled: step === 1, run: () => this.#go(step - 1) })}
        ${button({ label: t('stepOn'), icon: FORWARD, look, repeats: true, disabled: last, run: () => this.#go(step + 1) })}
        ${button({ label: t(this.#folded ? 'unfold' : 'fold'), icon: this.#folded ? DOWN : UP, look: 'bare quiet folds', run: fold })}
      </header>
      ${keyed(`${step} ${whole}`, task)}
      ${last ? this.#waysOn() : this.#actions(guide, step, progress.passed.includes(step))}
    </section>`;
  }

  get #program(): string {
    return this.#project.current?.program ?? '';
  }

  #waysOn(): TemplateResult {
    const tools = this.#studio.makingTools();
    return html`<div class="row ways-on">
      ${tools.map((tool) => button({ ...tool, look: '' }))}
    </div>`;
  }

  #actions(guide: Guide, step: number, wasDone: boolean): TemplateResult {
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
    if (verdict) news = verdictWords(this.#page, verdict, this.#program, wasDone);
    if (error) news = error instanceof Refusal ? this.#page.explain(error) : t('python.failed');
    return html`<div class="row">${button(main)} ${this.#answerButtons(step)}</div>
      <div class="verdict">
        <p class=${done ? 'solved' : waiting ? '' : 'flagged'} role="status">${news || nothing}</p>
        ${readAloud(waiting ? '' : news, this.#page.locale)}
      </div>`;
  }

  #answerButtons(step: number): TemplateResult {
    const t = makeWords(this.#page);
    const pressed = this.#answered === step;
    const turn = (): void => {
      [this.#answered, this.#whole, this.#folded] = [pressed ? undefined : step, false, false];
      this.#page.requestUpdate();
    };
    const widen = (): void => {
      [this.#whole, this.#folded] = [!this.#whole, false];
      this.#page.requestUpdate();
    };
    const whole = { label: t('wholeProgram'), pressed: this.#whole, run: widen };
    return html`${button({ label: t('answer'), icon: HINT, look: pressed ? 'bare' : '', pressed, run: turn })}
    ${pressed ? button(whole) : nothing}`;
  }

  #go(step: number): void {
    [this.#folded, this.#answered] = [false, undefined];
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

  #useAnswer({ lines }: Guide, step: number): void {
    const [before, answer] = [this.#program, programAfter(lines, step)];
    // After a second press, Undo must still bring back the pupil's own.
    if (before === answer) return;
    const put = (program: string): void => {
      this.#project.update(() => ({ program }));
      void this.#studio.runAside();
    };
    put(answer);
    this.#page.notify(makeWords(this.#page)('answerUsed'), () => put(before));
  }
}
