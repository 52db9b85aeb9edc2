/** First Python's lessons. They are large, so only a page that shows one of them imports this. */
import type { Lesson } from '../../lesson/lesson.js';
import { lessonOf, type Words } from '../lessons.js';
import type { PythonName } from '../names.js';
import { CHANCE } from './chance.js';
import { CHOICES } from './choices.js';
import { FUNCTIONS } from './functions.js';
import { LISTS } from './lists.js';
import { MOVING_GAME } from './moving-game.js';
import { NUMBERS } from './numbers.js';
import type { LessonPlan } from './plan.js';
import { PRINTING } from './printing.js';
import { TEXT } from './text.js';
import { TURTLE } from './turtle.js';
import { VARIABLES } from './variables.js';
import { WHILE_LOOPS } from './while-loops.js';
import { WORD_GAME } from './word-game.js';
import { wordedTask, type Vocabulary } from './wording.js';

export const PYTHON_PLANS: Record<PythonName, LessonPlan> = {
  'python-1': PRINTING,
  'python-2': VARIABLES,
  'python-3': NUMBERS,
  'python-4': CHOICES,
  'python-5': TURTLE,
  'python-6': WHILE_LOOPS,
  'python-7': CHANCE,
  'python-8': LISTS,
  'python-9': FUNCTIONS,
  'python-10': TEXT,
  'python-11': WORD_GAME,
  'python-12': MOVING_GAME,
};

export function pythonLesson(name: PythonName, t: Words, vocabulary: Vocabulary): Lesson {
  const tasks = Object.entries(PYTHON_PLANS[name]).map(([id, plan]) =>
    wordedTask(name, id, plan, t, vocabulary),
  );
  return lessonOf(name, t, tasks);
}
