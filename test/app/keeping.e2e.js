/** Work survives slow or full storage, a second tab, and leaving at a bad moment. */
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { pack } from '../../src/classroom/transport/codec.ts';
import { readHandIn } from '../../src/classroom/transport/formats.ts';
import { useSession } from '../support/browser.js';
import { Game } from '../support/game.js';
import { downloaded, press } from '../support/pages.js';
import { holdDatabase, whenStored } from '../support/storage.js';
import { attemptsIn, codeFor, FLOOD, lessonOf } from '../classroom/support.js';

const OTHER_FLOOD = { ...FLOOD, id: 'other', puzzle: '3x2:122331' };
const LESSON = lessonOf('Kept', FLOOD, OTHER_FLOOD);

const play = (game, moves) =>
  game.run(async (game, moves) => {
    for (const move of moves) await game.play(move);
  }, moves);
const win = (game) =>
  game.run(async (game) => {
    while (game.status === 'playing') await game.play((await game.hint()).move);
  });
const codesFor = (lesson, names) => Promise.all(names.map((name) => codeFor(lesson, name)));
const pupils = (n) => Array.from({ length: n }, (_, index) => `Pupil ${index}`);

describe('keeping work', () => {
  const session = useSession();

  async function open(route, beside) {
    const page = await (beside?.context().newPage() ?? session.page({ reducedMotion: 'reduce' }));
    await page.goto(session.site.url + route);
    return page;
  }

  async function task(page, route, number, tag = 'flood-it') {
    await page.goto(`${session.site.url}${route}/${number}`);
    await page.getByRole('heading', { name: `${number}/` }).waitFor();
    return new Game(page, tag).ready();
  }

  async function handIn(page, route) {
    await page.goto(session.site.url + route);
    await page.getByLabel('Your name').fill('Ann');
    await press(page, 'Get my code');
    return readHandIn(await page.getByLabel('Send this code').inputValue());
  }

  async function check(page, codes) {
    await page.getByLabel('Paste the pupils’ codes').fill(codes.join('\n'));
    await press(page, 'Check');
  }

  it('hands in the best score, whether it came first or last', async () => {
    const rush = {
      ...FLOOD,
      tag: 'crystal-pop',
      options: {},
      puzzle: `5:${'11223'.repeat(5)}:1`,
      hints: true,
    };
    const route = `#/lesson/${await pack('L', lessonOf('Kept', rush))}`;
    const page = await open(route);
    const game = await task(page, route, 1, 'crystal-pop');
    const attempt = (picks) =>
      game.run(async (game, picks) => {
        let score;
        game.restart();
        game.addEventListener('game-end', ({ detail }) => (score = detail.score));
        while (game.status === 'playing') {
          await game.play(
            picks === 'hints' ? (await game.hint()).move : game.legalMoves().at(picks),
          );
        }
        return { score, moves: game.history };
      }, picks);
    const attempts = [await attempt(0), await attempt('hints'), await attempt(-1)];
    assert.ok(attempts[1].score > Math.max(attempts[0].score, attempts[2].score));
    assert.deepEqual(attemptsIn(await handIn(page, route))[0].moves, attempts[1].moves);
  });

  it('keeps the codes of two tabs, and those checked just before leaving', async () => {
    const route = `#/results/${await pack('L', LESSON)}`;
    const [last, ...codes] = await codesFor(LESSON, pupils(31));
    const first = await open(route);
    const second = await open(route, first);
    await check(first, codes);
    await first.getByRole('link', { name: 'Back' }).click();
    await check(second, [last]);
    await second.getByText('31 codes checked').waitFor();
    await second.reload();
    await second.getByText('31 codes checked').waitFor();
  });

  it('waits for slow storage, and then shows and keeps both old and new codes', async () => {
    const route = `#/results/${await pack('L', LESSON)}`;
    const [last, ...codes] = await codesFor(LESSON, pupils(4));
    const page = await open(route);
    await check(page, codes);
    await whenStored(page, ({ items }) => items.some(([[kind]]) => kind === 'hand-in'));
    const release = await holdDatabase(await open('#/none', page));
    await page.reload();
    await page.getByText('Waiting for this browser’s storage').waitFor();
    assert.equal(await page.getByText('0 codes').count(), 0);
    await check(page, [last]);
    await release();
    await page.getByText('4 codes checked').waitFor();
    await page.getByText('Waiting for this browser’s storage').waitFor({ state: 'detached' });
    await page.reload();
    await page.getByText('4 codes checked').waitFor();
  });

  it('brings back the saved game once slow storage answers, and goes on saving', async () => {
    const game = await session.app('flood-it');
    const { page } = game;
    const move = () => game.run((game) => game.play(game.legalMoves()[0]));
    const saved = (n) => whenStored(page, ({ saves }) => saves[0]?.[1].cursor === n);
    const warning = game.element.locator('.warning');
    await move();
    await saved(1);
    const puzzle = await game.get('puzzle');
    const holder = await open('#/none', page);
    let release = await holdDatabase(holder);
    await page.bringToFront();
    await page.reload();
    await (await game.ready()).element.locator('.warning').waitFor();
    await release();
    await game.until((game, puzzle) => game.puzzle === puzzle && game.history.length, puzzle);
    await warning.waitFor({ state: 'detached' });

    release = await holdDatabase(holder);
    await move();
    await warning.waitFor();
    await release();
    await saved(2);
    await warning.waitFor({ state: 'detached' });
  });

  it('hands in both tasks when the quota is full', async () => {
    const route = `#/lesson/${await pack('L', LESSON)}`;
    const page = await session.page();
    await page.addInitScript(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    for (const number of [1, 2]) await win(await task(page, route, number));
    const { name, attempts } = await handIn(page, route);
    assert.deepEqual(
      [name, ...Object.values(attempts).map(({ solved }) => solved)],
      ['Ann', true, true],
    );
  });

  it('keeps the moves of one game in two tabs, also when the other only takes a hint', async () => {
    const first = await session.app('flood-it');
    const move = (game) => game.run((game) => game.play(game.legalMoves()[0]));
    await move(first);
    await whenStored(first.page, ({ saves }) => saves[0]?.[1].cursor === 1);
    const second = await new Game(await open('#/flood-it', first.page), 'flood-it').ready();
    await move(first);
    await second.run((game) => game.hint());
    await second.until((game) => game.history.length === 2);
    await move(second);
    await first.until((game) => game.history.length === 3);
    await first.page.reload();
    assert.deepEqual(await (await first.ready()).get('history'), await second.get('history'));
  });

  it('keeps both tabs’ edits of a lesson, and its results after a task is added', async () => {
    const first = await open(`#/edit/${await pack('L', LESSON)}`);
    await first.getByLabel('Title').fill('Mine');
    await first.getByRole('link', { name: 'Results' }).waitFor();
    const { items } = await whenStored(first, ({ items }) =>
      items.some(([[kind]]) => kind === 'lesson'),
    );
    const { lesson } = items.find(([[kind]]) => kind === 'lesson')[1].data;
    const second = await open(`#/results/${lesson.id}`, first);
    await check(second, await codesFor(lesson, pupils(2)));
    await second.getByText('2 codes checked').waitFor();
    await second.goto(`${session.site.url}#/edit/${lesson.id}`);
    await second.getByLabel('Instructions').fill('Think.');
    await press(first, 'Add this task');
    await second.getByRole('heading', { name: '3 tasks' }).waitFor();
    await first.reload();
    assert.equal(await first.getByLabel('Instructions').inputValue(), 'Think.');
    await first.getByRole('link', { name: 'Results' }).click();
    await first.getByRole('rowheader', { name: 'Pupil 1' }).waitFor();
  });

  it('keeps a pupil’s tasks from two tabs, and none of them for the next pupil', async () => {
    const route = `#/lesson/${await pack('L', LESSON)}`;
    const first = await open(route);
    await first.getByLabel('Your name').fill('Bob');
    const second = await open(route, first);
    const games = [await task(first, route, 1), await task(second, route, 2)];
    for (const game of games) await win(game);
    await first.goto(session.site.url + route);
    await first.getByText('2 of 2 done').waitFor();
    await first.goto(`${session.site.url}#/settings`);
    const backup = await downloaded(first, 'Export');

    await first.goto(session.site.url + route);
    await press(first, 'Start afresh');
    await first.getByRole('dialog').getByRole('button', { name: 'Start afresh' }).click();
    await second.getByText('0 of 2 done').waitFor();
    await first.goto(`${session.site.url}#/settings`);
    await first.getByLabel('Import').setInputFiles(backup);
    await first.getByText('The backup is imported.').waitFor();
    assert.deepEqual((await handIn(first, route)).attempts, {});
  });

  it('opens the game that a link asks for, after the player went on to another', async () => {
    const route = `#/flood-it?puzzle=${FLOOD.puzzle}`;
    const page = await open(route);
    const game = await new Game(page, 'flood-it').ready();
    await game.button('New game').click();
    await game.until((game) => game.puzzle.startsWith('10x10'));
    await play(game, [(await game.run((game) => game.legalMoves()))[0]]);
    await whenStored(page, ({ saves }) => saves[0]?.[1].cursor === 1);
    await page.reload();
    assert.match(await (await game.ready()).get('puzzle'), /^10x10/);
    await page.getByRole('link', { name: 'Back' }).click();
    await game.element.waitFor({ state: 'detached' });
    await page.goto(session.site.url + route);
    assert.equal(await (await game.ready()).get('puzzle'), FLOOD.puzzle);
  });
});
