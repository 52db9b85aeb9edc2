/** A lesson's marks: pupils by tasks. */
import { grouped } from '../../core/grouped.js';
import { percentOf } from '../lesson/lesson.js';
import { nameKey } from '../pupils/names.js';
import { modelOf, taskIdIn, workKey, type Task } from '../tasks/kinds.js';
import { compareMerits, shareIn, type CheckedAttempt } from '../tasks/shapes.js';
import { givenKey, shareGiven, type Decisions } from './decisions.js';
import { accepted, ownersOf, type ClassIndex, type Owner, type Script } from './owners.js';
import type { MarkScheme } from './paper.js';

/** In place of the work, for a mark on an empty cell. */
const NO_WORK = 'none';

export type CellState = 'passed' | 'partial' | 'failed' | 'unmarked' | 'unchecked' | 'missing';

/** One piece of work, in the code that carries it. */
interface Piece {
  script: Script;
  key: string;
  work: string;
  /** As the pupil was given it. Nothing if this device does not have that version. */
  task?: Task;
  /** Nothing while it could not be checked. */
  checked?: CheckedAttempt;
}

/** How a piece of work, or the lack of one, is marked. */
export interface Mark {
  state: CellState;
  /** The part of the task's points, from 0 to 1. Nothing while there is no mark. */
  share?: number;
  /** The teacher's own, in place of what the check found. */
  given?: number;
  /** Where that and the comments are stored, or may be. The first is where new ones go. */
  givenKeys: string[];
  /** The teacher has marked it, commented on it, accepted it or given it back. */
  seen: boolean;
}

export type Try = Piece & Mark;

/** Its mark is that of the try that counts. */
export interface Cell extends Mark {
  task: Task;
  /** Each different piece of work, the latest first. */
  tries: Try[];
  counted?: Try;
  /** The latest try came after the teacher had dealt with the task, and they have not seen it. */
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
function piecesFor(scheme: MarkScheme, task: Task, scripts: readonly Script[]): Piece[] {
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

function stateOf(piece: Piece | undefined, share: number | undefined): CellState {
  if (share !== undefined) return share === 1 ? 'passed' : share ? 'partial' : 'failed';
  if (!piece) return 'missing';
  return piece.checked ? 'unmarked' : 'unchecked';
}

function markOf(piece: Piece | undefined, givenKeys: string[], decisions: Decisions): Mark {
  const given = shareGiven(decisions, givenKeys);
  const checked = piece?.checked;
  const share = given ?? (checked && checked.passed !== null ? shareIn(checked) : undefined);
  const seen = given !== undefined || givenKeys.some((key) => decisions.seen?.[key]);
  return { state: stateOf(piece, share), share, given, givenKeys, seen };
}

/** A try that the teacher has marked sets aside those before it that they have not. */
function bestOf(tries: readonly Try[]): Try | undefined {
  const marked = tries.findIndex(({ given }) => given !== undefined);
  // Work that has no mark yet might pass, so it stands above work that is known not to.
  const worth = ({ share, given, checked }: Try): number[] => [
    share === undefined ? 0.5 : Number(share === 1),
    share ?? 0,
    Number(given !== undefined),
    ...(checked?.merits ?? []),
  ];
  return tries
    .filter(({ given }, place) => marked < 0 || place < marked || given !== undefined)
    .sort((a, b) => compareMerits(worth(b), worth(a)))[0];
}

function cellOf(
  scheme: MarkScheme,
  task: Task,
  owner: Owner,
  decisions: Decisions,
  dealtWith: ReadonlySet<string>,
): Cell {
  const scripts = accepted(owner);
  const senders = [
    ...new Set([owner.id, ...(owner.also ?? []), ...scripts.map(({ sender }) => sender)]),
  ];
  const markFor = (piece?: Piece): Mark => {
    const keys = [piece?.script.sender ?? owner.id, ...senders].map((sender) =>
      givenKey(piece ? taskIdIn(piece.key) : task.id, sender, piece?.work ?? NO_WORK),
    );
    return markOf(piece, keys, decisions);
  };
  const counts = modelOf(task).counts(task);
  const all = piecesFor(scheme, task, scripts).map((piece): Try => ({
    ...piece,
    ...markFor(piece),
  }));
  const tries = [...grouped(all.map((each) => [each.work, each] as const)).values()].map(
    (alike) => (counts === 'best' && bestOf(alike)) || alike[0],
  );
  const counted = counts === 'best' ? bestOf(tries) : tries.at(0);
  const { state, share, given, givenKeys, seen } = counted ?? markFor();
  const superseded =
    !!counted && !tries[0].seen && senders.some((sender) => dealtWith.has(`${task.id}|${sender}`));
  return { task, tries, counted, state, share, given, givenKeys, seen, superseded };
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
  decisions: Decisions,
  index: ClassIndex,
): Register {
  const { lesson } = scheme;
  const tasks = [...lesson.tasks, ...removedTasks(scheme, scripts)];
  const owners = ownersOf(scripts, decisions.moved, index);
  const alike = ownersBySignature(owners);
  const keys = Object.keys({ ...decisions.given, ...decisions.seen });
  const dealtWith = new Set(keys.map((key) => key.slice(0, key.lastIndexOf('|'))));
  const candidates = new Set(owners.flatMap(({ maybe = [] }) => maybe.map(({ id }) => id)));
  const entries = owners.map((owner): Entry => {
    const cells = tasks.map((task) => cellOf(scheme, task, owner, decisions, dealtWith));
    const earned = (task: Task): number => cells[tasks.indexOf(task)].share ?? 0;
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
      percent: counts ? percentOf(lesson.tasks, earned) : undefined,
      mayHaveSent: candidates.has(owner.id),
      twin: twin?.name,
    };
  });
  return { tasks, entries };
}
