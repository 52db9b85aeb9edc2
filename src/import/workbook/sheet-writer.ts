import type { Sheet } from '../sheet.js';
import type { Allowance } from './allowance.js';

/** As many as a spreadsheet has. */
const MOST_ROWS = 2 ** 20;

/** Writes a sheet as a spreadsheet copies it: a line for each row, and tabs between the cells. */
export class SheetWriter {
  readonly #allowance: Allowance;
  readonly #lines: string[] = [];
  readonly #hidden: number[] = [];
  #rows = 0;
  #line = '';
  #column = 0;

  constructor(allowance: Allowance) {
    this.#allowance = allowance;
  }

  /** Columns count from 0, and come in order. */
  cell(column: number, shown: string, repeats = 1): void {
    if (!shown) return;
    this.#allowance.spend(Math.max(0, column - this.#column) + (shown.length + 1) * repeats);
    const text = shown.replace(/[\t\r\n\u2028]/g, ' ');
    const quoted = text.includes('"') ? `"${text.replaceAll('"', '""')}"` : text;
    const gap = Math.max(column - this.#column, this.#line ? 1 : 0);
    this.#line += '\t'.repeat(gap) + `${quoted}\t`.repeat(repeats - 1) + quoted;
    this.#column += gap + repeats - 1;
  }

  /** Rows count from 1. Empty ones are kept, so that a line's number is its row's. */
  endRow(row: number, hidden: boolean, repeats = 1): void {
    const line = this.#line;
    [this.#line, this.#column] = ['', 0];
    if (!line) return;
    const gap = Math.max(0, row - 1 - this.#rows);
    this.#allowance.spend(repeats > MOST_ROWS ? Infinity : gap + (line.length + 1) * (repeats - 1));
    this.#lines.push('\n'.repeat(gap), `${line}\n`.repeat(repeats));
    this.#rows += gap;
    for (let n = 1; hidden && n <= repeats; n++) this.#hidden.push(this.#rows + n);
    this.#rows += repeats;
  }

  /** None if it has nothing in it. */
  finish(name: string): Sheet[] {
    return this.#rows ? [{ name, text: this.#lines.join(''), hidden: this.#hidden }] : [];
  }
}

/** A count or a place that a file states, or `otherwise` if it states none that can be. */
export function countOf(stated: string | undefined, otherwise: number): number {
  const count = Number(stated);
  return Number.isInteger(count) && count > 0 ? count : otherwise;
}
