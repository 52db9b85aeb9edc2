/** The editor, with a tab for each file. */
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Text } from '../../compiled/en/python-studio.js';
import type { Translate } from '../../core/text.js';
import { icon, PLAY } from '../../ui/icons.js';
import { completionsFor } from '../editor/completions.js';
import { PythonEditor } from '../editor/editor.js';
import type { Remark } from '../editor/remarks.js';
import { likelyLibrary, type Library } from '../libraries/table.js';
import { isProgram, isText, type Files } from '../project/files.js';
import { allFiles, mainOf } from '../project/project-data.js';
import type { Workspace } from '../project/workspace.js';
import type { Breakpoint } from '../run/orders.js';
import { LIMITS } from '../runtime/limits.js';
import { ref } from 'lit/directives/ref.js';

/** Of more files than this, only those that have been opened have a tab. */
const MOST_TABS = 8;

interface Links {
  t: Translate<Text>;
  run(): void;
  tooLong(): void;
  changed(): void;
}

export interface LitLine {
  file: string;
  line: number;
  as: 'running' | 'wrong';
}

export type FileRemark = Remark & { file: string };

export const isEditable = (path: string, content: string): boolean =>
  isText(path, content) && content.length <= LIMITS.program;

/** As the editor holds it. */
const plain = (text: string): string => text.replace(/\r\n?/g, '\n');

/** Scrolls the row of tabs, and never the page. */
function reveal(tab?: Element): void {
  queueMicrotask(() => {
    const row = tab?.parentElement;
    if (!row || row.scrollWidth <= row.clientWidth) return;
    const [inner, outer] = [tab, row].map((box) => box.getBoundingClientRect());
    row.scrollLeft += Math.max(0, inner.right - outer.right) + Math.min(0, inner.left - outer.left);
  });
}

export class Desk {
  /** The file on show. */
  path = '';
  readonly editor: PythonEditor;
  readonly #workspace: Workspace;
  readonly #links: Links;
  readonly #opened = new Set<string>();
  #wanted = '';
  /** The text of the file on show, as the workspace last had it. */
  #known = '';
  #lit?: LitLine;
  /** By path, the list whose comments the editor has been given. It keeps them at their lines. */
  readonly #remarked = new Map<string, readonly FileRemark[]>();

  constructor(workspace: Workspace, links: Links) {
    this.#workspace = workspace;
    this.#links = links;
    this.editor = new PythonEditor({
      changed: (text) => {
        const before = this.#known;
        workspace.type(this.path, before, (this.#known = text));
      },
      breakpoints: links.changed,
      tooLong: links.tooLong,
      run: links.run,
      completions: () => completionsFor(this.library),
    });
  }

  get breakpoints(): Breakpoint[] {
    return this.editor.breakpoints.flatMap(([path, lines]) =>
      lines.map((line) => [path, line] as const),
    );
  }

  /** What the project draws with: by its program, or else by the file on show. */
  get library(): Library['name'] | undefined {
    const program = this.#workspace.sources?.program ?? '';
    return (likelyLibrary(program) ?? likelyLibrary(this.#known))?.name;
  }

  get files(): Files {
    const { sources } = this.#workspace;
    return sources ? allFiles(sources) : {};
  }

  open(path: string): void {
    this.#wanted = path;
    this.#opened.add(path);
    this.follow();
    this.#links.changed();
  }

  /** Brings the editor into step with the workspace. */
  follow(): void {
    const { files, editor } = this;
    const wanted = this.#wanted;
    const there = Object.hasOwn(files, wanted) && isEditable(wanted, files[wanted]);
    const path = there ? wanted : this.#main;
    const text = files[path] ?? '';
    // The file has gone in another tab, and what is being typed must not land in the next.
    if (path !== this.path && !there) editor.blur();
    if (path !== this.path) editor.turnTo(path, plain(text), isProgram(path));
    else if (text !== this.#known) editor.follow(plain(text));
    [this.path, this.#known] = [path, text];
    editor.configure(
      isProgram(path) ? this.#links.t('python.editor') : this.#links.t('textEditor'),
    );
  }

  showRemarks(all: readonly FileRemark[]): void {
    if (this.#remarked.get(this.path) === all) return;
    this.#remarked.set(this.path, all);
    this.editor.showRemarks(all.filter(({ file }) => file === this.path));
  }

  /** Lights a line, and opens its file unless somebody is typing. With none, puts the light out. */
  light(lit?: LitLine): void {
    if (JSON.stringify(lit) === JSON.stringify(this.#lit)) return;
    this.#lit = lit;
    const typing = this.editor.element.matches(':focus-within');
    if (lit && lit.file !== this.path && !typing) this.open(lit.file);
    this.relight();
  }

  /** For when the editor has come into view, and can scroll to the line. */
  relight(): void {
    const lit = this.#lit;
    this.editor.light(lit?.file === this.path ? lit.line : 0, lit?.as);
  }

  tabs(): TemplateResult {
    const { files } = this;
    const main = this.#main;
    const others = Object.keys(files).filter(
      (path) => path !== main && isEditable(path, files[path]),
    );
    const shown =
      others.length < MOST_TABS ? others : others.filter((path) => this.#opened.has(path));
    const tab = (path: string): TemplateResult => {
      const open = (): void => {
        this.open(path);
        this.relight();
      };
      return html`<button
        type="button"
        class="tab"
        aria-pressed=${path === this.path}
        ${ref(path === this.path ? reveal : undefined)}
        @click=${open}
      >
        ${path === main && others.some(isProgram) ? icon(PLAY) : nothing}<bdi>${path}</bdi>
      </button>`;
    };
    return html`<div class="tabs" role="group" aria-label=${this.#links.t('files')}>
      ${repeat([main, ...shown.sort()], (path) => path, tab)}
    </div>`;
  }

  get #main(): string {
    return mainOf(this.#workspace.sources ?? {});
  }
}
