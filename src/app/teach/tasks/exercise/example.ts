import { html, nothing } from 'lit';
import { isRun, type Check, type Stroke } from '../../../../coding/exercise/check.js';
import { drawingView } from '../../../../coding/exercise/drawing-view.js';
import { chips, labelled } from '../../../../coding/exercise/results-view.js';
import type { Page } from '../../../frame/page.js';
import { exerciseWords } from './words.js';

const MOST_LINES = 12;

/** What a check types in and expects, where that can be shown. `model` is what it draws. */
export function expectedOf(page: Page, check: Check, model?: Stroke[]): unknown[] {
  const t = exerciseWords(page);
  const { prints, gives, oneOf } = check;
  const printed = (label: string, text: string): unknown => {
    const lines = text.split('\n');
    const shown = lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES), '…'] : lines;
    return labelled(
      label,
      shown.map((line) => html`<span>${line || ' '}</span>`),
      'printed',
    );
  };
  return [
    gives === undefined ? nothing : printed(t('shouldGive'), gives),
    prints ? printed(t('shouldPrint'), prints) : nothing,
    oneOf ? labelled(t('expectedOneOf'), chips(oneOf), 'listed') : nothing,
    model ? labelled(t('shouldDraw'), drawingView(t('shouldDraw'), model), 'drawn') : nothing,
  ];
}

/** The first check that the pupil may see. */
export function exampleOf(page: Page, checks: readonly Check[], model?: Stroke[]): unknown {
  const t = exerciseWords(page);
  const seen = checks.filter((check) => !check.hidden && isRun(check));
  const check =
    seen.find(({ draws }) => draws) ??
    seen.find(({ prints, gives, includes }) => prints ?? gives ?? includes?.length);
  if (!check) return nothing;
  const { input = [], call } = check;
  return html`<dl class="compared">
    ${input.length ? labelled(t('ifTyped'), chips(input), 'listed') : nothing}
    ${call ? labelled(t('ifCalled'), chips([call]), 'listed') : nothing}
    ${check.includes?.length ? labelled(t('expectedWords'), chips(check.includes), 'listed') : nothing}
    ${expectedOf(page, check, check.draws ? model : undefined)}
  </dl>`;
}
