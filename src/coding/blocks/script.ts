import { isBlock, isProgram, type Block, type BlockSpecs } from './logic/block.js';
import { gapAfter, partAt, put, slotNear, type Edit, type Path } from './logic/tree.js';

const MOST_UNDOS = 200;

/** A block program being edited: the chosen part, and the way back. */
export class Script implements Edit {
  program: Block[];
  path: Path;
  readonly specs: BlockSpecs;
  readonly #past: Edit[] = [];
  readonly #future: Edit[] = [];
  /** The field whose keystrokes make up the last edit. */
  #typing?: string;

  constructor(program: Block[], specs: BlockSpecs) {
    this.program = program;
    this.path = program.length ? [program.length - 1] : [];
    this.specs = specs;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** False, with nothing changed, if the program would grow too long or too deep. */
  apply({ program, path }: Edit, typed = false): boolean {
    if (!isProgram(program, this.specs)) return false;
    const field = typed ? String(path) : undefined;
    if (JSON.stringify(program) !== JSON.stringify(this.program)) {
      if (!field || field !== this.#typing)
        this.#past.push({ program: this.program, path: this.path });
      this.#past.splice(0, this.#past.length - MOST_UNDOS);
      this.#future.length = 0;
    }
    this.#typing = field;
    Object.assign(this, { program, path });
    return true;
  }

  /** Where a tap in the toolbox would put this block. */
  placeFor({ kind }: Block): Path | undefined {
    const { program, path, specs } = this;
    const { shape } = specs[kind];
    return shape === 'step' ? gapAfter(program, path) : slotNear(program, path, shape, specs);
  }

  /** Adds a block, and chooses its first empty place. An operator takes in the block that it replaces. */
  adding(block: Block, at: Path): Edit {
    const { shape, binds, parts: specs = [] } = this.specs[block.kind];
    const old = partAt(this.program, at);
    const wraps = binds && specs[0] === shape && isBlock(old);
    const parts = wraps ? block.parts.with(0, old) : block.parts;
    const open = specs.findIndex((spec, n) =>
      shape === 'step'
        ? spec === 'body'
        : (spec === 'value' || spec === 'truth') && !isBlock(parts[n]),
    );
    const { program } = put(this.program, at, { ...block, parts });
    return { program, path: open < 0 ? at : [...at, open] };
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  #travel(from: Edit[], to: Edit[]): void {
    const edit = from.pop();
    if (!edit) return;
    to.push({ program: this.program, path: this.path });
    this.#typing = undefined;
    Object.assign(this, edit);
  }
}
