import { NO_MOVES } from '../shapes.js';
import type { Marking } from '../task-kind.js';
import type { WatchTask } from './model.js';

export const markWatch: Marking<WatchTask> = {
  /** Watching leaves nothing to replay, so the pupil's device is believed. */
  check:
    () =>
    async ({ solved }) => ({ ...NO_MOVES, solved, passed: solved }),
};
