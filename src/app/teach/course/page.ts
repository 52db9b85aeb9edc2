import { html, nothing, unsafeCSS, type TemplateResult } from 'lit';
import { aboutLesson, type Words } from '../../../classroom/course/lessons.js';
import { COURSE, inCourse, type CourseName } from '../../../classroom/course/names.js';
import { PLANS } from '../../../classroom/course/plans.js';
import type { Lesson } from '../../../classroom/lesson/lesson.js';
import type { Task } from '../../../classroom/tasks/kinds.js';
import { texts } from '../../../compiled/en/course-notes.js';
import { define } from '../../../shell/element/define.js';
import { languageFor } from '../../../shell/language/languages.js';
import { button } from '../../../ui/button.js';
import { PENCIL, PLAY, PRINT, SHARE } from '../../../ui/icons.js';
import { linkButton } from '../../../ui/link-button.js';
import { thumbnail, wordsOf } from '../../frame/page-parts.js';
import { pageStyles } from '../../frame/page-styles.js';
import { notFound, Page } from '../../frame/page.js';
import { hrefOf, type RouteTo } from '../../frame/routes.js';
import { giveLesson } from '../lessons/give.js';
import { courseWords, readyLesson } from '../lessons/ready.js';
import { loadTasks, taskName, viewOf } from '../tasks/views.js';
import css from './course.css?inline';

const list = (text: string): TemplateResult =>
  html`<ul>
    ${text.split('\n').map((line) => html`<li>${line}</li>`)}
  </ul>`;

function timings(name: CourseName, note: Words): TemplateResult {
  const { minutes } = PLANS[name];
  const row = (length: number, part: number): TemplateResult => {
    const start = minutes.slice(0, part).reduce((sum, each) => sum + each, 0);
    return html`<li>
      <strong dir="ltr">${start}–${start + length}</strong>
      <p>${note(`${name}.do.${part + 1}`)}</p>
      <p class="say">${note(`${name}.say.${part + 1}`)}</p>
    </li>`;
  };
  return html`<ol class="timings">
    ${minutes.map(row)}
  </ol>`;
}

function answers(page: Page, name: CourseName, { tasks }: Lesson, note: Words): TemplateResult {
  const row = (task: Task): TemplateResult =>
    html`<li>
      <strong><bdi>${taskName(page, task)}</bdi></strong>
      ${task.optional ? html`<bdi class="soft">${wordsOf(page)('optional')}</bdi>` : nothing}
      ${viewOf(task).key?.(task)}
      <p>${note(`${name}.${task.id}`)}</p>
    </li>`;
  return html`<ol class="answers">
    ${tasks.map(row)}
  </ol>`;
}

/** The teacher's notes for every lesson of the course, or for one. */
export class CoursePage extends Page<RouteTo<'course'>> {
  static override styles = [pageStyles, unsafeCSS(css)];
  override back = { page: 'lessons' } as const;
  readonly #words = courseWords(this);
  readonly #note = this.translator(texts) as Words;
  #lessons: [CourseName, Lesson][] = [];

  protected override async open(): Promise<void> {
    const { key } = this.route;
    if (key && !inCourse(key)) throw notFound();
    const names = COURSE.filter((name) => !key || name === key);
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

  #notes(name: CourseName, lesson: Lesson): TemplateResult {
    const [t, note] = [wordsOf(this), this.#note];
    const part = (heading: string, content: unknown): TemplateResult =>
      html`<h3>${note(heading)}</h3>
        ${content}`;
    const listed = (heading: string): TemplateResult =>
      part(heading, list(note(`${name}.${heading}`)));
    const standards = PLANS[name].standards.map((standard) => note(standard)).join('\n');
    return html`<article class="sheet notes">
      <header>
        ${thumbnail(PLANS[name].tag)}
        <div class="grow">
          <h2>${lesson.title}</h2>
          <span class="soft">${aboutLesson(name, this.#words)}</span>
        </div>
        <div class="row">
          ${button({ label: t('give'), icon: SHARE, look: 'primary', run: () => giveLesson(this, lesson) })}
          ${linkButton(hrefOf({ page: 'lesson', mode: 'preview', key: name }), t('preview'), PLAY)}
          ${linkButton(hrefOf({ page: 'edit', key: name }), t('edit'), PENCIL)}
        </div>
      </header>
      ${this.#inNotes([
        ['aims', 'know', 'prepare'].map(listed),
        part('timings', timings(name, note)),
        part('answers', answers(this, name, lesson, note)),
        ['mistakes', 'easier', 'harder'].map(listed),
        part('standards', list(standards)),
      ])}
    </article>`;
  }
}

define('recess-course-page', CoursePage);
