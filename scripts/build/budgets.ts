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

export const FIRST_SCREEN_BUDGET = 50;
export const FIRST_DOWNLOAD_BUDGET = 3600;
/** The service worker fetches them one after another. */
export const MOST_FIRST_FILES = 199;
export const SECOND_DOWNLOAD_BUDGET = 13_700;
export const embedBudget = (tag: string): number => EMBEDS[tag] ?? 100;

export function checkLimit(name: string, amount: number, most: number, unit: string): void {
  console.log(`${name.padEnd(28)} ${String(amount).padStart(7)} ${unit} of ${most}`);
  if (amount <= most) return;
  console.error(`${name} is over its budget.`);
  process.exitCode = 1;
}

export function checkBudget(name: string, files: string[], budget: number): void {
  const sizes = files.map((file) => gzipSync(readFileSync(file), { level: 9 }).length);
  const bytes = sizes.reduce((sum, size) => sum + size, 0);
  checkLimit(name, Math.round(bytes / 100) / 10, budget, 'kB');
}
