/**
 * `node --import tsx scripts/freeze-fixtures.js N` plays the built app and freezes what it stores
 * and sends in test/fixtures/N. Run it when a format gets a new version; never edit an old folder.
 */
import { strToU8, zipSync } from 'fflate';
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { WITH_GAMES } from '../src/classroom/course/names.ts';
import { sitLesson } from '../test/app/course/pupil.js';
import { runProgram } from '../test/app/lesson/support.js';
import { SAMPLES } from '../test/every-tag/samples.js';
import { Session } from '../test/support/browser.js';
import { Game } from '../test/support/game.js';
import { downloaded, press } from '../test/support/pages.js';
import { dumpDatabase, whenStored } from '../test/support/storage.js';
import { cardRow, makeDeck, storedDecks } from '../test/words/support.js';
import { ROOT } from './catalogue.js';

const folder = join(ROOT, 'test/fixtures', process.argv[2]);
mkdirSync(folder);
const freeze = (name, value) =>
  writeFileSync(join(folder, name), `${JSON.stringify(value, null, 1)}\n`);
const session = await new Session().start();
const page = await session.page({ reducedMotion: 'reduce' });
const open = async (route, tag) => {
  await page.goto('about:blank');
  await page.goto(session.site.url + route);
  return tag && new Game(page, tag).ready();
};
const shownLink = async () =>
  new URL(await page.getByRole('textbox', { name: 'Link' }).inputValue()).hash;

const games = [];
for (const { tag, attributes, toy } of SAMPLES) {
  if (toy) continue;
  const route = `#/${tag}?${new URLSearchParams({ ...attributes, save: 'frozen' })}`;
  const game = await open(route, tag);
  await game.run((game) => game.play(game.legalMoves()[0]));
  const [puzzle, history] = [await game.get('puzzle'), await game.get('history')];
  await whenStored(page, ({ saves }) =>
    saves.some(([, head]) => head.tag === tag && head.cursor === history.length),
  );
  const standard = await (await open(`#/${tag}?seed=frozen&save=off`, tag)).get('puzzle');
  games.push({ tag, route, puzzle, history, standard });
}
freeze('games.json', games);

const links = {};
await open('#/flood-it?puzzle=3x2:121331', 'flood-it');
await page.keyboard.type('231');
await press(page, 'Share');
links.puzzle = await shownLink();
await press(page, 'Replay of my moves');
await page.getByRole('button', { name: 'Replay of my moves', pressed: true }).waitFor();
links.replay = await shownLink();

await open('#/edit');
await page.getByLabel('Title').fill('Frozen');
await page.getByLabel('Which game').selectOption('bachet-game');
await new Game(page, 'bachet-game').ready();
await press(page, 'Add this task');
await press(page, 'Give out');
links.lesson = await shownLink();
const task = await open(`${links.lesson}/1`, 'bachet-game');
await task.run(async (game) => {
  while (game.status === 'playing') await game.play((await game.hint()).move);
});
await page.getByRole('link', { name: 'Hand in' }).click();
await page.getByLabel('Your name').fill('Pupil 1');
await press(page, 'Get my code');
links.handIn = await page.getByLabel('Send this code').inputValue();
freeze('links.json', links);

const lab = await open('#/maze-lab?puzzle=S.0E', 'maze-lab');
await lab.button('Mazes').click();
await lab.element.getByLabel('Name').fill('Frozen');
await lab.button('Keep').click();
await lab.button('Frozen').waitFor();
await page.goto('about:blank');
await makeDeck(page, session.site);
await cardRow(page, 1).getByLabel('Add a picture').setInputFiles(join(ROOT, 'public/icon-192.png'));
await storedDecks(page, ([deck]) => deck.cards[0].picture);

await open('#/glass-flip?journey=1', 'glass-flip').then((game) =>
  game.run(async (game) => (await game.play('0,1')) && game.play('2,3')),
);
await runProgram(await open('#/code-lab?challenge=maze-1', 'code-lab'), 'forward()  # frozen\n');
await whenStored(page, ({ items }) => JSON.stringify(items).includes('# frozen'));

async function keepDownload(name, button) {
  copyFileSync(await downloaded(page, button), join(folder, name));
}
const made = {};
async function share(name, content) {
  await open('#/make');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
  await new Game(page, 'python-studio').ready();
  await press(page, 'Share');
}
const program = 'print("frozen")\n';
await share('Frozen game.py', program);
made.game = await shownLink();
const picture = readFileSync(join(ROOT, 'public/icon-192.png'));
await share(
  'Frozen files.zip',
  zipSync({ 'main.py': strToU8(program), 'images/icon.png': picture }),
);
await keepDownload('project.recess-game', /game file/i);

await open('#/class');
await page.getByLabel('Open a class list').setInputFiles({
  name: 'Frozen class.csv',
  mimeType: 'text/csv',
  buffer: Buffer.from('Name\nPupil One\nPupil Two\n'),
});
await page.getByText('2 pupils').waitFor();
await open(links.lesson.replace('#/lesson/', '#/results/'));
await page.getByLabel('Paste the pupils’ codes').fill(links.handIn);
await press(page, 'Check');
await page.getByRole('row', { name: /Pupil 1/ }).waitFor();
await open('#/lessons');
await page.getByRole('button', { name: 'Give out' }).first().click();
await keepDownload('teacher.txt', 'Teacher’s file');

await open('#/players');
await press(page, 'Change Player 1');
await keepDownload('player.json', 'Save as a file');

const pupil = await session.page({ reducedMotion: 'reduce' });
made.course = {};
for (const name of WITH_GAMES) made.course[name] = await sitLesson(pupil, session.site, name);
freeze('made.json', made);

await open('#/records');
await keepDownload('backup.json', 'Export');
freeze('database.json', await dumpDatabase(page));
await session.stop();
