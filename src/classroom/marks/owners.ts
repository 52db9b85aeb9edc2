/** Which pupil each of a lesson's codes belongs to. */
import { matchName, nameKey } from '../pupils/names.js';
import { idsOf, type Pupil } from '../pupils/roll.js';
import { BLANK_CLASS, senderKey, settled, type SchoolClass } from '../pupils/school-class.js';
import type { Paper } from './paper.js';

/** A code in a lesson's results. */
export interface Script extends Paper {
  /** Its key among the lesson's codes. */
  code: string;
  /** Why it counts for nothing. */
  flag?: unknown;
}

/** A pupil on the class list, or a sender who is not. */
export interface Owner {
  /** The pupil's id, or the sender's key. */
  id: string;
  /** Other ids that the pupil has had. */
  also?: string[];
  name: string;
  onList: boolean;
  /** The latest first. None for a pupil who has not handed in. */
  scripts: Script[];
  /** Whom the sender might be, until the teacher has said. */
  maybe?: Pupil[];
}

/** The codes that count. */
export const accepted = ({ scripts }: Owner): Script[] => scripts.filter(({ flag }) => !flag);

/** A class, ready to be matched against any number of lessons. */
export class ClassIndex {
  readonly pupils: readonly Pupil[];
  readonly senders: ReadonlyMap<string, string>;
  /** The ids of those who are no longer on the list. */
  readonly gone: ReadonlySet<string | undefined>;
  readonly #goneNames: ReadonlySet<string>;
  readonly #goneEarlier: ReadonlySet<string>;
  readonly #ids: ReadonlyMap<string | undefined, string>;
  readonly #matches = new Map<string, { sure?: Pupil; maybe: Pupil[] }>();

  constructor(schoolClass?: SchoolClass) {
    const { pupils, former } = settled(schoolClass ?? BLANK_CLASS);
    this.pupils = pupils;
    this.gone = new Set(former.flatMap(idsOf));
    this.#goneNames = new Set(former.map(({ name }) => nameKey(name)));
    this.#goneEarlier = new Set(former.flatMap(({ earlier = [] }) => earlier.map(nameKey)));
    this.#ids = new Map(pupils.flatMap(({ id, also = [] }) => also.map((other) => [other, id])));
    this.senders = new Map(Object.entries(schoolClass?.senders ?? {}));
  }

  /** A pupil's id now, from any that they have had. */
  current(id?: string): string | undefined {
    return this.#ids.get(id) ?? id;
  }

  match(name: string): { sure?: Pupil; maybe: Pupil[] } {
    const found = this.#matches.get(name) ?? this.#matched(name);
    this.#matches.set(name, found);
    return found;
  }

  /** Once Ali Hassan has left, his codes are not Hassan Ali's. Nor are they a later Ali's, if he was one. */
  #matched(name: string): { sure?: Pupil; maybe: Pupil[] } {
    const { sure, maybe } = matchName(name, this.pupils);
    const key = nameKey(name);
    const isAnothers =
      sure &&
      (this.#goneEarlier.has(key) || (nameKey(sure.name) !== key && this.#goneNames.has(key)));
    return { sure: isAnothers ? undefined : sure, maybe };
  }
}

export const isSenderKey = (id: string): boolean => id.includes('~');

/** The pupil's id on their own device. Codes of format 2 have none. */
const deviceIn = (sender: string): string => sender.slice(0, sender.lastIndexOf('~'));

/** For each key, the devices from which codes came under it. */
function devicesBy(
  scripts: readonly Script[],
  keyOf: (script: Script) => string | undefined,
): Map<string | undefined, Set<string>> {
  const devices = new Map<string | undefined, Set<string>>();
  for (const script of scripts.filter(({ flag, sender }) => !flag && deviceIn(sender))) {
    const key = keyOf(script);
    devices.set(key, (devices.get(key) ?? new Set<string>()).add(deviceIn(script.sender)));
  }
  return devices;
}

/**
 * The teacher's word on a code comes first, then their word on its sender, then the typed name. A
 * name is not believed where it would give one pupil the codes of two devices.
 */
export function ownersOf(
  scripts: readonly Script[],
  moved: Readonly<Record<string, string>>,
  index: ClassIndex,
): Owner[] {
  const owners = new Map<string, Owner>(
    index.pupils.map(({ id, name, also }) => [
      id,
      { id, name, ...(also && { also }), onList: true, scripts: [] },
    ]),
  );
  const isKnown = (id?: string): id is string =>
    !!id && (!!owners.get(id)?.onList || isSenderKey(id));
  const said = ({ code, sender }: Script): string | undefined => {
    const meant = index.senders.get(sender);
    return [moved[code], moved[sender], meant === '' ? sender : meant]
      .map((id) => index.current(id))
      .find(isKnown);
  };
  // The work of a pupil who has left does not pass to a namesake.
  const hasLeft = ({ code, sender }: Script): boolean =>
    index.gone.has(moved[code] ?? moved[sender] ?? index.senders.get(sender));
  const named = (script: Script): string | undefined => {
    const { name } = script;
    const ids = [index.match(name).sure?.id, index.current(index.senders.get(senderKey({ name })))];
    return hasLeft(script) ? undefined : ids.find(isKnown);
  };
  const claims = devicesBy(scripts, (script) => said(script) ?? named(script));
  const namesakes = devicesBy(scripts, ({ name }) => senderKey({ name }));
  // A code from no known device goes with the one device that uses its name.
  const senderOf = (script: Script): string => {
    const [pupil, other] = namesakes.get(script.sender) ?? [];
    return pupil && !other ? senderKey({ pupil, name: script.name }) : script.sender;
  };
  for (const script of scripts.toSorted((a, b) => b.made - a.made)) {
    const { name, flag } = script;
    const sender = senderOf(script);
    const isContested = !flag && !!deviceIn(script.sender) && claims.get(named(script))?.size !== 1;
    const decided = said(script) ?? said({ ...script, sender });
    const id = decided ?? (isContested ? undefined : named(script)) ?? sender;
    const owner = owners.get(id) ?? { id, name, onList: false, scripts: [] };
    owners.set(id, owner);
    owner.scripts.push(script);
    if (id === sender && !owner.onList) owner.name = name;
    if (id === sender && !decided && !flag && index.pupils.length)
      owner.maybe = index.match(name).maybe;
  }
  return [...owners.values()];
}
