import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { ROOT } from '../catalogue.js';
import {
  checkBudget,
  FIRST_SCREEN_BUDGET,
  PRECACHE_BUDGET,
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
  checkBudget('precached', [inDist('sw.js'), ...named('sw.js', /"url":"(.+?)"/g)], PRECACHE_BUDGET);
  const late = SECOND_DOWNLOAD.map(builtEmbed).filter(existsSync);
  checkBudget('second download', late, SECOND_DOWNLOAD_BUDGET);
}
