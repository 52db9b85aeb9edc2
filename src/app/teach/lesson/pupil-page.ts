import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { button } from '../../../ui/button.js';
import { download } from '../../../ui/files.js';
import { CHECK, DOWNLOAD, PLAY, RESTART } from '../../../ui/icons.js';
import { pack } from '../../../classroom/transport/codec.js';
import { LIMITS, type Task } from '../codes/shapes.js';
import { confirmRemoval, copyBox, problem, refusedView, wordsOf } from '../../frame/page-parts.js';
import { valueOf } from '../../../ui/fields.js';
import { linkButton } from '../../../ui/link-button.js';
import type { Page } from '../../frame/page.js';
import type { PageFunction, View } from '../../frame/view.js';
import { kindOf, loadTasks } from './kinds/index.js';
import './lesson.css';
import { percentOf } from './marks.js';
import { typedText } from './prompt.js';
import { sittingFor, tellParent, type Sitting } from './sitting.js';
import { taskRow } from './task-row.js';
import { taskView } from './task-view.js';

/** A game or a program shows at once whether it passes. Whether an answer is right is not told. */
const showsResult = ({ kind = 'game' }: Task): boolean => kind === 'game' || kind === 'code';

function handInSheet(page: Page, sitting: Sitting): () => TemplateResult {
  const t = wordsOf(page);
  const { lesson, work } = sitting;
  let failure: unknown;
  const handIn = async (): Promise<void> => {
    failure = undefined;
    try {
      if (!work.name.trim()) throw new Error(t('needName'));
      const code = await pack('H', await work.handIn());
      const text = `${work.name}\n${lesson.title}\n\n${code}\n`;
      const save = (): void => download(`${work.name} - ${lesson.title}.txt`, text, 'text/plain');
      tellParent(sitting, 'lesson-end', 'lesson', { name: work.name.trim(), code });
      page.dialogs.open(t('handIn'), () => [
        copyBox(page, t('yourCode'), code, 5),
        button({ label: t('saveFile'), icon: DOWNLOAD, run: save }),
      ]);
    } catch (error) {
      failure = error;
    }
    page.requestUpdate();
  };
  const afresh = (): void =>
    confirmRemoval(page, t('afresh'), t('afreshAsk'), () => work.startAfresh());
  return () =>
    html`<section class="sheet">
      <h2>${t('handIn')}</h2>
      <label class="field tall">
        <span>${t('yourName')}</span>
        <input
          dir="auto"
          autocomplete="name"
          maxlength=${LIMITS.name}
          ?readonly=${work.nameIsFixed}
          .value=${live(work.name)}
          @input=${(event: Event) => work.rename(valueOf(event))}
        />
      </label>
      ${work.nameIsFixed ? html`<p class="soft">${t('nameFixed')}</p>` : nothing}
      ${problem(page, failure)}
      <div class="row">
        ${button({ label: t('getCode'), icon: CHECK, look: 'primary', run: handIn })}
        ${button({ label: t('afresh'), icon: RESTART, run: afresh })}
      </div>
    </section>`;
}

async function lessonView(page: Page, sitting: Sitting): Promise<View> {
  const t = wordsOf(page);
  const { how, lesson, work, home, back } = sitting;
  const [{ round }, attempts] = [work, await work.attempts()];
  const handIn = handInSheet(page, sitting);
  const isDone = (task: Task, index: number): boolean => {
    const attempt = work.attempt(index);
    return !!attempt && (showsResult(task) ? (attempt.passed ?? attempt.solved) : attempt.solved);
  };

  const goingIn = (task: Task, index: number): string | undefined => {
    const attempt = work.attempt(index);
    if (!attempt?.number || attempt.shortened || !showsResult(task)) return undefined;
    const result = kindOf(task).summary(page, task, { ...attempt, passed: attempt.passed ?? null });
    return t('goesIn', { n: attempt.number, total: work.tries(index), result });
  };

  const row = (task: Task, index: number): TemplateResult => {
    const href = `${home}/${index + 1}`;
    const begun = !!attempts[index] && round === work.round;
    const actions = isDone(task, index)
      ? [
          html`<span class="solved">✓ ${t(showsResult(task) ? 'solved' : 'done')}</span>`,
          linkButton(href, t('open')),
        ]
      : linkButton(href, begun ? page.t('resume') : t('start'), PLAY, 'primary');
    return taskRow(page, task, index, actions, goingIn(task, index));
  };

  const ending = (): unknown => {
    const n = percentOf(lesson.tasks, (index) => work.attempt(index)?.passed);
    if (how === 'preview') return html`<p class="sheet">${t('previewText', { n })}</p>`;
    return how === 'packaged'
      ? html`<p class="sheet">${t('packagedText', { name: work.name })}</p>`
      : handIn();
  };

  const body = (): TemplateResult => {
    const [n, total] = [lesson.tasks.filter(isDone).length, lesson.tasks.length];
    return html`<section class="sheet">
        ${typedText(lesson.instructions)}
        <label>
          <strong>${t('progress', { n, total })}</strong>
          <progress max=${total} value=${n}></progress>
        </label>
        <ol class="tasks">
          ${lesson.tasks.map(row)}
        </ol>
      </section>
      ${ending()}`;
  };
  return { back, title: () => lesson.title || t('untitled'), body, leave: () => work.close() };
}

/** `#/lesson/<code, name or id>`, and `…/<task number>` while playing one. */
const pupil: PageFunction = async (page, route) => {
  try {
    const sitting = await sittingFor(page, route);
    await loadTasks(page, sitting.lesson);
    return await (sitting.lesson.tasks[sitting.number - 1] ? taskView : lessonView)(page, sitting);
  } catch (error) {
    return refusedView(page, error);
  }
};

export default pupil;
