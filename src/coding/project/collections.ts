import * as v from 'valibot';
import { Collection } from '../../storage/collection.js';
import { byName } from '../../storage/declaration.js';
import { mergeParts } from '../../storage/three-way.js';
import { unfinishedWork } from '../../storage/unfinished.js';
import { draftShape, type Draft } from './drafts.js';
import { mainOf, sourcesOf } from './project-data.js';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));

const projectShape = v.object({
  name: v.string(),
  program: v.string(),
  /** The path of `program`, if not main.py. */
  main: v.optional(v.string()),
  /** By path, the id of each file's row in `contents`. */
  files: v.record(v.string(), v.string()),
  /** By path, the text of those files that have been typed in. It stands in for their rows. */
  typed: v.optional(v.record(v.string(), v.string())),
  /** The guide that it follows, the step on show (from 1) and the steps whose check it passed. */
  guide: v.optional(v.object({ id: v.string(), step: count, passed: v.array(count) })),
});
export type Project = v.InferOutput<typeof projectShape>;

/** Lines merge within a file, whichever of them each side has made the one to run. */
function mergeProjects(
  base: Project | undefined,
  first: Project,
  second: Project,
): { value: Project; clean: boolean } {
  if (!base) return { value: first, clean: false };
  const [was, ours, theirs] = [base, first, second].map((project) => ({
    ...project,
    main: mainOf(project),
    program: '',
    typed: { ...project.typed, [mainOf(project)]: project.program },
  }));
  const { value, clean } = mergeParts(was, ours, theirs);
  const { main, typed: all, ...rest } = value;
  const { program, files: typed, ...named } = sourcesOf(all, main);
  const merged = { ...rest, ...named, program, ...(Object.keys(typed).length > 0 && { typed }) };
  // A file that one side typed in and the other replaced has two new contents.
  const replaced = (by: Project, typer: typeof ours): boolean =>
    Object.entries(by.files).some(
      ([path, id]) =>
        id !== base.files[path] &&
        id !== typer.files[path] &&
        typer.typed[path] !== was.typed[path],
    );
  return {
    value: merged,
    clean: clean && main in all && !replaced(first, theirs) && !replaced(second, ours),
  };
}

export const projects = new Collection({
  kind: 'python-project',
  owner: 'player',
  shape: projectShape,
  merge: 'parts',
  mergeParts: mergeProjects,
  listing: byName('project', 60),
  named: true,
});

/** One file's content. It never changes, so copies of a project share it. */
export const contents = new Collection({
  kind: 'python-file',
  owner: 'player',
  shape: v.string(),
  merge: 'never',
  incidental: true,
});

/** By project, a data URL of what its last run showed. */
export const pictures = new Collection({
  kind: 'python-picture',
  owner: 'player',
  shape: v.pipe(v.string(), v.startsWith('data:image/')),
  merge: 'later',
  incidental: true,
  derived: true,
});

const formerShape = v.object({
  id: v.string(),
  path: v.string(),
  content: v.string(),
  at: v.number(),
  /** A run wrote over it. */
  byProgram: v.optional(v.boolean()),
});
export type FormerFile = v.InferOutput<typeof formerShape>;

/** By workspace, the files that were deleted or replaced in it, newest first. */
export const formerFiles = new Collection({
  kind: 'python-former-files',
  owner: 'player',
  shape: v.array(formerShape),
  merge: 'later',
  incidental: true,
});

/** By workspace, its unsaved drawings and sounds, each under an id of its own. */
export const drafts = unfinishedWork<Record<string, Draft>>({
  area: 'media',
  owner: 'player',
  shape: v.record(v.string(), draftShape),
});
