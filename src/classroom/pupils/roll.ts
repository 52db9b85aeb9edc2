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
  SHARED_WORD,
  soleLinks,
  type Likeness,
} from './likeness.js';
import { mayBeRenamed, nameKey } from './names.js';

export const pupilShape = v.object({
  id: v.string(),
  name: v.string(),
  /** What the list called them before, which their codes may still say. */
  earlier: v.optional(v.array(v.string())),
});
export type Pupil = v.InferOutput<typeof pupilShape>;

export interface Roll {
  pupils: Pupil[];
  /** Those who have been on the list, the latest to leave first. */
  former: Pupil[];
}

const MOST_FORMER = 1000;
const MOST_EARLIER = 5;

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

  constructor({ pupils, former }: Roll, names: readonly Named[]) {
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

  /** Where a name and a pupil have only each other. Those on the list come before those who left. */
  where(likeness: Likeness, mayHaveLeft = true): void {
    for (const isPresent of mayHaveLeft ? [true, false] : [true]) {
      const pool = this.free.filter((pupil) => this.#present.has(pupil) === isPresent);
      const open = this.open;
      const names = open.map((at) => this.#names[at]);
      for (const { at, pupil } of soleLinks(names, pool, likeness)) this.pair(open[at], pupil);
    }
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
  // A first name alone says too little of somebody who has left.
  pairing.where(PART_OF_NAME, false);
}

/** A name that is typed over is mended in its place, or else is like just one that is gone. */
function pairMended(pairing: Pairing, { pupils }: Roll, names: readonly Named[]): void {
  const open = pairing.open;
  for (const at of names.length === pupils.length ? open : []) {
    if (mayBeRenamed(pupils[at].name, names[at].name)) pairing.pair(at, pupils[at]);
  }
  pairing.where(MISSPELT, false);
  for (const at of open) pairing.mended.add(at);
}

function renamed(
  { id, name: before, earlier = [] }: Pupil,
  name: string,
  isMended: boolean,
): Pupil {
  const kept = [...new Set(isMended ? earlier : [before, ...earlier])]
    .filter((each) => nameKey(each) !== nameKey(name))
    .slice(0, MOST_EARLIER);
  return { id, name, ...(kept.length > 0 && { earlier: kept }) };
}

export interface RollOptions {
  /** The list was edited by hand, where a name that is much like another is a mended spelling. */
  isTyped?: boolean;
  /** By a name, the id of the pupil whom the teacher says that it is. */
  said?: ReadonlyMap<string, string>;
}

/** A name that is no known pupil's gets the id that every device would give it. */
export function rollWith(roll: Roll, names: readonly Named[], options: RollOptions = {}): Roll {
  const { isTyped = false, said } = options;
  const pairing = new Pairing(roll, names);
  for (const at of said?.size ? pairing.open : []) {
    pairing.pair(
      at,
      pairing.free.find(({ id }) => id === said?.get(names[at].name)),
    );
  }
  pairSurely(pairing, names, isTyped);
  if (isTyped) pairMended(pairing, roll, names);
  const taken = new Set([...roll.pupils, ...roll.former].map(({ id }) => id));
  const pupils = names.map(({ name }, at): Pupil => {
    const known = pairing.found.get(at);
    if (known) return renamed(known, name, pairing.mended.has(at));
    for (let n = 0; ; n++) {
      const id = `p${hash(`${nameKey(name)}|${n}`).toString(36)}`;
      if (taken.has(id)) continue;
      taken.add(id);
      return { id, name };
    }
  });
  return { pupils, former: pairing.free.slice(0, MOST_FORMER) };
}

export interface Changes {
  added: Pupil[];
  gone: Pupil[];
  kept: number;
  renamed: { pupil: Pupil; before: string }[];
  /** A new name that may be a pupil who is gone, which only the teacher can say. */
  doubts: { pupil: Pupil; before: Pupil }[];
}

export function changesBetween(before: Roll, after: Roll): Changes {
  const [was, is] = [before, after].map(
    ({ pupils }) => new Map(pupils.map((each) => [each.id, each])),
  );
  const added = after.pupils.filter(({ id }) => !was.has(id));
  const gone = before.pupils.filter(({ id }) => !is.has(id));
  const returned = new Set(before.former.map(({ id }) => id));
  const strangers = added.filter(({ id }) => !returned.has(id));
  return {
    added,
    gone,
    kept: after.pupils.length - added.length,
    renamed: after.pupils.flatMap((pupil) => {
      const { name } = was.get(pupil.id) ?? pupil;
      return nameKey(name) === nameKey(pupil.name) ? [] : { pupil, before: name };
    }),
    doubts: soleLinks(strangers, gone, SHARED_WORD).map(({ at, pupil }) => ({
      pupil: strangers[at],
      before: pupil,
    })),
  };
}
