/** What lists and notes tell of a ready lesson, without its tasks. */
import type { Words } from './lessons.js';
import { COURSES, isPython, type Course, type PythonName, type ReadyName } from './names.js';
import { PLANS, type Outline } from './plans.js';
import type { Standard } from './standards.js';

/** A start together, predicting and running, changing, making, and an end together. */
const steps = (...standards: Standard[]): Outline => ({
  tag: 'python-studio',
  minutes: [7, 8, 12, 17, 6],
  standards: ['KS3-3', ...standards],
});

/** A start together, the game's parts, making it one's own, and playing each other's. */
const game = (...standards: Standard[]): Outline => ({
  tag: 'python-game',
  minutes: [5, 25, 22, 8],
  standards: ['KS3-3', 'KS3-8', ...standards],
});

const PYTHON_OUTLINES: Record<PythonName, Outline> = {
  'python-1': steps('KS2-1', '1B-AP-15'),
  'python-2': steps('2-AP-11'),
  'python-3': steps('2-AP-11', '2-AP-17'),
  'python-4': steps('2-AP-12', '2-AP-17'),
  'python-5': steps('1B-AP-10', '1B-AP-15'),
  'python-6': steps('2-AP-11', '2-AP-12'),
  'python-7': steps('2-AP-12', '2-AP-17'),
  'python-8': steps('2-AP-11', '2-AP-12'),
  'python-9': steps('2-AP-14', '2-AP-17'),
  'python-10': steps('2-AP-11', '2-AP-12'),
  'python-11': game('2-AP-14', '2-AP-15'),
  'python-12': game('2-AP-15', '2-AP-16'),
};

export const outlineOf = (name: ReadyName): Outline =>
  isPython(name) ? PYTHON_OUTLINES[name] : PLANS[name];

export function aboutLesson(name: ReadyName, t: Words): string {
  const minutes = outlineOf(name).minutes.reduce((sum, part) => sum + part);
  const [from, to] = (COURSES.find(({ lessons }) => lessons.includes(name)) as Course).ages;
  return t('about', { from, to, minutes });
}
