/**
 * `npm test -- [pure] [unit] [e2e] [word…]`. Pure tests (`*.spec.*`) run in Node, unit and element
 * tests (`*.test.ts`) in the browser, and end-to-end tests (`*.e2e.js`) drive the build. A word
 * keeps the files whose path has it, and a tag also keeps its part of the suites for every tag.
 */
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, sep } from 'node:path';
import { ROOT, TAGS } from './catalogue.js';
import { runJobs } from './jobs.js';
import { installChromium, installFromDebian, installPackages, run } from './setup.js';

const args = process.argv.slice(2);
const KINDS = { pure: /\.spec\.[jt]s$/, unit: /\.test\.ts$/, e2e: /\.e2e\.js$/ };
const kinds = args.filter((word) => word in KINDS);
const words = args.filter((word) => !kinds.includes(word));
const tags = words.filter((word) => TAGS.includes(word));

/** Tests wait for frames and timers part of the time, so one more job than cores keeps all busy. */
const SLOTS = Math.min(availableParallelism() + 1, 8);
/** Files with these words take longest, so they start first and short ones fill the end. */
const LONGEST_FIRST = [
  'package',
  'offline',
  'update',
  'webkit',
  'words/',
  'coding',
  'app/text',
  'every-tag',
  'app',
];

function filesOf(kind) {
  if (kinds.length && !kinds.includes(kind)) return [];
  const otherWords = words.length > tags.length;
  const wanted = (file) =>
    otherWords
      ? words.some((word) => !tags.includes(word) && file.includes(word))
      : !tags.length || [...tags, 'every-tag'].some((word) => file.includes(word));
  return readdirSync(join(ROOT, 'test'), { recursive: true })
    .filter((file) => KINDS[kind].test(file) && wanted(file))
    .map((file) => `test/${file.replaceAll(sep, '/')}`)
    .sort();
}

function longestFirst(files) {
  const long = LONGEST_FIRST.flatMap((word) => files.filter((file) => file.includes(word)));
  return [...new Set([...long, ...files])];
}

/** Jobs of up to `most` files each, but no fewer jobs than can run at once. */
function nodeJobs(files, most, needs) {
  const size = Math.min(most, Math.ceil(files.length / SLOTS));
  return files
    .filter((_, index) => index % size === 0)
    .map((_, n) => files.slice(n * size, (n + 1) * size))
    .map((batch) => ({
      name: batch.join(' '),
      args: ['--test-reporter=spec', 'scripts/run-files.js', ...batch],
      needs,
    }));
}

function jobsFor(pure, unit, e2e) {
  const outputs = e2e.includes('test/package.e2e.js') ? [] : ['app', 'embed'];
  const build = { name: 'the build', args: ['scripts/build/index.ts', ...outputs, ...tags] };
  const image = {
    name: 'Python’s image',
    args: ['test/support/make-python-image.js'],
    needs: build,
  };
  // A few files would not repay the making of the image.
  const preparations = words.length ? [build] : [build, image];
  const inBrowser = { name: 'tests in the browser', args: ['scripts/browser-tests.js', ...unit] };
  return [
    ...(e2e.length ? preparations : []),
    ...(unit.length ? [inBrowser] : []),
    ...nodeJobs(longestFirst(e2e), 3, preparations.at(-1)),
    ...nodeJobs(pure, 12),
  ];
}

installPackages();
if (!run('npm', 'run', '--silent', 'texts')) process.exit(1);
const [pure, unit, e2e] = Object.keys(KINDS).map(filesOf);
process.env.CHROME_PATH = await installChromium();
process.env.RECESS_TAGS = tags.join();
// End-to-end tests start Python often and run little in it, so optimising it costs more than it saves.
process.env.V8_FLAGS = '--no-wasm-tier-up --no-wasm-dynamic-tiering --wasm-lazy-validation';
if (e2e.length) for (const browser of ['firefox', 'webkit']) installFromDebian(browser);
const jobs = jobsFor(pure, unit, e2e);
await runJobs(jobs, SLOTS);

const reports = jobs.map(({ result }) => result?.output).join('\n');
const total = (outcome) =>
  [...reports.matchAll(new RegExp(`ℹ (?:${outcome}) (\\d+)`, 'g'))].reduce(
    (sum, [, count]) => sum + Number(count),
    0,
  );
const broken = jobs.filter(({ result }) => result && !result.ok);
// A long log may be read by its end alone, so the reasons stand there again.
for (const { name, result } of broken) {
  const reasons = /✖ failing tests:.*/s.exec(result.output)?.[0] ?? result.output.slice(-3000);
  console.log(`Failed: ${name}\n${reasons}`);
}
console.log(`${total('pass')} passed, ${total('fail|cancelled')} failed`);
process.exit(broken.length || !total('pass') ? 1 : 0);
