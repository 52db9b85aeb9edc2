import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { PHONE, useSession } from '../../support/browser.js';

const puzzle = 'A-B 4; A-C 1; B-C 2; B-D 5; C-D 9';
const cell = (game, name) => game.element.getByRole('gridcell', { name });

describe('road-map, played', () => {
  const session = useSession();

  it('is driven by touch, and says how much shorter the trip can be', async () => {
    const game = await session.app('road-map', { puzzle }, PHONE);
    for (const name of ['To C, 1 km', 'To D, 9 km']) await cell(game, name).tap();
    await game.part('end').getByText('10 km · Par: 8').waitFor();
    assert.deepEqual(await game.get('history'), ['C', 'D']);
  });

  it('joins the towns by keys, with a road taken up again', async () => {
    const game = await session.app('road-map', { puzzle, mode: 'network' });
    const keys = 'Space ArrowRight Space ArrowRight Space'.split(' ');
    for (const key of keys) await game.page.keyboard.press(key);
    await game.part('note').getByText('joined already').waitFor();
    for (const name of ['A-B: 4 km', 'B-D: 5 km']) await cell(game, name).click();
    await game.part('end').getByText('8 km · Par: 8').waitFor();
  });

  it('shows each algorithm to its end, with its table', async () => {
    const game = await session.app('road-map', { puzzle });
    await game.button('Watch').click();
    for (const [label, ending] of [
      ['Breadth-first search', 'They make 9 km'],
      ['Dijkstra’s algorithm', 'The shortest way is 8 km'],
      ['A* search', 'The shortest way is 8 km'],
      ['Prim’s algorithm', 'joined, with 8 km'],
      ['Kruskal’s algorithm', 'joined, with 8 km'],
    ]) {
      await game.element.getByRole('combobox', { name: 'Watch' }).selectOption({ label });
      await game.button('Jump to the end').click();
      await game.part('note').getByText(ending).waitFor();
      await game.element.getByRole('table').waitFor();
    }
  });

  it('plays a map that was drawn, and keeps a half-typed list through a reload', async () => {
    const game = await session.app('road-map');
    const { page } = game;
    await game.button('Make a map').click();
    const towns = [await game.point(0.3, 0.5), await game.point(0.7, 0.5)];
    for (const { x, y } of [...towns, ...towns]) await page.mouse.click(x, y);
    await game.element.getByLabel('Length of A-B').fill('17');
    await page.keyboard.press('Enter');
    await game.button('Show the map').waitFor({ state: 'detached' });
    assert.equal(await game.element.getByRole('gridcell', { selected: true }).count(), 0);
    await game.button('Play this map').click();
    await game.until((game) => game.puzzle.startsWith('A-B 17'));

    await game.button('Settings').click();
    await game.element.getByRole('combobox', { name: 'Game' }).selectOption({ index: 1 });
    await game.element.locator('dialog footer button').click();
    await game.until((game) => game.mode === 'network');
    assert.match(await game.get('puzzle'), /^A-B 17/);
    await game.run((game) => game.play('A-B'));
    await game.part('end').getByText('17 km').first().waitFor();
    await game.button('New game').first().click();

    await game.button('Make a map').click();
    await game.button('Type a list').click();
    await game.element.getByRole('textbox').fill('York-Hull 62\nYork-Leeds');
    await game.element.getByRole('dialog').getByText('Line 2').waitFor();
    await page.reload();
    await game.ready();
    await game.button('Make a map').click();
    await game.button('Type a list').click();
    assert.equal(await game.element.getByRole('textbox').inputValue(), 'York-Hull 62\nYork-Leeds');

    await game.button('Show the map').click();
    await game.run(async (game) => {
      while (game.status === 'playing') await game.play(game.legalMoves()[game.history.length]);
    });
    await page.goto(`${session.site.url}#/records`);
    await page.getByText('Length in the latest games').waitFor();
    await page.getByRole('cell', { name: /^\d+ km$/ }).waitFor();
  });
});
