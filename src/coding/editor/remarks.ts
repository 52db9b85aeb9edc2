/** Comments that stand beneath their lines, and move with them. */
import { StateEffect, StateField, type Text } from '@codemirror/state';
import { Decoration, EditorView, WidgetType, type DecorationSet } from '@codemirror/view';

export interface Remark {
  line: number;
  text: string;
}

/** Each by its line's start, which typing at the line's end leaves where it is. */
type Kept = readonly { at: number; text: string }[];

class RemarkWidget extends WidgetType {
  readonly text: string;

  constructor(text: string) {
    super();
    this.text = text;
  }

  override eq({ text }: RemarkWidget): boolean {
    return text === this.text;
  }

  toDOM(): HTMLElement {
    const look = { className: 'cm-remark', dir: 'auto', role: 'note', textContent: this.text };
    return Object.assign(document.createElement('div'), look);
  }
}

export const setRemarks = StateEffect.define<readonly Remark[]>();

function placed(kept: Kept, doc: Text): DecorationSet {
  const widgets = kept.map(({ at, text }) => {
    const widget = new RemarkWidget(text);
    return Decoration.widget({ widget, block: true, side: 1 }).range(doc.lineAt(at).to);
  });
  return Decoration.set(widgets, true);
}

export const remarks = StateField.define<Kept>({
  create: () => [],
  update(kept, { effects, changes, newDoc }) {
    const given = effects.findLast((effect) => effect.is(setRemarks))?.value;
    if (!given) return kept.map(({ at, text }) => ({ at: changes.mapPos(at, 1), text }));
    return given
      .filter(({ line }) => line >= 1 && line <= newDoc.lines)
      .map(({ line, text }) => ({ at: newDoc.line(line).from, text }));
  },
  provide: (field) =>
    EditorView.decorations.compute([field, 'doc'], (state) =>
      placed(state.field(field), state.doc),
    ),
});
