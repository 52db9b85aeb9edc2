/** What a program is set to do: a challenge, free play, or the arena's boards. */
import { texts } from '../../compiled/en/code-lab.js';
import { range } from '../../core/grid.js';
import { Random } from '../../core/random.js';
import { excerpt, refusals } from '../../core/refusal.js';
import type { Block } from '../blocks/logic/block.js';
import { EVERYDAY } from '../blocks/logic/common.js';
import { FAMILIES, FAMILY_NAMES, type FamilyName } from './families.js';
import type { Board, Challenge } from './family.js';

const refuse = refusals(texts);

/** The budget for one board. */
export const STEPS = { challenge: 100_000, free: 2_000_000 };
export const ARENA_BOARDS = 10;

export interface Exercise {
  /** `maze-3`, or `maze` for free play. */
  id: string;
  family: FamilyName;
  boards: Board[];
  steps: number;
  challenge?: Challenge;
}

export const challengesOf = (family: FamilyName): string[] =>
  FAMILIES[family].challenges.map(({ id }) => id);

export const CHALLENGE_IDS = FAMILY_NAMES.flatMap(challengesOf);
export const EXERCISE_IDS = [...CHALLENGE_IDS, ...FAMILY_NAMES];

export function familyOf(id: string): FamilyName {
  const family = FAMILY_NAMES.find((name) => name === id || challengesOf(name).includes(id));
  if (!family) throw refuse('badChallenge', { value: excerpt(id) });
  return family;
}

export function challengeOf(id: string): Challenge | undefined {
  return FAMILIES[familyOf(id)].challenges.find((challenge) => challenge.id === id);
}

/** The next on the map, or the next that has blocks. */
export function challengeAfter(id: string, blocksOnly: boolean): string | undefined {
  const later = CHALLENGE_IDS.slice(CHALLENGE_IDS.indexOf(id) + 1);
  return later.find((each) => !blocksOnly || challengeOf(each)?.toolbox);
}

/** The number that a challenge shows, such as 5 or 5a. Worksheets go by it, so it never changes. */
export const numberOf = (id: string): string => id.slice(id.lastIndexOf('-') + 1);

/** A challenge has its own boards. Free play is on `puzzle`, or else on what `seed` deals. */
export function exerciseOf(id: string, { puzzle = '', seed = '' } = {}): Exercise {
  const family = familyOf(id);
  const challenge = challengeOf(id);
  if (challenge) {
    const steps = challenge.steps ?? STEPS.challenge;
    return { id, family, boards: challenge.boards(), steps, challenge };
  }
  const rules = FAMILIES[family];
  const board = rules.free(puzzle || rules.deal(new Random(seed)));
  rules.start(board);
  return { id, family, boards: [board], steps: STEPS.free };
}

/** The boards of a league: a challenge's own, or ten of a family's, the same for the same seed. */
export function contestOf(id: string, seed = ''): Exercise {
  if (challengeOf(id)) return exerciseOf(id);
  const family = familyOf(id);
  const { deal, free, contest = free } = FAMILIES[family];
  const random = new Random(`arena ${seed}`);
  const boards = range(ARENA_BOARDS).map(() => contest(deal(random)));
  return { id, family, boards, steps: STEPS.free };
}

/** The functions that exist for an exercise's program. */
export function functionsOf({ family, challenge }: Exercise): string[] {
  const all = Object.keys(FAMILIES[family].functions);
  return all.filter((name) => !challenge?.without?.includes(name));
}

/** None where the exercise is for Python only. Free play has a block of every kind. */
export function toolboxOf({ family, challenge }: Exercise): readonly Block[] | undefined {
  if (challenge) return challenge.toolbox;
  const all = [...FAMILIES[family].challenges.flatMap(({ toolbox = [] }) => toolbox), ...EVERYDAY];
  return all.filter(({ kind }, n) => all.findIndex((other) => other.kind === kind) === n);
}

/** A star for passing, one for a short program and one for few moves. Free play has none. */
export function starsFor({ challenge }: Exercise, length: number, moves: number): number {
  if (!challenge) return 0;
  return 1 + Number(length <= challenge.short) + Number(moves <= challenge.few);
}
