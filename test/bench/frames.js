/** Main-thread work per frame, read from a Chromium trace of the built app with the CPU slowed. */
import { spawnSync } from 'node:child_process';
import { Session } from '../support/browser.js';

/** `SLOWDOWN=1` gives steadier figures for profiling: the slowing itself costs time in every frame. */
export const SLOWDOWN = +(process.env.SLOWDOWN ?? 4);
export const TASK_MS = 12.5 * SLOWDOWN;

/** Builds the app with some tags and calls `use` with a browser session on it. */
export async function withApp(tags, use) {
  spawnSync('npm', ['run', '--silent', 'build', '--', 'app', 'embed', ...tags], {
    stdio: 'ignore',
  });
  const session = await new Session().start({ fullWindow: true });
  try {
    await use(session);
  } finally {
    await session.stop();
  }
}

/**
 * Traces `page` while `act` runs. A frame's work is every main-thread task from one painted frame
 * to the next: input, script, style, layout, painting and storage. It is the thread's own CPU time,
 * which other programs disturb less than the wall clock. All figures are milliseconds.
 */
export async function measureFrames(page, act) {
  const browser = page.context().browser();
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await browser.startTracing(page, {
    categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'],
  });
  await act();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: 1 });

  const fired = traceEvents.filter(({ name }) => name === 'FireAnimationFrame');
  if (!fired.length) throw new Error('No frame was drawn');
  const [{ pid, tid }] = fired;
  const named = (wanted) =>
    traceEvents
      .filter((event) => event.name === wanted && event.pid === pid && event.tid === tid)
      .sort((a, b) => a.ts - b.ts);
  const [tasks, commits, paints] = ['RunTask', 'Commit', 'Paint'].map(named);
  const frames = [];
  let work = 0;
  for (const { ts, dur, tdur = 0 } of tasks) {
    const within = (event) => event.ts >= ts && event.ts < ts + dur;
    work += tdur / 1000;
    if (!fired.some(within) && !paints.some(within)) continue;
    // With no GPU, the canvas is rasterised on this thread, during the commit.
    const raster = (commits.find(within)?.tdur ?? 0) / 1000;
    frames.push({ work, rest: work - raster, script: (fired.find(within)?.tdur ?? 0) / 1000 });
    work = 0;
  }
  const rank = (part, share) =>
    frames.map((frame) => frame[part]).sort((a, b) => a - b)[Math.floor(frames.length * share)];
  return {
    frames: frames.length,
    median: rank('work', 0.5),
    p95: rank('work', 0.95),
    unrasterised: rank('rest', 0.95),
    painting: rank('script', 0.95),
    longestTask: tasks.reduce((most, { tdur = 0 }) => Math.max(most, tdur / 1000), 0),
  };
}

export function reportFrames(
  report,
  name,
  { frames, median, p95, unrasterised, painting, longestTask },
) {
  report(
    name,
    `median ${median.toFixed(1)} ms a frame; 95th percentile ${p95.toFixed(1)}, ` +
      `without rasterising ${unrasterised.toFixed(1)}, paint script ${painting.toFixed(1)}; ` +
      `longest task ${longestTask.toFixed(0)} (${frames} frames)`,
    `${TASK_MS} ms a task`,
    longestTask <= TASK_MS,
  );
}
