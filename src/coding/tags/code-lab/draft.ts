import { LiveRow } from '../../../storage/live.js';
import { drafts, keeping, type DraftRow, type Program } from './collections.js';

const EMPTY: DraftRow = { earlier: [] };

/** One challenge's programs. Every change is stored at once, unless there is no `id`. */
export class Draft {
  readonly #stored?: LiveRow<DraftRow>;
  #unstored = EMPTY;

  constructor(id: string | undefined, changed: () => void) {
    if (id) this.#stored = new LiveRow(drafts, id, changed);
  }

  get opened(): Promise<unknown> | undefined {
    return this.#stored?.opened;
  }

  get row(): DraftRow {
    return (this.#stored ? this.#stored.current : this.#unstored) ?? EMPTY;
  }

  /** With `replaces`, the program that was there is kept among the earlier ones. */
  write(program: Program, replaces = false): void {
    const editor = typeof program === 'string' ? 'python' : 'blocks';
    // While storage has not answered, the first change may lie over work that was never shown.
    const blind = !!this.#stored && this.#stored.value === undefined && !this.row[editor];
    this.#update((row) => {
      const next = { ...row, editor, [editor]: program } as const;
      return replaces || blind ? keeping(next, row[editor]) : next;
    });
  }

  choose(editor: 'blocks' | 'python'): void {
    this.#update((row) => ({ ...row, editor }));
  }

  close(): void {
    this.#stored?.close();
  }

  #update(update: (row: DraftRow) => DraftRow): void {
    if (this.#stored) void this.#stored.update((row) => update(row ?? EMPTY));
    else this.#unstored = update(this.#unstored);
  }
}
