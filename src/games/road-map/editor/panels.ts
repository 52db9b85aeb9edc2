/** The editor's fields for the town or road that is selected. */
import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { clamp } from '../../../core/grid.js';
import type { Translate } from '../../../core/text.js';
import { button } from '../../../ui/button.js';
import { whenEnter } from '../../../ui/enter.js';
import { CHECK, TRASH } from '../../../ui/icons.js';
import { LIMITS, roadName } from '../logic/atlas.js';
import { tidyName } from '../logic/names.js';
import type { Editor } from './editor.js';
import { hasName, withLength, withoutTown } from './edits.js';
import type { Text } from '../../../compiled/en/road-map.js';
import { limit } from '../../../ui/limit.js';
import { valueOf } from '../../../ui/fields.js';

type T = Translate<Text>;

// Fields act as they are typed in, because a tap on the map changes what they belong to.
function townFields(t: T, editor: Editor, town: number): TemplateResult {
  const { atlas } = editor;
  const rename = (event: Event): void => {
    const name = tidyName(valueOf(event)).slice(0, LIMITS.name);
    const others = { ...atlas, names: atlas.names.filter((_, each) => each !== town) };
    if (name && !hasName(others, name))
      editor.change({
        ...atlas,
        names: atlas.names.map((old, each) => (each === town ? name : old)),
      });
  };
  const end = (which: 'start' | 'goal'): TemplateResult =>
    button({
      label: t(`edit.${which}`),
      pressed: atlas[which] === town,
      run: () => editor.change({ ...atlas, [which]: town }, {}),
    });
  return html`<input
      aria-label=${t('edit.name')}
      ${limit(LIMITS.name)}
      .value=${atlas.names[town]}
      @input=${rename}
    />
    ${end('start')}${end('goal')}
    ${button({ label: t('edit.remove'), icon: TRASH, look: 'bare', run: () => editor.change(withoutTown(atlas, town), {}) })}`;
}

function roadFields(t: T, editor: Editor, road: number): TemplateResult {
  const { atlas } = editor;
  const { length } = atlas.roads[road];
  const set = (value: number): void =>
    editor.change(withLength(atlas, road, clamp(Math.round(value), 1, LIMITS.length)));
  const remove = (): void =>
    editor.change({ ...atlas, roads: atlas.roads.filter((_, each) => each !== road) }, {});
  return html`${button({ label: t('edit.shorter'), icon: 'M5 12h14', look: 'bare', repeats: true, run: () => set(length - 1) })}
    <input
      type="number"
      min="1"
      max=${LIMITS.length}
      aria-label=${t('edit.length', { road: roadName(atlas, road) })}
      .value=${String(length)}
      @input=${(event: Event) => valueOf(event) && set(+valueOf(event))}
    />
    ${button({ label: t('edit.longer'), icon: 'M5 12h14M12 5v14', look: 'bare', repeats: true, run: () => set(length + 1) })}
    ${button({ label: t('edit.remove'), icon: TRASH, look: 'bare', run: remove })}`;
}

export function selectionPanel(
  t: T,
  editor: Editor,
  otherwise: unknown,
  done: () => void,
): TemplateResult {
  const { town, road } = editor;
  const fields =
    town !== undefined
      ? townFields(t, editor, town)
      : road !== undefined && roadFields(t, editor, road);
  if (!fields) return html`<div class="selection">${otherwise}</div>`;
  const keydown = (event: KeyboardEvent): void => {
    if (!(event.target instanceof HTMLInputElement)) return;
    if (event.key === 'Escape' && !event.isComposing) done();
    else whenEnter(done)(event);
  };
  return html`<div class="selection" @keydown=${keydown}>
    ${keyed(`${town} ${road}`, fields)}
    ${button({ label: t('edit.show'), icon: CHECK, look: 'bare', run: done })}
  </div>`;
}
