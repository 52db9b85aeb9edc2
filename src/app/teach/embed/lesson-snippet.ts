import { html, nothing, type TemplateResult } from 'lit';
import { lessons } from '../../../classroom/lesson/collections.js';
import type { Lesson } from '../../../classroom/lesson/lesson.js';
import type { Task } from '../../../classroom/tasks/kinds.js';
import type { Row } from '../../../storage/collection.js';
import type { LiveQuery } from '../../../storage/live.js';
import { menuField, type MenuItem } from '../../../ui/fields.js';
import { copyBox, wordsOf } from '../../frame/page-parts.js';
import type { Page } from '../../frame/page.js';
import type { Attributes } from '../../frame/routes.js';
import { pupilKey } from '../lessons/give.js';
import { courseWords, isBeingSat, readyLesson, readyList } from '../lessons/ready.js';
import { exerciseWords } from '../tasks/exercise/words.js';
import { taskName } from '../tasks/views.js';
import { exerciseSnippetBox } from './exercise-snippet.js';
import { frameSnippet } from './snippets.js';

/** The builder's part for a whole lesson, in the site's colours. */
export class LessonSnippet {
  readonly #page: Page;
  readonly #own: LiveQuery<Row<{ lesson: Lesson }>[]>;
  #chosen: { id: string; title?: string; key?: string; tasks?: Task[]; exercise?: string } = {
    id: '',
  };

  constructor(page: Page) {
    this.#page = page;
    this.#own = page.liveQuery([lessons.kind], () => lessons.list());
    courseWords(page);
  }

  render(colours: Attributes): TemplateResult {
    const page = this.#page;
    const t = wordsOf(page);
    const own = (this.#own.value ?? []).map(({ id, value }): MenuItem => [
      id,
      value.lesson.title || t('untitled'),
    ]);
    const ready = readyList(page).flatMap((group) =>
      group.lessons.map(({ name, title }): MenuItem => [name, title]),
    );
    const { id, title, key } = this.#chosen;
    const snippet =
      key &&
      frameSnippet(
        { page: 'lesson', mode: 'frame', key, attributes: colours },
        title || t('untitled'),
      );
    return html`<section class="sheet">
      ${menuField(t('embedLesson'), [['', '–'], ...own, ...ready], id, (id) => this.#choose(id))}
      ${snippet ? copyBox(page, t('lessonSnippet'), snippet, 3) : nothing} ${this.#exercises()}
    </section>`;
  }

  #exercises(): unknown {
    const [page, chosen] = [this.#page, this.#chosen];
    const { tasks = [], exercise = '' } = chosen;
    const all = tasks.filter((task) => 'starter' in task);
    if (!all.length) return nothing;
    const items = all.map((task): MenuItem => [
      task.id,
      `${tasks.indexOf(task) + 1}. ${taskName(page, task)}`,
    ]);
    const choose = (id: string): void => {
      chosen.exercise = id;
      page.requestUpdate();
    };
    const task = all.find(({ id }) => id === exercise);
    return [
      menuField(exerciseWords(page)('oneExercise'), [['', '–'], ...items], exercise, choose),
      task ? exerciseSnippetBox(page, task) : nothing,
    ];
  }

  async #choose(id: string): Promise<void> {
    const choice = (this.#chosen = { id });
    if (id) {
      const lesson =
        this.#own.value?.find((row) => row.id === id)?.value.lesson ??
        (await readyLesson(this.#page, id));
      // An exercise's snippet has its hints.
      const tasks = (await isBeingSat(id)) ? [] : lesson.tasks;
      Object.assign(choice, {
        title: lesson.title,
        key: await pupilKey(lesson),
        tasks,
      });
    }
    this.#page.requestUpdate();
  }
}
