import { isPython } from '../../classroom/course/names.js';
import { lessonsAlone } from './collections.js';
import type { RouteTo } from './routes.js';

/** First Python's work is the same in class and alone, so only this says which way leads back to it. */
export function noteLessonWay({ mode, key, attributes }: RouteTo<'lesson'>): void {
  if (mode !== 'link' || !isPython(key)) return;
  // A failure shows in the page's warning, and the collection tries again.
  lessonsAlone.put(key, attributes?.alone === '1').catch(() => undefined);
}
