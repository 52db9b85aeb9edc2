/**
 * Lessons of formats 1 and 2, whose tasks, choices and demos were known by their places. Every
 * device gives them the same ids, so that an old link and its teacher's copy still agree.
 */
import * as v from 'valibot';
import { hash } from '../../core/random.js';
import { gameShape } from '../tasks/game/model.js';
import { workKey, type Task } from '../tasks/kinds.js';
import { MAZE, MAZE_SEARCHES } from '../tasks/predict/model.js';
import { FORMS } from '../tasks/question/model.js';
import {
  count,
  position,
  taskWords,
  textUpTo,
  upTo,
  type Attempt,
  type Position,
} from '../tasks/shapes.js';
import { LIMITS } from './limits.js';
import { range } from '../../core/grid.js';

const steps = { after: upTo(99), steps: upTo(9) };

export const oldTaskShape = v.union([
  v.object({ ...v.omit(gameShape, ['id']).entries, kind: v.optional(v.literal('game'), 'game') }),
  v.object({
    ...taskWords,
    kind: v.literal('question'),
    id: v.string(),
    form: v.picklist(FORMS),
    choices: v.pipe(v.array(textUpTo(LIMITS.answer)), v.maxLength(LIMITS.choices)),
    answers: v.optional(v.array(textUpTo(LIMITS.answer))),
    tolerance: v.optional(v.number()),
  }),
  v.object({ ...taskWords, kind: v.literal('watch'), ...position, demo: count }),
  v.object({
    ...taskWords,
    kind: v.literal('predict'),
    puzzle: textUpTo(1000),
    solver: v.picklist(MAZE_SEARCHES),
    ...steps,
  }),
  v.object({ ...taskWords, kind: v.literal('forecast'), ...position, demo: count, ...steps }),
  v.object({ ...taskWords, kind: v.literal('code'), challenge: v.string(), stars: upTo(3) }),
  v.object({ ...taskWords, kind: v.literal('make'), id: v.string() }),
]);
type OldTask = v.InferOutput<typeof oldTaskShape>;

/** The ready lessons' fingerprints, and the ids of their tasks, in order. */
export const READY_IN_FORMAT_2: ReadonlyMap<string, [fingerprint: string, tasks: string]> = new Map(
  [
    ['week-1', ['e2zdhb1yzt6nz', 'warm watch halve left jumbled sorted why double program']],
    ['week-2', ['las4wnknqb2y', 'heaviest ten four selection count merge five many program']],
    ['week-3', ['2bcn4d10vqhvv', 'corner stairs trace until if any type wall']],
    ['week-4', ['15cyakv1wgbsia', 'wave predict first table dijkstra next best join']],
    ['week-5', ['14l9xt8a2as8l', 'small take big leave trap bundles player explain']],
    ['week-6', ['1z08dkhn5dscu', 'click place make tester']],
    ['junior-1', ['noglaez9og0c', 'ten left first twenty']],
    ['junior-2', ['js7wy81izquqc', 'steps corner turns repeat count stairs']],
    ['junior-3', ['l95y11ezs7o8', 'heaviest chain three four']],
    ['searching', ['1qfomby1a11kb6', 'twenty hundred thousand route sudoku']],
    ['mazes', ['1op9xir1s0hd6o', 'small hunt coins route']],
    ['strategies', ['z9wb6zk9pzuq', 'ten fifteen loses glasses flood']],
  ],
);

/** By tag, or by tag and mode, each game's demos in the order that it listed them. */
const DEMOS: ReadonlyMap<string, string> = new Map([
  ['bachet-game', 'bundles'],
  ['flood-it', 'wave contest count'],
  ['glass-flip', 'solve trick'],
  ['guess-number', 'halving'],
  ['maze-lab', 'depth breadth astar follower filling'],
  ['road-map', 'dijkstra breadth astar prim kruskal'],
  ['road-map network', 'prim kruskal dijkstra breadth astar'],
  ['road-map tour', 'tour dijkstra breadth astar prim kruskal'],
  ['rock-eaters', 'colours'],
  ['snake-game', 'autopilot'],
  ['sort-scales', 'bubble selection insertion merge quick race bars growth best'],
  ['sort-scales heaviest', 'best'],
  ['sort-scales find', 'best'],
  ['sort-scales find-sorted', 'best'],
  ['space-route', 'wary plain'],
  ['sudoku-game', 'logic'],
]);

function demoOf({ tag, options, demo }: Position & { demo: number }): string {
  const ids = (DEMOS.get(`${tag} ${options.mode}`) ?? DEMOS.get(tag) ?? '').split(' ');
  return ids[demo] ?? ids[0];
}

function substanceOf(task: OldTask, translated: boolean): unknown[] {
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

export function idFor(task: OldTask): string {
  return 'id' in task
    ? task.id.slice(0, 90)
    : hash(JSON.stringify(substanceOf(task, false))).toString(36);
}

/** Marks a text of that time in which Markdown would find signs of its own. */
export const asPlain = (text = ''): { plain?: true } =>
  /[*`[]|^\s*([-+#~]|\d+[.)])/m.test(text) ? { plain: true } : {};

export function upgradedTask(old: OldTask, id: string): Task {
  const task = { ...old, ...asPlain(old.prompt) };
  switch (task.kind) {
    case 'question':
      return {
        ...task,
        id,
        choices: task.choices.map((text, place) => ({ id: String(place), text })),
      };
    case 'watch':
      return { ...task, id, demo: demoOf(task) };
    case 'forecast':
      return { ...task, id, kind: 'predict', demo: demoOf(task) };
    case 'predict': {
      const { solver, ...rest } = task;
      return { ...rest, id, tag: MAZE, options: {}, demo: solver };
    }
    default:
      return { ...task, id };
  }
}

/** The tasks with their ids, and the hash by which handed-in codes named them all. */
export function upgradedTasks(
  lesson: string,
  old: OldTask[],
): { tasks: Task[]; fingerprint: string } {
  const ready = READY_IN_FORMAT_2.get(lesson)?.[1].split(' ');
  const ids = old.map((task, place) => ready?.[place] ?? idFor(task));
  const tasks = old.map((task, place) => {
    const repeats = ids.slice(0, place).filter((id) => id === ids[place]).length;
    const upgraded = upgradedTask(task, repeats ? `${ids[place]}-${repeats}` : ids[place]);
    return ready && upgraded.kind === 'question' ? { ...upgraded, translated: true } : upgraded;
  });
  const substance = JSON.stringify(old.map((task) => substanceOf(task, !!ready)));
  return { tasks, fingerprint: hash(lesson).toString(36) + hash(substance).toString(36) };
}

/** Work on the task at some place, under its work key. Own puzzles were dealt to that place. */
export function upgradedAttempt<A extends Attempt>(
  task: Task,
  place: number,
  attempt: A,
): [string, A] {
  const words = task.kind === 'question' ? task.choices[Number(attempt.answer)]?.text : undefined;
  return [workKey(task), { ...attempt, words, dealtTo: String(place) }];
}

/** Format 2's versions of a lesson. It is not known which of them a SCORM package held. */
export function certainPlaces(versions: readonly { tasks: Task[] }[]): (string | null)[] {
  const identity = (task: Task): string =>
    JSON.stringify([workKey(task), task.kind === 'question' && task.choices]);
  return range(LIMITS.tasks).map((place) => {
    const tasks = versions.flatMap(({ tasks }) => tasks[place] ?? []);
    return new Set(tasks.map(identity)).size === 1 ? workKey(tasks[0]) : null;
  });
}

/**
 * Format 2 had no ids, so a task whose board was changed became another. By its id, this gives the
 * task that took its place: one of the same kind and game that its version lacked.
 */
export function successors(
  current: readonly Task[],
  versions: readonly { tasks: Task[] }[],
): Map<string, string> {
  const idsOf = (tasks: readonly Task[]): Set<string> => new Set(tasks.map(({ id }) => id));
  const sortOf = (task: Task): string | false => 'tag' in task && `${task.kind} ${task.tag}`;
  const [present, old] = [idsOf(current), idsOf(versions.flatMap(({ tasks }) => tasks))];
  const found = new Map<string, string>();
  for (const { tasks } of versions) {
    const own = idsOf(tasks);
    const free = new Set(current.filter(({ id }) => old.has(id) && !own.has(id)));
    for (const task of tasks.filter((each) => sortOf(each) && !present.has(each.id))) {
      const next = [...free].find((other) => sortOf(other) === sortOf(task));
      if (next && free.delete(next)) found.set(task.id, next.id);
    }
  }
  return found;
}
