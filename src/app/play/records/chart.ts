import { html, nothing, svg, type TemplateResult } from 'lit';
import { recordPhrase } from '../../../shell/time/stopwatch.js';
import type { Result } from '../../../storage/schema.js';
import { wordsOf } from '../../frame/page-parts.js';
import type { Page } from '../../frame/page.js';
import { CHART_RESULTS, OWN } from './histories.js';
import type { Units } from './units.js';

const STEP = 12;
const HEIGHT = 64;

const measureOf = ({ measure }: Result): 'moves' | 'score' | 'time' => measure ?? 'moves';
const amountOf = (result: Result): number => result[measureOf(result)] ?? 0;

/** A bar for each result, hollow unless it was won, with a stroke across it at par. */
export function chart(page: Page, units: Units, history: readonly Result[]): TemplateResult {
  const t = wordsOf(page);
  const measure = measureOf(history[history.length - 1]);
  const results = history.filter((result) => measureOf(result) === measure);
  const parOf = ({ par }: Result): number | null => (measure === 'moves' ? par : null);
  const most = Math.max(1, ...results.flatMap((result) => [amountOf(result), parOf(result) ?? 0]));
  const y = (amount: number): number => HEIGHT - 2 - (amount / most) * (HEIGHT - 5);
  const words = (result: Result): string =>
    page.text(recordPhrase(measure, amountOf(result))) +
    (parOf(result) === null ? '' : ` (${units.par} ${result.par})`);
  const bar = (result: Result, index: number): TemplateResult => {
    const top = y(amountOf(result));
    const par = parOf(result);
    return svg`<rect class=${result.status} x=${index * STEP + 2} y=${top - 1} width="8"
        height=${HEIGHT - top} rx="2"><title>${words(result)}</title></rect>
      ${par === null ? nothing : svg`<path d="M${index * STEP} ${y(par) - 1}h${STEP}" />`}`;
  };
  const own = results.some(({ key }) => key.includes(OWN));
  const what = units.name(measure, own);
  const hasPar = results.some((result) => parOf(result) !== null);
  return html`<figure class="chart">
    <svg
      viewBox="0 0 ${CHART_RESULTS * STEP} ${HEIGHT}"
      role="img"
      aria-label=${results.map(words).join(', ')}
    >
      ${results.map(bar)}
    </svg>
    <figcaption>${t('chart', { what })} ${hasPar ? t('chartPar') : nothing}</figcaption>
  </figure>`;
}
