import type { OutputTask } from '../../../../classroom/tasks/output/model.js';
import { formSheet, type TaskForm } from '../task-form.js';

export const outputForm: TaskForm<OutputTask> = {
  blank: (id) => ({ id, kind: 'output', program: '', input: [], prints: '' }),
  fields: () => ({ render: (above, below) => formSheet([above, below]) }),
};
