import { readableOn } from '../../ui/tokens.js';
import type { Attributes } from './routes.js';

/** The colours of a site that a frame's query can name, each as six hexadecimal digits. */
export const SITE_COLOURS = ['accent', 'paper'] as const;

export function applySiteColours(query: Attributes): void {
  const { style } = document.documentElement;
  for (const name of SITE_COLOURS) {
    const colour = `#${query[name]}`;
    if (!/^#[\da-f]{6}$/i.test(colour)) continue;
    style.setProperty(`--recess-${name}`, colour);
    if (name === 'accent') style.setProperty('--recess-on-accent', readableOn(colour));
  }
}
