import * as v from 'valibot';
import { Collection } from '../../storage/collection.js';
import { unfinishedWork } from '../../storage/unfinished.js';
import { taskShape, type Task } from '../tasks/kinds.js';
import { idFor, oldTaskShape, upgradedTask } from './format-2.js';
import { copyOf, lessonShape } from './lesson.js';

/** A teacher's lessons, each under its own id. */
export const lessons = new Collection({
  kind: 'lesson',
  owner: 'device',
  shape: v.object({ lesson: lessonShape }),
  merge: 'parts',
  listing: {
    what: 'lesson',
    nameOf: ({ lesson }) => lesson.title,
    copy: ({ lesson }, title, id) => ({ lesson: copyOf(lesson, id, title) }),
  },
});

/** By `versionId`, each state of a lesson that was given out or has results. */
export const lessonVersions = new Collection({
  kind: 'lesson-version',
  owner: 'device',
  shape: lessonShape,
  merge: (later, earlier) => (later.blanked && !earlier.blanked ? earlier : later),
  incidental: true,
});

/** Format 2 gave a lesson from a teacher's file a row of another name. By that, the lesson's id. */
export const movedLessons = new Collection({
  kind: 'lesson-moved',
  owner: 'device',
  shape: v.string(),
  merge: 'never',
  incidental: true,
});

/** The task in the editor's form, and the id of the one that it is to replace. */
export interface TaskDraft {
  task: Task;
  replaces?: string;
}

/** By a lesson's id. */
export const taskDrafts = unfinishedWork<TaskDraft>({
  area: 'task-draft',
  owner: 'device',
  shape: v.union([
    v.strictObject({ task: taskShape, replaces: v.optional(v.string()) }),
    v.pipe(
      v.object({ task: oldTaskShape, replacing: v.optional(oldTaskShape) }),
      v.transform(({ task, replacing }) => ({
        task: upgradedTask(task, idFor(replacing ?? task)),
        replaces: replacing && idFor(replacing),
      })),
    ),
  ]),
});
