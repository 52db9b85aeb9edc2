import type { Exercise } from '../../../../classroom/tasks/exercise/model.js';
import type { TaskOf } from '../../../../classroom/tasks/kinds.js';
import { formSheet, type TaskForm } from '../task-form.js';

export const exerciseForm = <K extends Exercise['kind']>(kind: K): TaskForm<TaskOf<K>> => ({
  blank: (id) =>
    ({ id, kind, starter: { program: '', files: {} }, hints: [], checks: [] }) as never,
  fields: () => ({ render: (above, below) => formSheet([above, below]) }),
});
