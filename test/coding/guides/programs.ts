/** A guide's program, as a pupil might have typed it. */
import { programAfter, type Line } from '../../../src/coding/guides/steps.js';
import type { Edits } from './cases/case.js';

const GAP = /«(.*?)»/g;
const INDENT = '    ';

export function gapsIn(lines: Line[], step: number): string[] {
  const added = lines.filter(({ from }) => from === step);
  return added.flatMap(({ code }) => [...code.matchAll(GAP)].map(([, answer]) => answer));
}

export function filled(lines: Line[], step: number, gap: number, filling: string): string {
  let n = 0;
  const fill = (code) => code.replace(GAP, (answer) => (n++ === gap ? filling : answer));
  return programAfter(
    lines.map((line) => (line.from === step ? { ...line, code: fill(line.code) } : line)),
    step,
  );
}

export function edited(program: string, edits: Edits): string {
  return edits.reduce(
    (text, [from, to]) => (from ? text.replaceAll(from, to) : text + to),
    program,
  );
}

/** Each of the step's lines in turn is left out, moved in, and moved out. */
export function slipsIn(lines: Line[], step: number): [what: string, program: string][] {
  const present = lines.filter(({ from, until }) => from <= step && step < until);
  return present
    .filter(({ from, code }) => from === step && code)
    .flatMap((line) => {
      // A block's first line may stand as far in as it likes.
      const opens = present[present.indexOf(line) - 1].code.endsWith(':');
      const slips = {
        without: '',
        in: (opens ? '' : INDENT) + line.code,
        out: line.code.replace(/^ {4}/, ''),
      };
      return Object.entries(slips)
        .filter(([, code]) => code !== line.code)
        .map(([slip, code]): [string, string] => [
          `${step} ${slip}: ${line.code.replace(GAP, '$1').trim()}`,
          programAfter(lines.with(lines.indexOf(line), { ...line, code }), step),
        ]);
    });
}
