/** Between a stored draft and the text and choices that the reader takes. */
import type { Choices } from '../../../import/reading.js';
import type { Draft } from '../collections.js';
import type { Role } from '../reader/columns.js';

export const textOf = (draft: Draft): string => (typeof draft === 'string' ? draft : draft.text);

export function choicesOf(draft: Draft): Choices<Role> {
  if (typeof draft === 'string') return {};
  const { separator, heading, roles, rows } = draft;
  return { separator, heading, roles, rows: new Map(rows) };
}

export function draftOf(text: string, { separator, heading, roles, rows }: Choices<Role>): Draft {
  if (!separator && heading === undefined && !roles && !rows?.size) return text;
  return { text, separator, heading, roles: roles && [...roles], rows: [...(rows ?? [])] };
}
