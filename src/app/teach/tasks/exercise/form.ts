import type { Exercise } from '../../../../classroom/tasks/exercise/model.js';
import type { TaskForm } from '../task-form.js';

const POINTS = 5;

export function exerciseForm<T extends Exercise>(kind: T['kind']): TaskForm<T> {
  const fields = { starter: { program: '', files: {} }, hints: [], checks: [{ input: [] }] };
  return {
    blank: (id) => ({ ...fields, id, kind, points: POINTS }) as Exercise as T,
    from: (other) => ('starter' in other ? ({ ...other, kind } as T) : undefined),
    fields: async (page, editing) =>
      new (await import('./fields.js')).ExerciseFields<T>(page, editing),
  };
}
