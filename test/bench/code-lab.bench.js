/** How soon a run starts, how soon a runaway program ends, and a league's time and memory. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { ROOT } from '../../scripts/catalogue.js';
import { withApp } from './frames.js';
import { pagesMemory, percentile } from './measure.js';

const choose = (body) => `def choose(board):\n    ${body}\n`;
const WORKING = [
  choose('return max(colours(), key=gain)'),
  choose('for colour in colours():\n        if gain(colour) > 0:\n            return colour'),
  `import random\n${choose('return random.choice(colours())')}`,
];
const BROKEN = [choose('while True: pass'), choose('return 1 // 0'), 'def choose(board)'];
const RUNAWAYS = {
  'an endless loop': 'while True: pass',
  'an endless loop that asks the board': 'while not at_exit(): turn_left()',
  '9**9**9': '9**9**9',
  'runaway memory': 'a = []\nwhile True: a.append("x" * 10**7)',
  recursion: 'def f(): f()\nf()',
  'a flood of output': 'while True: print("x" * 99)',
};

/** Three in every 35 are broken. */
const pupil = (_, n) => ({
  name: `Pupil ${n}.py`,
  mimeType: 'text/plain',
  buffer: Buffer.from(BROKEN[n % 35] ?? WORKING[n % WORKING.length]),
});

async function runs(session, report) {
  const page = await session.page();
  await page.goto(session.hostPage('code-lab', ''));
  const { boot, small, runaways } = await page.evaluate(async (programs) => {
    const lab = Object.assign(document.createElement('code-lab'), { save: 'off', muted: true });
    const time = async (challenge, program) => {
      const start = performance.now();
      await Object.assign(lab, { challenge, program }).run();
      return performance.now() - start;
    };
    // A pupil needs longer than this between two runs.
    const rest = () => new Promise((resolve) => setTimeout(resolve, 2000));
    const walk = 'for n in range(3): forward()';
    document.body.append(lab);
    const boot = await time('maze-1', walk);
    const [small, runaways] = [[], []];
    for (let n = 0; n < 7; n++) small.push(await rest().then(() => time('maze-1', walk)));
    for (const program of programs) {
      for (const challenge of ['maze-1', 'maze'])
        runaways.push(await rest().then(() => time(challenge, program)));
    }
    return { boot, small, runaways };
  }, Object.values(RUNAWAYS));
  const usual = percentile(small, 50);
  report(
    'a small run, start to result',
    `${usual.toFixed(0)} ms; the boot takes ${boot.toFixed(0)}`,
    'a tenth of the boot',
    usual <= boot / 10,
  );
  Object.keys(RUNAWAYS).forEach((name, n) => {
    const [challenge, free] = runaways.slice(2 * n).map((ms) => (ms / 1000).toFixed(1));
    report(`${name} ends in`, `${challenge} s; in free play ${free} s`);
  });
  await session.closePages();
}

async function league(session, programs) {
  const page = await session.page();
  await page.goto(`${session.site.url}#/arena`);
  await page.locator('[type=file]').setInputFiles(Array.from({ length: programs }, pupil));
  await page.getByRole('heading', { name: `Programs: ${programs}` }).waitFor();
  await page.locator('.python-state').waitFor({ state: 'detached', timeout: 0 });
  const start = performance.now();
  await page.getByRole('button', { name: 'Start the league' }).click();
  let peak = 0;
  while (!(await page.locator('.podium').count())) {
    peak = Math.max(peak, await pagesMemory(session.browser));
    await page.waitForTimeout(500);
  }
  const seconds = (performance.now() - start) / 1000;
  await session.closePages();
  return { seconds, peak, text: `${seconds.toFixed(1)} s, at most ${peak.toFixed(0)} MB` };
}

export default ({ report }) =>
  withApp(['code-lab'], async (session) => {
    const megabytes = gzipSync(readFileSync(join(ROOT, 'dist/embed/python.js'))).length / 1e6;
    report('the second download', `${megabytes.toFixed(1)} MB gzipped`, '8 MB', megabytes <= 8);
    await runs(session, report);
    const few = await league(session, 35);
    report('a league of 35 on 10 boards', few.text, 'a minute', few.seconds < 60);
    const many = await league(session, 350);
    const inStep = many.seconds < 12 * few.seconds && many.peak < 1.25 * few.peak;
    report('a league of 350', many.text, '12 times the time, 1.25 times the memory', inStep);
  });
