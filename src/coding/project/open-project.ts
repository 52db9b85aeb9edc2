import { checkFiles, mediaTypeOf, nameOf, type Files } from './files.js';
import { LiveRow } from '../../storage/live.js';
import { projects, type Project } from './collections.js';
import type { ProjectData } from './project-data.js';
import { filesOf, replaceFiles } from './projects.js';
import { retyped } from '../../storage/three-way.js';

/** What a program calls a file. Two with the same could not be told apart. */
function identity(path: string): string {
  return nameOf(path) ? `${mediaTypeOf(path)}/${nameOf(path)}` : path;
}

/** The project in the editor, kept in step with storage and other tabs. */
export class OpenProject {
  readonly row: LiveRow<Project>;
  #files?: { ids: string; read: Promise<Files> };

  constructor(id: string, changed: () => void) {
    this.row = new LiveRow(projects, id, changed);
  }

  /** Null while storage has not answered, and once the project is deleted. */
  get current(): Project | null {
    return this.row.current;
  }

  change(change: (project: Project) => Partial<Project>): void {
    void this.row.update((project) => project && { ...project, ...change(project) });
  }

  /** Only what differs from the program on show is changed, so that another tab's typing stays. */
  type(program: string): void {
    const shown = this.current?.program ?? '';
    this.change((project) => ({ program: retyped(shown, program, project.program) }));
  }

  /** Read again only when they have changed. */
  files(): Promise<Files> {
    const files = this.current?.files ?? {};
    const ids = JSON.stringify(files);
    if (this.#files?.ids !== ids) {
      this.#files = { ids, read: filesOf({ files }) };
      this.#files.read.catch(() => (this.#files = undefined));
    }
    return this.#files.read;
  }

  async data(): Promise<ProjectData> {
    const files = await this.files();
    return { name: this.current?.name ?? '', program: this.current?.program ?? '', files };
  }

  /**
   * Gives the files that these took the place of. Past the limit, or if storage fails, it throws a
   * `Refusal` and changes nothing.
   */
  async swapFiles(added: Files, removed: readonly string[] = []): Promise<Files> {
    const leaving = new Set([...Object.keys(added), ...removed].map(identity));
    const leaves = (path: string): boolean => leaving.has(identity(path));
    const before = Object.entries(await this.files());
    checkFiles({ ...Object.fromEntries(before.filter(([path]) => !leaves(path))), ...added });
    await replaceFiles(this.row.id, added, leaves);
    await this.row.refresh();
    return Object.fromEntries(before.filter(([path]) => leaves(path)));
  }
}
