/** Chooses among the ways to read a road, by the towns that the other lines name. */
import { excerpt } from '../../../../core/refusal.js';
import { roadHeadingWords } from '../../../../import/headings/roads.js';
import { LIMITS } from '../atlas.js';
import { keyOf } from '../names.js';
import { namesIn, refuse, roadsIn, tally, type Line, type RoadEntry, type Way } from './entries.js';
import { isNumbered, isPlace } from './words.js';

type KeyedWay = Way & { keys: string[] };

interface Open {
  line: Line;
  road: RoadEntry;
  ways: KeyedWay[];
}

/** `Town 2` is as good as known once `Town 1` is. */
const seriesOf = (key: string): string => key.replace(/ \d+$/, ' #');

function best<T>(items: T[], score: (item: T) => number): T[] {
  const top = Math.max(...items.map(score));
  return items.filter((item) => score(item) === top);
}

/** What the list says about which names are towns. */
class Evidence {
  readonly #known = new Set<string>();
  /** For each name, on how many of the open roads it may be. */
  readonly #offers: Map<string, number>;

  constructor(lines: readonly Line[], open: readonly Open[]) {
    const sure = lines.flatMap(({ entries = [] }) => entries.filter((entry) => !('ways' in entry)));
    this.learn(sure.flatMap(namesIn).map(keyOf));
    for (const { ways } of open.filter((each) => each.ways.length > 1))
      this.learn(ways[0].keys.filter((key) => ways.every(({ keys }) => keys.includes(key))));
    this.#offers = tally(
      open.flatMap(({ ways }) => [...new Set(ways.flatMap(({ keys }) => keys))]),
    );
  }

  get hasNumberedTown(): boolean {
    return [...this.#known].some((key) => key.endsWith(' #'));
  }

  learn(keys: readonly string[]): void {
    for (const key of keys) this.#known.add(key).add(seriesOf(key));
  }

  /** The ways with most known towns. At the `last`, a name that two open roads may have counts too. */
  leading({ ways }: Open, last: boolean): KeyedWay[] {
    const isBare = ways.every(({ form }) => form === 'spaces');
    const sound = ways.filter(({ keys, form }) => form !== 'spaces' || !this.#hasStrayNumber(keys));
    // `Depot Gate 1 214` is 1214 only if some other line has a town called Gate.
    const isGuess = ({ keys, length }: KeyedWay): boolean =>
      length.number.includes(' ') && !this.#isKnown(keys[1]);
    const likely = sound.length && sound.every(isGuess) ? ways : sound;
    const fitting = best(likely, ({ keys }) => keys.filter((key) => this.#isKnown(key)).length);
    if (!last) return fitting;
    if (!isBare)
      return best(fitting, ({ form, length }) =>
        Number(form !== 'spaces' || length !== fitting[0].length),
      );
    return best(fitting, ({ keys }) => Number(keys.every((key) => this.#isShared(key))));
  }

  #isKnown(key: string): boolean {
    return this.#known.has(key) || this.#known.has(seriesOf(key));
  }

  #isShared(key: string): boolean {
    return this.#isKnown(key) || (this.#offers.get(key) ?? 0) > 1;
  }

  /** Between bare words, a number is more often a slip than part of a name. */
  #hasStrayNumber(keys: readonly string[]): boolean {
    if ([/^\d+$/, /^\D+ \d+$/].some((shape) => keys.every((key) => shape.test(key)))) return false;
    const areWords = keys.every((key) => !key.includes(' '));
    return keys.some(
      (key) =>
        /(?:^| )\d+(?: |$)/.test(key) && !(areWords ? this.#isShared(key) : this.#isKnown(key)),
    );
  }
}

function take(road: RoadEntry, { ends, length, form }: Way): void {
  Object.assign(road, { ends, length, form, ways: undefined });
}

/** Several ways fit equally well. */
function ask({ line, road }: Open, [first, ...others]: KeyedWay[], hasNumbered: boolean): void {
  const { number, unit } = first.length;
  take(road, first);
  if (others.some(({ length }) => length.number !== number)) {
    const question = refuse('whichLength', { line: line.line, value: number });
    // Places with numbers in their names are seldom hundreds of kilometres apart.
    if (unit !== 'km' && unit !== 'mi') line.problem = question;
    else if (hasNumbered || roadHeadingWords(first.ends[1]).some(({ kind }) => kind))
      line.doubt = question;
  } else if (road.form !== 'link') {
    line.problem = refuse('whichTowns', { line: line.line, value: excerpt(first.ends.join(' ')) });
  }
}

const isBareGroup = ({ length }: Way): boolean => !length.unit && length.number.includes(' ');

/** With no unit, `Room 2 150` is the way to Room 2. */
function likelyWays(ways: Way[]): Way[] {
  const likely = ways.filter((way) => !isBareGroup(way) || !isNumbered(way.ends[1]));
  return likely.length ? likely : ways;
}

/** `Shop 2 300` may lead to a second shop, and so may `Oak 2 300` beside far shorter roads. */
function askIfSecond(lines: readonly Line[], settled: readonly Open[]): void {
  const sizeOf = ({ length }: Way): number =>
    parseInt(length.number.replace(/[ ,.'’](?=\d{3})/, ''));
  const guessed = settled.filter(
    ({ road, ways }) => isBareGroup(road) && ways.some((way) => !isBareGroup(way)),
  );
  const [, second] = lines
    .flatMap(roadsIn)
    .map(sizeOf)
    .sort((a, b) => b - a);
  const unlikely = guessed.filter(({ road }) => isPlace(road.ends[1]) || sizeOf(road) > second * 2);
  for (const { line, road } of unlikely)
    line.problem = refuse('whichLength', { line: line.line, value: road.length.number });
}

export function settle(lines: readonly Line[]): void {
  const all = lines.flatMap((line) =>
    roadsIn(line).flatMap((road): Open[] => {
      const ways =
        road.ways && likelyWays(road.ways).map((way) => ({ ...way, keys: way.ends.map(keyOf) }));
      return ways ? [{ line, road, ways }] : [];
    }),
  );
  let open = all;
  const evidence = new Evidence(lines, open);
  // All roads of a round go by the same evidence, so that the order of the lines does not matter.
  const round = (last: boolean): boolean => {
    const found = open.map((each) => evidence.leading(each, last));
    open.forEach(({ road }, at) => {
      if (found[at].length !== 1) return;
      take(road, found[at][0]);
      evidence.learn(found[at][0].keys);
    });
    open = open.filter(({ road }) => road.ways);
    return open.length < found.length;
  };
  for (let n = 0; n <= LIMITS.towns; n++) if (!round(false) && !round(true)) break;
  const hasNumbered = evidence.hasNumberedTown;
  for (const each of open) {
    const ways = evidence.leading(each, true);
    if (ways.length) ask(each, ways, hasNumbered);
    else each.line.entries = undefined;
  }
  askIfSecond(lines, all);
}
