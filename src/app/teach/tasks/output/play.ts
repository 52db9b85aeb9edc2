import type { OutputTask } from '../../../../classroom/tasks/output/model.js';
import { wordsOf } from '../../../frame/page-parts.js';
import type { TaskView } from '../task-view.js';

export const outputView: TaskView<OutputTask> = {
  tag: () => 'python-studio',
  name: (page, { kind }) => wordsOf(page)(`kind.${kind}`),
  details: () => [],
  beside: true,
  play: () => ({ body: () => '' }),
  summary: (_, __, { count = 0, par }) => `${count}/${par}`,
};
