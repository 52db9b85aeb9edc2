/** The player's projects. Reads throw `StorageUnavailable` when storage does not answer. */
import { refuse, type Files } from './files.js';
import { transact, type Row, type Rows } from '../../storage/collection.js';
import { newId } from '../../storage/ids.js';
import { StorageUnavailable } from '../../storage/health.js';
import { contents, drafts, formerFiles, pictures, projects, type Project } from './collections.js';
import {
  mainOf,
  sourcesOf,
  withChanges,
  type FileChanges,
  type ProjectData,
} from './project-data.js';
import { deleteToBin } from '../../storage/bin.js';
import { currentPlayer } from '../../storage/players/scope.js';

/** What is stored about a project, beside the project itself, is under this. */
export const workspaceId = (id: string): string => `project ${id}`;

/** Newest first. It loads no pictures or sounds. */
export function listProjects(): Promise<Row<Project>[]> {
  return projects.list();
}

/** A file whose content is not there is left out, and the program then says which name it misses. */
export function dataFrom(
  project: Project,
  contentOf: (id: string) => string | null | undefined,
): ProjectData {
  const stored = Object.entries(project.files).map(([path, id]) => [path, contentOf(id) ?? null]);
  const files = withChanges({}, { ...Object.fromEntries(stored), ...project.typed });
  const main = mainOf(project);
  return { name: project.name, ...sourcesOf({ ...files, [main]: project.program }, main) };
}

export async function dataOf(project: Project): Promise<ProjectData> {
  const read = Object.values(project.files).map(
    async (id) => [id, await contents.get(id)] as const,
  );
  const found = new Map(await Promise.all(read));
  return dataFrom(project, (id) => found.get(id));
}

/** The project as plain data, or null if there is none. */
export async function projectToData(id: string): Promise<ProjectData | null> {
  const project = await projects.get(id);
  return project && dataOf(project);
}

/** A write that fails is kept and tried again, and the app warns of it meanwhile. */
function inBackground(write: Promise<unknown>): void {
  write.catch(() => undefined);
}

/** For a project that brings no files of its own. Gives its id. */
export function addProject(project: Project): string {
  const id = newId();
  inBackground(projects.put(id, project));
  return id;
}

/** One transaction. If storage fails, it throws a `Refusal` and is not tried again. */
function allOrNothing(work: (rows: Rows) => Promise<void>): Promise<void> {
  return transact(work).catch((error: unknown) => {
    throw error instanceof StorageUnavailable ? refuse('nothingChanged') : error;
  });
}

/** Gives what a project keeps in place of the files. */
async function putFiles(rows: Rows, files: Files): Promise<Project['files']> {
  const ids: Project['files'] = {};
  for (const [path, content] of Object.entries(files)) {
    await rows.update(contents, (ids[path] = newId()), () => content);
  }
  return ids;
}

/** The projects that came from outside in this visit, and have not been opened yet. */
export const newArrivals = new Set<string>();

/** Makes plain data a new project of the player's, whole or not at all, and gives its id. */
export async function projectFromData({ files, ...rest }: ProjectData): Promise<string> {
  const id = newId();
  await allOrNothing(async (rows) => {
    const project = { ...rest, files: await putFiles(rows, files) };
    await rows.update(projects, id, () => project);
  });
  newArrivals.add(id);
  return id;
}

/** As `Workspace.change`. */
export async function changeFiles(id: string, changes: FileChanges, main: string): Promise<void> {
  // Earlier changes go first, as the project itself may be one. If they fail, they are still kept.
  await projects.update(id, (project) => project).catch(() => undefined);
  await allOrNothing(async (rows) => {
    const project = await rows.get(projects, id);
    if (!project) throw refuse('nothingChanged');
    const { [main]: program, ...others } = changes;
    const cleared = Object.fromEntries(Object.keys(changes).map((path) => [path, null]));
    const added = await putFiles(rows, withChanges({}, others));
    await rows.update(projects, id, () => ({
      ...project,
      main,
      program: program ?? project.program,
      files: { ...withChanges(project.files, cleared), ...added },
      typed: withChanges(project.typed ?? {}, cleared),
    }));
    await deleteUnused(
      rows,
      Object.keys(changes).flatMap((path) => project.files[path] ?? []),
    );
  });
}

/** Deletes those of these files that no project has. */
async function deleteUnused(rows: Rows, ids: readonly string[]): Promise<void> {
  const unused = new Set(ids);
  for (const id of await rows.ids(projects)) {
    const project = await rows.get(projects, id);
    for (const used of Object.values(project?.files ?? {})) unused.delete(used);
  }
  for (const id of unused) await rows.update(contents, id, () => null);
}

/** Gives the bin's entry. */
export function deleteProject(id: string, name: string): Promise<string | undefined> {
  return deleteToBin({ what: 'project', name, player: currentPlayer() }, async (rows, include) => {
    const files = Object.values((await rows.get(projects, id))?.files ?? {});
    for (const file of files) await include(contents, file);
    await rows.update(projects, id, () => null);
    await rows.update(pictures, id, () => null);
    await rows.update(formerFiles, workspaceId(id), () => null);
    await rows.update(drafts, workspaceId(id), () => null);
    await deleteUnused(rows, files);
  });
}
