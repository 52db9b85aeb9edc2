/** Every length of a map, as in a road atlas, for maps that are too full to show them all at once. */
import { html, type TemplateResult } from 'lit';
import { roadBetween, type Atlas } from './logic/atlas.js';

export function lengthsTable(atlas: Atlas, label: string, corner: string): TemplateResult {
  const { names, roads } = atlas;
  const row = (name: string, from: number): TemplateResult =>
    html`<tr>
      <th scope="row"><bdi>${name}</bdi></th>
      ${names.map((_, to) => html`<td>${roads[roadBetween(atlas, from, to)]?.length ?? '–'}</td>`)}
    </tr>`;
  return html`<div class="lengths" role="group" tabindex="0" aria-label=${label}>
    <table>
      <thead>
        <tr>
          <th scope="col">${corner}</th>
          ${names.map((name) => html`<th scope="col"><bdi>${name}</bdi></th>`)}
        </tr>
      </thead>
      <tbody>
        ${names.map(row)}
      </tbody>
    </table>
  </div>`;
}
