import type { Targets } from '../journey.js';
import type { Measure, Rules, Status } from '../rules.js';

/** What the stars depend on. A `Match` is one. */
interface Played<S, O> {
  readonly rules: Rules<S, O>;
  readonly options: O;
  readonly log: { readonly state: S; stateAt(index: number): S };
  readonly status: Status;
  readonly measure: Measure | undefined;
  readonly measured: number;
  readonly moveCount: number;
  readonly parCount: number | undefined;
  readonly targets?: Targets;
  readonly level: number;
  readonly hints: number;
  readonly undos: number;
  readonly unaided: number;
  readonly seen: boolean;
}

/** Three stars at par, two within a quarter of it, one for any win. */
export function starsAgainstPar(moves: number, par: number): number {
  if (moves <= par) return 3;
  return moves <= Math.ceil(par * 1.25) ? 2 : 1;
}

/** The game is about finding something out in few moves, so knowing it makes the count empty. */
export function hidesAnswer<S, O>(rules: Rules<S, O>, options: O): boolean {
  return !!rules.spoils && rules.measure?.(options) === 'moves';
}

/** How many of its targets the match meets as it stands. */
export function targetsMet<S, O>(match: Played<S, O>): number {
  const { measured, targets = [] } = match;
  const isMet = (target: number): boolean =>
    match.measure === 'score' ? measured >= target : measured <= target;
  return targets.filter(isMet).length;
}

/** What can keep a game from three stars: first its result, by how that is judged; then help. */
export type StarLimit =
  | ('targets' | 'ownRule' | 'par' | 'noPar')
  | ('onlyHints' | 'undo' | 'knownSecret' | 'hints' | 'seen');

type Cap = [limit: StarLimit, stars: number];

function earned<S, O>(match: Played<S, O>): Cap {
  const { rules, log, status, moveCount, parCount, targets } = match;
  if (targets) {
    return ['targets', status === 'won' || match.measure === 'score' ? targetsMet(match) : 0];
  }
  const own = rules.stars?.(log.state, log.stateAt(0));
  if (own !== undefined) return ['ownRule', own];
  if (status !== 'won') return ['par', 0];
  // With no par, nothing shows that the win was a good one.
  return parCount === undefined ? ['noPar', 1] : ['par', starsAgainstPar(moveCount, parCount)];
}

function allowed<S, O>(match: Played<S, O>): Cap[] {
  const { rules, options, hints, undos, unaided, seen, level } = match;
  const secret = hidesAnswer(rules, options);
  if (hints && !unaided) return [['onlyHints', 1]];
  if (secret && (seen || undos)) return [[seen ? 'knownSecret' : 'undo', 1]];
  if (hints) return [['hints', 2]];
  // A level is there to be practised until it is right.
  return seen && !level ? [['seen', 2]] : [];
}

/** The stars for a game that is over: what its rules give, less for the help that the player had. */
export function starsOf<S, O>(match: Played<S, O>): number {
  return Math.min(...[earned(match), ...allowed(match)].map(([, stars]) => stars));
}

/** Why a game that is over has no more stars than it has. Nothing for three, or for a plain loss. */
export function starLimits<S, O>(match: Played<S, O>): StarLimit[] {
  const most = starsOf(match);
  if (most === 3 || (!most && match.status !== 'won')) return [];
  const caps = [earned(match), ...allowed(match)];
  return caps.filter(([, stars]) => stars === most).map(([limit]) => limit);
}
