import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { ROOT } from '../catalogue.js';
import {
  checkBudget,
  checkLimit,
  FIRST_DOWNLOAD_BUDGET,
  FIRST_SCREEN_BUDGET,
  MOST_FIRST_FILES,
  SECOND_DOWNLOAD_BUDGET,
} from './budgets.js';
import { builtEmbed, SECOND_DOWNLOAD } from './second-download.js';

const inDist = (file: string): string => join(ROOT, 'dist', file);

/** The files that a built file names. */
function named(file: string, pattern: RegExp): string[] {
  const found = [...readFileSync(inDist(file), 'utf8').matchAll(pattern)];
  if (!found.length) throw new Error(`${file} names no files, so its size cannot be checked.`);
  return found.map(([, name]) => inDist(name));
}

/** Needs the embeds, which the app keeps for the embed builder. */
export async function buildApp(): Promise<void> {
  rmSync(inDist('assets'), { recursive: true, force: true });
  await build({ root: ROOT, logLevel: 'warn' });
  const loaded = named('index.html', /(?:src|href)="\.\/(assets\/.+?)"/g);
  checkBudget('first screen', [inDist('index.html'), ...loaded], FIRST_SCREEN_BUDGET);
  const listed = named('sw.js', /"url":"(.+?)"/g);
  const translations = listed.filter((file) => file.startsWith(inDist('assets/lang')));
  // Russian stands for the one language that a device takes at first: it is the largest.
  const first = listed.filter(
    (file) => !translations.includes(file) || file.startsWith(inDist('assets/lang/ru')),
  );
  checkBudget('first download', [inDist('sw.js'), ...first], FIRST_DOWNLOAD_BUDGET);
  checkLimit('first download', first.length + 1, MOST_FIRST_FILES, 'files');
  const late = SECOND_DOWNLOAD.map(builtEmbed).filter(existsSync);
  checkBudget('second download', [...translations, ...late], SECOND_DOWNLOAD_BUDGET);
}
