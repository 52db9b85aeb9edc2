/** Choices as text, so that they can be stored beside a list that is being typed. */
import * as v from 'valibot';
import type { Choices } from './reading.js';

export const choicesText = ({ separator, heading, roles, rows = new Map() }: Choices): string =>
  JSON.stringify({ separator, heading, roles, rows: [...rows] });

/** None from a text that is damaged, or has a role other than `roles`. */
export function choicesFrom<Role extends string>(
  text: string | undefined,
  roles: readonly Role[],
): Choices<Role> {
  const shape = v.object({
    separator: v.optional(v.string()),
    heading: v.optional(v.number()),
    roles: v.optional(v.array(v.picklist(roles))),
    rows: v.array(v.tuple([v.number(), v.boolean()])),
  });
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), shape), text);
  return read.success ? { ...read.output, rows: new Map(read.output.rows) } : {};
}
