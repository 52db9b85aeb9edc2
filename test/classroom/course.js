import { wordedLesson } from '../../src/classroom/course/lessons.ts';
import texts from '../../src/locales/en/course.json' with { type: 'json' };

/** A lesson with games, in English and with its puzzles not yet dealt. */
export const courseLesson = (name) => wordedLesson(name, (key) => texts[key]);
