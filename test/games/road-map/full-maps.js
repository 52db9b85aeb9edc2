import { range } from '../../../src/core/grid.ts';
import { Random } from '../../../src/core/random.ts';

const NAMES =
  `York Leeds Hull Manchester Bath Oxford Newcastle Cardiff Glasgow Dover Birmingham Exeter
  Norwich Derby Bristol Lincoln Carlisle Ely Brighton Aberdeen`.split(/\s+/);

/** A list of so many towns and roads, joined in a chain and then at random or by the nearest. */
export function fullMap(towns, roads, { seed = 'map', nearest = false } = {}) {
  const random = new Random(seed);
  const spots = range(towns).map(() => [random.between(0, 500), random.between(0, 500)]);
  const far = ([a, b]) => 9 + Math.round(Math.hypot(...spots[a].map((n, at) => n - spots[b][at])));
  const chain = range(towns - 1).map((a) => [a, a + 1]);
  const rest = random.shuffle(
    range(towns).flatMap((b) => range(Math.max(0, b - 1)).map((a) => [a, b])),
  );
  if (nearest) rest.sort((one, other) => far(one) - far(other));
  return [...chain, ...rest]
    .slice(0, roads)
    .map((pair) => `${NAMES[pair[0]]}-${NAMES[pair[1]]} ${far(pair)}`)
    .join('; ');
}
