/** One file or pasted table on its way into a class. Its text is held here, and is never stored. */
import { CLASS_LISTS, type ClassList } from '../../../classroom/pupils/class-list.js';
import { changesBetween, type Changes, type Link } from '../../../classroom/pupils/changes.js';
import type { Answer } from '../../../classroom/pupils/roll.js';
import { withNames, type Listed } from '../../../classroom/pupils/school-class.js';
import { Incoming } from '../../../import/incoming.js';
import type { Page } from '../../frame/page.js';
import { hostOf } from '../../frame/table-parts.js';
import type { Pasted } from './pasted.js';

export class ListImport {
  readonly incoming: Incoming<ClassList>;
  /** Every reading is matched against this, so that a wrong one on the way costs nothing. */
  readonly before: Listed;
  /** The class as the table is read now. It stays as it was found while the table gives no names. */
  after: Listed;
  changes?: Changes;
  failure?: unknown;
  /** The name that a class with none took from the file. */
  lentName?: string;
  #around = { head: '', tail: '' };
  #answers: Answer[] = [];
  readonly #found: Listed;
  readonly #changed: (from: Listed) => void;

  /** It takes the place of `replaced`, as a right file does of a wrong one. `changed` gets what `after` was. */
  constructor(page: Page, now: Listed, changed: (from: Listed) => void, replaced?: ListImport) {
    this.#found = this.after = now;
    this.before = replaced?.before ?? now;
    this.lentName = replaced?.lentName;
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

  answer({ pupil: { name }, before: { id } }: Link, isSame: boolean): void {
    const others = this.#answers.filter((each) => each.name !== name || each.id !== id);
    this.#answers = [...others, { name, id, isSame }];
    this.#follow();
  }

  #follow(): void {
    const { before, after: from } = this;
    const { result, failure } = this.incoming;
    [this.after, this.changes, this.failure] = [this.#found, undefined, failure];
    try {
      if (result) {
        this.after = withNames(before, result.pupils, this.#around, this.#answers);
        this.changes = changesBetween(before, this.after, result.pupils, this.#answers);
      }
    } catch (error) {
      this.failure = error;
    }
    this.#changed(from);
  }
}
