/** Line numbers that a tap, or F9, makes a breakpoint. They move with their lines. */
import {
  RangeSet,
  StateEffect,
  StateField,
  type EditorState,
  type Extension,
} from '@codemirror/state';
import { EditorView, gutterLineClass, GutterMarker, keymap, lineNumbers } from '@codemirror/view';

const marker = new (class extends GutterMarker {
  override elementClass = 'cm-breakpoint';
})();

/** Python never stops at these. */
const NO_CODE = /^\s*(#.*|else\s*:|finally\s*:|(global|nonlocal)\s.*)?\s*$/;

const setLines = StateEffect.define<number[]>();

/** The marks lie at the starts of lines. */
const marks = StateField.define<RangeSet<GutterMarker>>({
  create: () => RangeSet.empty,
  update(old, { effects, changes, docChanged, newDoc }) {
    const given = effects.findLast((effect) => effect.is(setLines))?.value;
    if (!given && !docChanged) return old;
    const lines =
      given ?? startsOf(old).map((start) => newDoc.lineAt(changes.mapPos(start, 1)).number);
    return RangeSet.of(
      [...new Set(lines)].map((line) => marker.range(newDoc.line(line).from)),
      true,
    );
  },
  provide: (field) => gutterLineClass.from(field),
});

function startsOf(set: RangeSet<GutterMarker>): number[] {
  const starts: number[] = [];
  for (const cursor = set.iter(); cursor.value; cursor.next()) starts.push(cursor.from);
  return starts;
}

export function linesOf(state: EditorState): number[] {
  return startsOf(state.field(marks, false) ?? RangeSet.empty).map(
    (start) => state.doc.lineAt(start).number,
  );
}

function toggle(view: EditorView, position: number): boolean {
  const { doc } = view.state;
  const lines = linesOf(view.state);
  let line = doc.lineAt(position).number;
  while (!lines.includes(line) && line < doc.lines && NO_CODE.test(doc.line(line).text)) line++;
  const wanted = lines.includes(line) ? lines.filter((each) => each !== line) : [...lines, line];
  view.dispatch({ effects: setLines.of(wanted) });
  return true;
}

export function breakpointGutter(changed: () => void): Extension {
  return [
    marks,
    lineNumbers({ domEventHandlers: { click: (view, { from }) => toggle(view, from) } }),
    keymap.of([{ key: 'F9', run: (view) => toggle(view, view.state.selection.main.head) }]),
    EditorView.theme({
      '.cm-lineNumbers .cm-gutterElement': { minWidth: '2.6em', cursor: 'pointer' },
      '.cm-lineNumbers .cm-breakpoint': {
        borderRadius: '1em 0 0 1em',
        background: '#c62836',
        color: '#fff',
        fontWeight: '700',
      },
    }),
    EditorView.updateListener.of(({ startState, state }) => {
      if (String(linesOf(startState)) !== String(linesOf(state))) changed();
    }),
  ];
}
