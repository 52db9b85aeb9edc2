/**
 * `npm run compare:turtle -- [--no-build] [word…]` runs the programs of test/coding/turtle in
 * CPython's turtle under Tk and in the built `<python-game>`, and compares what they print and draw.
 */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { Desktop, HOW_TO_INSTALL } from '../test/coding/turtle/desktop.js';
import { strayPixels } from '../test/coding/turtle/likeness.js';
import { programsIn, TurtleTag } from '../test/coding/turtle/support.js';
import { Session } from '../test/support/browser.js';
import { ROOT } from './catalogue.js';
import { installChromium, run } from './setup.js';

const MOST_STRAYS = 12;
/** In pixels. Fonts differ from one machine to another. */
const REACH = { drawing: 1, text: 16 };
const PICTURES = join(ROOT, '.cache/compare-turtle');

const STAR = 'begin_fill()\nfor _ in range(5): fd(40); lt(144)\nend_fill()';
const SPIRAL = 'for n in range(60): fd(n * 3); lt(89)';
/** Pairs of drawings that the comparison must tell apart. */
const SABOTAGE = {
  'a missing line of 20 pixels': ['goto(16, 12)', 'pass'],
  'an extra line of 20 pixels': ['pass', 'goto(16, 12)'],
  'a line missing from a spiral': [SPIRAL, SPIRAL.replace('fd(', 'pen(pendown=n != 30); fd(')],
  'a line that is 3 pixels off': ['goto(90, 30)', 'up(); sety(3); down(); goto(90, 33)'],
  "a star's filled middle": [STAR, `${STAR}\nup(); goto(20, 6); dot(14)`],
  'red for orange red': ['dot(30, "orange red")', 'dot(30, "red")'],
};

const { values: options, positionals: words } = parseArgs({
  options: { 'no-build': { type: 'boolean' } },
  allowPositionals: true,
});
const wanted = (name) => !words.length || words.some((word) => name.includes(word));

function report(name, faults, detail) {
  console.log(`${faults.length ? 'DIFFERS' : 'same   '} ${name}: ${faults.join('; ') || detail}`);
  if (faults.length) process.exitCode = 1;
}

function keep(name, { width, height, data }) {
  const colours = data.filter((_, at) => at % 4 < 3);
  mkdirSync(PICTURES, { recursive: true });
  const header = Buffer.from(`P6 ${width} ${height} 255\n`);
  writeFileSync(join(PICTURES, `${name}.ppm`), Buffer.concat([header, colours]));
}

async function inRecess(tag, program, files) {
  await tag.start(program, files);
  if (program.includes('exitonclick()')) {
    await tag.until(({ current }) => current.facts.window?.buttons.length || !current.live);
    await tag.click(0, 0);
  }
  const output = await tag.ended();
  const fault = await tag.get('fault');
  if (fault) throw new Error(`In Recess: ${JSON.stringify(fault)}`);
  return { output, picture: await tag.picture() };
}

function firstDifference(theirs, ours) {
  const [a, b] = [theirs.split('\n'), ours.split('\n')];
  const at = (a.length > b.length ? a : b).findIndex((_, line) => a[line] !== b[line]);
  return at < 0 ? [] : [`printed line ${at + 1} is ${a[at]} under Tk, but ${b[at]}`];
}

async function compareDocumented(desktop, tag) {
  const { 'main.py': program, ...files } = programsIn('documented');
  const sides = [await desktop.run(program, { files }), await inRecess(tag, program, files)];
  const [theirs, ours] = sides.map(({ output }) => output.trim().split('\n'));
  const failed = (side, lines) =>
    lines.filter((line) => !/ (ok|skipped)$/.test(line)).map((line) => `${side}: ${line}`);
  const skipped = theirs.filter((line) => line.endsWith('skipped')).length;
  const detail = `${theirs.length - skipped} checks hold in both, ${skipped} need a newer Python`;
  report('documented', [...failed('Tk', theirs), ...failed('Recess', ours)], detail);
}

async function compareDrawing(desktop, tag, name, program) {
  const needed = /^# Needs Python (\d+\.\d+)/m.exec(program)?.[1];
  if (needed && !desktop.has(needed)) return console.log(`skipped ${name}: needs Python ${needed}`);
  const theirs = await desktop.run(program, { shown: true });
  const ours = await inRecess(tag, program);
  keep(`${name}-tk`, theirs.picture);
  keep(`${name}-recess`, ours.picture);
  const faults = firstDifference(theirs.output, ours.output);
  const sizes = [theirs, ours].map(({ picture }) => `${picture.width}×${picture.height}`);
  if (sizes[0] !== sizes[1]) return report(name, [...faults, `sizes ${sizes.join(' and ')}`]);
  const reach = program.startsWith('# Text is compared loosely') ? REACH.text : REACH.drawing;
  const strays = strayPixels(theirs.picture, ours.picture, reach);
  if (strays.length > MOST_STRAYS) faults.push(`${strays.length} stray pixels from ${strays[0]}`);
  const lines = ours.output.split('\n').length - 1;
  report(name, faults, `${lines} printed lines, ${strays.length} stray pixels`);
}

async function checkSensitivity(desktop, tag) {
  for (const [change, pair] of Object.entries(SABOTAGE)) {
    const [program, changed] = pair.map(
      (lines) => `from turtle import *\nht(); delay(0)\n${lines}`,
    );
    const theirs = await desktop.run(program, { shown: true });
    const ours = await inRecess(tag, changed);
    const { length } = strayPixels(theirs.picture, ours.picture, REACH.drawing);
    console.log(
      `${length > MOST_STRAYS ? 'noticed' : 'MISSED '} ${change}: ${length} stray pixels`,
    );
    if (length <= MOST_STRAYS) process.exitCode = 1;
  }
}

const desktop = await Desktop.start();
if (!desktop) {
  console.error(HOW_TO_INSTALL);
  process.exit(1);
}
const session = new Session();
try {
  const outputs = ['app', 'embed', 'python-game'];
  if (!options['no-build'] && !run('npm', 'run', '--silent', 'build', '--', ...outputs)) {
    throw new Error('The build failed');
  }
  process.env.CHROME_PATH = await installChromium();
  const tag = await TurtleTag.open(await session.start());
  console.log(`CPython ${desktop.version} under Tk, and Recess in Chromium`);
  if (wanted('documented')) await compareDocumented(desktop, tag);
  for (const [file, program] of Object.entries(programsIn('drawings'))) {
    if (wanted(file)) await compareDrawing(desktop, tag, file.replace('.py', ''), program);
  }
  if (wanted('sensitivity')) await checkSensitivity(desktop, tag);
  console.log(`The pictures are in ${PICTURES}`);
} finally {
  await desktop.stop();
  if (session.browser) await session.stop();
}
