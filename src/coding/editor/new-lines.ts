import { StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, type DecorationSet } from '@codemirror/view';

/** Counted from 1, in order. */
export const setNewLines = StateEffect.define<readonly number[]>();

/** The lines that were put in for the pupil. The next edit takes the marks away. */
export const newLines = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const lines = effects.findLast((effect) => effect.is(setNewLines))?.value;
    if (!lines) return docChanged ? Decoration.none : marks;
    const mark = Decoration.line({ class: 'cm-new' });
    return Decoration.set(lines.map((line) => mark.range(newDoc.line(line).from)));
  },
  provide: (field) => EditorView.decorations.from(field),
});
