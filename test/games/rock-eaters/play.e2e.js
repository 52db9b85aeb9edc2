import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { PHONE, useSession } from '../../support/browser.js';
import { outwaitDoubleTap } from '../../support/pages.js';
import { fieldOf } from './support.js';

const KEYS = { U: 'ArrowUp', D: 'KeyS', L: 'KeyA', R: 'ArrowRight', wait: 'Space' };

describe('rock-eaters, played', () => {
  const session = useSession();

  it('is won by keys against twelve chasers', async () => {
    const game = await session.app('rock-eaters', { seed: 1, brain: 'chase' });
    while ((await game.get('status')) === 'playing') {
      const { move } = await game.run((element) => element.hint());
      await game.page.keyboard.press(KEYS[move]);
    }
    await game.part('end').getByText('Won 1, lost 0').waitFor();
  });

  it('is lost and then won by touch: a swipe, the pad, the hunter and a cell', async () => {
    const puzzle = fieldOf('......e');
    const game = await session.app('rock-eaters', { puzzle, brain: 'chase' }, PHONE);
    await game.button('Danger').tap();
    await game.element.getByRole('button', { name: 'Danger', pressed: true }).waitFor();
    for (let n = 0; n < 3; n++) await game.button('right').tap();
    await game.part('end').getByText('Won 0, lost 1').waitFor();
    await game.button('Try again').tap();
    await game.cell(55).tap();
    await game.part('note').getByText('Tap a cell beside the hunter').waitFor();
    for (const cell of [1, 2]) await game.cell(cell).tap();
    await outwaitDoubleTap(game.page);
    await game.cell(2).tap();
    await game.swipe(await game.point(0.3, 0.5), await game.point(0.6, 0.5));
    await game.part('end').getByText('Won 1, lost 1').waitFor();
    assert.deepEqual(await game.get('history'), ['R', 'R', 'wait', 'R']);
  });

  it('shows the chessboard trick to its end', async () => {
    const game = await session.app('rock-eaters');
    await game.button('Watch').click();
    await game.button('Jump to the end').click();
    await game.part('note').getByText('caught!').waitFor();
  });
});
