import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../../../ui/icons.js';
import { hrefOf, type Route } from '../../frame/routes.js';

export interface Tile {
  route: Route;
  accent: string;
  picture: string;
  title: string;
  blurb: string;
  badges?: unknown[];
  /** A second way in. */
  aside?: { route: Route; label: string; icon: string };
}

function tile({ route, accent, picture, title, blurb, badges, aside }: Tile): TemplateResult {
  const second = aside
    ? html`<a class="aside" href=${hrefOf(aside.route)} aria-label="${title}: ${aside.label}">
        ${icon(aside.icon)}${aside.label}
      </a>`
    : nothing;
  return html`<div class="tile" .style=${`--accent:${accent}`}>
    <a href=${hrefOf(route)}>
      <img src=${picture} alt="" width="160" height="100" fetchpriority="low" />
      <strong>${title}</strong>
      <span>${blurb}</span>
      <span class="badges">${badges}</span>
    </a>
    ${second}
  </div>`;
}

export function shelf(title: string, tiles: Tile[]): unknown {
  if (!tiles.length) return nothing;
  return html`<section class="shelf" .style=${`--tiles:${tiles.length}`}>
    <h2>${title}</h2>
    ${tiles.map(tile)}
  </section>`;
}
