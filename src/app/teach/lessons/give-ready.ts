import { html } from 'lit';
import type { Page } from '../../frame/page.js';
import { urlOf } from '../../frame/routes.js';
import { linkBox } from '../../play/share/link-box.js';
import { giveLesson } from './give.js';
import { courseWords, isBeingSat, readyLesson } from './ready.js';

/** While a pupil on this device has it open, only its link: the files lead to its answers. */
export async function giveReadyLesson(page: Page, name: string): Promise<void> {
  if (!(await isBeingSat(name))) return giveLesson(page, await readyLesson(page, name));
  const words = courseWords(page);
  page.dialogs.open(words(name), () => [
    linkBox(page, urlOf({ page: 'lesson', mode: 'link', key: name })),
    html`<p class="warning">${words('answersHidden')}</p>`,
  ]);
}
