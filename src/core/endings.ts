/** The endings of Recess's own files. A browser registers none of more than 16 characters. */
export const ENDINGS = {
  backup: '.recess-backup',
  player: '.recess-player',
  teacher: '.recess-teacher',
  lesson: '.recess-lesson',
  work: '.recess-work',
  feedback: '.recess-feedback',
  deck: '.recess-deck',
  game: '.recess-game',
} as const;

export type OwnFile = keyof typeof ENDINGS;

export const hasEnding = (name: string, kind: OwnFile): boolean =>
  name.toLowerCase().endsWith(ENDINGS[kind]);
