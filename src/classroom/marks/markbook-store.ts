/** The stored results of one lesson or of all, checked as far as they can be. */
import { grouped } from '../../core/grouped.js';
import { LiveQuery } from '../../storage/live.js';
import { isReady } from '../course/names.js';
import { lessons, lessonVersions } from '../lesson/collections.js';
import { refuseLesson } from '../lesson/errors.js';
import type { Lesson } from '../lesson/lesson.js';
import { handInFor, type HandIn } from '../pupils/hand-in.js';
import { senderKey } from '../pupils/school-class.js';
import type { MarkingTools } from '../tasks/task-kind.js';
import { readHandIn } from '../transport/formats.js';
import { codesByVersion, decisions, droppedCodes, handIns, papers } from './collections.js';
import type { Script } from './owners.js';
import { Examiner, MarkScheme, type Paper } from './paper.js';
import { NO_DECISIONS, type Decisions } from './decisions.js';
import { codeRow, partsOfRow } from './results-store.js';
import { upgradeResults } from './upgrade-store.js';

/** Progress is shown no more often than this, since showing it takes time from the checking. */
const PROGRESS_MS = 250;

export const RESULT_KINDS = [
  handIns,
  droppedCodes,
  decisions,
  lessons,
  lessonVersions,
  codesByVersion,
].map(({ kind }) => kind);

/** A lesson and what is stored of its results. */
export interface Results {
  scheme: MarkScheme;
  /** The keys of its codes. */
  codes: string[];
  /** Those of codes that were deleted, and came back in a file or were deleted on another device. */
  dropped: string[];
  decisions: Decisions;
  /** It is one of the teacher's own, and not only what is left of one. */
  own: boolean;
}

/** Every lesson that has codes, the last given out first; or only the `opened` one. */
export async function readResults(opened?: Lesson): Promise<Results[]> {
  // Where storage is full, what is in the present format still shows.
  await upgradeResults(opened).catch(() => undefined);
  const [rows, versions, own, decided, drops] = await Promise.all([
    handIns.ids(opened && codeRow(opened.id, '')),
    lessonVersions.list(),
    lessons.list(),
    decisions.list(opened?.id),
    droppedCodes.list(opened?.id),
  ]);
  const dropped = new Set(drops.filter(({ value }) => value).map(({ id }) => id));
  const [codesOf, droppedOf] = [false, true].map((wanted) =>
    grouped(rows.filter((row) => dropped.has(row) === wanted).map(partsOfRow)),
  );
  const versionsOf = grouped(versions.map(({ value }) => [value.id, value] as const));
  const ownLessons = new Map(own.map(({ id, value }) => [id, value.lesson]));
  const decisionsOf = new Map(decided.map(({ id, value }) => [id, value]));
  const ids = opened ? [opened.id] : [...versionsOf.keys()].filter((id) => codesOf.has(id));
  return ids.map((id) => {
    const mine = ownLessons.get(id);
    const all = [isReady(id) && opened, mine, ...(versionsOf.get(id) ?? []), opened].filter(
      (each) => !!each,
    );
    // A pupils' link has no answers, but the device that gave it out has.
    const [lesson, ...others] = all.toSorted((a, b) => Number(!!a.blanked) - Number(!!b.blanked));
    const scheme = new MarkScheme(lesson, others);
    return {
      scheme,
      codes: codesOf.get(id) ?? [],
      dropped: droppedOf.get(id) ?? [],
      decisions: decisionsOf.get(id) ?? NO_DECISIONS,
      own: !!mine,
    };
  });
}

/** For while storage does not answer: what this visit has added. */
function unsavedResults(lesson: Lesson): Results {
  const rows = handIns.unsaved.filter(({ after }) => after).map(({ id }) => partsOfRow(id));
  return {
    scheme: new MarkScheme(lesson, []),
    codes: grouped(rows).get(lesson.id) ?? [],
    decisions: decisions.withUnsaved(lesson.id, null) ?? NO_DECISIONS,
    dropped: [],
    own: false,
  };
}

export async function readCode(row: string): Promise<{ code: string; received: number }> {
  const stored = handIns.withUnsaved(row, null) ?? (await handIns.get(row));
  if (!stored) throw refuseLesson('noCode');
  return stored;
}

/** The work itself, which a paper does not keep. */
export async function handInOf(
  { lesson, versions }: MarkScheme,
  key: string,
): Promise<HandIn | undefined> {
  return handInFor(versions, await readHandIn((await readCode(codeRow(lesson.id, key))).code));
}

function scriptOf(scheme: MarkScheme, code: string, paper: Omit<Script, 'code'>): Script {
  const [altered] = Object.entries(paper.pieces).find(([, { checked }]) => checked === null) ?? [];
  if (!altered) return { ...paper, code };
  const n = scheme.lesson.tasks.findIndex(({ id }) => id === scheme.countsFor(altered)) + 1;
  return {
    ...paper,
    code,
    signature: undefined,
    flag: n ? refuseLesson('altered', { n }) : refuseLesson('codeDamaged'),
  };
}

export class Markbook {
  /** How many codes are checked, while more are to come. */
  progress?: { done: number; total: number };
  /** Grows whenever the marks may have changed. */
  revision = 0;
  readonly #opened?: Lesson;
  readonly #changed: () => void;
  readonly #signal: AbortSignal;
  readonly #examiner: Examiner;
  readonly #stored: LiveQuery<Results[]>;
  /** By a code's row. */
  readonly #papers = new Map<string, Omit<Script, 'code'>>();
  /** By a code's row, what its lesson was like when this visit last tried it and could not finish. */
  readonly #givenUp = new Map<string, string>();
  #loading?: Promise<void>;

  /** Without `opened`, it has every lesson that has results. */
  constructor(tools: MarkingTools, changed: () => void, opened?: Lesson) {
    this.#opened = opened;
    this.#changed = changed;
    this.#signal = tools.signal;
    this.#examiner = new Examiner(tools);
    const read = async (): Promise<Results[]> =>
      (await Promise.all([readResults(opened), this.#loadPapers()]))[0];
    this.#stored = new LiveQuery(RESULT_KINDS, read, () => void this.checkAll());
  }

  /** Undefined until storage has answered. */
  get lessons(): Results[] | undefined {
    const { value, unavailable } = this.#stored;
    return value ?? (unavailable && this.#opened ? [unsavedResults(this.#opened)] : undefined);
  }

  /** Storage has answered, and every code has been looked at. */
  get complete(): boolean {
    return !this.progress && !!this.#stored.value;
  }

  scriptsOf({ scheme, codes }: Results): Script[] {
    return codes.flatMap((code) => {
      const paper = this.#papers.get(codeRow(scheme.lesson.id, code));
      return paper ? scriptOf(scheme, code, paper) : [];
    });
  }

  /** Reads again, as after a change that storage may have refused. */
  refresh(): Promise<void> {
    return this.#stored.refresh();
  }

  /** Also tries what could not be checked before. */
  tryAgain(): Promise<void> {
    this.#givenUp.clear();
    return this.checkAll();
  }

  close(): void {
    this.#stored.close();
  }

  async checkAll(): Promise<void> {
    if (this.progress) return;
    let shownAt = -Infinity;
    for (let waiting = this.#waiting(); waiting.length; waiting = this.#waiting()) {
      for (const [done, [scheme, row]] of waiting.entries()) {
        if (this.#signal.aborted) return;
        this.progress = { done, total: waiting.length };
        if (performance.now() - shownAt > PROGRESS_MS) {
          shownAt = performance.now();
          this.#changed();
        }
        await this.#check(scheme, row);
      }
    }
    this.progress = undefined;
    this.revision++;
    this.#changed();
  }

  #loadPapers(): Promise<void> {
    return (this.#loading ??= papers.list(this.#opened && codeRow(this.#opened.id, '')).then(
      (rows) => {
        for (const { id, value } of rows) {
          this.#papers.set(id, value);
          this.#examiner.remember(value);
        }
      },
      () => undefined,
    ));
  }

  #waiting(): [MarkScheme, string][] {
    return (this.lessons ?? []).flatMap(({ scheme, codes }) =>
      codes
        .map((code) => codeRow(scheme.lesson.id, code))
        .filter((row) => {
          const paper = this.#papers.get(row);
          return (
            !(paper && !paper.flag && scheme.isUpToDate(paper)) &&
            this.#givenUp.get(row) !== scheme.stamp
          );
        })
        .map((row): [MarkScheme, string] => [scheme, row]),
    );
  }

  async #check(scheme: MarkScheme, row: string): Promise<void> {
    let [name, made] = ['', 0];
    let paper: Paper;
    try {
      const { code, received } = await readCode(row);
      made = received;
      const read = await readHandIn(code);
      name = read.name;
      const handIn = handInFor(scheme.versions, read);
      if (!handIn) throw refuseLesson('otherLesson');
      paper = await this.#examiner.paperFor(scheme, handIn, received, this.#papers.get(row));
    } catch (flag) {
      this.#papers.set(row, {
        name,
        sender: name ? senderKey({ name }) : `${row}~`,
        made,
        pieces: {},
        flag,
      });
      return void this.#givenUp.set(row, scheme.stamp);
    }
    this.#papers.set(row, paper);
    if (!scheme.isUpToDate(paper)) this.#givenUp.set(row, scheme.stamp);
    // A paper that cannot be stored is worked out again.
    if (!this.#signal.aborted) papers.put(row, paper).catch(() => undefined);
  }
}
