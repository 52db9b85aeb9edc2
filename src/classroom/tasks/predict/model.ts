import * as v from 'valibot';
import { anyTask, position, positionParts, upTo } from '../shapes.js';
import type { TaskModel } from '../task-kind.js';

/** Its searches are predicted on the maze itself, by tile. Other games' demos list their choices. */
export const MAZE = 'maze-lab';
export const MAZE_SEARCHES = ['breadth', 'depth'] as const;
export type MazeSearch = (typeof MAZE_SEARCHES)[number];
const LARGEST_MAZE = 1000;

export const predictShape = v.pipe(
  v.object({
    ...anyTask,
    kind: v.literal('predict'),
    ...position,
    demo: v.string(),
    /** How many steps are shown, and how many more the pupil gives. */
    after: upTo(99),
    steps: upTo(9),
  }),
  v.check(
    ({ tag, puzzle, demo }) =>
      tag !== MAZE || (puzzle.length <= LARGEST_MAZE && v.is(v.picklist(MAZE_SEARCHES), demo)),
  ),
);
export type Prediction = v.InferOutput<typeof predictShape>;

/** What does an algorithm choose next? A move is a tile, or the index of one of the demo's choices. */
export const predict: TaskModel<Prediction> = {
  counts: () => 'latest',
  substance: (task) => [...positionParts(task), task.puzzle, task.demo, task.after, task.steps],
  response: ({ steps }, { count = 0 }) => `${count}/${steps}`,
};
