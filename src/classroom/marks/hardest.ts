/** Sums of the same shares in another order may differ by this much. */
const ROUNDING = 1e-9;

/**
 * The places of the tasks with the lowest mean share, among those with any marked work. A task is
 * the hardest only if another was easier.
 */
export function hardestOf(rates: readonly { mean: number; total: number }[]): number[] {
  const marked = [...rates.keys()].filter((place) => rates[place].total > 0);
  const lowest = Math.min(...marked.map((place) => rates[place].mean));
  const hardest = marked.filter((place) => rates[place].mean - lowest < ROUNDING);
  return hardest.length < marked.length ? hardest : [];
}
