/** Projects that last only as long as the visit, for a lesson of which nothing is to be kept. */
import type { Project } from '../../../coding/project/collections.js';
import { allFiles, mainOf, sourcesOf, withChanges } from '../../../coding/project/project-data.js';
import type { FileChanges, ProjectData } from '../../../coding/project/project-data.js';
import type { EditedProject } from './edited-project.js';

export const scratchProjects = new Map<string, ScratchProject>();

/** Its `files` hold their contents, where a stored project's hold ids. */
export class ScratchProject implements EditedProject {
  readonly id: string;
  current: Project;
  #changed?: () => void;

  constructor(id: string, project: Project) {
    this.id = id;
    this.current = project;
  }

  get sources(): ProjectData {
    return this.current;
  }

  watched(changed: () => void): this {
    this.#changed = changed;
    return this;
  }

  async whole(): Promise<ProjectData> {
    return this.current;
  }

  update(change: (project: Project) => Partial<Project>): void {
    this.current = { ...this.current, ...change(this.current) };
    this.#changed?.();
  }

  type(path: string, _before: string, after: string): void {
    void this.change({ [path]: after }, mainOf(this.current));
  }

  async change(changes: FileChanges, main: string): Promise<void> {
    this.update((project) => ({
      main,
      ...sourcesOf(withChanges(allFiles(project), changes), main),
    }));
  }
}
