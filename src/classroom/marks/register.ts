/** A lesson's marks: pupils by tasks. */
import * as v from 'valibot';
import { grouped } from '../../core/grouped.js';
import { percentOf } from '../lesson/lesson.js';
import { nameKey } from '../pupils/names.js';
import { modelOf, taskIdIn, workKey, type Task } from '../tasks/kinds.js';
import { compareMerits, type CheckedAttempt } from '../tasks/shapes.js';
import { ownersOf, type ClassIndex, type Owner, type Script } from './owners.js';
import type { MarkScheme } from './paper.js';

/** What the teacher has said of a lesson's results. */
export const decisionsShape = v.object({
  /** By task, sender and work: whether it passes, in place of what the check found. */
  given: v.record(v.string(), v.boolean()),
  /** By code, the owner that it was moved to. */
  moved: v.record(v.string(), v.string()),
});
export type Decisions = v.InferOutput<typeof decisionsShape>;
export const NO_DECISIONS: Decisions = { given: {}, moved: {} };

/** In place of the work, for a mark on an empty cell. */
const NO_WORK = 'none';

export const givenKey = (task: string, sender: string, work: string): string =>
  `${task}|${sender}|${work}`;

export type CellState = 'passed' | 'failed' | 'unmarked' | 'unchecked' | 'missing';

/** One piece of work, in the code that carries it. */
export interface Counted {
  script: Script;
  key: string;
  work: string;
  /** As the pupil was given it. Nothing if this device does not have that version. */
  task?: Task;
  /** Nothing while it could not be checked. */
  checked?: CheckedAttempt;
}

export interface Cell {
  task: Task;
  state: CellState;
  counted?: Counted;
  /** The teacher's mark. */
  given?: boolean;
  /** Where that is stored, or may be. The first is where a new one goes. */
  givenKeys: string[];
  /** The teacher marked other work of this pupil's on the task. */
  superseded: boolean;
}

export interface Entry extends Owner {
  cells: Cell[];
  /** Nothing where there is neither work nor a mark. */
  percent?: number;
  /** A code whose sender is still to be matched might be theirs. */
  mayHaveSent: boolean;
  /** Another pupil from whom the very same work came in. */
  twin?: string;
}

export interface Register {
  /** The lesson's tasks, then those that have results but were taken out. */
  tasks: Task[];
  entries: Entry[];
}

/** The latest first. */
function piecesFor(scheme: MarkScheme, task: Task, scripts: readonly Script[]): Counted[] {
  return scripts.flatMap((script) =>
    Object.entries(script.pieces)
      .filter(([key]) => scheme.countsFor(key) === task.id)
      .map(([key, { work, marking, checked }]) => {
        const holds = marking === scheme.markingOf(key);
        return {
          script,
          key,
          work,
          task: scheme.taskFor(key),
          checked: (holds && checked) || undefined,
        };
      }),
  );
}

function stateOf(counted: Counted | undefined, given: boolean | undefined): CellState {
  const passed = given ?? counted?.checked?.passed;
  if (typeof passed === 'boolean') return passed ? 'passed' : 'failed';
  if (!counted) return 'missing';
  return counted.checked ? 'unmarked' : 'unchecked';
}

function cellOf(
  scheme: MarkScheme,
  task: Task,
  owner: Owner,
  given: Decisions['given'],
  marked: ReadonlySet<string>,
): Cell {
  const scripts = owner.scripts.filter(({ flag }) => !flag);
  const senders = [...new Set([owner.id, ...scripts.map(({ sender }) => sender)])];
  const keysOf = (piece?: Counted): string[] =>
    [piece?.script.sender ?? owner.id, ...senders].map((sender) =>
      givenKey(piece ? taskIdIn(piece.key) : task.id, sender, piece?.work ?? NO_WORK),
    );
  const givenTo = (piece?: Counted): boolean | undefined =>
    keysOf(piece)
      .map((key) => given[key])
      .find((mark) => mark !== undefined);
  // Work that could not be checked might pass, so it stands above work that is known not to.
  const worth = (piece: Counted): number[] => [
    Number(givenTo(piece) === true),
    piece.checked ? Number(piece.checked.passed) : 0.5,
    ...(piece.checked?.merits ?? []),
  ];
  const pieces = piecesFor(scheme, task, scripts);
  const [counted] =
    modelOf(task).counts(task) === 'best'
      ? pieces.toSorted((a, b) => compareMerits(worth(b), worth(a)))
      : pieces;
  const mark = givenTo(counted);
  const superseded =
    mark === undefined && !!counted && senders.some((sender) => marked.has(`${task.id}|${sender}`));
  return {
    task,
    counted,
    given: mark,
    givenKeys: keysOf(counted),
    state: stateOf(counted, mark),
    superseded,
  };
}

function removedTasks(scheme: MarkScheme, scripts: readonly Script[]): Task[] {
  const present = new Set(scheme.lesson.tasks.map(({ id }) => id));
  const keys = new Set(scripts.flatMap(({ pieces }) => Object.keys(pieces)));
  return scheme.versions
    .flatMap(({ tasks }) => tasks)
    .filter(
      (task) =>
        keys.has(workKey(task)) &&
        !present.has(scheme.countsFor(workKey(task))) &&
        present.add(task.id),
    );
}

/** By signature, the owners who sent it. */
function ownersBySignature(owners: readonly Owner[]): Map<string, Owner[]> {
  return grouped(
    owners.flatMap((owner) => {
      const signatures = new Set(owner.scripts.flatMap(({ signature }) => signature ?? []));
      return [...signatures].map((signature) => [signature, owner] as const);
    }),
  );
}

export function registerOf(
  scheme: MarkScheme,
  scripts: readonly Script[],
  { given, moved }: Decisions,
  index: ClassIndex,
): Register {
  const { lesson } = scheme;
  const tasks = [...lesson.tasks, ...removedTasks(scheme, scripts)];
  const owners = ownersOf(scripts, moved, index);
  const alike = ownersBySignature(owners);
  const marked = new Set(Object.keys(given).map((key) => key.slice(0, key.lastIndexOf('|'))));
  const candidates = new Set(owners.flatMap(({ maybe = [] }) => maybe.map(({ id }) => id)));
  const entries = owners.map((owner): Entry => {
    const cells = tasks.map((task) => cellOf(scheme, task, owner, given, marked));
    const stateAt = (task: Task): CellState => cells[tasks.indexOf(task)].state;
    const counts =
      owner.scripts.some(({ flag }) => !flag) || cells.some(({ state }) => state !== 'missing');
    const twin = owner.scripts
      .map(({ signature = '' }) =>
        alike.get(signature)?.find(({ name }) => nameKey(name) !== nameKey(owner.name)),
      )
      .find(Boolean);
    return {
      ...owner,
      cells,
      percent: counts
        ? percentOf(lesson.tasks, (task) => Number(stateAt(task) === 'passed'))
        : undefined,
      mayHaveSent: candidates.has(owner.id),
      twin: twin?.name,
    };
  });
  return { tasks, entries };
}
