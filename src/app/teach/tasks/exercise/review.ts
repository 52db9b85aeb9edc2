/** A pupil's program running for their teacher, and what its checks found. */
import { html, nothing } from 'lit';
import { sourcesIn } from '../../../../classroom/tasks/exercise/marking.js';
import type { Exercise } from '../../../../classroom/tasks/exercise/model.js';
import type { RatedAttempt } from '../../../../classroom/tasks/shapes.js';
import { forChecking } from '../../../../coding/exercise/outcome.js';
import { resultsView } from '../../../../coding/exercise/results-view.js';
import { attributesFor, mainOf } from '../../../../coding/project/project-data.js';
import { newId } from '../../../../storage/ids.js';
import { button } from '../../../../ui/button.js';
import { CHECK } from '../../../../ui/icons.js';
import type { Page } from '../../../frame/page.js';
import { createTag } from '../../../frame/tags.js';
import { toolsOf } from '../marking-tools.js';
import { exerciseWords, sayOn, slipText } from './words.js';

export async function reviewExercise(
  page: Page,
  given: Exercise,
  attempt: RatedAttempt,
  lesson: string,
): Promise<() => unknown> {
  const [t, tools] = [exerciseWords(page), toolsOf(page)];
  const task = await tools.asRead(given, lesson, attempt.language);
  const sources = sourcesIn(task, attempt);
  const { show } = await createTag(page, 'python-game', { ...attributesFor(sources), save: 'off' });
  // A paper keeps only the verdicts, so the runs are made again for whoever asks to see them.
  const showChecks = (): void => {
    const checks = task.checks.map((check) => ({ ...check, hidden: false }));
    let found: unknown = html`<p role="status">${t('working')}</p>`;
    void tools
      .runChecks(forChecking(task.starter, sources), checks, newId())
      .then(
        (outcomes) => resultsView({ say: sayOn(page), main: mainOf(sources) }, checks, outcomes),
        () => html`<p class="problem" role="alert">${t('notChecked')}</p>`,
      )
      .then((view) => ((found = view), page.requestUpdate()));
    page.dialogs.open(t('checkResults'), () => found);
  };
  const offer = button({ label: t('showChecks'), icon: CHECK, run: showChecks });
  return () =>
    html`<div class="reviewed">
      ${show()}${task.checks.length ? html`<div class="row">${offer}<span class="grow" dir="auto">${slipText(page, attempt)}</span></div>` : nothing}
    </div>`;
}
