/** First Python for a child at home, who has no teacher to hand in to. */
import { FIRST_PYTHON } from '../../../classroom/course/names.js';
import { FORWARD } from '../../../ui/icons.js';
import { linkButton } from '../../../ui/link-button.js';
import { wordsOf } from '../../frame/page-parts.js';
import type { Page } from '../../frame/page.js';
import { hrefOf, type Route, type RouteTo } from '../../frame/routes.js';

export const ALL_LESSONS = { page: 'first-python' } as const;

const placeOf = (key: string): number => FIRST_PYTHON.findIndex((name) => name === key);

export const isAlone = (route: Route): boolean =>
  route.page === 'lesson' &&
  route.mode === 'link' &&
  route.attributes?.alone === '1' &&
  placeOf(route.key) >= 0;

/** To the next lesson or, after the last, to them all. */
export function onwardLink(page: Page<RouteTo<'lesson'>>, look: string): unknown {
  const t = wordsOf(page);
  const key = FIRST_PYTHON.at(placeOf(page.route.key) + 1);
  const href = hrefOf(key ? { ...page.route, key, task: undefined } : ALL_LESSONS);
  return linkButton(href, t(key ? 'nextLesson' : 'wholeCourse'), FORWARD, `flip ${look}`);
}
