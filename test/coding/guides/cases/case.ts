/** What is tried on a guide's checks. */

/** A gap's answer, the fillings that must be refused, and those that make a right game too. */
export type Gap = [answer: string, wrong: string[], right?: string[]];

/** Each text is replaced wherever it stands. An empty one stands for the end of the program. */
export type Edits = [from: string | RegExp, to: string][];

/** The guide's program after each of the steps, changed. */
export type Variant = [what: string, steps: number[], edits: Edits];

export interface Cases {
  /** For each step, its gaps in order. */
  gaps: Gap[][];
  right: Variant[];
  /** With the sentence that must be said. */
  wrong: [...Variant, seen: string][];
  /** Lines that may be left out, or moved in or out by one indent, and still do the step's job. */
  harmless: string[];
}
