import { wordedLesson } from '../../src/classroom/course/lessons.ts';
import texts from '../../src/locales/en/course.json' with { type: 'json' };

/** A lesson of the course, in English and with its puzzles not yet dealt. */
export const courseLesson = (name) => wordedLesson(name, (key) => texts[key]);
