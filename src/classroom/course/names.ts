/** The lessons that come with Recess. A name is the lesson's id and its route, so it stays. */
export const WEEKS = ['week-1', 'week-2', 'week-3', 'week-4', 'week-5', 'week-6'] as const;
const AFTER_WEEKS = ['searching', 'mazes', 'strategies'] as const;
const JUNIOR = ['junior-1', 'junior-2', 'junior-3'] as const;
export const FIRST_PYTHON = [
  'python-1',
  'python-2',
  'python-3',
  'python-4',
  'python-5',
  'python-6',
  'python-7',
  'python-8',
  'python-9',
  'python-10',
  'python-11',
  'python-12',
] as const;

/** Its tasks are the app's games and challenges. */
export type GamesName = (typeof WEEKS | typeof AFTER_WEEKS | typeof JUNIOR)[number];
export type PythonName = (typeof FIRST_PYTHON)[number];
export type ReadyName = GamesName | PythonName;

export interface Course {
  /** Its route's key, and its title's in course.json. */
  name: string;
  ages: [from: number, to: number];
  lessons: readonly ReadyName[];
}

export const COURSES: readonly Course[] = [
  { name: 'weeks', ages: [11, 13], lessons: [...WEEKS, ...AFTER_WEEKS] },
  { name: 'first-python', ages: [10, 14], lessons: FIRST_PYTHON },
  { name: 'junior', ages: [7, 9], lessons: JUNIOR },
];

export const WITH_GAMES: readonly GamesName[] = [...WEEKS, ...AFTER_WEEKS, ...JUNIOR];

export const isPython = (name: string): name is PythonName =>
  FIRST_PYTHON.includes(name as PythonName);
export const isReady = (name: string): name is ReadyName =>
  isPython(name) || WITH_GAMES.includes(name as GamesName);
