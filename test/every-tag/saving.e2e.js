/** Each game's autosave, under seeded random play and when storage goes wrong. */
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { isDeepStrictEqual } from 'node:util';
import { folderOf } from '../../scripts/catalogue.js';
import { useSession } from '../support/browser.js';
import { fillDatabase, whenStored } from '../support/storage.js';
import { SAMPLES } from './samples.js';

const snapshot = (game) =>
  game.run((game) => [game.puzzle, game.history, game.status, game.legalMoves()]);

/** A value for each option, other than its default. */
async function otherOptions(tag) {
  const { rules } = await import(`../../src/${folderOf(tag)}/api.ts`);
  return Object.entries(rules.options)
    .filter(([, { kind }]) => kind !== 'text')
    .map(([name, { values, min }]) => [name, values?.at(-1) ?? min ?? true]);
}

/**
 * Plays, undoes, redoes, restarts and deals at random, once under another option, and ends with a
 * move that can be undone.
 */
function wander(game, seed, options) {
  return game.run(
    async (game, [state, options]) => {
      const below = (count) => (state = (state * 48271) % 2147483647) % count;
      const move = () => game.play(game.legalMoves()[below(game.legalMoves().length)]);
      const roam = async (steps) => {
        await game.ready;
        for (let n = 0; n < steps; n++) {
          const act = ['undo', 'undo', 'redo', 'restart', 'newGame'][below(16)];
          if (act) await game[act]();
          else if (game.legalMoves().length) await move();
        }
      };
      const [name, value] = options[below(options.length)];
      game[name] = value;
      await roam(3);
      game[name] = game.getAttribute(name);
      await roam(12);
      if (!game.history.length) await move();
    },
    [seed, options],
  );
}

describe('saving', () => {
  const session = useSession();

  for (const { tag, attributes, toy } of SAMPLES) {
    if (toy) continue;

    if (tag === 'flood-it') {
      it('keeps a move that the page reloads on', async () => {
        const game = await session.embed(tag, attributes);
        const [move] = await game.run((game) => game.legalMoves());
        const reloaded = game.page.waitForEvent('load');
        await game.run((game, move) => {
          game.addEventListener('game-move', () => location.reload());
          setTimeout(() => game.play(move));
        }, move);
        await reloaded;
        assert.deepEqual(await (await game.ready()).get('history'), [move]);
      });
    }

    it(`${tag} resumes random play with its undo history, and keeps a damaged save aside`, async () => {
      const game = await session.embed(tag, attributes, { reducedMotion: 'reduce' });
      const { page } = game;
      let dump;
      for (const seed of [11, 222]) {
        await wander(game, seed, await otherOptions(tag));
        const before = await snapshot(game);
        const [puzzle, history] = before;
        dump = await whenStored(page, ({ saves: [[, head]], moves }) => {
          const stored = moves.flatMap(([, chunk]) => chunk).slice(0, head.cursor);
          return head.puzzle === puzzle && String(stored) === String(history);
        });
        await page.reload();
        assert.deepEqual(await snapshot(await game.ready()), before);
        await game.run((game) => game.undo());
        assert.ok((await game.get('history')).length < history.length);
        await game.run((game) => game.redo());
        assert.deepEqual(await snapshot(game), before);
      }

      const [[slot, head]] = dump.saves;
      const damages = [{ version: 99 }, { length: head.length + 1 }];
      for (const [n, damage] of damages.entries()) {
        const damaged = { ...head, ...damage };
        await game.run((game) => game.remove());
        await fillDatabase(page, { saves: [[slot, damaged]], moves: dump.moves });
        await page.reload();
        await (await game.ready()).element.locator('.warning', { hasText: 'kept aside' }).waitFor();
        assert.deepEqual(await game.get('history'), []);
        const { aside } = await whenStored(
          page,
          ({ aside, saves }) => aside.length > n && saves.length,
        );
        assert.ok(aside.some(([, kept]) => isDeepStrictEqual(kept.head, damaged)));
      }
    });
  }
});
