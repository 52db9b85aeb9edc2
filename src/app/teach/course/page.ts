import { html, nothing, unsafeCSS, type TemplateResult } from 'lit';
import type { Words } from '../../../classroom/course/lessons.js';
import { COURSES, type ReadyName } from '../../../classroom/course/names.js';
import { aboutLesson, outlineOf } from '../../../classroom/course/outlines.js';
import { lessonsBeingSat } from '../lessons/being-sat.js';
import type { Lesson } from '../../../classroom/lesson/lesson.js';
import { pupilWork } from '../../../classroom/pupils/collections.js';
import type { Task } from '../../../classroom/tasks/kinds.js';
import { texts } from '../../../compiled/en/course-notes.js';
import { define } from '../../../shell/element/define.js';
import { languageFor } from '../../../shell/language/languages.js';
import type { LiveQuery } from '../../../storage/live.js';
import { button } from '../../../ui/button.js';
import { PENCIL, PLAY, PRINT, SHARE } from '../../../ui/icons.js';
import { linkButton } from '../../../ui/link-button.js';
import { thumbnail, wordsOf } from '../../frame/page-parts.js';
import { pageStyles } from '../../frame/page-styles.js';
import { notFound, Page } from '../../frame/page.js';
import { hrefOf, type RouteTo } from '../../frame/routes.js';
import { giveReadyLesson } from '../lessons/give-ready.js';
import { courseWords, readyLesson } from '../lessons/ready.js';
import { loadTasks, taskName, taskStyles, viewOf } from '../tasks/views.js';
import css from './course.css?inline';

/** What stands between backticks is code. */
const withCode = (text: string): unknown[] =>
  text.split('`').map((piece, n) => (n % 2 ? html`<code>${piece}</code>` : piece));

const list = (text: string): TemplateResult =>
  html`<ul>
    ${text.split('\n').map((line) => html`<li>${withCode(line)}</li>`)}
  </ul>`;

function timings(name: ReadyName, note: Words): TemplateResult {
  const { minutes } = outlineOf(name);
  const row = (length: number, part: number): TemplateResult => {
    const start = minutes.slice(0, part).reduce((sum, each) => sum + each, 0);
    return html`<li>
      <strong dir="ltr">${start}–${start + length}</strong>
      <p>${withCode(note(`${name}.do.${part + 1}`))}</p>
      <p class="say">${withCode(note(`${name}.say.${part + 1}`))}</p>
    </li>`;
  };
  return html`<ol class="timings">
    ${minutes.map(row)}
  </ol>`;
}

function answers(page: Page, name: ReadyName, { tasks }: Lesson, note: Words): TemplateResult {
  const row = (task: Task): TemplateResult =>
    html`<li>
      <strong><bdi>${taskName(page, task)}</bdi></strong>
      ${task.optional ? html`<bdi class="soft">${wordsOf(page)('optional')}</bdi>` : nothing}
      ${viewOf(task).key?.(task)}
      <p>${withCode(note(`${name}.${task.id}`))}</p>
    </li>`;
  return html`<ol class="answers">
    ${tasks.map(row)}
  </ol>`;
}

/** The teacher's notes for every ready lesson, for a course's, or for one. */
export class CoursePage extends Page<RouteTo<'course'>> {
  static override styles = [pageStyles, taskStyles, unsafeCSS(css)];
  override back = { page: 'lessons' } as const;
  readonly #words = courseWords(this);
  readonly #note = this.translator(texts) as Words;
  #lessons: [ReadyName, Lesson][] = [];
  #beingSat!: LiveQuery<Set<string>>;

  protected override async open(): Promise<void> {
    const { key } = this.route;
    const names = COURSES.flatMap(({ name, lessons }) =>
      lessons.filter((lesson) => !key || key === name || key === lesson),
    );
    if (!names.length) throw notFound();
    this.#beingSat = await this.liveQuery([pupilWork.kind], lessonsBeingSat).opened;
    this.#lessons = await Promise.all(
      names.map(async (name) => [name, await readyLesson(this, name)]),
    );
    await loadTasks(this.#lessons.flatMap(([, { tasks }]) => tasks));
  }

  protected heading(): string {
    return this.#words('notes');
  }

  protected override actions(): TemplateResult {
    return button({ label: this.#words('print'), icon: PRINT, run: () => print() });
  }

  protected body(): TemplateResult {
    return html`${this.#isTranslated ? nothing : html`<p class="warning">${this.#words('inEnglish')}</p>`}
      <section class="sheet notes">${this.#inNotes(list(this.#note('about')))}</section>
      ${this.#lessons.map(([name, lesson]) => this.#notes(name, lesson))}`;
  }

  get #isTranslated(): boolean {
    return this.language === 'en' || !!languageFor(this.language).texts[texts.name]?.about;
  }

  #inNotes(content: unknown): TemplateResult {
    return this.#isTranslated
      ? html`<div>${content}</div>`
      : html`<div lang="en" dir="ltr">${content}</div>`;
  }

  #notes(name: ReadyName, lesson: Lesson): TemplateResult {
    const [t, note] = [wordsOf(this), this.#note];
    const part = (heading: string, content: unknown): TemplateResult =>
      html`<h3>${note(heading)}</h3>
        ${content}`;
    const listed = (heading: string): TemplateResult =>
      part(heading, list(note(`${name}.${heading}`)));
    const standards = outlineOf(name)
      .standards.map((standard) => note(standard))
      .join('\n');
    const sat = this.#beingSat.value;
    // What to know, say and look out for gives answers away too.
    const parts =
      !sat || sat.has(name)
        ? ['aims', 'prepare'].map(listed)
        : [
            ['aims', 'know', 'prepare'].map(listed),
            part('timings', timings(name, note)),
            part('answers', answers(this, name, lesson, note)),
            ['mistakes', 'easier', 'harder'].map(listed),
          ];
    return html`<article class="sheet notes">
      <header>
        ${thumbnail(outlineOf(name).tag)}
        <div class="grow">
          <h2>${lesson.title}</h2>
          <span class="soft">${aboutLesson(name, this.#words)}</span>
        </div>
        <div class="row">
          ${button({ label: t('give'), icon: SHARE, look: 'primary', run: () => giveReadyLesson(this, name) })}
          ${linkButton(hrefOf({ page: 'lesson', mode: 'preview', key: name }), t('preview'), PLAY)}
          ${linkButton(hrefOf({ page: 'edit', key: name }), t('edit'), PENCIL)}
        </div>
      </header>
      ${sat?.has(name) ? html`<p class="warning">${this.#words('answersHidden')}</p>` : nothing}
      ${this.#inNotes([parts, part('standards', list(standards))])}
    </article>`;
  }
}

define('recess-course-page', CoursePage);
