/** Reading each kind of code. */
import * as v from 'valibot';
import { hash } from '../../../core/random.js';
import { isReady } from '../course/names.js';
import { unpack } from '../../../classroom/transport/codec.js';
import { handInShape, lessonShape, sharedGameShape, teacherFileShape } from './shapes.js';
import type { HandIn, Lesson, SharedGame, Task, TeacherFile } from './shapes.js';

export const readGame = (text: string): Promise<SharedGame> =>
  unpack('G', text, v.parser(sharedGameShape));
export const readLesson = (text: string): Promise<Lesson> =>
  unpack('L', text, v.parser(lessonShape));
export const readHandIn = (text: string): Promise<HandIn> =>
  unpack('H', text, v.parser(handInShape));
export const readTeacherFile = (text: string): Promise<TeacherFile> =>
  unpack('T', text, v.parser(teacherFileShape));

/** What a pupil's work on the task depends on. Its words, answers and pass mark are not part of it. */
function substanceOf(task: Task, translated: boolean): unknown[] {
  switch (task.kind) {
    case 'question':
      return [task.id, task.form, translated ? task.choices.length : task.choices];
    case 'watch':
      return [task.tag, task.options, task.puzzle, task.demo];
    case 'predict':
      return [task.puzzle, task.solver, task.after, task.steps];
    case 'forecast':
      return [task.tag, task.options, task.puzzle, task.demo, task.after, task.steps];
    case 'code':
      return [task.challenge];
    case 'make':
      return [task.id];
    default:
      return [task.tag, task.options, task.own ? null : task.puzzle, task.hints];
  }
}

/** Names a lesson's tasks: rewording keeps handed-in codes valid, changing a puzzle does not. */
export function fingerprint({ id, tasks }: Lesson): string {
  // A ready lesson is the same lesson in every language.
  const substance = tasks.map((task) => substanceOf(task, isReady(id)));
  return hash(id).toString(36) + hash(JSON.stringify(substance)).toString(36);
}
