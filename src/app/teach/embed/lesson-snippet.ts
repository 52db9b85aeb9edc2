import { html, nothing } from 'lit';
import { LiveQuery } from '../../../storage/live.js';
import type { Lesson } from '../codes/shapes.js';
import { copyBox, wordsOf } from '../../frame/page-parts.js';
import { lessons } from '../lesson/collections.js';
import { pupilKey } from '../lesson/give.js';
import { menuField } from '../../../ui/fields.js';
import { readyLesson, readyList } from '../lesson/ready.js';
import type { Page } from '../../frame/page.js';
import type { Attributes } from '../../frame/routes.js';
import { frameSnippet } from './snippets.js';

/** The builder's part for a whole lesson, in the site's colours. */
export async function lessonSnippet(
  page: Page,
): Promise<{ render(colours: Attributes): unknown; close(): void }> {
  const t = wordsOf(page);
  const own = new LiveQuery(
    [lessons.kind],
    () => lessons.list(),
    () => page.requestUpdate(),
  );
  const ready = (await readyList(page)).flatMap((group) => group.lessons);
  let chosen: { id: string; title?: string; key?: string } = { id: '' };
  const choose = async (id: string): Promise<void> => {
    const choice: typeof chosen = (chosen = { id });
    if (id) {
      const lesson: Lesson =
        own.value?.find((row) => row.id === id)?.value.lesson ?? (await readyLesson(page, id));
      Object.assign(choice, { title: lesson.title, key: await pupilKey(lesson) });
    }
    page.requestUpdate();
  };
  const render = (colours: Attributes): unknown => {
    const items = [
      ['', '–'],
      ...(own.value ?? []).map(
        ({ id, value }) => [id, value.lesson.title || t('untitled')] as const,
      ),
      ...ready.map(({ name, title }) => [name, title()] as const),
    ] as const;
    const { id, title, key } = chosen;
    return html`<section class="sheet">
      ${menuField(t('embedLesson'), items, id, choose)}
      ${key ? copyBox(page, t('lessonSnippet'), frameSnippet({ page: 'lesson', mode: 'frame', key, attributes: colours }, title || t('untitled')), 3) : nothing}
    </section>`;
  };
  return { render, close: own.close };
}
