import { nothing } from 'lit';
import type { PupilWork } from '../../../classroom/pupils/work-store.js';
import type { Task } from '../../../classroom/tasks/kinds.js';
import type { Page } from '../../frame/page.js';
import type { Playing } from '../tasks/task-view.js';

/** What the teacher has given back, as a pupil's pages show it. */
export class GivenBack {
  constructor(_page: Page, _work: PupilWork) {}

  /** Above the lesson's tasks. */
  overview(): unknown {
    return nothing;
  }

  /** In a task's row. */
  line(_task: Task): unknown {
    return nothing;
  }

  /** With a task's instructions. */
  beside(_task: Task, _playing: Playing): unknown {
    return nothing;
  }

  /** The part of the points that the teacher gave to the work as it now is. */
  shareOf(_task: Task): number | undefined {
    return undefined;
  }
}
