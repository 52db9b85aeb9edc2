import * as v from 'valibot';
import { projectDataShape, type ProjectData } from '../../../coding/project/project-data.js';
import type { Marking } from '../task-kind.js';
import type { MakeTask } from './model.js';

const handedInShape = v.pipe(v.string(), v.parseJson(), projectDataShape);

export function projectIn(answer = ''): ProjectData | undefined {
  const { success, output } = v.safeParse(handedInShape, answer);
  return success ? output : undefined;
}

export const markMake: Marking<MakeTask> = {
  /** The project itself stays in its code. Only its name is kept with the result. */
  check: () => async (attempt) => {
    const project = projectIn(attempt.answer);
    return project && { ...attempt, answer: project.name, passed: null };
  },
};
