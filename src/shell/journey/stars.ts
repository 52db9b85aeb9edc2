/** Stars as a tag shows them: the targets during play, and those won at the end. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Match } from '../../core/engine/match.js';
import { targetsMet } from '../../core/engine/stars.js';
import type { Locale } from '../language/locale.js';
import { icon, STAR } from '../../ui/icons.js';
import { duration } from '../time/stopwatch.js';

/** Three stars, of which `won` are lit. */
export function starRow(won: number): TemplateResult[] {
  return [1, 2, 3].map((n) => html`<span class=${n <= won ? 'lit' : ''}>${icon(STAR)}</span>`);
}

/** Lands on the board for a moment. The end card says the same in words. */
export function fanfare(stars: number): unknown {
  return stars
    ? html`<div class="stars fanfare" aria-hidden="true">${starRow(stars)}</div>`
    : nothing;
}

export function targetStrip<S, O>(locale: Locale, match: Match<S, O>): unknown {
  const { targets, measure } = match;
  if (!targets) return nothing;
  const met = targetsMet(match);
  const target = (value: number, index: number): TemplateResult => {
    const label = locale.text({ key: 'stars', params: { n: index + 1 } });
    return html`<li class=${index < met ? 'lit' : ''}>
      <span role="img" aria-label=${label}
        >${targets.slice(0, index + 1).map(() => icon(STAR))}</span
      >
      ${measure === 'time' ? locale.text(duration(value)).replace('.00', '') : value}
    </li>`;
  };
  return html`<ol class="stars targets">
    ${targets.map(target)}
  </ol>`;
}
