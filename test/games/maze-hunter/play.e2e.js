import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { journey, solve } from '../../../src/games/maze-hunter/api.ts';
import { PHONE, useSession } from '../../support/browser.js';
import { outwaitDoubleTap } from '../../support/pages.js';
import { whenStored } from '../../support/storage.js';

const KEYS = { U: 'ArrowUp', D: 'KeyS', L: 'KeyA', R: 'ArrowRight', stun: 'Space' };
const BENDS = '#######\n#S....#\n#####.#\n#E....#\n#.#####';

async function winByKeys(game) {
  const { moves } = solve(await game.get('puzzle'));
  for (const move of moves) await game.page.keyboard.press(KEYS[move]);
  return moves;
}

describe('maze-hunter, played', () => {
  const session = useSession();

  it('is won at par by keys', async () => {
    const game = await session.app('maze-hunter', { seed: 1, cols: 9, rows: 7 });
    const { length } = await winByKeys(game);
    await game.part('end').getByText(`${length} steps · Par: ${length}`).waitFor();
  });

  it('is won by touch: the pad takes a step and a swipe runs on', async () => {
    const game = await session.app('maze-hunter', { puzzle: BENDS }, PHONE);
    await game.button('right').tap();
    await game.until((element) => element.history.length > 0);
    await game.swipe(await game.point(0.3, 0.5), await game.point(0.6, 0.5));
    await game.part('end').waitFor();
    assert.equal((await game.get('history')).join(''), 'RRRRDDLLLL');
  });

  it('is won with one click, and repeats a held key', async () => {
    const game = await session.app('maze-hunter', { puzzle: BENDS });
    for (let n = 0; n < 3; n++) await game.page.keyboard.down('ArrowRight');
    assert.equal((await game.get('history')).join(''), 'RRR');
    const { x, y } = await game.point(0.95, 0.4);
    await game.page.mouse.click(x, y);
    await game.until((element) => element.status === 'won');
  });

  const shown = (game) => game.run(({ journey, level, puzzle }) => ({ journey, level, puzzle }));
  const stage = (place, level) => ({ journey: place, level, puzzle: journey[place - 1].puzzle });

  it('leads a link to the expedition to the journey, at the first level not yet won', async () => {
    const game = await session.app('maze-hunter', { mode: 'expedition' });
    assert.deepEqual(await shown(game), stage(2, 1));
    await winByKeys(game);
    await game.part('end').waitFor();
    await whenStored(game.page, ({ items }) => items.some(([, { data }]) => data?.[2] === 3));
    await game.page.reload();
    assert.deepEqual(await shown(await game.ready()), stage(4, 2));
  });

  it('goes on with the level under way after a reload', async () => {
    const game = await session.app('maze-hunter', { mode: 'expedition', level: 3 });
    await game.run((hunter) => hunter.play(hunter.legalMoves()[0]));
    const history = await game.get('history');
    await whenStored(game.page, ({ saves }) => saves.some(([, { cursor }]) => cursor === 1));
    await game.page.reload();
    await game.ready();
    assert.deepEqual([await shown(game), await game.get('history')], [stage(5, 3), history]);
  });

  it('resumes a dealt level under way in place of the journey’s, and goes on from it', async () => {
    const game = await session.embed('maze-hunter', { mode: 'expedition' });
    await game.run((hunter) => hunter.newGame());
    const dealt = await shown(game);
    assert.deepEqual([dealt.journey, dealt.level], [0, 1]);
    const [first, ...rest] = solve(dealt.puzzle).moves;
    await game.run((hunter, move) => hunter.play(move), first);
    await whenStored(game.page, ({ saves }) => saves.some(([, { cursor }]) => cursor === 1));
    await game.page.reload();
    await game.ready();
    assert.deepEqual([await shown(game), await game.get('history')], [dealt, [first]]);
    await game.run((hunter, moves) => Promise.all(moves.map((move) => hunter.play(move))), rest);
    await game.part('end').getByRole('button', { name: 'New game' }).click();
    await game.until((hunter) => hunter.level === 2);
  });

  it('plays the expedition from the first gem to the tenth', async () => {
    const game = await session.embed(
      'maze-hunter',
      { mode: 'expedition' },
      { reducedMotion: 'reduce' },
    );
    for (let place = 2; place <= journey.length; place++) {
      await game.until((hunter, place) => hunter.journey === place, place);
      const { moves } = solve(await game.get('puzzle'));
      await game.run(
        (element, moves) => Promise.all(moves.map((move) => element.play(move))),
        moves,
      );
      await outwaitDoubleTap(game.page);
      if (place < journey.length) await game.button('Next level').click();
    }
    await game.part('end').getByText('You outwitted the dragon!').waitFor();
  });

  it('counts a gem of the expedition as a star on the journey', async () => {
    const game = await session.app('maze-hunter', { mode: 'expedition', level: 2, seed: 1 });
    await winByKeys(game);
    await game.part('end').waitFor();
    await game.page.goto(`${session.site.url}#/journey/maze-hunter`);
    await game.page.getByRole('link', { name: '4 Spiky Sands. Stars: 1 of 3' }).waitFor();
  });

  it('stuns a monster with the flash', async () => {
    const puzzle = 'Expedition 7; flashes 1; monsters 4LL\nS.....E';
    const game = await session.app('maze-hunter', { puzzle });
    assert.ok((await winByKeys(game)).includes('stun'));
    await game.part('end').getByText('You found the gem!').waitFor();
  });
});
