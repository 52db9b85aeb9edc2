/** One file or pasted table on its way into a class. Its text is held here, and is never stored. */
import { CLASS_LISTS, type ClassList } from '../../../classroom/pupils/class-list.js';
import { changesBetween, type Changes, type Pupil } from '../../../classroom/pupils/roll.js';
import { withNames, type Listed } from '../../../classroom/pupils/school-class.js';
import { Incoming } from '../../../import/incoming.js';
import type { Page } from '../../frame/page.js';
import { hostOf } from '../../frame/table-parts.js';
import type { Pasted } from './pasted.js';

export class ListImport {
  readonly incoming: Incoming<ClassList>;
  /** Every reading is matched against this, so that a wrong one on the way costs nothing. */
  readonly before: Listed;
  /** The class as the table is read now. It is `before` while the table gives no names. */
  after: Listed;
  changes?: Changes;
  failure?: unknown;
  /** The name that a class with none took from the file. */
  lentName?: string;
  #around = { head: '', tail: '' };
  readonly #said = new Map<string, string>();
  readonly #changed: (from: Listed) => void;

  /** `changed` gets what `after` was until then. */
  constructor(page: Page, before: Listed, changed: (from: Listed) => void) {
    this.before = this.after = before;
    this.#changed = changed;
    this.incoming = new Incoming(
      CLASS_LISTS,
      hostOf(page, () => this.#follow()),
    );
  }

  paste({ text, ...around }: Pasted): void {
    this.#around = around;
    this.incoming.type(text);
  }

  /** The teacher's word that a new name is a pupil who seemed to be gone. */
  join({ name }: Pupil, { id }: Pupil): void {
    this.#said.set(name, id);
    this.#follow();
  }

  #follow(): void {
    const { before, after: from } = this;
    const { result, failure } = this.incoming;
    [this.after, this.changes, this.failure] = [before, undefined, failure];
    try {
      if (result) {
        this.after = withNames(before, result.pupils, this.#around, this.#said);
        this.changes = changesBetween(before, this.after);
      }
    } catch (error) {
      this.failure = error;
    }
    this.#changed(from);
  }
}
