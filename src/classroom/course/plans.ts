/**
 * The lessons with games. Their words are `<lesson>.<task>` and `<lesson>.<task>.prompt` in
 * course.json, and the teacher's notes are in course-notes.json. Codes that pupils have handed in
 * depend on the tasks, so a released lesson's tasks stay as they are.
 */
import type { GameTask } from '../tasks/game/model.js';
import type { Task } from '../tasks/kinds.js';
import { MAZE } from '../tasks/predict/model.js';
import type { Question } from '../tasks/question/model.js';
import type { GamesName } from './names.js';
import type { Standard } from './standards.js';

/** Makes a task, given its id and its words: its name, or a named part of them. */
type TaskPlan = (id: string, text: (part?: 'prompt' | 'choices') => string) => Task;

export interface Outline {
  /** The game whose picture stands for the lesson. */
  tag: string;
  /** The length of each part. */
  minutes: number[];
  standards: Standard[];
}

interface Plan extends Outline {
  /** By id. */
  tasks: Record<string, TaskPlan>;
}

type Options = Record<string, string>;
type Unnamed<T> = T extends unknown ? Omit<T, 'id'> : never;

function worded(task: Unnamed<Task>): TaskPlan {
  return (id, text) => ({ ...task, id, title: text(), prompt: text('prompt') });
}

function game(tag: string, options: Options, more: Partial<GameTask> = {}): TaskPlan {
  return worded({ kind: 'game', tag, options, puzzle: '', hints: true, ...more });
}

/** Each pupil's own puzzle, without hints, to be solved within so many moves of par. */
const near = (n: number): Partial<GameTask> => ({
  own: true,
  hints: false,
  pass: { by: 'par', n },
});
const watch = (tag: string, options: Options, demo: string, puzzle = ''): TaskPlan =>
  worded({ kind: 'watch', tag, options, puzzle, demo });

/** A challenge states its own name and goal. */
function code(challenge: string): TaskPlan {
  return (id) => ({ id, kind: 'code', challenge, stars: 1 });
}

/** A choice's id is the number of its line, from 0. */
function ask(form: Question['form'], right?: number): TaskPlan {
  return (id, text) => {
    const lines = form === 'choice' ? text('choices').split('\n') : [];
    const choices = lines.map((line, n) => ({ id: String(n), text: line }));
    const answers = right === undefined ? undefined : [String(right)];
    return worded({ kind: 'question', form, choices, answers, translated: true })(id, text);
  };
}

function extra(plan: TaskPlan): TaskPlan {
  return (id, text) => ({ ...plan(id, text), optional: true });
}

const perfect = (pile: string, take: string): Options => ({ pile, take, opponent: 'perfect' });

const GARDEN = `###############
#S    #       #
# ### # ### # #
# #     #   # #
# # ### # ### #
#   #     #   #
### # ### # ###
#     #       #
# ##### ##### #
#           #E#
###############`;

const CROSSROADS = `###########
#S    #   #
# ### # # #
#     # # #
# # ### # #
# #     # #
# ##### # #
#       #E#
###########`;

export const PLANS: Record<GamesName, Plan> = {
  'week-1': {
    tag: 'guess-number',
    minutes: [7, 8, 8, 20, 7],
    standards: ['KS3-2', '1B-AP-08', '2-AP-10'],
    tasks: {
      warm: game('guess-number', { max: '20' }, { own: true }),
      watch: watch('guess-number', {}, 'halving'),
      halve: game('guess-number', {}, near(0)),
      left: ask('number', 24),
      jumbled: game('sort-scales', { mode: 'find', row: '7' }),
      sorted: game('sort-scales', { mode: 'find-sorted', row: '15' }, near(0)),
      why: ask('choice', 1),
      double: ask('number', 11),
      program: extra(code('guess-6')),
    },
  },
  'week-2': {
    tag: 'sort-scales',
    minutes: [6, 12, 12, 13, 7],
    standards: ['KS3-2', '1B-AP-08', '2-AP-10'],
    tasks: {
      heaviest: game('sort-scales', { mode: 'heaviest', parcels: '6' }, near(0)),
      ten: ask('number', 9),
      four: game('sort-scales', { parcels: '4' }),
      selection: watch('sort-scales', { parcels: '6' }, 'selection'),
      count: ask('number', 15),
      merge: watch('sort-scales', { parcels: '8' }, 'merge'),
      five: game('sort-scales', { parcels: '5' }, near(2)),
      many: ask('choice', 2),
      program: extra(code('sort-4')),
    },
  },
  'week-3': {
    tag: 'code-lab',
    minutes: [6, 6, 13, 18, 7],
    standards: ['KS3-3', 'KS3-6', '2-AP-12', '2-AP-17'],
    tasks: {
      corner: code('maze-2'),
      stairs: code('maze-5'),
      trace: ask('number', 8),
      until: code('maze-7'),
      if: code('maze-9'),
      any: ask('choice', 2),
      type: code('maze-17'),
      wall: extra(code('maze-13')),
    },
  },
  'week-4': {
    tag: 'road-map',
    minutes: [5, 12, 8, 18, 7],
    standards: ['KS3-1', 'KS3-2', '1B-AP-08', '2-AP-10'],
    tasks: {
      wave: watch('maze-lab', {}, 'breadth', GARDEN),
      predict: worded({
        kind: 'predict',
        tag: MAZE,
        options: {},
        puzzle: CROSSROADS,
        demo: 'breadth',
        after: 5,
        steps: 5,
      }),
      first: game('road-map', { towns: '6' }),
      table: ask('number', 8),
      dijkstra: watch('road-map', { towns: '7' }, 'dijkstra'),
      next: ask('choice', 1),
      best: game('road-map', { towns: '9' }, near(0)),
      join: extra(game('road-map', { mode: 'network', towns: '8' }, near(0))),
    },
  },
  'week-5': {
    tag: 'bachet-game',
    minutes: [6, 12, 12, 10, 10],
    standards: ['KS3-2', 'KS3-3', '2-AP-12', '2-AP-14', '2-AP-17'],
    tasks: {
      small: game('bachet-game', perfect('10', '2')),
      take: ask('number', 2),
      big: game('bachet-game', perfect('21', '3'), { hints: false }),
      leave: ask('choice', 1),
      trap: code('bachet-3'),
      bundles: code('bachet-4'),
      player: code('flood-2'),
      explain: extra(ask('text')),
    },
  },
  'week-6': {
    tag: 'python-game',
    minutes: [6, 6, 20, 10, 8],
    standards: ['KS3-3', 'KS3-8', '2-AP-11', '2-AP-12', '2-AP-15', '2-AP-16'],
    tasks: {
      click: ask('choice', 2),
      place: ask('number', 130),
      make: worded({ kind: 'make' }),
      tester: ask('text'),
    },
  },
  searching: {
    tag: 'guess-number',
    minutes: [5, 10, 10, 5],
    standards: ['KS3-2', '1B-AP-08'],
    tasks: {
      twenty: game('guess-number', { max: '20' }),
      hundred: game('guess-number', {}),
      thousand: game('guess-number', { max: '1000' }),
      route: game('space-route', { size: '4' }),
      sudoku: game('sudoku-game', { size: '4' }),
    },
  },
  mazes: {
    tag: 'maze-hunter',
    minutes: [5, 9, 11, 5],
    standards: ['KS3-2', '1B-AP-08'],
    tasks: {
      small: game('maze-hunter', { mode: 'classic', cols: '15', rows: '11' }),
      hunt: game('maze-hunter', { mode: 'classic', cols: '21', rows: '15', builder: 'hunt' }),
      coins: game('maze-hunter', {}),
      route: game('space-route', { size: '5' }),
    },
  },
  strategies: {
    tag: 'bachet-game',
    minutes: [5, 12, 8, 5],
    standards: ['KS3-2', '1B-AP-08'],
    tasks: {
      ten: game('bachet-game', perfect('10', '2')),
      fifteen: game('bachet-game', perfect('15', '5')),
      loses: game('bachet-game', { ...perfect('20', '3'), last: 'loses' }),
      glasses: game('glass-flip', { glasses: '7', flip: '3' }),
      flood: game('flood-it', { size: '5', colors: '4' }),
    },
  },
  'junior-1': {
    tag: 'guess-number',
    minutes: [7, 8, 10, 5],
    standards: ['KS2-3', '1B-AP-08'],
    tasks: {
      ten: game('guess-number', { max: '10' }, { own: true }),
      left: ask('choice', 2),
      first: ask('choice', 1),
      twenty: game('guess-number', { max: '20' }, near(1)),
    },
  },
  'junior-2': {
    tag: 'code-lab',
    minutes: [7, 4, 14, 5],
    standards: ['KS2-1', 'KS2-2', '1B-AP-10', '1B-AP-15'],
    tasks: {
      steps: code('maze-1'),
      corner: code('maze-2'),
      turns: code('maze-3'),
      repeat: code('maze-4'),
      count: ask('number', 6),
      stairs: extra(code('maze-5')),
    },
  },
  'junior-3': {
    tag: 'sort-scales',
    minutes: [7, 7, 11, 5],
    standards: ['KS2-3', '1B-AP-08'],
    tasks: {
      heaviest: game('sort-scales', { mode: 'heaviest', parcels: '4' }, { own: true }),
      chain: ask('choice', 0),
      three: game('sort-scales', { parcels: '3' }, { own: true }),
      four: extra(game('sort-scales', { parcels: '4' }, { own: true })),
    },
  },
};
