import { LiveQuery } from '../../storage/live.js';
import { comments } from './collections.js';
import { NO_COMMENT, type Comment } from './comments.js';
import { codeRow } from './results-store.js';

/** One lesson's comments. A change shows at once, and merges with what other tabs do. */
export class LessonComments extends LiveQuery<Map<string, Comment>> {
  readonly #lesson: string;

  constructor(lesson: string, changed: () => void) {
    const read = async (): Promise<Map<string, Comment>> =>
      new Map((await comments.list(codeRow(lesson, ''))).map(({ id, value }) => [id, value]));
    super([comments.kind], read, changed);
    this.#lesson = lesson;
  }

  /** Those on one task, the latest first. */
  onTask(id: string): Comment[] {
    const start = codeRow(this.#lesson, `${id}|`);
    return [...(this.value ?? [])].flatMap(([row, comment]) =>
      row.startsWith(start) ? comment : [],
    );
  }

  /** `keys` are a piece of work's `givenKeys`. */
  readonly on = (keys: readonly string[]): Comment => this.#at(this.#rowFor(keys)) ?? NO_COMMENT;

  change(keys: readonly string[], change: (now: Comment) => Partial<Comment>): void {
    const row = this.#rowFor(keys);
    const update = (now: Comment | null): Comment => ({
      ...(now ?? NO_COMMENT),
      ...change(now ?? NO_COMMENT),
    });
    if (this.value) this.value = new Map(this.value).set(row, update(this.#at(row)));
    // The app warns of a failure, and the collection tries again.
    comments.update(row, update).catch(() => undefined);
    this.changed();
  }

  #at(row: string): Comment | null {
    return this.value ? (this.value.get(row) ?? null) : comments.withUnsaved(row, null);
  }

  #rowFor(keys: readonly string[]): string {
    const rows = keys.map((key) => codeRow(this.#lesson, key));
    return rows.find((row) => this.#at(row)) ?? rows[0];
  }
}
