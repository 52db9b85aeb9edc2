import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
} from '@codemirror/autocomplete';
import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { isolateHistory, redo, undo } from '@codemirror/commands';
import { localCompletionSource, pythonLanguage } from '@codemirror/lang-python';
import { bracketMatching, indentOnInput, indentUnit, syntaxTree } from '@codemirror/language';
import { Compartment, EditorState, StateEffect, StateField } from '@codemirror/state';
import type { Extension, Transaction } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers, type DecorationSet } from '@codemirror/view';
import { endsInString, unfencedProgram } from '../project/program-fence.js';
import { LIMITS } from '../runtime/limits.js';
import { look } from './look.js';
import { newLines, setNewLines } from './new-lines.js';
import { remarks, setRemarks, type Remark } from './remarks.js';
import { changedSpan } from '../../storage/three-way.js';
import { carriesFiles } from '../../ui/stray-drops.js';
import { breakpointGutter, linesOf } from './breakpoints.js';

export interface EditorOptions {
  /** Every change: typed, inserted or set through `text`, but not one that `open` or `follow` makes. */
  changed(text: string): void;
  /** The longest program, if that is less than usual. */
  longest?: number;
  /** A change was refused because the program would pass its limit. */
  tooLong?(): void;
  /** Ctrl and Enter. */
  run?(): void;
  /** With this, lines can be made breakpoints. It hears when they change. */
  breakpoints?(): void;
  /** The names at hand. A label may have dots in it, as `screen.fill` has. */
  completions?(): readonly Completion[];
}

const BASICS = `and break continue def elif else False for from global if import in None not or
  return True while abs enumerate float input int len list max min print range round set sorted str sum`
  .split(/\s+/)
  .map((label) => ({ label, boost: -1 }));

const setMark = StateEffect.define<{ line: number; look: string }>();

/** The one lit line. Editing puts it out, since the line may no longer be the one that ran. */
const markedLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const mark = effects.findLast((effect) => effect.is(setMark))?.value;
    if (!mark) return docChanged ? Decoration.none : marks;
    if (mark.line < 1 || mark.line > newDoc.lines) return Decoration.none;
    return Decoration.set(Decoration.line({ class: mark.look }).range(newDoc.line(mark.line).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** A Python editor. Put `element` in a template and give it a height. Escape, then Tab, leaves it. */
export class PythonEditor {
  readonly element = document.createElement('div');
  readonly #options: EditorOptions;
  readonly #view: EditorView;
  readonly #settings = new Compartment();
  /** The other files that have been on show. */
  readonly #files = new Map<string, EditorState>();
  #path = '';
  #label = '';
  #readOnly = false;
  #quiet = false;

  constructor(options: EditorOptions) {
    this.#options = options;
    // Its styles pass a strict policy only inside a shadow root.
    const root = this.element.attachShadow({ mode: 'open' });
    Object.assign(this.element, { className: 'python-editor', dir: 'ltr' });
    this.#view = new EditorView({ root, parent: root, state: this.#stateOf('') });
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  /** Replaces the program in one step, which can be undone. */
  set text(text: string) {
    const old = this.text;
    if (text === old) return;
    // Only the part that differs is replaced, so that the cursor stays where it is.
    this.#view.dispatch({
      changes: changedSpan(old, text),
      annotations: isolateHistory.of('full'),
    });
  }

  /** The lines of each file's breakpoints, by its path. */
  get breakpoints(): [path: string, lines: number[]][] {
    const states = new Map([...this.#files, [this.#path, this.#view.state]]);
    return [...states].map(([path, state]) => [path, linesOf(state)]);
  }

  get selection(): { from: number; to: number } {
    return this.#view.state.selection.main;
  }

  /** Shows another program, with no undo history. */
  open(text: string): void {
    this.#view.setState(this.#stateOf(text));
  }

  /** Shows another file. Each keeps its own cursor, undo history and breakpoints. */
  turnTo(path: string, text: string, isPython: boolean): void {
    const view = this.#view;
    this.#files.set(this.#path, view.state);
    const kept = this.#files.get(path);
    this.#path = path;
    view.setState(kept ?? this.#stateOf(text, isPython));
    view.dispatch({ effects: this.#settings.reconfigure(this.#configuration()) });
    this.light(0);
    this.follow(text);
  }

  /** A new file has no history or breakpoints, whatever had its name before. */
  created(path: string): void {
    this.#files.delete(path);
  }

  /** A file keeps its history and breakpoints under its new path. */
  renamed(from: string, to: string): void {
    const state = from === this.#path ? this.#view.state : this.#files.get(from);
    const sameKind = from.split('.').at(-1) === to.split('.').at(-1);
    this.#files.delete(from);
    if (!state || !sameKind) return;
    if (to === this.#path) this.#view.setState(state);
    else this.#files.set(to, state);
    if (from === this.#path) this.#path = '';
  }

  /** Takes over a change that was made elsewhere, such as in another tab. */
  follow(text: string): void {
    this.#quiet = true;
    this.text = text;
    this.#quiet = false;
  }

  /** `label` is what a screen reader calls it. */
  configure(label: string, readOnly = false): void {
    if (label === this.#label && readOnly === this.#readOnly) return;
    [this.#label, this.#readOnly] = [label, readOnly];
    this.#view.dispatch({ effects: this.#settings.reconfigure(this.#configuration()) });
  }

  /** Lights a line, counted from 1, and brings it into view. Line 0 lights none. */
  light(line: number, as: 'running' | 'wrong' = 'running'): void {
    const view = this.#view;
    view.dispatch({ effects: setMark.of({ line, look: as === 'wrong' ? 'cm-wrong' : 'cm-lit' }) });
    if (line < 1 || line > view.state.doc.lines) return;
    // Only the editor scrolls, never the page around it.
    const scrollTo = (): number | undefined => {
      const { doc } = view.state;
      const { top, bottom } = view.lineBlockAt(doc.line(Math.min(line, doc.lines)).from);
      const { scrollTop, clientHeight } = view.scrollDOM;
      const inView = top >= scrollTop && bottom + 16 <= scrollTop + clientHeight;
      return inView ? undefined : (top + bottom - clientHeight) / 2;
    };
    const write = (top?: number): void => view.scrollDOM.scrollTo({ top });
    view.requestMeasure({ key: markedLine, read: scrollTo, write });
  }

  /** Marks lines until the next edit, and puts the cursor at the end of the last. */
  showNew(lines: readonly number[]): void {
    const { doc } = this.#view.state;
    if (!lines.length) return;
    const { from, to: anchor } = doc.line(Math.max(...lines));
    // Scrolling to the end of a long line would hide how every other begins.
    const effects = [setNewLines.of(lines), EditorView.scrollIntoView(from, { yMargin: 40 })];
    this.#view.dispatch({ effects, selection: { anchor } });
  }

  /** For the file on show. */
  showRemarks(given: readonly Remark[]): void {
    this.#view.dispatch({ effects: setRemarks.of(given) });
  }

  /** Types at the cursor. */
  insert(text: string): void {
    this.#view.dispatch(this.#view.state.replaceSelection(text), { scrollIntoView: true });
    this.focus();
  }

  /** Makes these changes in one step, and leaves the cursor after the first. */
  edit(edits: readonly { from: number; to: number; insert: string }[]): void {
    const changes = this.#view.state.changes(edits);
    const selection = { anchor: changes.mapPos(edits[0].to, 1) };
    const annotations = isolateHistory.of('full');
    this.#view.dispatch({ changes, selection, annotations, scrollIntoView: true });
    this.focus();
  }

  undo(): void {
    undo(this.#view);
  }

  redo(): void {
    redo(this.#view);
  }

  focus(): void {
    this.#view.focus();
  }

  blur(): void {
    this.#view.contentDOM.blur();
  }

  /** Lets go of its listeners on the window. It cannot be used again. */
  destroy(): void {
    this.#view.destroy();
  }

  #configuration(): Extension {
    return [
      EditorView.contentAttributes.of({ 'aria-label': this.#label, tabindex: '0' }),
      EditorState.readOnly.of(this.#readOnly),
    ];
  }

  #stateOf(doc: string, isPython = true): EditorState {
    const { changed, run, breakpoints } = this.#options;
    const forPython = [
      pythonLanguage,
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      EditorView.clipboardInputFilter.of((text, state) =>
        endsInString(state.sliceDoc(0, state.selection.main.from)) ? text : unfencedProgram(text),
      ),
      // Nothing is preselected, so that Enter always starts a new line unless an arrow chose a name.
      autocompletion({
        override: [(context) => this.#complete(context), localCompletionSource],
        selectOnOpen: false,
        icons: false,
      }),
    ];
    const extensions = [
      isPython ? forPython : [],
      isPython && breakpoints ? breakpointGutter(breakpoints) : lineNumbers(),
      indentUnit.of('    '),
      history(),
      keymap.of([
        { key: 'Mod-Enter', run: () => (run?.(), true) },
        { key: 'Tab', run: acceptCompletion },
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
        indentWithTab,
      ]),
      // A file is for the drop target around the editor, which reads any encoding.
      EditorView.domEventHandlers({ drop: (event) => carriesFiles(event) }),
      markedLine,
      newLines,
      remarks,
      look,
      this.#settings.of(this.#configuration()),
      EditorState.changeFilter.of((change) => this.#fits(change)),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged && !this.#quiet) changed(state.doc.toString());
      }),
    ];
    return EditorState.create({ doc, extensions });
  }

  #fits({ newDoc, startState }: Transaction): boolean {
    const { longest = LIMITS.program } = this.#options;
    const fits = newDoc.length <= Math.max(longest, startState.doc.length);
    if (!fits) this.#options.tooLong?.();
    return fits;
  }

  #complete(context: CompletionContext): CompletionResult | null {
    const word = context.matchBefore(/[A-Za-z_][\w.]*/);
    const inside = syntaxTree(context.state).resolveInner(context.pos, -1).name;
    if (/String|Comment/.test(inside) || (!word && !context.explicit)) return null;
    const options = [...(this.#options.completions?.() ?? []), ...BASICS];
    const owner = word?.text.slice(0, word.text.lastIndexOf('.') + 1) ?? '';
    // After a name of the pupil's own, as in `pen.forward`, only the last part is completed.
    const known = options.some(({ label }) => label.startsWith(owner));
    const from = (word?.from ?? context.pos) + (known ? 0 : owner.length);
    const methods = (this.#options.completions?.() ?? []).filter(
      ({ label }) => !label.includes('.'),
    );
    return { from, options: known ? options : methods, validFor: /^\w*$/ };
  }
}
