/** Sunday first. The date is the seed, so everyone gets the same puzzle on the same date. */
const WEEK: readonly [tag: string, attributes: Record<string, string>][] = [
  ['crystal-pop', { mode: 'clear' }],
  ['flood-it', {}],
  ['space-route', {}],
  ['sudoku-game', { size: '6' }],
  ['maze-hunter', {}],
  ['flood-it', { size: '14' }],
  ['glass-flip', { start: 'mixed' }],
];

/** The date whose puzzle has this seed. */
export function dateOfSeed(seed: string): Date | undefined {
  const [year, month, day] = seed.split('-').map(Number);
  const date = new Date(year, month - 1, day);
  return day && date.getDate() === day ? date : undefined;
}

export function dailyPuzzle(date: Date): { tag: string; attributes: Record<string, string> } {
  const [tag, attributes] = WEEK[date.getDay()];
  const seed = [date.getFullYear(), date.getMonth() + 1, date.getDate()].join('-');
  return { tag, attributes: { ...attributes, seed, save: 'daily' } };
}
