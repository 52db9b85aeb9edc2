/** What the teacher has said of a lesson's results. */
import * as v from 'valibot';

export const decisionsShape = v.object({
  /** By `givenKey`: whether the work passes, in place of what the check found. */
  given: v.record(v.string(), v.boolean()),
  /** The same mark as a part of the task's points, from 0 to 1. Earlier releases have `given` alone. */
  shares: v.optional(v.record(v.string(), v.pipe(v.number(), v.minValue(0), v.maxValue(1)))),
  /** By `givenKey`: the work was commented on, accepted or given back, so any later work is news. */
  seen: v.optional(v.record(v.string(), v.boolean())),
  /** By code, or by a sender whom the teacher made up, the owner that it was moved to. */
  moved: v.record(v.string(), v.string()),
  /** By `deviceKey`: the teacher knows that this is the sender's own device. */
  trusted: v.optional(v.record(v.string(), v.boolean())),
});
export type Decisions = v.InferOutput<typeof decisionsShape>;
export const NO_DECISIONS: Decisions = { given: {}, moved: {} };

export type Decision = (now: Decisions) => Partial<Decisions>;

export const givenKey = (task: string, sender: string, work: string): string =>
  `${task}|${sender}|${work}`;

export const deviceKey = (sender: string, publicKey: string): string => `${sender}|${publicKey}`;

/** The teacher's mark under the first of these keys that has one. */
export function shareGiven(
  { given, shares }: Decisions,
  keys: readonly string[],
): number | undefined {
  const mark = keys.map((key) => shares?.[key] ?? given[key]).find((each) => each !== undefined);
  return mark === undefined ? undefined : Number(mark);
}

/** With no share, the check's own mark stands again. */
export function marking(keys: readonly string[], share: number | undefined): Decision {
  const replaced = <T>(all: Record<string, T>, mark: T): Record<string, T> => {
    const others = Object.entries(all).filter(([key]) => !keys.includes(key));
    return Object.fromEntries(share === undefined ? others : [...others, [keys[0], mark]]);
  };
  return ({ given, shares = {} }) => ({
    given: replaced(given, share === 1),
    shares: replaced(shares, share ?? 0),
  });
}

export const seeing =
  (keys: readonly string[]): Decision =>
  ({ seen }) => ({ seen: { ...seen, ...Object.fromEntries(keys.map((key) => [key, true])) } });

export const trusting =
  (device: string, isTheirs: boolean): Decision =>
  ({ trusted }) => ({ trusted: { ...trusted, [device]: isTheirs } });

export const moving =
  (key: string, owner: string): Decision =>
  ({ moved }) => ({ moved: { ...moved, [key]: owner } });

/** For a row of the collection. */
export const decided =
  (decision: Decision) =>
  (now: Decisions | null): Decisions => ({
    ...(now ?? NO_DECISIONS),
    ...decision(now ?? NO_DECISIONS),
  });
