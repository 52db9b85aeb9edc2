/** Which pupil each name on a changed list is. Marks follow a pupil's id. */
import * as v from 'valibot';
import { grouped } from '../../core/grouped.js';
import { hash } from '../../core/random.js';
import type { Named } from './list/full-name.js';
import {
  EARLIER_NAME,
  FULLER_NAME,
  MISSPELT,
  OTHER_NAME,
  PART_OF_NAME,
  RESPELT,
  soleLinks,
  type Likeness,
} from './likeness.js';
import { hasExtraWords, mayBeRenamed, nameKey } from './names.js';

export const pupilShape = v.object({
  id: v.string(),
  name: v.string(),
  /** What the list called them before, which their codes may still say. */
  earlier: v.optional(v.array(v.string())),
  /** The ids that they had while they were taken for a new pupil, which marks may be under. */
  also: v.optional(v.array(v.string())),
});
export type Pupil = v.InferOutput<typeof pupilShape>;

export interface Roll {
  pupils: Pupil[];
  /** Those who have been on the list, the latest to leave first. */
  former: Pupil[];
}

const MOST_FORMER = 1000;
const MOST_EARLIER = 5;

/** The teacher's word on whether a name on the list is a known pupil. */
export interface Answer {
  name: string;
  id: string;
  isSame: boolean;
}

type Neighbours = [before?: string, after?: string];
const neighboursIn = (list: readonly { name: string }[], at: number): Neighbours => [
  list[at - 1]?.name,
  list[at + 1]?.name,
];

/** Pairs names with known pupils, each at most once. Its steps are taken surest first. */
class Pairing {
  /** By place in the new list. */
  readonly found = new Map<number, Pupil>();
  /** Places whose pupil was only misspelt, so that their old name is not worth keeping. */
  readonly mended = new Set<number>();
  readonly #names: readonly Named[];
  readonly #before: readonly Pupil[];
  readonly #free: Set<Pupil>;
  readonly #present: Set<Pupil>;
  /** Namesakes who cannot be told apart are not tried again. */
  readonly #doubtful = new Set<number>();
  readonly #denied: Answer[];

  constructor({ pupils, former }: Roll, names: readonly Named[], answers: readonly Answer[]) {
    this.#denied = answers.filter(({ isSame }) => !isSame);
    this.#names = names;
    this.#before = pupils;
    this.#present = new Set(pupils);
    // A merge of two copies may leave a pupil in both lists.
    const ids = new Set(pupils.map(({ id }) => id));
    this.#free = new Set([...pupils, ...former.filter(({ id }) => !ids.has(id))]);
  }

  get open(): number[] {
    return [...this.#names.keys()].filter((at) => !this.found.has(at) && !this.#doubtful.has(at));
  }

  get free(): Pupil[] {
    return [...this.#free];
  }

  pair(place: number, pupil: Pupil | undefined): void {
    const { name } = this.#names[place];
    if (this.#denied.some((no) => no.name === name && no.id === pupil?.id)) return;
    if (pupil && this.#free.delete(pupil)) this.found.set(place, pupil);
  }

  /** Those of one name, however many share it. */
  byName(isTyped: boolean, places = this.open): void {
    const known = grouped(this.free.map((pupil) => [nameKey(pupil.name), pupil] as const));
    const wanted = grouped(places.map((at) => [nameKey(this.#names[at].name), at] as const));
    for (const [key, alike] of wanted) {
      const all = known.get(key) ?? [];
      const present = all.filter((pupil) => this.#present.has(pupil));
      const gone = all.filter((pupil) => !this.#present.has(pupil));
      if (present.length > alike.length) this.#someOf(present, alike, isTyped);
      else if (all.length <= alike.length) this.#inOrder(all, alike);
      else if (present.length < alike.length && gone.length === alike.length) {
        this.#inOrder(gone, alike);
      } else this.#inOrder(present, alike);
    }
  }

  /** Where a name and a pupil have only each other. One who has left returns only by their name. */
  where(likeness: Likeness): void {
    const pool = this.free.filter((pupil) => this.#present.has(pupil));
    const open = this.open;
    const names = open.map((at) => this.#names[at]);
    for (const { at, pupil } of soleLinks(names, pool, likeness)) this.pair(open[at], pupil);
  }

  #inOrder(pupils: Pupil[], places: number[]): void {
    for (const at of places) {
      const { name } = this.#names[at];
      const free = pupils.filter((pupil) => this.#free.has(pupil));
      this.pair(at, free.find((pupil) => pupil.name === name) ?? free.at(0));
    }
  }

  /** Fewer namesakes than there were. Whom they stand between may show who has stayed. */
  #someOf(pupils: Pupil[], places: number[], isTyped: boolean): void {
    for (const at of places) {
      const around = neighboursIn(this.#names, at);
      const fit = (pupil: Pupil): number =>
        neighboursIn(this.#before, this.#before.indexOf(pupil)).filter(
          (name, side) => name === around[side],
        ).length;
      const free = pupils.filter((pupil) => this.#free.has(pupil));
      const spelt = free.filter(({ name }) => name === this.#names[at].name);
      const best = Math.max(...free.map(fit));
      const fitting = spelt.length === 1 ? spelt : free.filter((pupil) => fit(pupil) === best);
      // In an edit by hand the others have not moved. A new list may be in any order.
      if (isTyped) this.pair(at, fitting.find((pupil) => pupil === this.#before[at]) ?? fitting[0]);
      else if (spelt.length === 1 || (best === 2 && fitting.length === 1))
        this.pair(at, fitting[0]);
      else this.#doubtful.add(at);
    }
  }
}

function pairSurely(pairing: Pairing, names: readonly Named[], isTyped: boolean): void {
  // One pupil's preferred name may be another's legal one, so such a name waits for its other ones.
  const known = new Set(pairing.free.map(({ name }) => nameKey(name)));
  const contested = new Set(
    names
      .filter(({ others = [] }) => others.some((other) => known.has(nameKey(other))))
      .map(({ name }) => nameKey(name)),
  );
  pairing.byName(
    isTyped,
    pairing.open.filter((at) => !contested.has(nameKey(names[at].name))),
  );
  pairing.where(OTHER_NAME);
  pairing.byName(isTyped);
  pairing.where(RESPELT);
  pairing.where(EARLIER_NAME);
  pairing.where(FULLER_NAME);
  pairing.where(PART_OF_NAME);
}

/** A name that is typed over is mended in its place, or else is like just one that is gone. */
function pairMended(pairing: Pairing, { pupils }: Roll, names: readonly Named[]): void {
  const open = pairing.open;
  for (const at of names.length === pupils.length ? open : []) {
    if (mayBeRenamed(pupils[at].name, names[at].name)) pairing.pair(at, pupils[at]);
  }
  pairing.where(MISSPELT);
  for (const at of open) pairing.mended.add(at);
}

/** Words that were taken out of a name may have been a note, so they are not kept. */
function renamed({ earlier = [], ...pupil }: Pupil, name: string, isMended = false): Pupil {
  const kept = [...new Set(isMended ? earlier : [pupil.name, ...earlier])]
    .filter((each) => nameKey(each) !== nameKey(name) && !hasExtraWords(each, name))
    .slice(0, MOST_EARLIER);
  return { ...pupil, name, ...(kept.length > 0 && { earlier: kept }) };
}

export const idsOf = ({ id, also = [] }: Pupil): string[] => [id, ...also];

const idsIn = ({ pupils, former }: Roll): Set<string> =>
  new Set([...pupils, ...former].flatMap(idsOf));

/** With the id that every device would give them, which is then taken. */
function newPupil(name: string, taken: Set<string>): Pupil {
  for (let n = 0; ; n++) {
    const id = `p${hash(`${nameKey(name)}|${n}`).toString(36)}`;
    if (taken.has(id)) continue;
    taken.add(id);
    return { id, name };
  }
}

export interface RollOptions {
  /** The list was edited by hand, where a name that is much like another is a mended spelling. */
  isTyped?: boolean;
  answers?: readonly Answer[];
}

export function rollWith(roll: Roll, names: readonly Named[], options: RollOptions = {}): Roll {
  const { isTyped = false, answers = [] } = options;
  const pairing = new Pairing(roll, names, answers);
  for (const { name, id } of answers.filter(({ isSame }) => isSame)) {
    const at = pairing.open.find((at) => names[at].name === name);
    if (at !== undefined)
      pairing.pair(
        at,
        pairing.free.find((pupil) => pupil.id === id),
      );
  }
  pairSurely(pairing, names, isTyped);
  if (isTyped) pairMended(pairing, roll, names);
  const taken = idsIn(roll);
  const pupils = names.map(({ name }, at): Pupil => {
    const known = pairing.found.get(at);
    return known ? renamed(known, name, pairing.mended.has(at)) : newPupil(name, taken);
  });
  return { pupils, former: pairing.free.slice(0, MOST_FORMER) };
}

/** The one who left is the pupil on the list, who has the marks of both. */
export function joined({ pupils, former }: Roll, leftId: string, presentId: string): Roll {
  const left = former.find(({ id }) => id === leftId);
  const present = pupils.find(({ id }) => id === presentId);
  if (!left || !present) return { pupils, former };
  const earlier = [...(left.earlier ?? []), ...(present.earlier ?? [])];
  const also = [...idsOf(present), ...(left.also ?? [])];
  const one = renamed({ ...left, earlier, also }, present.name);
  return {
    pupils: pupils.map((pupil) => (pupil === present ? one : pupil)),
    former: former.filter((pupil) => pupil !== left),
  };
}

/** After both a joining and a new name, it is not known whose each id was. */
export const canBeParted = ({ earlier = [], also = [] }: Pupil): boolean =>
  earlier.length > 0 && [0, earlier.length].includes(also.length);

/** The pupil's last name but one was another's, who has left and keeps the marks. */
export function parted(roll: Roll, id: string): Roll {
  const { pupils, former } = roll;
  const both = pupils.find((pupil) => pupil.id === id);
  if (!both || !canBeParted(both)) return { pupils, former };
  const [[name, ...earlier], [own, ...also]] = [both.earlier ?? [], both.also ?? []];
  const present = own ? { id: own, name: both.name } : newPupil(both.name, idsIn(roll));
  const left = {
    id,
    name,
    ...(earlier.length > 0 && { earlier }),
    ...(also.length > 0 && { also }),
  };
  return {
    pupils: pupils.map((pupil) => (pupil === both ? present : pupil)),
    former: [left, ...former],
  };
}
