import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { button } from '../../../ui/button.js';
import { download } from '../../../ui/files.js';
import { CHECK, CLOSE, DOWNLOAD, PLAY, TRASH } from '../../../ui/icons.js';
import { unlessSlow } from '../../../storage/health.js';
import { LiveQuery } from '../../../storage/live.js';
import { registerOf } from '../classes/register.js';
import { fingerprint } from '../codes/formats.js';
import type { Lesson } from '../codes/shapes.js';
import { refusedView, wordsOf } from '../../frame/page-parts.js';
import { linkButton } from '../../../ui/link-button.js';
import type { Page } from '../../frame/page.js';
import type { PageFunction, View } from '../../frame/view.js';
import { ClassChoice } from './class-choice.js';
import { CodeTray } from './code-tray.js';
import { handIns, lessons, lessonVersions } from './collections.js';
import { fullCsv, marksCsv } from './csv.js';
import { toArena } from './kinds/code.js';
import { kindOf, loadTasks, taskName } from './kinds/index.js';
import './lesson.css';
import { Marking } from './marking.js';
import type { Mark, Paper } from './marks.js';
import { openLesson } from './open.js';
import { typedText } from './prompt.js';
import { addCodes, otherVersions, refile, removeCodes, type Version } from './results-store.js';
import { checkingStatus, resultsTable, type Table } from './results-table.js';

function resultsView(page: Page, lesson: Lesson): View {
  const t = wordsOf(page);
  const title = (): string => lesson.title || t('untitled');
  const taskNames = (): string[] =>
    lesson.tasks.map((task, n) => `${n + 1}. ${taskName(page, task)}`);
  const refresh = (): void => page.requestUpdate();
  const marking = new Marking(lesson, refresh);
  const choice = new ClassChoice(page, lesson.id, refresh);
  const versions = new LiveQuery(
    [handIns.kind, lessonVersions.kind],
    () => otherVersions(lesson),
    refresh,
  );

  const add = async (codes: string[]): Promise<void> => {
    addCodes(lesson, codes);
    await marking.codes.refresh();
    const n = await refile(lesson, codes).catch(() => 0);
    if (n) page.notify(t('refiled', { n }));
  };
  const tray = new CodeTray(page, fingerprint(lesson), add);

  const remove = (gone: readonly Paper[]): void => {
    const codes = gone.map(({ code }) => code);
    removeCodes(lesson, codes);
    void marking.codes.refresh();
    page.notify(t('codesRemoved', { n: codes.length }), () => add(codes));
  };

  const review = async (paper: Paper, index: number): Promise<void> => {
    const [task, mark] = [lesson.tasks[index], paper.marks[index] as Mark];
    const work = await kindOf(task).review?.(page, task, mark);
    const verdict = (passed: boolean): TemplateResult =>
      button({
        label: t(passed ? 'mark.passed' : 'mark.failed'),
        icon: passed ? CHECK : CLOSE,
        pressed: mark.passed === passed,
        run: () => {
          marking.give(paper, index, passed);
          page.dialogs.close();
        },
      });
    page.dialogs.open(`${paper.name}: ${taskNames()[index]}`, () => [
      task.kind === 'question' ? typedText(task.prompt) : nothing,
      work?.(),
      html`<footer>${[true, false].map(verdict)}</footer>`,
    ]);
  };

  const status = (): unknown => {
    const { progress, codes, papers } = marking;
    if (progress) return checkingStatus(t, [marking]);
    const known = codes.value !== undefined || (codes.unavailable && papers.length);
    return known ? t('codeCount', { n: papers.length }) : '';
  };

  const versionLink = ({ id, lesson: other, updated, codes }: Version): TemplateResult => {
    const date = new Date(updated).toLocaleDateString(page.language);
    const label = [date, t('taskCount', { n: other.tasks.length }), t('codeCount', { n: codes })];
    return linkButton(`#/results/${id}`, label.join(' · '), CHECK);
  };

  const others = (): unknown => {
    const answered = versions.value?.filter(({ codes }) => codes) ?? [];
    if (!answered.length) return nothing;
    return html`<section class="sheet">
      <h2>${t('otherVersions')}</h2>
      <p>${t('otherVersionsText')}</p>
      <div class="row">${answered.map(versionLink)}</div>
    </section>`;
  };

  const arenaButtons = ({ entries }: Table): unknown =>
    lesson.tasks.map((task, index) => {
      const programs = entries.flatMap(({ name, papers: [best] }) => {
        const program = best?.marks[index]?.answer;
        return program ? { name, program } : [];
      });
      if (task.kind !== 'code' || !programs.length) return nothing;
      return button({
        label: t('toArena', { n: index + 1 }),
        icon: PLAY,
        run: () => toArena(task, programs),
      });
    });

  const sheet = (): TemplateResult => {
    const entries = registerOf(marking.papers, page.language, choice.chosen?.value);
    const explain = (flag: unknown): string => page.explain(flag);
    const table = { page, lesson, taskNames: taskNames(), entries, explain, review, remove };
    const save = (csv: typeof marksCsv) => (): void =>
      download(`${title()}.csv`, csv(table), 'text/csv');
    const unmarked = entries
      .flatMap(({ papers }) => papers[0]?.marks ?? [])
      .filter((mark) => mark?.passed === null);
    return html`${choice.questions(entries)}
      ${unmarked.length ? html`<p class="warning">${t('toMark', { n: unmarked.length })}</p>` : nothing}
      ${resultsTable(table)}
      <p class="soft">${t('proves')}</p>
      <div class="row">
        ${button({ label: t('saveMarks'), icon: DOWNLOAD, look: 'primary', run: save(marksCsv) })}
        ${button({ label: t('saveCsv'), icon: DOWNLOAD, run: save(fullCsv) })}
        ${arenaButtons(table)}
        ${button({ label: t('clear'), icon: TRASH, look: 'danger', run: () => remove(marking.papers) })}
      </div>`;
  };

  const body = (): TemplateResult => {
    const { papers, complete } = marking;
    const shown = papers.length || (choice.chosen && complete);
    return html`${tray.render(status())}
      ${lesson.blanked ? html`<p class="problem">${t('noAnswers')}</p>` : nothing}
      <section class="sheet">
        ${choice.menu()} ${shown ? guard([papers, choice.chosen, page.language], sheet) : nothing}
      </section>
      ${others()}`;
  };

  return {
    layout: 'wide',
    back: '#/lessons',
    title: () => `${t('results')}: ${title()}`,
    body,
    leave: () => [marking, choice, tray, versions].forEach((each) => each.close()),
  };
}

/** `#/results/<code, name or id>` */
const results: PageFunction = async (page, { rest: [key = ''] }) => {
  try {
    const named = await openLesson(page, key, lessons);
    // The pupils' link has no answers, but the device that gave it out has.
    const kept = named.blanked && (await unlessSlow(lessonVersions.get(fingerprint(named))));
    await loadTasks(page, named);
    return resultsView(page, kept || named);
  } catch (error) {
    return refusedView(page, error);
  }
};

export default results;
