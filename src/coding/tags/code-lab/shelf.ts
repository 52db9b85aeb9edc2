import { hash } from '../../../core/random.js';
import { unlessSlow } from '../../../storage/health.js';
import { programRows, type Program, type ProgramsRow } from './collections.js';
import { bringsProgram, type Starter } from './offer.js';
import { SavedPrograms } from './saved-programs.js';

/**
 * One slot's programs. An exercise has a row for the pupil's own start, and one for each program
 * that came with a page or a link, so that neither ever lies over the other.
 */
export class Shelf {
  readonly slot: string;
  /** Storage failed, or was too slow, when it was last asked. */
  unanswered = false;
  /** With `save="off"`, the rows of this visit, oldest first. */
  readonly #unstored?: Map<string, ProgramsRow>;

  constructor(slot: string) {
    this.slot = slot;
    if (slot === 'off') this.#unstored = new Map();
  }

  /** The row of the starter's program or, if it brings none, the row that was worked on last. */
  async rowId(exercise: string, starter: Starter): Promise<string> {
    const own = this.#prefix(exercise);
    if (bringsProgram(starter))
      return own + hash(JSON.stringify([starter.python, starter.blocks])).toString(36);
    return (await this.#worked(exercise))[0]?.id ?? own;
  }

  open(id: string, changed: () => void): SavedPrograms {
    return new SavedPrograms(id, changed, this.#unstored);
  }

  /** The program that was worked on last, in the editor that was used last. */
  async latest(exercise: string): Promise<Program | undefined> {
    const row = (await this.#worked(exercise))[0]?.value;
    return row?.[row.editor ?? 'blocks'] ?? row?.blocks;
  }

  /** Every program in an exercise's rows but one. */
  async others(exercise: string, rowId: string): Promise<Program[]> {
    return (await this.#worked(exercise))
      .filter(({ id }) => id !== rowId)
      .flatMap(({ value }) => [value.python, value.blocks, ...value.earlier])
      .filter((program): program is Program => !!program?.length);
  }

  #prefix(exercise: string): string {
    return `${this.slot}|${exercise}|`;
  }

  /** Newest first. None while storage is slow: a row that is passed over then is not changed. */
  async #worked(exercise: string): Promise<{ id: string; value: ProgramsRow }[]> {
    const rows = this.#unstored
      ? [...this.#unstored].map(([id, value]) => ({ id, value })).reverse()
      : await unlessSlow(programRows.list());
    this.unanswered = !rows;
    const prefix = this.#prefix(exercise);
    return (rows ?? []).filter(
      ({ id, value }) =>
        id.slice(0, id.lastIndexOf('|') + 1) === prefix &&
        (value.python ?? value.blocks) !== undefined,
    );
  }
}
