/** A pupil at an exercise: the studio, an example and the hints. */
import { html, nothing } from 'lit';
import type { PupilWork } from '../../../../classroom/pupils/work-store.js';
import { openedHints } from '../../../../classroom/tasks/exercise/collections.js';
import { sourcesIn } from '../../../../classroom/tasks/exercise/marking.js';
import type { Exercise } from '../../../../classroom/tasks/exercise/model.js';
import type { Stroke } from '../../../../coding/exercise/check.js';
import { keptRow } from '../../../../coding/studio/kept-row.js';
import { starRow } from '../../../../shell/journey/stars.js';
import { button } from '../../../../ui/button.js';
import { HINT, UNDO } from '../../../../ui/icons.js';
import { keepPythonReady } from '../../../code/make/python.js';
import type { Page } from '../../../frame/page.js';
import { createTag } from '../../../frame/tags.js';
import { isAlone } from '../../pupil/alone.js';
import type { Playing } from '../task-view.js';
import { spokenText } from '../typed-text.js';
import { exampleOf } from './example.js';
import { openCopy } from './pupil-copy.js';
import { exerciseWords } from './words.js';
import { Attempts } from './attempts.js';

/** A program that nobody checks becomes the attempt once typing has paused this long. */
const PAUSE_MS = 600;

export async function playExercise(page: Page, task: Exercise, work: PupilWork): Promise<Playing> {
  const t = exerciseWords(page);
  const slot = work.claimSlot(task);
  const attempts = new Attempts(task, work);
  const hints = page.keep(keptRow(openedHints, slot === 'off' ? undefined : slot, page.refresh));
  const opened = (): number => Math.min(hints.current ?? 0, task.hints.length);
  let model: Stroke[] | undefined;
  let pause: number | undefined;

  keepPythonReady(page);
  const { element: studio, show } = await createTag(page, 'python-studio', {
    save: slot,
    checks: JSON.stringify(task.checks),
  });
  const note = (): void => {
    if (pause === undefined) return;
    clearTimeout(pause);
    pause = undefined;
    attempts.written(copy.differs ? copy.sources : undefined, opened());
  };
  page.keep({ close: note });
  const copy = page.keep(await openCopy(task, work, slot, () => studio.requestUpdate()));
  // On another device, the attempt is all that there is.
  if (attempts.kept) copy.beginFrom(sourcesIn(task, attempts.kept));
  copy.edited = () => {
    if (task.checks.length) return page.requestUpdate();
    clearTimeout(pause);
    pause = window.setTimeout(note, PAUSE_MS);
  };
  studio.project = copy;

  const showModel = (found?: Stroke[]): void => {
    model ??= found;
    page.requestUpdate();
  };
  const betterOne = (): unknown => {
    const [better, now] = [attempts.betterThan(copy.sources), copy.sources];
    if (!better) return nothing;
    const run = (): void => {
      copy.become(better);
      page.notify(t('broughtBack'), () => copy.become(now));
    };
    return html`<div class="row">
      <span class="soft">${t('bestCounts')}</span>
      ${button({ label: t('bringBest'), icon: UNDO, look: 'flip', run })}
    </div>`;
  };
  let won = false;
  studio.exercise = {
    checked(sources, outcomes) {
      won = !outcomes.some(({ miss }) => miss);
      attempts.checked(sources, opened(), outcomes);
      showModel(outcomes.find((each, n) => !task.checks[n].hidden && each.model)?.model);
    },
    afterword() {
      const { stars = 0 } = work.on(task).attempt ?? {};
      if (!won) return betterOne();
      return html`<div class="stars earned" role="img" aria-label=${t('starsWon', { n: stars })}>
          ${starRow(stars)}
        </div>
        ${task.unseen ? html`<p>${t('moreChecks', { n: task.unseen })}</p>` : nothing}`;
    },
  };

  const hintList = (): unknown => {
    const more = { label: t(opened() ? 'nextHint' : 'firstHint'), icon: HINT };
    const run = (): unknown => hints.update((n) => (n ?? 0) + 1);
    return html`<div class="hints" aria-live="polite">
        ${task.hints.slice(0, opened()).map((hint) => spokenText(page, hint))}
      </div>
      ${opened() < task.hints.length ? html`<div>${button({ ...more, run })}</div>` : nothing}`;
  };
  return {
    studio,
    body: show,
    aside: () => [
      betterOne(),
      exampleOf(page, task.checks, model),
      task.checks.length || isAlone(page.route)
        ? nothing
        : html`<p class="soft">${t('teacherReads')}</p>`,
      task.hints.length ? hintList() : nothing,
    ],
    focus: () => void studio.modelDrawing().then(showModel, () => undefined),
  };
}
