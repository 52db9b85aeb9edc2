/** Released builds, made from git history. */
import { execFile, spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  renameSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT } from '../../scripts/catalogue.js';

const env = { ...process.env, NODE_OPTIONS: '' };
const run = (cwd, command, ...args) => promisify(execFile)(command, args, { cwd, env });

export const isInClone = (commit) =>
  !spawnSync('git', ['cat-file', '-e', commit], { cwd: ROOT }).status;

/** The folder of a release's app, with one embed. A release never changes, so it is built once. */
export async function builtRelease(commit, tag = 'flood-it') {
  const kept = join(ROOT, '.cache/releases', `${commit}-${tag}`);
  if (existsSync(kept)) return kept;
  const folder = mkdtempSync(join(tmpdir(), 'recess-'));
  try {
    await run(ROOT, 'git', 'archive', '--output', join(folder, 'release.tar'), commit);
    await run(folder, 'tar', 'xf', 'release.tar');
    symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
    await run(folder, 'npm', 'run', 'build', '--', 'app', 'embed', tag);
    // A copy that is cut short must not pass for a build.
    mkdirSync(`${kept}.part`, { recursive: true });
    cpSync(join(folder, 'dist'), `${kept}.part`, { recursive: true });
    renameSync(`${kept}.part`, kept);
    return kept;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
