import type { FileChanges, Sources } from './project-data.js';

/** The files that `<python-studio>` edits, wherever they are kept. */
export interface Workspace {
  /** Tells what is stored about it from every other's. */
  readonly id: string;
  /** As far as they are known. Nothing until storage has answered, or once they are deleted. */
  readonly sources: Sources | undefined;
  /** What Reset goes back to. */
  readonly starter?: Sources;
  /** With every file read. Throws if storage does not answer. */
  whole(): Promise<Sources>;
  /** Only what differs between the two texts is changed, so that another tab's typing stays. */
  type(path: string, before: string, after: string): void;
  /**
   * All or nothing. Where `main` changes, `changes` has the content of both the old program's path
   * and the new one's.
   */
  change(changes: FileChanges, main: string): Promise<void>;
}
