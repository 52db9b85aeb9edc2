import type { Exercise } from '../../../../classroom/tasks/exercise/model.js';
import { wordsOf } from '../../../frame/page-parts.js';
import type { TaskView } from '../task-view.js';

export const exerciseView: TaskView<Exercise> = {
  tag: () => 'python-studio',
  name: (page, { kind }) => wordsOf(page)(`kind.${kind}`),
  details: () => [],
  beside: true,
  play: () => ({ body: () => '' }),
  summary: (_, __, { count = 0, par }) => `${count}/${par}`,
  listing: (_, { answer = '' }) => ({ 'main.py': answer }),
};
