import type { Words } from '../../../classroom/course/lessons.js';
import type { PythonName } from '../../../classroom/course/names.js';
import { pythonLesson } from '../../../classroom/course/python/lessons.js';
import { vocabularyOf } from '../../../classroom/course/python/wording.js';
import type { Lesson } from '../../../classroom/lesson/lesson.js';
import { texts as app } from '../../../compiled/en/app.js';
import { texts as titles } from '../../../compiled/en/course.js';
import { texts } from '../../../compiled/en/first-python.js';
import { refusals } from '../../../core/refusal.js';
import { phraseText, type Params } from '../../../core/text.js';
import type { Language } from '../../../shell/language/languages.js';

const FILES = [titles, texts];

/** Programs are marked against their language's words, so English never stands in for a whole file. */
async function wordsIn(language: Language): Promise<Words> {
  const fetched = await Promise.all(FILES.map(({ name }) => language.fetch?.(name))).catch(() => {
    throw refusals(app)('notLoaded');
  });
  const dictionary = Object.assign(
    {},
    ...FILES.flatMap(({ english }, n) => [english, fetched[n]?.default]),
  );
  return (key, params) => phraseText({ key, params: params as Params }, dictionary);
}

/** Rejects if the language's words cannot be fetched. */
export async function pythonLessonIn(name: PythonName, language: Language): Promise<Lesson> {
  const t = await wordsIn(language);
  const lesson = pythonLesson(name, t, vocabularyOf(Object.keys(texts.english), t));
  return { ...lesson, language: language.code };
}
