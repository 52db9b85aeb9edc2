import { html, svg, type TemplateResult } from 'lit';

const INK = '#2a2140';
const EYES = 'M14 23a2 2.5 0 1 0 .1 0zm20 0a2 2.5 0 1 0 .1 0z';
const SMILE = 'M19 32q5 5 10 0';
const disc = (x: number, y: number, r: number): string => `M${x} ${y - r}a${r} ${r} 0 1 0 .01 0z`;
const pair = (x: number, y: number, r: number): string => disc(x, y, r) + disc(48 - x, y, r);

/** The head's colour, what stands behind it, and markings with their colour. */
type Face = readonly [fur: string, ears: string, markings: string, colour: string];

const FACES: readonly Face[] = [
  [
    '#ffb25c',
    'M6 20 7 3l13 8zM42 20 41 3l-13 8z',
    'M22 10h4l-2 9zM15 12l4-1v7zM33 12l-4-1v7z',
    '#d9731a',
  ],
  ['#b9835a', pair(10, 11, 7), disc(24, 33, 8), '#f3dcc0'],
  ['#7ed36f', pair(13, 12, 8), pair(14, 25, 5), '#fff'],
  ['#f4eef7', 'M11 15C6-4 22-4 21 12zM37 15C42-4 26-4 27 12z', pair(11, 32, 3), '#ffb3c7'],
  [
    '#f2713f',
    'M5 22 4 2l16 9zM43 22 44 2l-16 9z',
    'M6 29q12-2 18 5 6-7 18-5-3 15-18 15T6 29',
    '#fff',
  ],
  ['#a98af0', 'M7 18 8 5l11 6zM41 18 40 5l-11 6z', pair(15, 25, 7), '#fff'],
  ['#ffb3c7', 'M6 19 6 7l12 4zM42 19 42 7l-12 4z', disc(24, 29, 5), '#f07fa0'],
  ['#ffdf52', 'M19 11q-3-9 3-9l2 6 4-6q5 2 1 9z', 'M19 28l5-4 5 4-5 4z', '#f2713f'],
  ['#aab4c8', pair(9, 12, 9), pair(11, 32, 3), '#ffb3c7'],
  ['#63c8f2', `M23 4h2v8h-2zM2 22h44v10H2z${disc(24, 4, 3)}`, 'M9 20h30v10H9z', '#e5f7ff'],
  ['#52d6b8', `M12 6l2-1 6 8-3 1zM36 6l-2-1-6 8 3 1z${pair(12, 5, 4)}`, pair(14, 25, 5), '#fff'],
  [
    '#ffd08a',
    'M24 2l6 5 9 0 2 8 6 6-3 8 1 9-9 3-12 6-12-6-9-3 1-9-3-8 6-6 2-8 9 0z',
    disc(24, 33, 7),
    '#fff4dd',
  ],
];

export const AVATAR_COUNT = FACES.length;

export function avatar(index: number): TemplateResult {
  const [fur, ears, markings, colour] = FACES[index % AVATAR_COUNT];
  const parts = svg`<g fill=${fur} stroke=${INK} stroke-width="1.5" stroke-linejoin="round">
      <path d=${ears} /><ellipse cx="24" cy="27" rx="19" ry="17.5" />
    </g>
    <path d=${markings} fill=${colour} /><path d=${EYES} fill=${INK} />
    <path d=${SMILE} fill="none" stroke=${INK} stroke-width="2" stroke-linecap="round" />`;
  return html`<svg class="avatar" viewBox="-1 -2 50 50" aria-hidden="true">${parts}</svg>`;
}
