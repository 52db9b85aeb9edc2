import { PythonEditor } from '../../editor/editor.js';
import { LIMITS } from '../../runtime/limits.js';
import { BlockEditor } from '../../blocks/editor.js';
import type { Program } from './collections.js';
import { Draft } from './draft.js';
import { isProgram, type Block } from '../../blocks/logic/block.js';
import { dialectOf } from '../../blocks/logic/dialect.js';
import { toPython, type Dialect, type Listing } from '../../blocks/logic/to-python.js';
import { FAMILIES } from '../../challenges/families.js';
import { functionsOf, toolboxOf, type Task } from '../../challenges/challenges.js';
import type { Words } from './words.js';

export type Mode = 'blocks' | 'python';

/** The Python under the blocks costs as much to update as they do, so a block is painted first. */
const LIVE_LAG_MS = 100;

export interface Links extends Words {
  /** The program that would run is another one now. */
  edited(): void;
  run(): void;
  refresh(): void;
  announce(text: string): void;
  complain(text: string): void;
}

/** What the editors start from, and go back to. */
export interface Starter {
  python?: string;
  blocks?: Block[];
  mode?: Mode;
  /** The editor for a task on which the pupil has chosen none yet. */
  usual?: Mode;
}

export const signatureOf = ({ family }: Task, name: string): string =>
  `${name}(${FAMILIES[family].functions[name].params?.join(', ') ?? ''})`;

/** A task's two programs, one in blocks and one in Python, and the editors for them. */
export class Editors {
  readonly task: Task;
  readonly dialect: Dialect;
  readonly blocks?: BlockEditor;
  readonly starter: Starter;
  readonly #id?: string;
  readonly #links: Links;
  #draft: Draft;
  #mode?: Mode;
  #python?: PythonEditor;
  #shown?: Mode;
  #following = 0;
  #lit = '';
  #known = '';

  /** `id` names the stored draft. */
  constructor(task: Task, starter: Starter, id: string | undefined, links: Links) {
    this.task = task;
    this.starter = starter;
    this.dialect = dialectOf(FAMILIES[task.family]);
    this.#id = id;
    this.#links = links;
    this.#mode = starter.mode;
    this.#draft = this.#openDraft();
    const toolbox = toolboxOf(task);
    const changed = (program: Block[]): void => this.#write(program);
    this.blocks =
      toolbox &&
      new BlockEditor(starter.blocks ?? [], this.dialect, toolbox, { ...links, changed });
  }

  get opened(): Promise<unknown> | undefined {
    return this.#draft.opened;
  }

  get mode(): Mode {
    return this.blocks
      ? (this.#mode ?? this.#draft.row.editor ?? this.starter.usual ?? 'blocks')
      : 'python';
  }

  set mode(mode: Mode) {
    this.#mode = mode;
    this.#draft.choose(mode);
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
    return this.#draft.row.python;
  }

  get earlier(): Program[] {
    return this.#draft.row.earlier.filter((program) => this.takes(program));
  }

  /** The functions that the task offers. */
  get functions(): readonly string[] {
    return this.task.challenge?.functions ?? functionsOf(this.task);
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
          displayLabel: signatureOf(this.task, name),
          apply: signatureOf(this.task, name).replace(/\(.+\)/, '('),
          info: say({ key: `function.${name}` }),
        })),
    }));
  }

  takes(program: unknown): program is Program {
    return typeof program === 'string' || (!!this.blocks && isProgram(program, this.dialect.specs));
  }

  /** Shows another program. The one that it replaces is kept among the earlier ones. */
  replace(program: Program): void {
    this.#mode = typeof program === 'string' ? 'python' : 'blocks';
    this.#draft.write(program, true);
    this.#follow();
  }

  startAfresh(): void {
    const { blocks = [], python = this.#outline } = this.starter;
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
    this.#draft.close();
    this.#python?.destroy();
    this.#python = this.#shown = undefined;
    this.#lit = '';
  }

  resume(): void {
    if (this.#id) this.#draft = this.#openDraft();
  }

  get #outline(): string {
    const { choose } = FAMILIES[this.task.family];
    return choose ? `def choose(${choose.params.join(', ')}):\n    return ${choose.example}\n` : '';
  }

  #followSoon(): void {
    clearTimeout(this.#following);
    this.#following = window.setTimeout(() => this.#python?.follow(this.program), LIVE_LAG_MS);
  }

  #openDraft(): Draft {
    return new Draft(this.#id, () => this.#follow());
  }

  #write(program: Program): void {
    this.#mode = this.mode;
    this.#draft.write(program);
    this.#notice();
  }

  /** Takes over what storage holds, which another tab may have changed. */
  #follow(): void {
    const script = this.blocks?.script;
    const program = this.#draft.row.blocks;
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
