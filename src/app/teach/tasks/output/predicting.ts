/** A pupil says what a program will print, and then runs it. */
import { html, nothing, type TemplateResult } from 'lit';
import { LIMITS } from '../../../../classroom/lesson/limits.js';
import type { PupilWork } from '../../../../classroom/pupils/work-store.js';
import { asTyped, checkedOutput } from '../../../../classroom/tasks/output/marking.js';
import type { OutputTask } from '../../../../classroom/tasks/output/model.js';
import { NO_MOVES, type Attempt } from '../../../../classroom/tasks/shapes.js';
import { highlighted } from '../../../../coding/editor/highlight.js';
import { linesOfText } from '../../../../coding/exercise/printed.js';
import { chips, labelled, sideBySide } from '../../../../coding/exercise/results-view.js';
import { newId } from '../../../../storage/ids.js';
import { button } from '../../../../ui/button.js';
import { textField } from '../../../../ui/fields.js';
import { PLAY, RESTART } from '../../../../ui/icons.js';
import { keepPythonReady } from '../../../code/make/python.js';
import type { Page } from '../../../frame/page.js';
import { createTag } from '../../../frame/tags.js';
import { exerciseWords, sayOn } from '../exercise/words.js';
import { toolsOf } from '../marking-tools.js';
import { starsWon } from '../stars.js';
import type { Playing } from '../task-view.js';

function programOf(page: Page, { program, input }: OutputTask): TemplateResult {
  const typed = labelled(exerciseWords(page)('ifTyped'), chips(input), 'listed');
  return html`<pre class="listing" dir="ltr" tabindex="0">${highlighted(program.trimEnd())}</pre>
    ${input.length ? html`<dl class="compared">${typed}</dl>` : nothing}`;
}

function comparison(page: Page, { prints }: OutputTask, { answer = '' }: Attempt): TemplateResult {
  const t = exerciseWords(page);
  return html`<dl class="compared">
    ${sideBySide(sayOn(page), [t('itPrints'), t('predicted')], asTyped(prints), linesOfText(asTyped(answer)), true)}
  </dl>`;
}

export async function reviewPrediction(
  page: Page,
  given: OutputTask,
  attempt: Attempt,
  lesson: string,
): Promise<() => unknown> {
  const task = await toolsOf(page).asRead(given, lesson, attempt.language);
  return () => [programOf(page, task), comparison(page, task, attempt)];
}

export async function predict(page: Page, task: OutputTask, work: PupilWork): Promise<Playing> {
  const t = exerciseWords(page);
  const { language } = work.now.lesson;
  const answer = (): string => work.on(task).attempt?.answer ?? '';
  keepPythonReady(page);
  const { element: studio, show } = await createTag(page, 'python-studio', {
    program: task.program,
    save: 'off',
  });

  const type = (answer: string): void =>
    work.set(
      task,
      answer ? { ...NO_MOVES, answer, language, solved: false, passed: null } : undefined,
    );
  const run = async (): Promise<void> => {
    const number = work.tried(task, newId());
    work.set(
      task,
      checkedOutput(task, { ...NO_MOVES, answer: answer(), language, solved: true, number }),
    );
    await page.updateComplete;
    page.querySelector<HTMLElement>('.verdict')?.focus();
    await studio.runWith(task.input);
  };
  const asking = (): TemplateResult =>
    html`<section class="sheet forecast">
      ${programOf(page, task)}
      ${textField(t('whatPrints'), answer(), LIMITS.answer, type, 4, { verbatim: true })}
      <div class="row">
        ${button({ label: t('runIt'), icon: PLAY, look: 'primary', disabled: !answer().trim(), run })}
        <span class="soft grow">
          ${task.input.length ? t('noPrompts') : ''} ${task.practice ? '' : t('fixedByRun')}
        </span>
      </div>
    </section>`;

  const aside = (): unknown => {
    const { attempt } = work.on(task);
    if (!attempt?.solved) return task.prompt?.trim() ? nothing : html`<p>${t('predictText')}</p>`;
    const again = { label: t('predictAgain'), icon: RESTART, run: () => type(answer() || ' ') };
    return html`<p class="verdict ${attempt.passed ? 'solved' : ''}" tabindex="-1" role="status">
        ${t(attempt.passed ? 'predictedRight' : 'predictedWrong')}
        ${attempt.stars && task.practice ? starsWon(page, attempt.stars) : nothing}
      </p>
      ${attempt.passed || attempt.shortened ? nothing : comparison(page, task, attempt)}
      ${task.practice && !attempt.passed ? html`<div>${button(again)}</div>` : nothing}`;
  };
  return { aside, body: () => (work.on(task).attempt?.solved ? show() : asking()) };
}
