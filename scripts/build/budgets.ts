/**
 * Ceilings, in gzipped kB of 1,000 bytes. Passing one fails the build. They are there to catch an
 * accident, such as a second copy of Lit, so each stands about a quarter above its output.
 */
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const EMBEDS: Record<string, number | undefined> = {
  'code-lab': 540,
  'maze-hunter': 115,
  'maze-lab': 200,
  'python-game': 530,
  'python-studio': 970,
  'road-map': 240,
  'sudoku-game': 200,
  'talking-alphabet': 270,
  'talking-words': 400,
};

/** These come with the second download. */
export const LARGE_EMBEDS = Object.keys(EMBEDS).filter((tag) => Number(EMBEDS[tag]) > 250);
export const FIRST_SCREEN_BUDGET = 50;
export const PRECACHE_BUDGET = 6200;
export const SECOND_DOWNLOAD_BUDGET = 9400;
export const embedBudget = (tag: string): number => EMBEDS[tag] ?? 100;

export function checkBudget(name: string, files: string[], budget: number): void {
  const sizes = files.map((file) => gzipSync(readFileSync(file), { level: 9 }).length);
  const size = sizes.reduce((sum, bytes) => sum + bytes, 0) / 1000;
  console.log(`${name.padEnd(28)} ${size.toFixed(1).padStart(7)} kB of ${budget}`);
  if (size <= budget) return;
  console.error(`${name} is over its budget.`);
  process.exitCode = 1;
}
