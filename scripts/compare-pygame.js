/**
 * `npm run compare:pygame -- [--no-build] [--record] [word…]` runs the programs of
 * test/coding/pygame and test/coding/pgzero in the real libraries and in the built `<python-game>`.
 * What they print must be the same, and so must each pixel, unless a program's first line names a
 * tolerance. `--record` keeps what the real ones gave, for the tests.
 */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { Desktop, HOW_TO_INSTALL } from '../test/coding/pygame/desktop.js';
import { inRecess, PROGRAMS, RECORD, recordOf } from '../test/coding/pygame/programs.js';
import { GameTag } from '../test/coding/support/game-tag.js';
import { strayPixels } from '../test/coding/turtle/likeness.js';
import { Session } from '../test/support/browser.js';
import { ROOT } from './catalogue.js';
import { installChromium, run } from './setup.js';

/** Under a tolerance, a pixel strays if the other picture has not its colour within this reach. */
const REACH = { rotation: 1, text: 8 };
/** The fonts differ, and with them the gaps that an outline leaves between large letters. */
const MOST_STRAYS = { rotation: 12, text: 40 };
const PICTURES = join(ROOT, '.cache/compare-pygame');

const write = (text, colour = 'white', y = 40) =>
  `screen.blit(pygame.font.Font(None, 36).render("${text}", True, "${colour}"), (20, ${y}))`;
const turn = (angle, x = 40) =>
  `bar = pygame.Surface((120, 30), pygame.SRCALPHA)
bar.fill("red")
screen.blit(pygame.transform.rotate(bar, ${angle}), (${x}, 20))`;
/** A tolerance, and two drawings that it must tell apart. */
const SABOTAGE = {
  'one pixel that is one shade off': [undefined, 'screen.set_at((5, 5), (0, 0, 1))', ''],
  'a missing word': ['text', write('Game over'), write('Game')],
  'yellow text for white': ['text', write('Game over'), write('Game over', 'yellow')],
  'text that is 12 pixels low': ['text', write('Game over'), write('Game over', 'white', 52)],
  'a turn that is 3 degrees off': ['rotation', turn(30), turn(33)],
  'a turned picture that is 3 pixels off': ['rotation', turn(30), turn(30, 43)],
};

const { values: options, positionals: words } = parseArgs({
  options: { 'no-build': { type: 'boolean' }, record: { type: 'boolean' } },
  allowPositionals: true,
});
const wanted = (name) => !words.length || words.some((word) => name.includes(word));

function keep(name, { width, height, data }) {
  const colours = data.filter((_, at) => at % 4 < 3);
  mkdirSync(PICTURES, { recursive: true });
  const header = Buffer.from(`P6 ${width} ${height} 255\n`);
  const file = `${name.replaceAll('/', '-')}.ppm`;
  writeFileSync(join(PICTURES, file), Buffer.concat([header, colours]));
}

function printedFaults(theirs, ours) {
  const [a, b] = [theirs.split('\n'), ours.split('\n')];
  const lines = [...(a.length > b.length ? a : b).keys()].filter((at) => a[at] !== b[at]);
  return lines.slice(0, 5).map((at) => `line ${at + 1} is ${a[at]} on the desktop, but ${b[at]}`);
}

function unequalPixels(theirs, ours) {
  const unequal = [];
  for (let at = 0; at < theirs.width * theirs.height; at++) {
    if (theirs.data.readUInt32LE(4 * at) === ours.data.readUInt32LE(4 * at)) continue;
    unequal.push([at % theirs.width, Math.floor(at / theirs.width)]);
  }
  return unequal;
}

function comparePictures(theirs, ours, tolerance) {
  const sizes = [theirs, ours].map(({ width, height }) => `${width}×${height}`);
  if (sizes[0] !== sizes[1]) return { alike: false, detail: `sizes ${sizes.join(' and ')}` };
  const off = tolerance ? strayPixels(theirs, ours, REACH[tolerance]) : unequalPixels(theirs, ours);
  const from = off.length ? ` from ${off[0]}` : '';
  return {
    alike: off.length <= (MOST_STRAYS[tolerance] ?? 0),
    detail: `${off.length} ${tolerance ? 'stray' : 'unequal'} pixels${from}`,
  };
}

async function faultsOf(desktop, tag, program, details) {
  const [theirs, ours] = [desktop.run(program), await inRecess(tag, program)];
  const faults = printedFaults(theirs.output, ours.output);
  details.push(`${ours.output.split('\n').length - 1} printed lines`);
  if (!program.draws) return faults;
  keep(`${program.name}-desktop`, theirs.picture);
  keep(`${program.name}-recess`, ours.picture);
  const { alike, detail } = comparePictures(theirs.picture, ours.picture, program.tolerance);
  (alike ? details : faults).push(detail);
  return faults;
}

async function compare(desktop, tag, program) {
  const details = [];
  const faults = await faultsOf(desktop, tag, program, details).catch(({ message }) => [message]);
  const verdict = faults.length ? 'DIFFERS' : 'same   ';
  console.log(`${verdict} ${program.name}: ${faults.join('\n        ') || details.join(', ')}`);
  if (faults.length) process.exitCode = 1;
}

async function checkSensitivity(desktop, tag) {
  for (const [change, [tolerance, ...pair]] of Object.entries(SABOTAGE)) {
    const [program, changed] = pair.map((lines) => ({
      library: 'pygame',
      draws: true,
      source: `import pygame
pygame.init()
screen = pygame.display.set_mode((240, 160))
${lines}
pygame.display.flip()
while pygame.event.wait().type != pygame.QUIT: pass`,
    }));
    const [theirs, ours] = [desktop.run(program), await inRecess(tag, changed)];
    const { alike, detail } = comparePictures(theirs.picture, ours.picture, tolerance);
    console.log(`${alike ? 'MISSED ' : 'noticed'} ${change}: ${detail}`);
    if (alike) process.exitCode = 1;
  }
}

function record(desktop) {
  const records = PROGRAMS.map((program) => [
    program.name,
    recordOf(program, desktop.run(program)),
  ]);
  writeFileSync(RECORD, `${JSON.stringify(Object.fromEntries(records), null, 2)}\n`);
  console.log(`Recorded ${records.length} programs under ${desktop.versions}`);
}

async function compareAll(desktop) {
  const outputs = ['embed', 'python-game'];
  if (!options['no-build'] && !run('npm', 'run', '--silent', 'build', '--', ...outputs)) {
    throw new Error('The build failed');
  }
  process.env.CHROME_PATH = await installChromium();
  const session = new Session();
  try {
    const tag = await GameTag.open(await session.start());
    console.log(`${desktop.versions}, and Recess in Chromium`);
    for (const program of PROGRAMS) if (wanted(program.name)) await compare(desktop, tag, program);
    if (wanted('sensitivity')) await checkSensitivity(desktop, tag);
    console.log(`The pictures are in ${PICTURES}`);
  } finally {
    if (session.browser) await session.stop();
  }
}

const desktop = Desktop.find();
if (!desktop) {
  console.error(HOW_TO_INSTALL);
  process.exit(1);
}
if (options.record) record(desktop);
else await compareAll(desktop);
