import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../../../ui/icons.js';
import { hrefOf, type Route } from '../../frame/routes.js';

export interface Aside {
  route: Route;
  label: string;
  icon: string;
}

export interface Tile {
  route: Route;
  accent: string;
  picture: string;
  /** A few lines of Python, shown beside the picture. */
  sample?: string;
  title: string;
  blurb: string;
  badges?: unknown[];
  /** Other ways in. */
  asides?: Aside[];
}

function tile(each: Tile): TemplateResult {
  const { route, accent, picture, sample, title, blurb, badges, asides } = each;
  const aside = ({ route, label, icon: path }: Aside): TemplateResult =>
    html`<a class="aside" href=${hrefOf(route)} aria-label="${title}: ${label}">
      ${icon(path)}${label}
    </a>`;
  return html`<div class="tile" .style=${`--accent:${accent}`}>
    <a href=${hrefOf(route)}>
      <img src=${picture} alt="" width="160" height="100" fetchpriority="low" />
      ${sample ? html`<code dir="ltr" aria-hidden="true">${sample}</code>` : nothing}
      <strong><bdi>${title}</bdi></strong>
      <span>${blurb}</span>
      <span class="badges">${badges}</span>
    </a>
    ${asides?.map(aside)}
  </div>`;
}

export function shelf(title: string, tiles: Tile[], look = ''): unknown {
  if (!tiles.length) return nothing;
  return html`<section class="shelf ${look}" .style=${`--tiles:${tiles.length}`}>
    <h2>${title}</h2>
    ${tiles.map(tile)}
  </section>`;
}
