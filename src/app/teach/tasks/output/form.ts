import type { OutputTask } from '../../../../classroom/tasks/output/model.js';
import type { TaskForm } from '../task-form.js';

export const outputForm: TaskForm<OutputTask> = {
  blank: (id) => ({ id, kind: 'output', program: '', input: [], prints: '' }),
  fields: async (page, editing) => (await import('./fields.js')).outputFields(page, editing),
};
