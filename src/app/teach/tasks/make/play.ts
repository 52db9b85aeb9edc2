import { nothing } from 'lit';
import { projectIn } from '../../../../classroom/tasks/make/marking.js';
import type { MakeTask } from '../../../../classroom/tasks/make/model.js';
import { projectWithoutMetadata } from '../../../../coding/media/metadata.js';
import { projects } from '../../../../coding/project/collections.js';
import { attributesFor, programsOf } from '../../../../coding/project/project-data.js';
import { projectToData } from '../../../../coding/project/projects.js';
import { scratchProjects } from '../../../code/make/scratch-project.js';
import { wordsOf } from '../../../frame/page-parts.js';
import { createTag } from '../../../frame/tags.js';
import type { TaskView } from '../task-view.js';

const TAG = 'python-game';

export const makeView: TaskView<MakeTask> = {
  tag: () => TAG,
  parts: () => ['python-studio', 'make'],
  name: (page) => wordsOf(page)('kind.make'),
  details: () => [],
  done: () => 'chosen',
  beside: true,

  play: async (page, task, work) => (await import('./workshop.js')).Workshop.open(page, task, work),

  isGone: async ({ answer = '' }) => !scratchProjects.has(answer) && !(await projects.get(answer)),

  async whole(attempt) {
    const project = await projectToData(attempt.answer ?? '');
    if (!project) return undefined;
    return { ...attempt, answer: JSON.stringify(projectWithoutMetadata(project)) };
  },

  summary: (page, _, { answer }) => answer || wordsOf(page)('kind.make'),

  listing(_, { answer }) {
    const project = projectIn(answer);
    return project ? programsOf(project) : {};
  },

  async review(page, _, { answer }) {
    const project = projectIn(answer);
    if (!project) return () => nothing;
    return (await createTag(page, TAG, { ...attributesFor(project), save: 'off' })).show;
  },
};
