import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { LAPTOP, PHONE, useSession } from '../../support/browser.js';
import { Game } from '../../support/game.js';

describe('snake-game, played', () => {
  const session = useSession();

  /** Opens a game whose time passes only when the test says so. */
  async function open(attributes, device = LAPTOP) {
    const page = await session.page(device);
    await page.clock.install({ time: 0 });
    await page.goto(`${session.site.url}#/snake-game?${new URLSearchParams(attributes)}`);
    const game = await new Game(page, 'snake-game').ready();
    await page.clock.pauseAt(3_600_000);
    return game;
  }
  const moves = async (game) => (await game.get('history')).join('');

  it('waits, plays two quick turns in order, and ends at the wall', async () => {
    const game = await open({ puzzle: '8:19,18,17:24:1' });
    const { clock, keyboard } = game.page;
    await clock.runFor(1000);
    assert.equal(await moves(game), '');
    await keyboard.press('ArrowRight');
    await clock.runFor(50);
    assert.equal(await moves(game), 'R');
    for (const key of ['ArrowLeft', 's', 'ArrowUp', 'a']) await keyboard.press(key);
    await clock.runFor(1400);
    assert.equal(await moves(game), 'RDLLLLL');
    await game.part('end').getByText('New record: 4!').waitFor();
    await game.part('note').getByText('that was the wall').waitFor();
  });

  it('is steered by a tap, a swipe and the pad', async () => {
    const game = await open({ puzzle: '8:19,18,17:0:1', walls: 'wrap' }, PHONE);
    const { x, y } = await game.point(0.6, 0.9);
    await game.page.touchscreen.tap(x, y);
    await game.swipe(await game.point(0.7, 0.5), await game.point(0.3, 0.5));
    await game.button('up').tap();
    await game.page.clock.runFor(500);
    assert.equal(await moves(game), 'DLU');
  });

  it('pauses when focus leaves or a dialog opens', async () => {
    const game = await open({ size: 31 });
    const leave = [() => game.run((element) => element.blur()), () => game.button('Help').click()];
    for (const [index, away] of leave.entries()) {
      await game.run((element) => element.focus());
      await game.page.keyboard.press('ArrowRight');
      await game.page.clock.runFor(50);
      await away();
      await game.page.clock.runFor(1000);
      assert.equal((await moves(game)).length, index + 1);
    }
  });

  it('gives two friends a countdown, their own keys, and a running score', async () => {
    const game = await open({ opponent: 'human', size: 8 });
    const { clock, keyboard } = game.page;
    for (const key of ['s', 'w', 'ArrowUp']) await keyboard.press(key);
    await clock.runFor(1700);
    assert.equal(await moves(game), '');
    await clock.runFor(1000);
    assert.deepEqual(await game.get('history'), ['UU', 'UU', 'UU']);
    await game.part('note').getByText('Player 1 hit the wall.').waitFor();
    await game.part('end').getByText('Player 2 wins!').waitFor();
    await game.part('end').getByText('Player 1: 0 · Player 2: 1').waitFor();
  });

  it('follows two fingers at once, on the pads and on the halves of the board', async () => {
    const game = await open({ opponent: 'human' }, PHONE);
    const key = async (id, name) => {
      const pad = game.element.getByRole('group', { name: `Player ${id + 1}` });
      const { x, y } = await pad.getByRole('button', { name }).boundingBox();
      return { x: x + 20, y: y + 20, id };
    };
    await game.touch('Start', [await key(0, 'down'), await key(1, 'up')]);
    await game.touch('End');
    await game.page.clock.runFor(1900);
    const fingers = async (left, right) => [
      { ...(await game.point(left, 0.3)), id: 0 },
      { ...(await game.point(right, 0.7)), id: 1 },
    ];
    // Each swipe ends in the other player's half.
    await game.touch('Start', await fingers(0.4, 0.6));
    await game.touch('Move', await fingers(0.6, 0.4));
    await game.touch('End');
    await game.page.clock.runFor(200);
    assert.deepEqual(await game.get('history'), ['DU', 'RL']);
  });

  it('is won by filling the board', async () => {
    const body =
      '1,2,3,4,5,11,10,9,8,7,13,14,15,16,17,23,22,21,20,19,25,26,27,28,29,35,34,33,32,31,30,24,18,12,6';
    const game = await open({ puzzle: `6:${body}:0:1` });
    await game.page.keyboard.press('ArrowLeft');
    await game.page.clock.runFor(100);
    await game.part('end').getByText('You win!').waitFor();
  });
});
