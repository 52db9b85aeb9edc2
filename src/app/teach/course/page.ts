/** `#/course` has the teacher's notes for every lesson, and `#/course/<name>` for one. */
import { html, nothing, type TemplateResult } from 'lit';
import { texts } from '../../../compiled/en/course-notes.js';
import { languageFor } from '../../../shell/language/languages.js';
import { button } from '../../../ui/button.js';
import { PENCIL, PLAY, PRINT, SHARE } from '../../../ui/icons.js';
import type { Lesson, Task } from '../codes/shapes.js';
import { thumbnail, wordsOf } from '../../frame/page-parts.js';
import { giveLesson } from '../lesson/give.js';
import { loadTasks, taskName } from '../lesson/kinds/index.js';
import { readyLesson } from '../lesson/ready.js';
import { linkButton } from '../../../ui/link-button.js';
import type { Page } from '../../frame/page.js';
import type { PageFunction } from '../../frame/view.js';
import './course.css';
import { aboutLesson, courseWords, type Words } from './lessons.js';
import { COURSE, inCourse, type CourseName } from './names.js';
import { PLANS } from './plans.js';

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
  const parts = Object.keys(PLANS[name].tasks);
  const right = (task: Task): unknown => {
    if (task.kind !== 'question' || !task.answers) return nothing;
    const [answer] = task.answers;
    return html`<bdi class="right"
      >${task.form === 'choice' ? task.choices[Number(answer)] : answer}</bdi
    >`;
  };
  const row = (task: Task, index: number): TemplateResult =>
    html`<li>
      <strong><bdi>${taskName(page, task)}</bdi></strong>
      ${task.optional ? html`<bdi class="soft">${wordsOf(page)('optional')}</bdi>` : nothing}
      ${task.kind === 'question' ? html`<p class="typed" dir="auto">${task.prompt}</p>` : nothing}
      <p>${right(task)} ${note(`${name}.${parts[index]}`)}</p>
    </li>`;
  return html`<ol class="answers">
    ${tasks.map(row)}
  </ol>`;
}

const course: PageFunction = async (page, { rest: [key] }) => {
  if (key && !inCourse(key)) return undefined;
  const names = key ? [key as CourseName] : COURSE;
  const [t, words, note] = [wordsOf(page), courseWords(page), page.translator(texts) as Words];
  const lessons = await Promise.all(names.map((name) => readyLesson(page, name)));
  await Promise.all(lessons.map((lesson) => loadTasks(page, lesson)));
  const isTranslated = (): boolean =>
    page.language === 'en' || !!languageFor(page.language).texts[texts.name]?.about;

  const inNotes = (content: unknown): TemplateResult =>
    isTranslated() ? html`<div>${content}</div>` : html`<div lang="en" dir="ltr">${content}</div>`;
  const part = (heading: string, content: unknown): TemplateResult =>
    html`<h3>${note(heading)}</h3>
      ${content}`;

  const notes = (name: CourseName, index: number): TemplateResult => {
    const lesson = lessons[index];
    const listed = (heading: string): TemplateResult =>
      part(heading, list(note(`${name}.${heading}`)));
    const standards = PLANS[name].standards.map((standard) => note(standard)).join('\n');
    return html`<article class="sheet notes">
      <header>
        ${thumbnail(PLANS[name].tag)}
        <div class="grow">
          <h2>${lesson.title}</h2>
          <span class="soft">${aboutLesson(name, words)}</span>
        </div>
        <div class="row">
          ${button({ label: t('give'), icon: SHARE, look: 'primary', run: () => giveLesson(page, lesson) })}
          ${linkButton(`#/preview/${name}`, t('preview'), PLAY)}
          ${linkButton(`#/edit/${name}`, t('edit'), PENCIL)}
        </div>
      </header>
      ${inNotes([
        ['aims', 'know', 'prepare'].map(listed),
        part('timings', timings(name, note)),
        part('answers', answers(page, name, lesson, note)),
        ['mistakes', 'easier', 'harder'].map(listed),
        part('standards', list(standards)),
      ])}
    </article>`;
  };

  return {
    back: '#/lessons',
    title: () => words('notes'),
    actions: () => button({ label: words('print'), icon: PRINT, run: () => print() }),
    body: () =>
      html`${isTranslated() ? nothing : html`<p class="warning">${words('inEnglish')}</p>`}
        <section class="sheet notes">${inNotes(list(note('about')))}</section>
        ${names.map(notes)}`,
  };
};

export default course;
