/** Python's start, its speed while it is watched, and a program that prints without end. */
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../../scripts/catalogue.js';
import { launchOptions } from '../support/browser.js';
import { builtRelease } from '../support/releases.js';
import { serve } from '../support/server.js';
import { withApp } from './frames.js';
import { pagesMemory, percentile } from './measure.js';

const { chromium } = createRequire(import.meta.url)('playwright-core');

const RELEASE = '6790f0a';
const ROUNDS = 5;
/** A shared core halves its speed for seconds at a time, so loops are compared at their quickest. */
const LOOP_ROUNDS = 9;
const median = (values) => percentile(values, 50);

const STARTS = {
  'a console program': 'print(42)',
  'a Pygame Zero game': 'def draw():\n    screen.fill("navy")\nprint(42)',
};

/** Starts the browser on a profile, and gives the milliseconds from a link to its program's output. */
async function visit(profile, site, program, then) {
  const context = await chromium.launchPersistentContext(profile, launchOptions());
  const [page] = context.pages();
  await page.goto(`${site.url}#/python-game?${new URLSearchParams({ program })}`);
  const printed = () =>
    document.querySelector('python-game')?.output === '42\n' && performance.now();
  const ms = await (
    await page.waitForFunction(printed, null, { polling: 10, timeout: 120_000 })
  ).jsonValue();
  await then?.(page);
  await context.close();
  return ms;
}

async function restarts(report) {
  const folders = [await builtRelease(RELEASE, 'python-game'), join(ROOT, 'dist')];
  const sites = await Promise.all(folders.map((folder) => serve({ folder })));
  const profiles = sites.map(() => mkdtempSync(join(tmpdir(), 'recess-')));
  const install = async (page) => {
    await page.evaluate(() => (location.hash = '#/'));
    await page.getByText('Python works offline too').waitFor({ timeout: 120_000 });
    await page.waitForTimeout(2000);
  };
  for (const n of [0, 1]) await visit(profiles[n], sites[n], 'print(42)', install);
  for (const [name, program] of Object.entries(STARTS)) {
    const times = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      for (const n of [0, 1]) times[n].push(await visit(profiles[n], sites[n], program));
    }
    const [before, now] = times.map(median);
    const figure = `${now.toFixed(0)} ms; release ${RELEASE} ${before.toFixed(0)} ms`;
    report(`after a browser restart, ${name}`, figure, 'half', now <= before / 2);
  }
  for (const site of sites) site.stop();
  for (const profile of profiles) rmSync(profile, { recursive: true });
}

const timed = (setup, work) =>
  `import time\n${setup}\nbegan = time.time()\n${work}\nprint(time.time() - began)`;
const LOOPS = {
  'a sum of 5 million': timed('total = 0', 'for n in range(5_000_000):\n    total += n % 7'),
  'fib(31)': timed('def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)', 'fib(31)'),
};

/** Runs in the page: Pyodide as it comes, in a worker of its own. */
function plainSeconds(program) {
  const code = `import { loadPyodide } from '${location.origin}/pyodide/pyodide.mjs';
    (await loadPyodide({ stdout: (line) => postMessage(line) })).runPython(${JSON.stringify(program)});`;
  const worker = new Worker(URL.createObjectURL(new Blob([code], { type: 'text/javascript' })), {
    type: 'module',
  });
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (worker.terminate(), resolve(Number(data)));
    worker.onerror = ({ message }) => reject(new Error(message));
  });
}

/** Runs in the page, once the next interpreter has had time to get ready. */
async function watchedSeconds(tag, program) {
  await Object.assign(tag, { program }).ready;
  await new Promise((resolve) => setTimeout(resolve, 1500));
  await (tag.run ? tag.run() : tag.restart());
  // The next interpreter starts now, and must not slow the next timing.
  await new Promise((resolve) => setTimeout(resolve, 1000));
  return Number(tag.output);
}

async function loops(session, report) {
  const types = {
    mjs: 'text/javascript',
    wasm: 'application/wasm',
    zip: 'application/zip',
    json: 'application/json',
  };
  for (const name of [
    'pyodide.mjs',
    'pyodide.asm.mjs',
    'pyodide.asm.wasm',
    'python_stdlib.zip',
    'pyodide-lock.json',
  ]) {
    const body = readFileSync(join(ROOT, 'node_modules/pyodide', name));
    session.site.pages.set(`/pyodide/${name}`, {
      body,
      headers: { 'content-type': types[name.split('.').at(-1)] },
    });
  }
  const game = await session.embed('python-game', { program: 'pass', save: 'off' });
  const studio = await session.embed('python-studio', { save: 'off' });
  for (const [name, program] of Object.entries(LOOPS)) {
    const times = [[], [], []];
    for (let round = 0; round < LOOP_ROUNDS; round++) {
      times[0].push(await game.page.evaluate(plainSeconds, program));
      times[1].push(await game.run(watchedSeconds, program));
      times[2].push(await studio.run(watchedSeconds, program));
    }
    const [plain, ...watched] = times.map((seconds) => Math.min(...seconds));
    const [played, recorded] = watched.map((seconds) => `${(seconds / plain).toFixed(2)}×`);
    const figure = `plain Pyodide ${plain.toFixed(2)} s; python-game ${played}, python-studio ${recorded}`;
    report(name, figure, '2×', Math.max(...watched) <= 2 * plain);
  }
}

/** Runs in the page: the longest wait for a frame until so many lines are printed. */
async function longestGap(studio, lines) {
  let [longest, last] = [0, performance.now()];
  while (Number(studio.output.split('\n').at(-2) ?? 0) < lines) {
    for (let n = 0; n < 10; n++) {
      await new Promise(requestAnimationFrame);
      [longest, last] = [Math.max(longest, performance.now() - last), performance.now()];
    }
  }
  return longest;
}

async function flood(session, report) {
  const program = 'import itertools\ninput()\nfor n in itertools.count(): print(n)';
  const studio = await session.embed('python-studio', { program, save: 'off' });
  const cdp = await studio.page.context().newCDPSession(studio.page);
  const memory = () =>
    cdp.send('HeapProfiler.collectGarbage').then(() => pagesMemory(session.browser));
  await studio.button('Run').click();
  await studio.element.locator('.awaited').waitFor();
  await studio.page.waitForTimeout(2000);
  await studio.page.keyboard.press('Enter');
  const began = Date.now();
  const gaps = [await studio.run(longestGap, 1e6)];
  const seconds = (Date.now() - began) / 1000;
  const early = await memory();
  gaps.push(await studio.run(longestGap, 4e6));
  const late = await memory();
  const stop = await studio.run((studio, at = performance.now()) =>
    studio.stop().then(() => performance.now() - at),
  );
  const gap = Math.max(...gaps);
  report('a million printed lines', `${seconds.toFixed(1)} s`);
  report(
    'while it prints',
    `at most ${gap.toFixed(0)} ms between frames; Stop takes ${stop.toFixed(0)} ms`,
    '200 ms',
    Math.max(gap, stop) <= 200,
  );
  report(
    'memory after 1 and 4 million lines',
    `${early.toFixed(0)} and ${late.toFixed(0)} MB`,
    'level (10%)',
    late < early * 1.1,
  );
}

export default ({ report }) =>
  withApp(['python-game', 'python-studio'], async (session) => {
    await restarts(report);
    await loops(session, report);
    await session.closePages();
    await flood(session, report);
  });
