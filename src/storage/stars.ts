/** By level, the most stars won. */
export type LevelStars = Record<string, number>;

export function bestOfBoth(a: LevelStars, b: LevelStars): LevelStars {
  const levels = Object.keys({ ...a, ...b });
  return Object.fromEntries(levels.map((level) => [level, Math.max(a[level] ?? 0, b[level] ?? 0)]));
}
