/** Between a stored draft and the text and choices that the reader takes. */
import { choicesFrom, choicesText } from '../../../import/kept-choices.js';
import { UNUSED, type Choices } from '../../../import/reading.js';
import type { Draft } from '../collections.js';
import { ROLES, type Role } from '../logic/reader/columns.js';

export const textOf = (draft: Draft): string => (typeof draft === 'string' ? draft : draft.text);

export const isSame = (one: Draft, other: Draft): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

export function choicesOf(draft: Draft): Choices<Role> {
  return typeof draft === 'string' ? {} : choicesFrom(draft.choices, [...ROLES, UNUSED]);
}

export function draftOf(text: string, chosen: Choices<Role>): Draft {
  const choices = choicesText(chosen);
  return choices === choicesText({}) ? text : { text, choices };
}
