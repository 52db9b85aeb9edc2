/** Comments on a program's lines, which have to find those lines again after edits. */
import * as v from 'valibot';
import { count } from '../tasks/shapes.js';

export const remarkShape = v.object({
  file: v.string(),
  /** From 1, in the work that was marked. */
  line: count,
  /** That line, without its indentation. */
  code: v.string(),
  /** How many of the file's lines read so, and which of them it is, from 0. */
  alike: count,
  nth: count,
  text: v.string(),
});
export type Remark = v.InferOutput<typeof remarkShape>;

export const linesOf = (program: string): string[] => program.split(/\r?\n/);

const linesReading = (program: string, code: string): number[] =>
  linesOf(program).flatMap((each, index) => (each.trim() === code ? index + 1 : []));

export function remarkAt(file: string, program: string, line: number, text: string): Remark {
  const code = linesOf(program)[line - 1].trim();
  const alike = linesReading(program, code);
  return { file, line, code, alike: alike.length, nth: alike.indexOf(line), text };
}

/** Nothing if its line has changed, or can no longer be told from those like it. */
export function lineNow({ code, alike, nth }: Remark, program: string): number | undefined {
  const lines = linesReading(program, code);
  return lines.length === alike ? lines[nth] : undefined;
}
