import { LiveRow } from '../../storage/live.js';
import { retyped } from '../../storage/three-way.js';
import { contents, projects, type Project } from './collections.js';
import { refuse } from './files.js';
import { mainOf, type FileChanges, type ProjectData } from './project-data.js';
import { changeFiles, dataFrom, workspaceId } from './projects.js';
import type { Workspace } from './workspace.js';

/** A project in the editor, kept in step with storage and other tabs. */
export class OpenProject implements Workspace {
  readonly row: LiveRow<Project>;
  readonly #changed: () => void;
  /** The contents of its files, by id. */
  readonly #read = new Map<string, string | null>();
  #known?: { project: Project; data: ProjectData };

  constructor(id: string, changed: () => void) {
    this.#changed = changed;
    this.row = new LiveRow(projects, id, () => {
      changed();
      this.#readFiles().catch(() => undefined);
    });
  }

  get id(): string {
    return workspaceId(this.row.id);
  }

  /** Null while storage has not answered, and once the project is deleted. */
  get current(): Project | null {
    return this.row.current;
  }

  get sources(): ProjectData | undefined {
    const project = this.current;
    if (!project) return undefined;
    if (this.#known?.project !== project) {
      this.#known = { project, data: dataFrom(project, (id) => this.#read.get(id)) };
    }
    return this.#known.data;
  }

  async whole(): Promise<ProjectData> {
    await this.#readFiles();
    if (!this.sources) throw refuse('noProject');
    return this.sources;
  }

  update(change: (project: Project) => Partial<Project>): void {
    void this.row.update((project) => project && { ...project, ...change(project) });
  }

  type(path: string, before: string, after: string): void {
    this.update((project) => {
      if (path === mainOf(project)) return { program: retyped(before, after, project.program) };
      const text = retyped(before, after, project.typed?.[path] ?? before);
      return { typed: { ...project.typed, [path]: text } };
    });
  }

  async change(changes: FileChanges, main: string): Promise<void> {
    await changeFiles(this.row.id, changes, main);
    await this.row.refresh();
    await this.#readFiles();
  }

  async #readFiles(): Promise<void> {
    const ids = (): string[] => Object.values(this.current?.files ?? {});
    const missing = ids().filter((id) => !this.#read.has(id));
    if (!missing.length) return;
    const found = await Promise.all(missing.map((id) => contents.get(id)));
    missing.forEach((id, n) => this.#read.set(id, found[n]));
    const used = new Set(ids());
    for (const id of this.#read.keys()) if (!used.has(id)) this.#read.delete(id);
    this.#known = undefined;
    this.#changed();
    await this.#readFiles();
  }
}
