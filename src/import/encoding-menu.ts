import type { MenuItem } from '../ui/fields.js';
import { encodingsFor, type Use } from './encodings.js';

export const UNICODE_FORMS: MenuItem[] = [
  ['utf-8', 'UTF-8'],
  ['utf-16le', 'UTF-16 LE'],
  ['utf-16be', 'UTF-16 BE'],
];

/** Code pages go by their languages, since people know those. */
export function encodingMenu(language: string, use: Use): MenuItem[] {
  const names = new Intl.DisplayNames(language, { type: 'language' });
  return encodingsFor(use).map(({ id, label = id, languages }) => {
    const some = languages.slice(0, 3).map((each) => names.of(each));
    return [id, `${some.join(', ')}${languages.length > 3 ? '…' : ''} (${label})`];
  });
}
