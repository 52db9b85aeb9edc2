import { html, nothing, unsafeCSS, type TemplateResult } from 'lit';
import { FIRST_PYTHON } from '../../../classroom/course/names.js';
import { lessonToDoNext, progressIn, type Progress } from '../../../classroom/course/progress.js';
import type { Lesson } from '../../../classroom/lesson/lesson.js';
import { pupilWork } from '../../../classroom/pupils/collections.js';
import type { Work } from '../../../classroom/pupils/work.js';
import { texts } from '../../../compiled/en/first-python.js';
import { define } from '../../../shell/element/define.js';
import { languageFor } from '../../../shell/language/languages.js';
import type { LiveQuery } from '../../../storage/live.js';
import { CHECK, icon, NEW, PLAY } from '../../../ui/icons.js';
import { linkButton } from '../../../ui/link-button.js';
import { Page } from '../../frame/page.js';
import { hrefOf, type RouteTo } from '../../frame/routes.js';
import snake from '../../play/home/first-python.svg?no-inline';
import { starCount, starCountStyles } from '../../play/progress/star-count.js';
import { pythonLessonIn } from '../../teach/lessons/first-python.js';
import css from './page.css?inline';

const PICTURES = import.meta.glob<string>('./pictures/*.svg', { eager: true, import: 'default' });
const ACCENTS = ['#b9dcff', '#ffe39a', '#b9e3d3', '#dccbff', '#ffcfc2'];

const linkTo = ({ id }: Lesson): string =>
  hrefOf({ page: 'lesson', mode: 'link', key: id, attributes: { alone: '1' } });

/** First Python for a child alone: each lesson with its stars, and where to carry on. */
export class FirstPythonPage extends Page<RouteTo<'first-python'>> {
  static override styles = [starCountStyles, unsafeCSS(css)];
  override layout: Page['layout'] = 'wide';
  readonly #t = this.translator(texts);
  #lessons: Lesson[] = [];
  /** Latest first. */
  #work!: LiveQuery<Work[]>;

  protected override async open(): Promise<void> {
    const read = async (): Promise<Work[]> => (await pupilWork.list()).map(({ value }) => value);
    await this.textsFetched();
    const language = languageFor(this.language);
    this.#lessons = await Promise.all(FIRST_PYTHON.map((name) => pythonLessonIn(name, language)));
    this.#work = await this.liveQuery([pupilWork.kind], read).opened;
  }

  protected heading(): string {
    return this.t('firstPython');
  }

  protected body(): TemplateResult {
    const work = this.#work.value;
    const all = work && this.#lessons.map((lesson) => progressIn(lesson, work));
    const next = work && lessonToDoNext(this.#lessons, work);
    return html`<section class="welcome">
        <img src=${snake} alt="" width="160" height="100" />
        <div>
          <p>${this.#t('intro')}</p>
          ${all ? this.#onward(all, next) : nothing}
        </div>
      </section>
      <ol class="lessons">
        ${this.#lessons.map((lesson, n) => this.#card(lesson, n, all?.[n], lesson === next))}
      </ol>`;
  }

  #onward(all: Progress[], next?: Lesson): TemplateResult {
    const t = this.#t;
    const sum = (of: 'stars' | 'mostStars' | 'done'): number =>
      all.reduce((total, each) => total + each[of], 0);
    const isNew = next === this.#lessons[0] && !sum('done');
    const way = next
      ? linkButton(
          linkTo(next),
          isNew ? t('begin') : t('carryOn', { lesson: next.title }),
          PLAY,
          'primary',
        )
      : [
          html`<strong>${t('finished')}</strong>`,
          linkButton(hrefOf({ page: 'make' }), t('makeMore'), NEW, 'primary'),
        ];
    return html`<div class="row">${way} ${starCount(this, sum('stars'), sum('mostStars'))}</div>`;
  }

  #card(lesson: Lesson, n: number, progress?: Progress, isNext = false): TemplateResult {
    return html`<li .style=${`--accent:${ACCENTS[n % ACCENTS.length]}`}>
      <a href=${linkTo(lesson)} aria-current=${isNext ? 'step' : nothing}>
        <img src=${PICTURES[`./pictures/${lesson.id}.svg`]} alt="" width="160" height="100" />
        <strong>${lesson.title}</strong>
        <p>${lesson.instructions}</p>
        ${progress ? this.#standing(progress) : nothing}
      </a>
    </li>`;
  }

  #standing({ done, tasks, stars, mostStars }: Progress): TemplateResult {
    return html`<div class="standing">
      <span class="meter" .style=${`--done:${done / tasks}`}></span>
      <span>
        ${done === tasks ? icon(CHECK) : nothing} ${this.#t('progress', { n: done, total: tasks })}
      </span>
      ${starCount(this, stars, mostStars)}
    </div>`;
  }
}

define('recess-first-python-page', FirstPythonPage);
