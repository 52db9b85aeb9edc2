/** Children's hands: double taps, a key after a click, and one tap too many. */
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { PHONE, useSession } from '../support/browser.js';
import { Game } from '../support/game.js';
import { SAMPLES } from './samples.js';

const counts = (game) =>
  game.run((game) => {
    game.heard = { start: 0, move: 0 };
    game.addEventListener('game-start', () => game.heard.start++);
    game.addEventListener('game-move', ({ detail }) => (game.heard.move += detail.by === 'player'));
  });
const deal = (game, seed) => game.run((game, seed) => Object.assign(game, { seed }).ready, seed);
const firstMove = (game) => game.run((game) => game.play(game.legalMoves()[0]));
const position = (game) => game.run((game) => [game.puzzle, game.history]);

describe('hands', () => {
  const session = useSession();

  for (const { tag, attributes, toy, hintsWin, realTime } of SAMPLES) {
    if (toy) continue;

    it(`${tag} takes a double tap once, keeps its keys, undoes a new game, and takes its example`, async () => {
      const game = await session.embed(tag, attributes, { reducedMotion: 'reduce' });
      const { page } = game;
      await counts(game);
      await game.doubleTap(game.button('New game'));
      await game.ready();
      assert.equal((await game.get('heard')).start, 1);
      for (const key of ['Space', 'Enter']) await page.keyboard.press(key);
      assert.equal((await game.get('heard')).start, 1);

      for (const [x, y] of [
        [0.5, 0.5],
        [0.3, 0.7],
      ]) {
        await deal(game, `tap at ${x}`);
        await game.run((game) => (game.heard.move = 0));
        await game.doubleTap(await game.point(x, y));
        await game.turn();
        // A tap sets a walker or a snake going for several moves.
        if (!realTime && tag !== 'maze-hunter') assert.ok((await game.get('heard')).move <= 1);
      }

      for (const tool of ['New game', 'Restart']) {
        if (!(await game.button(tool).count())) continue;
        await deal(game, tool);
        await firstMove(game);
        const before = await position(game);
        await game.button(tool).click();
        await game.button(`Undo ${tool.toLowerCase()}`).click();
        assert.deepEqual(await position(game), before);
      }

      const example = await game.run((game) => game.definition.example);
      if (!example) return;
      await game.run((game, puzzle) => Object.assign(game, { puzzle }).ready, example);
      assert.equal(await game.element.getByRole('alert').count(), 0);
      assert.ok(await game.run((game) => game.hint()));
    });

    if (!hintsWin) continue;

    it(`${tag} shows its whole end card on a phone held sideways, safe from a late tap`, async () => {
      const page = await session.sharedApp(`${tag}?${new URLSearchParams(attributes)}`, {
        ...PHONE,
        viewport: { width: 640, height: 360 },
      });
      const game = await new Game(page, tag).ready();
      const reachable = await game.run(async (game) => {
        const atTheEnd = new Promise((resolve) => game.addEventListener('game-end', resolve))
          .then(() => game.updateComplete)
          .then(() => {
            const buttons = [...game.shadowRoot.querySelectorAll('.end .btn, .tools .btn')];
            return buttons.filter((button) => getComputedStyle(button).pointerEvents !== 'none')
              .length;
          });
        while (game.status === 'playing') await game.play((await game.hint()).move);
        return atTheEnd;
      });
      assert.equal(reachable, 0);
      const card = await game.part('end').elementHandle();
      await card.waitForElementState('stable');
      const hidden = await card.evaluate((card) => {
        const { scrollHeight, clientHeight } = card.parentNode;
        return Math.max(
          scrollHeight - clientHeight,
          card.getBoundingClientRect().bottom - innerHeight,
        );
      });
      assert.ok(hidden <= 0, `${hidden} px are cut off`);
    });
  }
});
