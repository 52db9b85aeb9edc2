import '../../../src/app/frame/python-download.js';
import { Judge } from '../../../src/coding/exercise/judge.js';

export const sourcesOf = (program) =>
  typeof program === 'string' ? { program, files: {} } : program;

/**
 * For a `describe` of a `*.test.ts` file. `misses(program, checks)` gives, for each check, why the
 * program (text or sources) fails it, or undefined. The programs share an interpreter.
 */
export function useJudge() {
  const judge = new Judge();
  after(() => judge.close());
  const outcomes = (program, checks) => judge.check(sourcesOf(program), checks, { author: 'test' });
  const misses = async (program, checks) =>
    (await outcomes(program, checks)).map(({ miss }) => miss);
  return { judge, outcomes, misses };
}
