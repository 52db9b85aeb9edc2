/** The player's projects. Reads throw `StorageUnavailable` when storage does not answer. */
import type { Files } from './files.js';
import { transact, type Row } from '../../storage/collection.js';
import { newId } from '../../storage/database.js';
import { contents, projects, type Project } from './collections.js';
import type { ProjectData } from './project-data.js';

/** Newest first. It loads no pictures or sounds. */
export function listProjects(): Promise<Row<Project>[]> {
  return projects.list();
}

/** A file whose row is gone is left out, and the program then says which name it misses. */
export async function filesOf({ files }: Pick<Project, 'files'>): Promise<Files> {
  const read = Object.entries(files).map(async ([path, id]) => [path, await contents.get(id)]);
  return Object.fromEntries((await Promise.all(read)).filter(([, content]) => content !== null));
}

export async function dataOf(project: Project): Promise<ProjectData> {
  return { name: project.name, program: project.program, files: await filesOf(project) };
}

/** The project as plain data, or null if there is none. */
export async function projectToData(id: string): Promise<ProjectData | null> {
  const project = await projects.get(id);
  return project && dataOf(project);
}

/** A write that fails is kept and tried again, and the app warns of it meanwhile. */
export function inBackground(write: Promise<unknown>): void {
  write.catch(() => undefined);
}

/** Gives what a project keeps in place of the files. */
export function storeFiles(files: Files): Project['files'] {
  const stored = Object.entries(files).map(([path, content]) => {
    const id = newId();
    inBackground(contents.put(id, content));
    return [path, id];
  });
  return Object.fromEntries(stored);
}

/** Gives its id. */
export function addProject(project: Project): string {
  const id = newId();
  inBackground(projects.put(id, project));
  return id;
}

/** Makes plain data a new project of the player's, and gives its id. */
export function projectFromData({ name, program, files }: ProjectData): string {
  return addProject({ name, program, files: storeFiles(files) });
}

/** Deletes those of these files that no project has. */
export function dropUnused(ids: readonly string[]): Promise<void> {
  return transact(async (rows) => {
    const unused = new Set(ids);
    for (const id of await rows.ids(projects)) {
      const project = await rows.get(projects, id);
      for (const used of Object.values(project?.files ?? {})) unused.delete(used);
    }
    for (const id of unused) await rows.update(contents, id, () => null);
  });
}

/** Gives the function that brings it back. */
export async function removeProject({ id, value }: Row<Project>): Promise<() => void> {
  const files = await filesOf(value);
  await projects.delete(id);
  await dropUnused(Object.values(value.files));
  return () => inBackground(projects.put(id, { ...value, files: storeFiles(files) }));
}
