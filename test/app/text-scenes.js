/** A device in use, and what there is to see on it. */
import { readFileSync } from 'node:fs';
import { pack } from '../../src/classroom/transport/codec.ts';
import { packForPupil } from '../../src/classroom/transport/give-back.ts';
import { courseLesson } from '../classroom/course.js';
import {
  answered,
  choice,
  codeFor,
  exercise,
  FLOOD,
  lessonOf,
  played,
  question,
} from '../classroom/support.js';
import { press } from '../support/pages.js';
import { fillDatabase } from '../support/storage.js';

const frozen = (name) =>
  JSON.parse(readFileSync(new URL(`../fixtures/2/${name}.json`, import.meta.url)));
const [ROWS, LINKS, MADE] = ['database', 'links', 'made'].map(frozen);
const rowOf = (kind) => ROWS.items.find(([key]) => key[0] === kind)[1];
const idOf = (kind) => rowOf(kind).id;
const CLASS = {
  ...rowOf('class'),
  data: { ...rowOf('class').data, name: 'Year 7 Computing, Mrs Richardson’s Tuesday group' },
};
const mazeTask = (kind) => courseLesson('week-4').tasks.find((task) => task.kind === kind);

export const LESSON = {
  ...lessonOf(
    'Searching',
    FLOOD,
    choice('Which is quicker?', ['Halving', 'Counting'], 'halving'),
    question('why', 'text', { prompt: 'Why?', points: 2 }),
    { id: 'sum', kind: 'output', program: 'print(1 + 2)', input: [], prints: '3' },
    mazeTask('watch'),
    mazeTask('predict'),
    { id: 'corner', kind: 'code', challenge: 'maze-2', stars: 1 },
    exercise('double', {
      prompt: 'Print twice the number.',
      hints: ['Multiply it.'],
      checks: [{ input: ['2'], prints: '4' }],
    }),
    { id: 'make', kind: 'make', prompt: 'Make a game.' },
  ),
  instructions: 'Do the tasks in order.',
};
const CODE = await pack('L', LESSON);

/** Fills the profile. No pupil hands in a program, since marking one starts Python. */
export async function furnish(page, url) {
  await page.goto(`${url}#/records`);
  await page.getByRole('heading', { name: 'Records' }).waitFor();
  await fillDatabase(page, ROWS);
  await fillDatabase(page, { items: [[undefined, CLASS]] });
  await page.reload();
  const codes = await Promise.all([
    codeFor(LESSON, 'Pupil One', [played('231'), answered('halving'), answered('It halves')]),
    codeFor(LESSON, 'Pupil Twoo', [played('2', false), answered('counting'), answered('No idea')]),
    codeFor(LESSON, 'Alexandra Richardson', [played('231')]),
  ]);
  await page.goto(`${url}#/results/${CODE}`);
  await page.getByLabel('Paste the pupils’ codes').fill(codes.join('\n'));
  await press(page, 'Check');
  await page.getByLabel('Class').selectOption({ label: CLASS.data.name });
  await page
    .getByRole('row', { name: /Pupil Two/ })
    .first()
    .waitFor();
}

const FEEDBACK = await packForPupil({
  lesson: CODE,
  name: 'Pupil One',
  pupil: 'one',
  attempts: {},
  feedback: {
    made: 1,
    senders: [],
    percent: 50,
    open: true,
    tasks: { why: { points: 2, share: 0.5, text: 'Say a little more.' } },
  },
});

/**
 * `prepare` leads on from the route to the scene, `shows` is a selector for content that comes late,
 * and `dialogs` are the names of buttons that each open one.
 */
export const SCENES = [
  { route: 'play' },
  { route: 'code' },
  { route: 'teach', dialogs: ['Give out'] },
  { route: 'none' },
  { route: 'journey/sort-scales' },
  { route: 'records', shows: 'svg[role=img]' },
  { route: 'frame/flood-it' },
  { route: 'flood-it?seed=shared', dialogs: ['Share', 'Settings', 'Help'] },
  { route: LINKS.replay.slice(2) },
  { route: 'players', dialogs: [/^Change/] },
  { route: 'settings', dialogs: ['Erase everything'] },
  { route: 'open' },
  { route: 'embed' },
  { route: 'make' },
  {
    route: 'make',
    name: 'a guide',
    prepare: (page) => page.locator('.guides .guide-tile').first().click(),
    shows: 'python-studio[data-guided]',
  },
  {
    route: `make/${idOf('python-project')}`,
    dialogs: ['Share', 'Files', 'Pictures and sounds', 'Draw'],
  },
  { route: MADE.game.slice(2) },
  { route: 'python-studio', prepare: (page) => press(page, 'Recipes') },
  { route: 'first-python' },
  { route: 'arena' },
  { route: 'decks' },
  {
    route: 'decks/new',
    prepare: (page) => page.getByLabel('Type or paste').fill('der Hund;dog\ndie Katze;cat\nhalf'),
    shows: 'table',
  },
  { route: `decks/${idOf('deck')}`, shows: '.card' },
  { route: 'lessons' },
  { route: 'course/week-1' },
  { route: 'class' },
  { route: `class/${idOf('class')}`, shows: 'table' },
  { route: `edit/${CODE}`, name: 'edit', dialogs: ['Give out'] },
  ...LESSON.tasks.map(({ kind }, n) => ({
    route: `edit/${CODE}`,
    name: `the form of task ${n + 1}, ${kind}`,
    prepare: (page) =>
      page.getByRole('button', { name: 'Change the task', exact: true }).nth(n).click(),
  })),
  { route: `results/${LESSON.id}`, shows: 'table.results', dialogs: ['Give back', /^Codes from/] },
  { route: `mark/${LESSON.id}/1` },
  { route: `mark/${LESSON.id}/3` },
  { route: `feedback/${FEEDBACK}`, name: 'feedback' },
  ...LESSON.tasks.map(({ kind }, n) => ({
    route: `lesson/${CODE}/${n + 1}`,
    name: `task ${n + 1}, ${kind}`,
  })),
  {
    route: `lesson/${CODE}`,
    name: 'lesson',
    prepare: (page) => page.getByLabel('Your name').fill('Pupil One'),
    dialogs: ['Get my code'],
  },
];
