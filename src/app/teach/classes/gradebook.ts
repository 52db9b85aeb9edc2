import { LiveQuery } from '../../../storage/live.js';
import { handIns, lessonVersions } from '../lesson/collections.js';
import { Marking } from '../lesson/marking.js';
import { answeredVersions, type Version } from '../lesson/results-store.js';
import type { SchoolClass } from './collections.js';
import { markOf, registerOf } from './register.js';

export interface Column {
  title: string;
  /** The fingerprint of the lesson's latest version that the class answered. */
  version: string;
  marks: Map<string, number>;
}

/** The marks of every lesson that has results. */
export class Gradebook {
  readonly #versions: LiveQuery<Version[]>;
  readonly #markings = new Map<string, Marking>();

  constructor(changed: () => void) {
    this.#versions = new LiveQuery([handIns.kind, lessonVersions.kind], answeredVersions, () => {
      for (const { id, lesson } of this.#versions.value ?? []) {
        if (!this.#markings.has(id)) this.#markings.set(id, new Marking(lesson, changed));
      }
      changed();
    });
  }

  get markings(): Marking[] {
    return [...this.#markings.values()];
  }

  get complete(): boolean {
    return !!this.#versions.value && this.markings.every(({ complete }) => complete);
  }

  /** Oldest first. A pupil who answered two versions of a lesson has the better mark. */
  columns(schoolClass: SchoolClass, language: string): Column[] {
    const columns = new Map<string, Column>();
    for (const { id, lesson } of this.#versions.value?.toReversed() ?? []) {
      const marks = columns.get(lesson.id)?.marks ?? new Map<string, number>();
      for (const entry of registerOf(this.#markings.get(id)?.papers ?? [], language, schoolClass)) {
        const mark = markOf(entry);
        if (!entry.onList || mark === undefined) continue;
        marks.set(entry.name, Math.max(mark, marks.get(entry.name) ?? 0));
        columns.set(lesson.id, { title: lesson.title, version: id, marks });
      }
    }
    return [...columns.values()];
  }

  close(): void {
    for (const each of [this.#versions, ...this.markings]) each.close();
  }
}
