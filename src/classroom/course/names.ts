/** The lessons that come with Recess. A name is the lesson's id and its route, so it stays. */
export const WEEKS = ['week-1', 'week-2', 'week-3', 'week-4', 'week-5', 'week-6'] as const;
export const JUNIOR = ['junior-1', 'junior-2', 'junior-3'] as const;
export const QUICK = ['searching', 'mazes', 'strategies'] as const;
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

export type CourseName = (typeof WEEKS | typeof JUNIOR)[number];
export type QuickName = (typeof QUICK)[number];

export const COURSE: readonly CourseName[] = [...WEEKS, ...JUNIOR];

export const inCourse = (name: string): name is CourseName => COURSE.includes(name as CourseName);
export const isReady = (name: string): boolean =>
  inCourse(name) || QUICK.includes(name as QuickName);
