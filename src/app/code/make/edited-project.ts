import type { Project } from '../../../coding/project/collections.js';
import type { ProjectData } from '../../../coding/project/project-data.js';
import type { Workspace } from '../../../coding/project/workspace.js';

/** A project in the editor: a stored one, or a scratch one. */
export interface EditedProject extends Workspace {
  /** Null while storage has not answered, and once the project is deleted. */
  readonly current: Project | null;
  whole(): Promise<ProjectData>;
  update(change: (project: Project) => Partial<Project>): void;
}
