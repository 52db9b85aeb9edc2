/** Runs Node processes side by side, and prints each one's output whole when it ends. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { ROOT } from './catalogue.js';

/**
 * @typedef {object} Job
 * @property {string} name
 * @property {string[]} args For `node --import tsx`.
 * @property {Job} [needs] A job that must have ended first. If it fails, this one is not run.
 * @property {{ ok: boolean, output: string }} [result] Set when it has ended.
 */

async function runJob({ name, args }) {
  const began = performance.now();
  const stdio = ['ignore', 'pipe', 'pipe'];
  const child = spawn(process.execPath, ['--import', 'tsx', ...args], { cwd: ROOT, stdio });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => (output += text));
  }
  const [code] = await once(child, 'close');
  console.log(`── ${name} (${Math.round((performance.now() - began) / 1000)} s)\n${output}`);
  return { ok: code === 0, output };
}

/** Keeps `slots` jobs going, starting them in the order given as far as their needs allow. */
export async function runJobs(jobs, slots) {
  const waiting = new Set(jobs);
  const running = new Set();
  const startable = () => [...waiting].filter(({ needs }) => !needs || needs.result?.ok);
  do {
    for (const job of startable().slice(0, slots - running.size)) {
      waiting.delete(job);
      const ended = runJob(job).then((result) => {
        job.result = result;
        running.delete(ended);
      });
      running.add(ended);
    }
    if (running.size) await Promise.race(running);
  } while (running.size || startable().length);
}
