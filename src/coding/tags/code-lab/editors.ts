import { PythonEditor } from '../../editor/editor.js';
import { LIMITS } from '../../runtime/limits.js';
import { BlockEditor } from '../../blocks/editor.js';
import type { Program } from './collections.js';
import { bringsProgram, type Mode, type Starter } from './offer.js';
import type { SavedPrograms } from './saved-programs.js';
import type { Shelf } from './shelf.js';
import { isProgram, type Block } from '../../blocks/logic/block.js';
import { dialectOf } from '../../blocks/logic/dialect.js';
import { toPython, type Dialect, type Listing } from '../../blocks/logic/to-python.js';
import { FAMILIES } from '../../challenges/families.js';
import { functionsOf, toolboxOf, type Exercise } from '../../challenges/challenges.js';
import type { Words } from './words.js';

/** The Python under the blocks costs as much to update as they do, so a block is painted first. */
const LIVE_LAG_MS = 100;

export interface Links extends Words {
  /** The program that would run is another one now. */
  edited(): void;
  /** The page or the player has asked for the Python to be hidden. */
  blocksOnly(): boolean;
  run(): void;
  refresh(): void;
  announce(text: string): void;
  complain(text: string): void;
}

export const signatureOf = ({ family }: Exercise, name: string): string =>
  `${name}(${FAMILIES[family].functions[name].params?.join(', ') ?? ''})`;

/** An exercise's two programs, one in blocks and one in Python, and the editors for them. */
export class Editors {
  readonly exercise: Exercise;
  readonly dialect: Dialect;
  readonly blocks?: BlockEditor;
  readonly starter: Starter;
  readonly #shelf: Shelf;
  readonly #rowId: string;
  readonly #links: Links;
  #saved: SavedPrograms;
  #mode?: Mode;
  #python?: PythonEditor;
  #shown?: Mode;
  #following = 0;
  #lit = '';
  #known = '';

  constructor(exercise: Exercise, starter: Starter, shelf: Shelf, rowId: string, links: Links) {
    this.exercise = exercise;
    this.starter = starter;
    this.dialect = dialectOf(FAMILIES[exercise.family]);
    this.#shelf = shelf;
    this.#rowId = rowId;
    this.#links = links;
    // Whoever comes back to a program that they changed finds it in the editor where they left it.
    if (!bringsProgram(starter)) this.#mode = starter.mode;
    this.#saved = this.#openSaved();
    const toolbox = toolboxOf(exercise);
    const changed = (program: Block[]): void => this.#write(program);
    const blocks = this.#saved.row.blocks ?? starter.blocks ?? this.#firstBlocks;
    this.blocks = toolbox && new BlockEditor(blocks, this.dialect, toolbox, { ...links, changed });
  }

  get opened(): Promise<unknown> | undefined {
    return this.#saved.opened;
  }

  get mode(): Mode {
    if (!this.blocks) return 'python';
    const { mode, usual } = this.starter;
    // Python that a page or a link asks for is shown, whatever else is hidden.
    if (this.#links.blocksOnly() && mode !== 'python') return this.#mode ?? 'blocks';
    return this.#mode ?? this.#saved.row.editor ?? mode ?? usual ?? 'blocks';
  }

  set mode(mode: Mode) {
    this.#mode = mode;
    this.#saved.choose(mode);
    this.#notice();
  }

  get hidesPython(): boolean {
    return this.#links.blocksOnly() && this.mode === 'blocks';
  }

  get begun(): boolean {
    return !!(this.typed?.trim() || this.#saved.row.blocks?.length);
  }

  /** Shows the blocks, where there are any. The Python program is kept. */
  leavePython(): void {
    this.#mode = 'blocks';
    this.#notice();
  }

  get listing(): Listing {
    return toPython(this.blocks?.script.program ?? [], this.dialect);
  }

  /** What would run. Until there is a Python program of its own, that is the blocks' Python. */
  get program(): string {
    if (this.mode === 'blocks') return this.listing.text;
    const own = this.typed ?? this.starter.python;
    return own ?? (this.blocks?.script.program.length ? this.listing.text : this.#outline);
  }

  /** The program as its editor holds it. */
  get current(): Program {
    return this.mode === 'blocks' && this.blocks ? this.blocks.script.program : this.program;
  }

  /** The Python program, if one has been written. */
  get typed(): string | undefined {
    return this.#saved.row.python;
  }

  /** The functions that the exercise offers. */
  get functions(): readonly string[] {
    return this.exercise.challenge?.functions ?? functionsOf(this.exercise);
  }

  /** Made when first asked for, since it measures itself in every frame that it is given. */
  get python(): PythonEditor {
    const { t, say, run, complain } = this.#links;
    return (this.#python ??= new PythonEditor({
      changed: (text) => this.#write(text),
      tooLong: () => complain(t('fault.size', { max: LIMITS.program })),
      run,
      completions: () =>
        this.functions.map((name) => ({
          label: name,
          displayLabel: signatureOf(this.exercise, name),
          apply: signatureOf(this.exercise, name).replace(/\(.+\)/, '('),
          info: say({ key: `function.${name}` }),
        })),
    }));
  }

  /** The programs that were replaced here, then those that began from another starter. */
  async earlier(): Promise<Program[]> {
    const others = await this.#shelf.others(this.exercise.id, this.#rowId);
    const all = [...this.#saved.row.earlier, ...others].filter((program) => this.takes(program));
    const shown = all.filter((program) => !this.hidesPython || Array.isArray(program));
    return [...new Map(shown.map((program) => [JSON.stringify(program), program])).values()];
  }

  /** The pupil's program for another challenge. */
  programFor(challenge: string): Promise<Program | undefined> {
    return this.#shelf.latest(challenge);
  }

  takes(program: unknown): program is Program {
    return typeof program === 'string' || (!!this.blocks && isProgram(program, this.dialect.specs));
  }

  /** Shows another program. The one that it replaces is kept among the earlier ones. */
  replace(program: Program): void {
    this.#mode = typeof program === 'string' ? 'python' : 'blocks';
    this.#saved.write(program, true);
    this.#follow();
  }

  startAfresh(): void {
    const { blocks = this.#firstBlocks, python = this.#outline } = this.starter;
    this.replace(this.mode === 'blocks' ? blocks : python);
  }

  travel(way: 'undo' | 'redo'): void {
    if (this.mode === 'blocks') this.blocks?.travel(way);
    else this.#python?.[way]();
  }

  /** Call before each render, with the line to light. */
  light(line: number, as: 'running' | 'wrong', readOnly: boolean): void {
    const { mode, program } = this;
    const key = mode === 'blocks' ? this.listing.paths[line - 1] : undefined;
    if (this.blocks) this.blocks.lit = key === undefined ? undefined : { key, as };
    const python = this.#python;
    if (!python) return;
    if (mode !== this.#shown) python.open(program);
    else if (mode === 'python' || line) python.follow(program);
    else if (program !== python.text) this.#followSoon();
    const { t } = this.#links;
    python.configure(
      t(mode === 'blocks' ? 'editor.live' : 'python.editor'),
      readOnly || mode === 'blocks',
    );
    const lit = [mode, line, as].join();
    if (lit !== this.#lit) python.light(line, as);
    this.#lit = lit;
    this.#shown = mode;
  }

  /** Lets go of storage and of the window. `resume` takes them up again. */
  close(): void {
    clearTimeout(this.#following);
    this.#saved.close();
    this.#python?.destroy();
    this.#python = this.#shown = undefined;
    this.#lit = '';
  }

  resume(): void {
    this.#saved = this.#openSaved();
  }

  get #firstBlocks(): Block[] {
    const { faulty } = this.exercise.challenge ?? {};
    return Array.isArray(faulty) ? faulty : [];
  }

  get #outline(): string {
    const { faulty } = this.exercise.challenge ?? {};
    if (faulty) return Array.isArray(faulty) ? toPython(faulty, this.dialect).text : faulty;
    const { choose } = FAMILIES[this.exercise.family];
    return choose ? `def choose(${choose.params.join(', ')}):\n    return ${choose.example}\n` : '';
  }

  #followSoon(): void {
    clearTimeout(this.#following);
    this.#following = window.setTimeout(() => this.#python?.follow(this.program), LIVE_LAG_MS);
  }

  #openSaved(): SavedPrograms {
    return this.#shelf.open(this.#rowId, () => this.#follow());
  }

  #write(program: Program): void {
    this.#mode = this.mode;
    this.#saved.write(program);
    this.#notice();
  }

  /** Takes over what storage holds, which another tab may have changed. */
  #follow(): void {
    const script = this.blocks?.script;
    const program = this.#saved.row.blocks;
    if (script && program && JSON.stringify(program) !== JSON.stringify(script.program)) {
      script.apply({ program, path: program.length ? [program.length - 1] : [] });
    }
    this.#notice();
  }

  #notice(): void {
    const known = this.mode + this.program;
    if (known !== this.#known) this.#links.edited();
    this.#known = known;
    this.#links.refresh();
  }
}
