import { html, nothing, unsafeCSS, type TemplateResult } from 'lit';
import { FIRST_PYTHON } from '../../../classroom/course/names.js';
import { progressIn } from '../../../classroom/course/progress.js';
import { isHandedIn } from '../../../classroom/pupils/work.js';
import { texts } from '../../../compiled/en/doors.js';
import { LiveQuery } from '../../../storage/live.js';
import { CHECK, icon, PLAY } from '../../../ui/icons.js';
import { linkButton } from '../../../ui/link-button.js';
import { cardOf, gameName, pictureOf } from '../../frame/catalogue.js';
import { addLateStyles } from '../../frame/late-styles.js';
import type { Page } from '../../frame/page.js';
import { hrefOf, type Route } from '../../frame/routes.js';
import css from './carry-on.css?inline';
import type { GameUnderWay } from './games-under-way.js';
import { latestFew } from './latest.js';
import { FIRST_PYTHON_LOOK, LESSON_LOOK, lookOfProject, type Look } from './looks.js';
import { OVERVIEW_KINDS, readOverview, type Overview } from './overview.js';

const STYLES = unsafeCSS(css);
const MOST_OTHER_LESSONS = 3;

type LessonRow = Overview['lessons'][number];

interface Begun extends Look {
  route: Route;
  title: string;
  detail: string;
  updated: number;
  /** A teacher is waiting for it. */
  due?: boolean;
}

const lookOfTag = (tag: string): Look => ({
  picture: pictureOf(tag),
  accent: cardOf(tag)?.accent ?? '',
});

const routeTo = ({ id }: LessonRow): Route => ({ page: 'lesson', mode: 'link', key: id });

/** What the player was in the middle of, whichever door is open. */
export class CarryOn {
  readonly overview: LiveQuery<Overview>;
  readonly #page: Page;
  readonly #t;

  constructor(page: Page) {
    this.#page = page;
    this.#t = page.translator(texts);
    this.overview = new LiveQuery(OVERVIEW_KINDS, () => this.#read(), page.refresh);
  }

  render(): unknown {
    const begun = this.#begun();
    if (!begun.length) return nothing;
    addLateStyles(this.#page, STYLES);
    return html`<section class="carry-on">
      <h2>${this.#t('carryOn')}</h2>
      ${begun.map((each) => this.#link(each))}
    </section>`;
  }

  /** A pupil comes back to a lesson that is handed in, for its code or the teacher's marks. */
  otherLessons(): unknown {
    const shown = this.#begun().map(({ route }) => hrefOf(route));
    const links = this.overview.value?.lessons
      .filter((row) => !row.alone && !shown.includes(hrefOf(routeTo(row))))
      .slice(0, MOST_OTHER_LESSONS)
      .map((row) =>
        linkButton(hrefOf(routeTo(row)), this.#nameOf(row), isHandedIn(row.value) ? CHECK : PLAY),
      );
    return links?.length ? html`<div class="row">${links}</div>` : nothing;
  }

  async #read(): Promise<Overview> {
    const overview = await readOverview();
    await this.#page.textsFetched();
    return overview;
  }

  #begun(): Begun[] {
    const overview = this.overview.value;
    if (!overview) return [];
    const { games, lessons } = overview;
    return latestFew([
      ...games.map((game) => this.#game(game)),
      ...lessons.flatMap((row) => (row.alone || isHandedIn(row.value) ? [] : this.#lesson(row))),
      ...this.#firstPython(lessons),
      ...this.#project(overview),
      ...this.#challenge(overview),
    ]);
  }

  #game({ tag, way, level = 0, route, updated }: GameUnderWay): Begun {
    const page = this.#page;
    const detail = {
      free: page.t('freePlay'),
      daily: page.t('daily'),
      friend: this.#t('withFriend'),
      level: this.#t('level', { n: level }),
    }[way];
    return { ...lookOfTag(tag), route, updated, title: gameName(page, tag), detail };
  }

  #nameOf({ value }: LessonRow): string {
    return this.#t('myLesson', { name: value.lesson.title });
  }

  #lesson(row: LessonRow): Begun {
    const [title, detail] = [this.#nameOf(row), this.#t('toHandIn')];
    return { ...LESSON_LOOK, route: routeTo(row), updated: row.updated, title, detail, due: true };
  }

  /** The lesson last opened alone or, once that is done, the course's page, which offers the next. */
  #firstPython(lessons: LessonRow[]): Begun[] {
    const latest = lessons.find(({ alone }) => alone);
    if (!latest) return [];
    const work = lessons.map(({ value }) => value);
    const isDone = (name: string): boolean =>
      work.some(({ lesson }) => {
        const { done, tasks } = progressIn(lesson, work);
        return lesson.id === name && done === tasks;
      });
    if (FIRST_PYTHON.every(isDone)) return [];
    const { id, updated, value } = latest;
    const course = { ...FIRST_PYTHON_LOOK, updated, title: this.#page.t('firstPython') };
    const route: Route = { page: 'lesson', mode: 'link', key: id, attributes: { alone: '1' } };
    return isDone(id)
      ? [{ ...course, route: { page: 'first-python' }, detail: this.#t('nextLesson') }]
      : [{ ...course, route, detail: value.lesson.title }];
  }

  #project({ projects }: Overview): Begun[] {
    return projects.slice(0, 1).map((row) => ({
      ...lookOfProject(row),
      route: { page: 'make', key: row.id },
      updated: row.updated,
      title: row.value.name || this.#t('project'),
      detail: this.#t('project'),
    }));
  }

  #challenge({ labUpdated: updated }: Overview): Begun[] {
    if (!updated) return [];
    const tag = 'code-lab';
    const [title, detail] = [gameName(this.#page, tag), this.#t('lastChallenge')];
    return [{ ...lookOfTag(tag), route: { page: 'game', tag }, updated, title, detail }];
  }

  #link({ route, picture, accent, title, detail, due }: Begun): TemplateResult {
    return html`<a class=${due ? 'due' : ''} href=${hrefOf(route)} .style=${`--accent:${accent}`}>
      <img src=${picture} alt="" width="160" height="100" />
      <strong><bdi>${title}</bdi></strong>
      <span>${detail}</span>
      ${icon(PLAY)}
    </a>`;
  }
}
