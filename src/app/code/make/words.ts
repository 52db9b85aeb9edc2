import { html, nothing } from 'lit';
import { texts, type Text } from '../../../compiled/en/make.js';
import type { Translate } from '../../../core/text.js';
import type { Page } from '../../frame/page.js';

export const makeWords = (page: Page): Translate<Text> => page.translator(texts);

export function makeProblem(page: Page, error: unknown): unknown {
  return error ? html`<p class="problem" role="alert">${page.explain(error)}</p>` : nothing;
}

export const nameOr = (page: Page, name: string): string =>
  name.trim() || makeWords(page)('myGame');
