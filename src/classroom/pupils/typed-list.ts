/** A class's own list, which has names and nothing else: no line of it is a heading or a title. */
import { LIST_MARK } from '../../import/list-marks.js';
import { tidy } from '../../import/table.js';
import { LIMITS } from '../lesson/limits.js';
import { nameIn } from './list/full-name.js';
import { isInverted, namesAlong } from './list/one-line.js';
import type { Roll } from './roll.js';

export const knownNames = ({ pupils, former }: Roll): Set<string> =>
  new Set([...pupils, ...former].map(({ name }) => name));

/** A number or a bullet that still waits for its name. */
const isBareMark = (line: string): boolean => LIST_MARK.exec(`${line} x`)?.[0].trim() === line;

/** A line that is a pupil's name already is that pupil, whatever else it might be read as. */
export function typedNames(list: string, roll: Roll): { names: string[]; tooLong: string[] } {
  const known = knownNames(roll);
  const lines = list.split('\n').map((line) => (known.has(line) ? line : tidy(line)));
  const hasInverted = lines.some((line) => !known.has(line) && isInverted(line));
  const all = lines.flatMap((line) => {
    if (known.has(line)) return line;
    if (!line || isBareMark(line)) return [];
    const along = namesAlong(line);
    // Among names such as "Lee, Ann", "Muñoz Ruiz, José Luis" is one pupil too.
    const isOne = !along || (hasInverted && along.length === 2 && line.includes(','));
    return (isOne ? [line] : along).map((item) => nameIn([item], ['whole']).name || item);
  });
  return {
    names: all.filter((name) => name.length <= LIMITS.name),
    tooLong: all.filter((name) => name.length > LIMITS.name),
  };
}
