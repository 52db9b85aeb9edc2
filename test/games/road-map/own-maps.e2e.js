import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { PHONE, useSession } from '../../support/browser.js';
import { Game } from '../../support/game.js';
import { whenStored } from '../../support/storage.js';
import { fullMap } from './full-maps.js';

const TABLE = 'Our trip\nFrom;To;km;min;Driver\nKöln;Bonn;30;25;Ann\nBonn;Mainz;160;95;Bo\n';
const cell = (game, name) => game.element.getByRole('gridcell', { name });
const said = (game, text) => game.element.getByRole('dialog').getByText(text).waitFor();
const box = (game) => game.element.getByRole('textbox');

async function openList(game) {
  await game.button('Make a map').click();
  await game.button('Type a list').click();
}

async function dropTable(game) {
  await game.run((element, text) => {
    const dataTransfer = new DataTransfer();
    const bytes = Uint8Array.from(text, (letter) => letter.charCodeAt(0));
    dataTransfer.items.add(new File([bytes], 'roads.csv'));
    element.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  }, TABLE);
  await said(game, 'Towns: 3. Roads: 2.');
}

/** Waits until the draft has this in it, and then reloads. */
async function reloadWith(game, text) {
  await whenStored(game.page, (dump) => JSON.stringify(dump).includes(text));
  await game.page.reload();
  await game.ready();
}

describe('road-map, with a map of one’s own', () => {
  const session = useSession();

  it('takes a file that is dropped on a game, and keeps only its roads and the map before', async () => {
    const game = await session.app('road-map', {}, PHONE);
    await openList(game);
    await box(game).fill('A-B 4');
    await game.button('Show the map').click();
    await game.button('Close').click();
    await dropTable(game);
    await game.element.getByRole('combobox', { name: 'min' }).selectOption('length');
    await said(game, 'The lengths are in minutes');
    await reloadWith(game, 'Bonn-Mainz 95');
    await openList(game);
    assert.equal(
      await box(game).inputValue(),
      'Bonn-Köln 25\nBonn-Mainz 95\nstart: Köln\ngoal: Mainz\nunit: min',
    );
    await game.button('Show the map').click();
    await game.button('Undo').click();
    await game.button('Play this map').click();
    await game.until((game) => game.puzzle.startsWith('A-B 4'));
  });

  it('loses neither another tab’s map to a file, nor newer work to Undo', async () => {
    const game = await session.app('road-map');
    await game.button('Make a map').click();
    const other = new Game(await game.page.context().newPage(), 'road-map');
    await other.page.goto(game.page.url());
    await openList(other);
    await box(other).fill('Mine-Own 4');
    await whenStored(other.page, (dump) => JSON.stringify(dump).includes('Mine-Own 4'));
    await other.page.close();
    await dropTable(game);
    await game.button('Show the map').click();
    await game.button('Clear').click();
    await game.button('Type a list').click();
    await box(game).fill('Newer-Work 9');
    await reloadWith(game, 'Newer-Work 9');
    for (const list of ['Mine-Own 4', 'Newer-Work 9']) {
      await game.button('Make a map').click();
      await game.button('Undo').click();
      await game.button('Type a list').click();
      assert.equal(await box(game).inputValue(), list);
      await game.element.getByRole('columnheader', { name: 'Length' }).waitFor();
      await game.button('Show the map').click();
      await game.button('Close').click();
    }
  });

  it('offers back another tab’s map that it draws over', async () => {
    const game = await session.app('road-map');
    await game.button('Make a map').click();
    const other = new Game(await game.page.context().newPage(), 'road-map');
    await other.page.goto(game.page.url());
    await openList(other);
    await box(other).fill('Mine-Own 4');
    await whenStored(other.page, (dump) => JSON.stringify(dump).includes('Mine-Own 4'));
    await other.page.close();
    await game.button('From the game').click();
    await game.part('note').getByText('Another tab had a different map').waitFor();
    await game.button('Undo').click();
    await game.button('Type a list').click();
    assert.equal(await box(game).inputValue(), 'Mine-Own 4');
  });

  it('keeps what was ticked through a reload, and plays the map as it was shown', async () => {
    const game = await session.app('road-map');
    await openList(game);
    await box(game).fill(
      'Year 7 - Lesson 3\nYork - Leeds 40\nLeeds - Hull 97\nYork - Hull\nGood luck!',
    );
    await said(game, 'Line 4, “York - Hull”');
    assert.equal(await game.element.getByLabel('Use line 1').isChecked(), false);
    await game.element.getByLabel('Use line 4').uncheck();
    await reloadWith(game, '[4,false]');
    await game.button('Make a map').click();
    await game.button('Play this map').click();
    await game.until((game) => game.puzzle.includes('York'));
    assert.equal(await game.get('puzzle'), 'Hull-Leeds 97; Leeds-York 40; start: York; goal: Hull');
  });

  it('speaks of a map in its own unit', async () => {
    const game = await session.app('road-map', { puzzle: 'A-B 4 miles' });
    await game.element.getByText('Miles', { exact: true }).waitFor();
    await cell(game, 'To B, 4 mi').press('Space');
    await game.element.getByText('4 mi · Par: 4').first().waitFor();
  });

  it('builds on a full map town by town, by touch and by keys, and lists every length', async () => {
    const game = await session.app('road-map', { puzzle: fullMap(8, 28), mode: 'network' }, PHONE);
    await cell(game, 'Show the roads from Hull').tap();
    await cell(game, /^Cardiff-Hull/).tap();
    await game.until((game) => game.history.length === 1);
    await cell(game, 'Show the roads from Leeds').press('Space');
    await cell(game, /^Bath-Leeds/).waitFor();
    await game.page.keyboard.press('Space');
    assert.deepEqual(await game.get('history'), ['Cardiff-Hull', 'Bath-Leeds']);
    await game.button('All lengths').click();
    assert.equal(await game.element.getByRole('cell', { name: /\d/ }).count(), 56);
  });
});
