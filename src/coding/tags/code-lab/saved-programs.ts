import { LiveRow } from '../../../storage/live.js';
import { programRows, keeping, type ProgramsRow, type Program } from './collections.js';
import { retyped } from '../../../storage/three-way.js';

const EMPTY: ProgramsRow = { earlier: [] };

/** One row's programs. Every change is stored at once, or else kept in `unstored`. */
export class SavedPrograms {
  readonly #id: string;
  readonly #stored?: LiveRow<ProgramsRow>;
  readonly #unstored?: Map<string, ProgramsRow>;

  constructor(id: string, changed: () => void, unstored?: Map<string, ProgramsRow>) {
    this.#id = id;
    this.#unstored = unstored;
    if (!unstored) this.#stored = new LiveRow(programRows, id, changed);
  }

  get opened(): Promise<unknown> | undefined {
    return this.#stored?.opened;
  }

  get row(): ProgramsRow {
    return (this.#stored ? this.#stored.current : this.#unstored?.get(this.#id)) ?? EMPTY;
  }

  /** With `replaces`, the program that was there is kept among the earlier ones. */
  write(program: Program, replaces = false): void {
    const editor = typeof program === 'string' ? 'python' : 'blocks';
    // While storage has not answered, the first change may lie over work that was never shown.
    const blind = !!this.#stored && this.#stored.value === undefined && !this.row[editor];
    const shown = this.row.python;
    this.#update((row) => {
      // Another tab may have typed since this one's program was shown.
      const typed = typeof program === 'string' && !replaces && !blind && shown !== undefined;
      const written = typed ? retyped(shown, program, row.python ?? shown) : program;
      const next = { ...row, editor, [editor]: written } as const;
      return replaces || blind ? keeping(next, row[editor]) : next;
    });
  }

  choose(editor: 'blocks' | 'python'): void {
    this.#update((row) => ({ ...row, editor }));
  }

  close(): void {
    this.#stored?.close();
  }

  #update(update: (row: ProgramsRow) => ProgramsRow): void {
    if (this.#stored) return void this.#stored.update((row) => update(row ?? EMPTY));
    const row = update(this.row);
    // Set anew, it becomes the map's last.
    this.#unstored?.delete(this.#id);
    this.#unstored?.set(this.#id, row);
  }
}
