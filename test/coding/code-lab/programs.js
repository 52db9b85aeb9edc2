import { dialectOf } from '../../../src/coding/blocks/logic/dialect.ts';
import { toPython } from '../../../src/coding/blocks/logic/to-python.ts';
import { FAMILIES } from '../../../src/coding/challenges/families.ts';
import { exerciseOf } from '../../../src/coding/challenges/challenges.ts';
import { SOLUTIONS } from './solutions.js';

export const pythonOf = (program, { family }) =>
  Array.isArray(program) ? toPython(program, dialectOf(FAMILIES[family])).text : program;

export const referenceProgram = (id) => pythonOf(SOLUTIONS[id][0], exerciseOf(id));
