import { isPython } from '../../../classroom/course/names.js';
import type { Lesson } from '../../../classroom/lesson/lesson.js';
import type { Task } from '../../../classroom/tasks/kinds.js';
import { languages } from '../../../shell/language/languages.js';
import { pythonLessonIn } from './first-python.js';

/** By lesson and language, since a whole class's work asks for the same few. */
const worded = new Map<string, Lesson>();

/**
 * A task of First Python, whole. No other ready lesson has work that depends on its language.
 * Rejects if that language's words cannot be fetched.
 */
export async function taskInLanguage(
  name: string,
  id: string,
  code: string,
): Promise<Task | undefined> {
  const language = languages().find((each) => each.code === code);
  if (!language || !isPython(name)) return undefined;
  const key = `${name} ${code}`;
  const lesson = worded.get(key) ?? (await pythonLessonIn(name, language));
  worded.set(key, lesson);
  return lesson.tasks.find((task) => task.id === id);
}
