import { html, nothing, svg, type TemplateResult } from 'lit';
import type { Stroke } from './check.js';
import { boundsOf } from './drawings.js';

/** A larger drawing is shown only so far, so that the page stays quick. */
const MOST_STROKES = 3000;
const SMALLEST_SIDE = 120;

function shapeOf({ points, colour = '#000', width = 1, fill }: Stroke, wider = 0): unknown {
  const corners = points.join(' ');
  return fill
    ? svg`<polygon points=${corners} fill=${colour} fill-rule="evenodd" />`
    : svg`<polyline points=${corners} fill="none" stroke=${colour} stroke-width=${width + wider} />`;
}

/** A drawing on the turtle's white paper, with a ring where it starts and its size. `model` lies pale beneath. */
export function drawingView(
  label: string,
  drawn: readonly Stroke[],
  model: readonly Stroke[] = [],
): TemplateResult {
  const shown = drawn.slice(0, MOST_STROKES);
  const [left, bottom, right, top] = boundsOf([...shown, ...model, { points: [0, 0] }]);
  const side = Math.max(right - left, top - bottom, SMALLEST_SIDE);
  const [width, height] = [right - left + side / 6, top - bottom + side / 6];
  const box = [(left + right - width) / 2, -(bottom + top + height) / 2, width, height];
  const [west, south, east, north] = boundsOf(model.length ? model : shown);
  const size = [east - west, north - south].map(Math.round);
  return html`<svg class="drawing" role="img" aria-label=${label} viewBox=${box.join(' ')}>
      <g transform="scale(1 -1)" stroke-linecap="round" stroke-linejoin="round">
        <g opacity="0.25">${model.map((stroke) => shapeOf(stroke, side / 24))}</g>
        ${shown.map((stroke) => shapeOf(stroke, side / 200))}
        <circle r=${side / 50} fill="#fff" stroke="#2451e6" stroke-width=${side / 120} />
      </g>
    </svg>
    ${size.every(Number.isFinite) ? html`<small class="extent" dir="ltr">↔ ${size[0]} ↕ ${size[1]}</small>` : nothing}`;
}
