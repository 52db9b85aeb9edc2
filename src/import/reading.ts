/** What a reader made of a table, and what its user can say otherwise. The chooser shows both. */
import type { Row } from './table.js';

/** The role of a column that is left out. Every reader has it. */
export const UNUSED = 'unused';

/** Whatever is not set is guessed. */
export interface Choices<Role extends string = string> {
  separator?: string;
  /** The line that names the columns, or 0 for none. */
  heading?: number;
  /** Ignored unless there is one for each column. */
  roles?: readonly Role[];
  /** By line, whether a row is used. */
  rows?: ReadonlyMap<number, boolean>;
}

/** The chooser has words for these: a title, a heading or a remark; and a row that was unticked. */
export type CommonReason = 'heading' | 'unticked';

export interface ReadRow<Reason extends string = string> extends Row {
  /** Why it is not used. */
  leftOut?: Reason | CommonReason;
  /** It is left out, and ticking it would not change that. */
  unusable?: boolean;
}

export interface Reading<Role extends string = string, Reason extends string = string> {
  /** Every row that has something in it. */
  rows: ReadRow<Reason>[];
  /** The line that names the columns, if one does. */
  heading?: number;
  /** For each column. Empty if its columns leave nothing to choose. */
  roles: readonly Role[];
  /** What each column holds, where that is no choice. It heads a column that has no heading. */
  fixedRoles?: readonly Role[];
}

/** One kind of table, as `Incoming` reads it. */
export interface TableReader<Result extends Reading> {
  /** The largest file. */
  mostMB: number;
  /** The separators to offer. */
  marks: readonly string[];
  /** Words that such a file may have, which tell a right encoding from a wrong one. */
  known?: string;
  /** Throws a `Refusal` if the text makes no table. */
  read(text: string, choices: Choices<RoleOf<Result>>): Result;
  /** Throws a `Refusal` if the table gives nothing of use as it is read. It stays in view. */
  check(result: Result): void;
  /** The roles once a column is given one, which may take it from another. */
  withRole(
    roles: readonly RoleOf<Result>[],
    column: number,
    role: RoleOf<Result>,
  ): RoleOf<Result>[];
}

export type RoleOf<Result extends Reading> = Result['roles'][number];

/** The user's word on a row wins over the guess. */
export function leftOutAs<Reason extends string>(
  { line }: Row,
  choices: Choices,
  guess: Reason | undefined,
): Reason | 'unticked' | undefined {
  const used = choices.rows?.get(line);
  return used ? undefined : used === false ? (guess ?? 'unticked') : guess;
}
