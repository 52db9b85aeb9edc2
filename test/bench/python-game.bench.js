/** `<python-game>` in the built app at 1366×768. The CPU is not slowed. */
import { readFileSync } from 'node:fs';
import { Desktop } from '../coding/pygame/desktop.js';
import { withApp } from './frames.js';
import { pagesMemory } from './measure.js';

const LONG_RUN_SECONDS = Number(process.env.LONG_RUN_SECONDS ?? 600);
const WARM_UP_SECONDS = 30;

const source = (name) => readFileSync(new URL(`games/${name}.py`, import.meta.url), 'utf8');
const HELPERS = { 'timing.py': source('timing') };

/** Runs one of games/, and gives the numbers of its last line and the frames painted a second. */
async function played(session, name) {
  const files = JSON.stringify(HELPERS);
  const game = await session.app('python-game', { program: source(name), files });
  await game.run((game) => {
    const { screen } = game.current;
    const { paint } = screen;
    window.painted = [];
    screen.paint = (frame) => (window.painted.push(performance.now()), paint.call(screen, frame));
  });
  await game.until((game) => !game.current.live);
  const [output, fault] = [await game.get('output'), await game.get('fault')];
  if (fault) throw new Error(JSON.stringify(fault));
  const painted = (await game.page.evaluate(() => window.painted)).slice(60, -5);
  await session.closePages();
  return {
    numbers: output.trim().split(' ').map(Number),
    shown: ((painted.length - 1) * 1000) / (painted.at(-1) - painted[0]),
  };
}

function onDesktop(name, library) {
  const { output } = Desktop.find()?.run({ source: source(name), files: HELPERS, library }) ?? {};
  return output?.trim().split(' ').map(Number);
}

async function sprites(session, report) {
  const scenes = [
    ['1,000 sprites in pygame', 'pygame_sprites', 'pygame'],
    ['500 actors in Pygame Zero', 'pgzero_actors', 'pgzero'],
    ['500 sprites in Arcade', 'arcade_sprites'],
  ];
  for (const [title, name, library] of scenes) {
    const {
      numbers: [rate, ms],
      shown,
    } = await played(session, name);
    const theirs = library && onDesktop(name, library);
    const beside = theirs ? ` (desktop ${theirs[1].toFixed(1)})` : '';
    report(
      title,
      `${rate.toFixed(1)} frames a second, ${shown.toFixed(1)} painted; ${ms.toFixed(1)} ms a frame${beside}`,
      '60',
      Math.round(rate) >= 60,
    );
  }
}

async function pixels(session, report) {
  const { numbers } = await played(session, 'pixels');
  const theirs = onDesktop('pixels', 'pygame');
  ['set_at', 'get_at', 'get_at and set_at in turn'].forEach((name, n) => {
    const beside = theirs ? ` (desktop ${theirs[n].toFixed(0)})` : '';
    report(
      `100,000 × ${name}`,
      `${numbers[n].toFixed(0)} ms${beside}`,
      '1,000 ms',
      numbers[n] < 1000,
    );
  });
}

async function slowGame(session, report) {
  const program = `
import time
def update():
    end = time.time() + 0.1
    while time.time() < end: sum(range(999))
def on_key_down(): exit()`;
  const game = await session.app('python-game', { program });
  await game.page.waitForTimeout(5000);
  const pressed = Date.now();
  await game.page.keyboard.press('Space');
  await game.until((game) => game.status !== 'playing');
  const lag = Date.now() - pressed;
  report('100 ms an update', `a key acts after ${lag} ms`, 'no backlog (400 ms)', lag <= 400);
  await session.closePages();
}

/** The least of several looks, since freed pixels wait for the collector. */
async function memory(session, report) {
  const game = await session.app('python-game', { program: source('new_text') });
  const { page } = game;
  const sampleAfter = async (seconds) => {
    await page.waitForTimeout(seconds * 1000);
    const sizes = [];
    for (let n = 0; n < 10; n++) {
      sizes.push(await pagesMemory(session.browser));
      await page.waitForTimeout(1000);
    }
    const before = await game.get('output');
    await page.keyboard.press('Space');
    await game.until((game, before) => game.output !== before, before);
    const [frames, objects] = (await game.get('output'))
      .slice(before.length)
      .split(' ')
      .map(Number);
    return { frames, objects, size: Math.min(...sizes) };
  };
  const [early, late] = [await sampleAfter(WARM_UP_SECONDS), await sampleAfter(LONG_RUN_SECONDS)];
  report(
    `memory over ${late.frames - early.frames} frames, each with new text`,
    `processes ${early.size.toFixed(0)} to ${late.size.toFixed(0)} MB; Python ${early.objects} to ${late.objects} objects`,
    'level (5%, 1%)',
    late.size < early.size * 1.05 && late.objects < early.objects * 1.01,
  );
}

export default ({ report }) =>
  withApp(['python-game'], async (session) => {
    for (const measure of [sprites, pixels, slowGame, memory]) await measure(session, report);
  });
