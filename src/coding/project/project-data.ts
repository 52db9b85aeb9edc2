/** A whole project as plain data: what a link, a file or a handed-in task carries. */
import * as v from 'valibot';
import { LIMITS } from '../runtime/limits.js';
import {
  checkPaths,
  FILES_LIMIT_MB,
  filesShape,
  isPath,
  isProgram,
  MAIN,
  parseFiles,
  sizeOf,
  type Files,
} from './files.js';

export const LONGEST_NAME = 60;

/** All that runs. */
export interface Sources {
  program: string;
  /** The path of `program`, if not `MAIN`. */
  main?: string;
  /** The other files. */
  files: Files;
}

export interface ProjectData extends Sources {
  name: string;
}

export const mainOf = ({ main }: Pick<Sources, 'main'>): string => main || MAIN;

/** The program too, under its path. */
export function allFiles(sources: Sources): Files {
  return { ...sources.files, [mainOf(sources)]: sources.program };
}

/** By path, the main one first. */
export function programsOf(sources: Sources): Files {
  const others = Object.entries(sources.files).filter(([path]) => isProgram(path));
  return { [mainOf(sources)]: sources.program, ...Object.fromEntries(others) };
}

/** The reverse of `allFiles`. */
export function sourcesOf(files: Files, main: string): Sources {
  const { [main]: program = '', ...others } = files;
  return { program, ...(main !== MAIN && { main }), files: others };
}

/** For data from outside. */
export const sourcesShape = v.object({
  program: v.pipe(v.string(), v.maxLength(LIMITS.program)),
  main: v.optional(v.pipe(v.string(), v.check(isPath))),
  files: v.pipe(
    filesShape,
    v.check((files) => Object.keys(files).every(isPath) && sizeOf(files) <= FILES_LIMIT_MB * 1e6),
  ),
});

export const projectDataShape: v.GenericSchema<unknown, ProjectData> = v.object({
  name: v.pipe(v.string(), v.maxLength(LONGEST_NAME)),
  ...sourcesShape.entries,
});

/** The tag that plays a project, and the one that edits it. */
export const PROJECT_TAGS = ['python-game', 'python-studio'] as const;
export type ProjectTag = (typeof PROJECT_TAGS)[number];

/** The attributes with which `<python-game>` plays it, and `<python-studio>` starts from it. */
export function attributesFor({ program, main, files }: Sources): Record<string, string> {
  return {
    // With no program at all, the tag would show its sample.
    program: program || '\n',
    ...(main && { main }),
    ...(Object.keys(files).length > 0 && { files: JSON.stringify(files) }),
  };
}

/** The reverse of `attributesFor`. Throws a `Refusal` that names what is wrong. */
export function sourcesFrom(
  given: Record<'program' | 'main' | 'files', string>,
  sample: string,
): Sources {
  const [files, main] = [parseFiles(given.files), mainOf(given)];
  checkPaths([...Object.keys(files), main]);
  return sourcesOf({ ...files, [main]: given.program || (files[main] ?? sample) }, main);
}

/** By path, a file's new content, or null for one that goes. */
export type FileChanges = Readonly<Record<string, string | null>>;

export function withChanges(files: Files, changes: FileChanges): Files {
  const entries = Object.entries({ ...files, ...changes });
  return Object.fromEntries(
    entries.filter((entry): entry is [string, string] => entry[1] !== null),
  );
}

/** The reverse of `withChanges`. */
export function changesBetween(before: Files, after: Files): FileChanges {
  const paths = Object.keys({ ...before, ...after }).filter((path) => before[path] !== after[path]);
  return Object.fromEntries(paths.map((path) => [path, after[path] ?? null]));
}
