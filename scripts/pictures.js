/** Makes the icons and screenshots in public/, and the docs' pictures, from the built app. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkProgram, writeAreaExercise } from '../test/app/lesson/exercise-support.js';
import { press } from '../test/support/pages.js';
import { runProgram } from '../test/app/lesson/support.js';
import { referenceProgram } from '../test/coding/code-lab/programs.js';
import { LAPTOP, PHONE, Session } from '../test/support/browser.js';
import { Game } from '../test/support/game.js';
import { ROOT } from './catalogue.js';

const inPublic = (name) => join(ROOT, 'public', name);
const session = await new Session().start();
const svg = readFileSync(inPublic('icon.svg'), 'utf8');

for (const [name, size, style] of [
  ['icon-192.png', 192, ''],
  ['icon-512.png', 512, ''],
  // A mask may cut anything outside the middle 80%.
  ['icon-maskable.png', 512, 'padding:10%;background:#2a2140'],
]) {
  const page = await session.page({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin:0;${style}">${svg}`);
  await page.screenshot({ path: inPublic(name), omitBackground: true });
}

for (const [name, route, device] of [
  ['home', '', LAPTOP],
  ['game', 'flood-it?seed=recess', PHONE],
]) {
  const page = await session.page({ ...device, serviceWorkers: 'allow' });
  await page.goto(`${session.site.url}#/${route}`, { waitUntil: 'networkidle' });
  if (!route) await page.getByText('Available offline').waitFor();
  await page.screenshot({ path: inPublic(`screenshots/${name}.png`) });
}

const SCENES = {
  async play(page) {
    await page.goto(`${session.site.url}#/road-map?journey=2`);
    const game = await new Game(page, 'road-map').ready();
    await game.run(async (game) => game.play((await game.hint()).move));
    await page.goto(`${session.site.url}#/play`);
    await page.getByText('Carry on').waitFor();
  },
  async code(page) {
    await page.goto(`${session.site.url}#/code-lab?challenge=maze-13&editor=python`);
    const lab = await new Game(page, 'code-lab').ready();
    await runProgram(lab, referenceProgram('maze-13'));
    const sticker = page.getByText('A new sticker');
    await sticker.waitFor();
    await sticker.waitFor({ state: 'hidden' });
  },
  async 'exercise-form'(page) {
    await page.setViewportSize({ width: 1280, height: 1210 });
    await page.goto(`${session.site.url}#/edit`);
    await writeAreaExercise(page);
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  },
  async 'exercise-check'(page) {
    await page.setViewportSize({ width: 1366, height: 480 });
    await page.goto(`${session.site.url}#/edit`);
    await writeAreaExercise(page);
    await press(page, 'Add this task');
    await page.getByText('Task 1 added').waitFor();
    await press(page, 'Give out');
    await page.goto(`${await page.getByRole('textbox', { name: 'Link' }).inputValue()}/1`);
    await checkProgram(
      page,
      'side = int(input("Side? "))\nprint("The area is", side * 2)',
      'Checks passed',
    );
    await page.getByText('Task 1 added').waitFor({ state: 'hidden' });
  },
  teach: (page) => page.goto(`${session.site.url}#/teach`, { waitUntil: 'networkidle' }),
};
for (const [name, stage] of Object.entries(SCENES)) {
  const page = await session.page({
    viewport: { width: 1100, height: 680 },
    reducedMotion: 'reduce',
  });
  await stage(page);
  await page.waitForTimeout(500);
  await page.screenshot({ path: join(ROOT, 'docs/pictures', `${name}.jpg`), quality: 80 });
}
await session.stop();
