/**
 * `node --import tsx scripts/freeze-fixtures.js N` plays the built app and freezes what it stores
 * and sends in test/fixtures/N. Run it when a format gets a new version; never edit an old folder.
 * One device is both the teacher's and the pupil's, so that one database holds everything.
 */
import { strToU8, zipSync } from 'fflate';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkProgram, typeCode, writeAreaExercise } from '../test/app/lesson/exercise-support.js';
import { openTask, runProgram } from '../test/app/lesson/support.js';
import { guideProgram } from '../test/coding/python-game/support.js';
import { SAMPLES } from '../test/every-tag/samples.js';
import { Session } from '../test/support/browser.js';
import { Game } from '../test/support/game.js';
import { downloaded, outwaitDoubleTap, press } from '../test/support/pages.js';
import { dumpDatabase, whenStored } from '../test/support/storage.js';
import { cardRow, fileOf, makeDeck, storedDecks } from '../test/words/support.js';
import { ROOT } from './catalogue.js';

const FIXTURES = join(ROOT, 'test/fixtures');
const PICTURE = join(ROOT, 'public/icon-192.png');
const folder = join(FIXTURES, process.argv[2]);
if (existsSync(folder)) throw new Error(`${folder} is frozen already.`);

/** By name. They are written at the end, so that a failed run leaves no half of a folder. */
const files = new Map();
const keep = (name, value) => files.set(name, `${JSON.stringify(value, null, 1)}\n`);
const keepDownload = async (name, button) =>
  files.set(name, readFileSync(await downloaded(page, button)));
const links = {};

const session = await new Session().start();
const page = await session.page({ reducedMotion: 'reduce' });

async function open(route, tag) {
  await page.goto('about:blank');
  await page.goto(session.site.url + route);
  return tag && new Game(page, tag).ready();
}
const shownLink = async () =>
  new URL(await page.getByRole('textbox', { name: 'Link' }).inputValue()).hash;
const stored = (kind, text = '') =>
  whenStored(page, ({ items }) =>
    items.some(([, row]) => row.kind === kind && JSON.stringify(row).includes(text)),
  );

/** Freezes new tags and new ways to play. The tests still play those of the earlier folders. */
async function playGames() {
  const earlier = readdirSync(FIXTURES).flatMap((version) =>
    JSON.parse(readFileSync(join(FIXTURES, version, 'games.json'))),
  );
  const samples = [
    ...SAMPLES.filter(({ tag, toy }) => !toy && !earlier.some((game) => game.tag === tag)),
    { tag: 'snake-game', attributes: { seed: 'sample', size: 8, opponent: 'human' } },
  ];
  const games = [];
  for (const { tag, attributes } of samples) {
    const route = `#/${tag}?${new URLSearchParams({ ...attributes, save: 'frozen' })}`;
    const game = await open(route, tag);
    await game.run((game) => game.play(game.legalMoves()[0]));
    const [puzzle, history] = [await game.get('puzzle'), await game.get('history')];
    await whenStored(page, ({ saves }) =>
      saves.some(([, head]) => head.tag === tag && head.cursor === history.length),
    );
    games.push({ tag, route, puzzle, history });
  }
  keep('games.json', games);
}

async function writeLesson() {
  const add = async (n) => {
    await press(page, 'Add this task');
    await page.getByText(`Task ${n} added`).waitFor();
  };
  await open('#/edit');
  await page.getByLabel('Title', { exact: true }).fill('Frozen');
  await writeAreaExercise(page);
  await add(1);
  await page.getByLabel('Kind of task').selectOption({ label: 'Predict the output' });
  await typeCode(page, 'The program', 'print(input("Word? ") * 2)');
  await page.getByLabel('Answers to input()').fill('12');
  await add(2);
  await press(page, 'Give out');
  links.lesson = await shownLink();
  await keepDownload('lesson.recess-lesson', 'Save as a file');
}

/** The program fails the hidden check, and the prediction is wrong. */
async function handIn() {
  await open(`${links.lesson}/1`);
  await press(page, 'Give me a hint');
  await checkProgram(page, 'input()\nprint("The area is 49")', 'passes the check');
  await openTask(page, links.lesson, 2);
  await page.getByLabel('What will it print?').fill('24');
  await press(page, 'Run it');
  await page.getByRole('log').getByText('1212').waitFor();
  await page.getByRole('link', { name: 'Hand in' }).click();
  await page.getByLabel('Your name').fill('Pupil One');
  await press(page, 'Get my code');
  links.handIn = await page.getByLabel('Send this code').inputValue();
  await keepDownload('work.recess-work', 'Save as a file');
}

async function markAndGiveBack() {
  await open('#/class');
  await page
    .getByLabel('Open a class list')
    .setInputFiles(fileOf('Frozen class.csv', 'Name\nPupil One\nPupil Two\n'));
  await page.getByText('2 pupils').first().waitFor();
  await stored('class', 'Pupil Two');
  await open(links.lesson.replace('#/lesson/', '#/results/'));
  await page.getByLabel('Paste the pupils’ codes').fill(links.handIn);
  await press(page, 'Check');
  await page.getByLabel('Class').selectOption({ label: 'Frozen class' });
  await page.getByRole('cell', { name: '1 of 2 checks' }).click();
  await page.locator('.annotated').waitFor();
  for (const key of ['l', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await page.getByLabel('Comment on line 2').fill('Work it out');
  await page.keyboard.press('Escape');
  await page.getByLabel('Task').selectOption({ index: 1 });
  await page.getByText('1212').first().waitFor();
  await page.keyboard.type('1cText is repeated');
  await page.getByRole('link', { name: 'Back' }).click();
  await page.getByRole('row', { name: /Pupil One 58%/ }).waitFor();

  await press(page, 'Give back');
  links.feedback = await shownLink();
  await keepDownload('feedback.recess-feedback', 'Save as a file');
  await page.getByLabel('Give back to').selectOption({ label: 'Pupil One' });
  await page.getByText('Whoever has this link').waitFor();
  links.ownFeedback = await shownLink();
  await open(links.feedback);
  await page.getByText('Your mark: 58%').waitFor();
  await stored('work', 'Text is repeated');

  await open('#/lessons');
  await page.getByRole('button', { name: 'Give out' }).first().click();
  await keepDownload('teacher.recess-teacher', 'Teacher’s file');
}

async function beginFirstPython() {
  await open('#/first-python');
  await page.getByRole('link', { name: /Python 2:/ }).click();
  await outwaitDoubleTap(page);
  await page.getByRole('link', { name: 'Start', exact: true }).first().click();
  await page.getByLabel('What will it print?').fill('cat\ndragon');
  await press(page, 'Run it');
  await page.getByText('That is just what it prints').waitFor();
  await stored('work', 'cat\\ndragon');
  await stored('lesson-alone');
}

async function share(name, project) {
  await open('#/make');
  await page.locator('input[type=file]').setInputFiles(fileOf(name, zipSync(project)));
  await new Game(page, 'python-studio').ready();
  await press(page, 'Share');
}

async function writePrograms() {
  await runProgram(await open('#/code-lab?challenge=maze-1', 'code-lab'), 'forward()  # frozen\n');
  await stored('code-draft', '# frozen');

  await open('#/make');
  await page.locator('.guide-tile').first().getByText('Start here').click();
  await typeCode(page, /^Python program/, guideProgram('cat', 1));
  await press(page, 'Check');
  await page.locator('.guide').getByRole('button', { name: 'Next' }).press('Enter');
  await stored('python-project', '"step":2');

  const project = { 'quiz.py': strToU8('print("frozen")\n'), 'notes.md': strToU8('Frozen\n') };
  await share('Frozen game.zip', project);
  links.game = await shownLink();
  // Only a project that is too big for a link is offered as a game file.
  await share('Frozen files.zip', { ...project, 'art/icon.png': readFileSync(PICTURE) });
  await keepDownload('project.recess-game', /game file/i);
}

async function writeDeck() {
  await page.goto('about:blank');
  await makeDeck(page, session.site);
  await cardRow(page, 1).getByLabel('Add a picture').setInputFiles(PICTURE);
  await storedDecks(page, ([deck]) => deck.cards[0].picture);
  await keepDownload('deck.recess-deck', 'Save as a file');
}

async function keepDevice() {
  await open('#/teach');
  await page.locator('.steps select').selectOption('python-3');
  await stored('chosen-lesson', 'python-3');
  await page.locator('a[href="#/code"]').click();
  await stored('door', '"code"');
  await open('#/players');
  await press(page, 'Change Player 1');
  await keepDownload('player.recess-player', 'Save as a file');
  await open('#/settings');
  await keepDownload('backup.recess-backup', 'Export');
  keep('database.json', await dumpDatabase(page));
  keep('links.json', links);
}

try {
  await playGames();
  await writeLesson();
  await handIn();
  await markAndGiveBack();
  await beginFirstPython();
  await writePrograms();
  await writeDeck();
  await keepDevice();
} finally {
  await session.stop();
}
mkdirSync(folder);
for (const [name, content] of files) writeFileSync(join(folder, name), content);
