/** The public contract, on each tag's embed file. */
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { folderOf } from '../../scripts/catalogue.js';
import { markup, useSession } from '../support/browser.js';
import { Game } from '../support/game.js';
import { SAMPLES } from './samples.js';

const LISTEN = `<script>
  heard = [];
  for (const type of ['start', 'move', 'end', 'error']) {
    addEventListener('game-' + type, ({ detail }) => heard.push({ type, ...detail }));
  }
</script>`;

describe('the contract', () => {
  const session = useSession();

  /** A new element with nothing stored, in the one page that a tag's tests share. */
  async function open({ tag, attributes }, more = {}) {
    const page = await session.shared(tag, async () => {
      const page = await session.page({ reducedMotion: 'reduce' });
      await page.goto(session.hostPage(tag, `${LISTEN}<main></main>`));
      return page;
    });
    await page.evaluate(
      (html) => {
        window.heard.length = 0;
        const main = Object.assign(document.createElement('main'), { innerHTML: html });
        document.querySelector('main').replaceWith(main);
      },
      markup(tag, { ...attributes, ...more }),
    );
    return new Game(page, tag).ready();
  }

  for (const sample of SAMPLES) {
    const { tag, badPuzzle, toy, hintsWin, parIsBound } = sample;

    // First, while the profile has no database.
    if (!toy) {
      it(`${tag} plays, undoes, redoes, restarts, and deals by seed and by puzzle`, async () => {
        const game = await open(sample, { save: 'off' });
        const seen = await game.run(async (game) => {
          const { puzzle } = game;
          const legal = game.legalMoves();
          const refused = [await game.play('nonsense'), await game.play(''), game.history.length];
          const played = await game.play(legal[0]);
          const history = [...game.history];
          const after = game.legalMoves();
          game.undo();
          const undone = [game.history, game.legalMoves()];
          game.redo();
          const redone = [game.history, game.legalMoves()];
          game.restart();
          const restarted = [game.history, game.puzzle];
          const twin = async (changes) => {
            const other = Object.assign(document.body.appendChild(game.cloneNode()), changes);
            await other.ready;
            await other.play(legal[0]);
            other.remove();
            return [other.puzzle, other.history];
          };
          const moves = window.heard.filter(({ type }) => type === 'move').map(({ move }) => move);
          const twins = [await twin({}), await twin({ seed: 'another', puzzle })];
          await game.play(legal[0]);
          await game.newGame();
          const fresh = [game.history, game.status];
          const stored = (await indexedDB.databases()).length;
          return {
            puzzle,
            legal,
            refused,
            played,
            history,
            after,
            undone,
            redone,
            restarted,
            moves,
            twins,
            fresh,
            stored,
          };
        });
        const { puzzle, legal, history, after } = seen;
        assert.equal(history[0], legal[0]);
        assert.deepEqual(seen, {
          ...{ puzzle, legal, history, after },
          refused: [false, false, 0],
          played: true,
          undone: [[], legal],
          redone: [history, after],
          restarted: [[], puzzle],
          moves: history,
          twins: [
            [puzzle, history],
            [puzzle, history],
          ],
          fresh: [[], 'playing'],
          stored: 0,
        });
      });
    }

    it(`${tag} names a bad attribute, keeps its board, and follows lang and theme`, async () => {
      const game = await open(sample);
      const { rules } = await import(`../../src/${folderOf(tag)}/api.ts`);
      const names = Object.keys(rules.options).filter(
        (name) => rules.options[name].kind !== 'text',
      );
      const bad = ['theme', ...names].map((name) => [name, '<b>nonsense']);
      const problems = await game.run(
        async (game, bad) => {
          const found = [];
          for (const [name, value] of bad) {
            const [before, board] = [game.getAttribute(name), game.puzzle];
            game.setAttribute(name, value);
            await game.ready;
            const shown = game.shadowRoot.querySelector('[role=alert]')?.textContent;
            found.push({ name, shown, fired: window.heard.at(-1)?.message });
            if (before === null) game.removeAttribute(name);
            else game.setAttribute(name, before);
            await game.ready;
            if (game.puzzle !== board) found.push({ name, shown: 'the board changed' });
          }
          return found;
        },
        badPuzzle ? [...bad, ['puzzle', badPuzzle]] : bad,
      );
      for (const { name, shown, fired } of problems) {
        assert.equal(shown, fired, name);
        assert.match(
          shown,
          name === 'puzzle' ? /\w+ \w+/ : new RegExp(`“${name}” must .*<b>nonsense`),
        );
      }
      assert.equal(await game.element.getByRole('alert').count(), 0);

      const look = () =>
        game.run(async (game) => {
          await game.ready;
          const frame = game.shadowRoot.querySelector('[part=frame]');
          const { direction, colorScheme } = getComputedStyle(frame);
          const board = getComputedStyle(frame.querySelector('[part=board]')).direction;
          return [frame.lang, direction, board, colorScheme];
        });
      assert.deepEqual(await look(), ['en', 'ltr', 'ltr', 'light']);
      await game.run((game) =>
        Object.assign(game, { theme: 'dark' }).parentNode.setAttribute('lang', 'ar-EG'),
      );
      assert.deepEqual(await look(), ['ar', 'rtl', 'ltr', 'dark']);
      await game.run((game) => (game.lang = 'ru'));
      await game.button('Помощь').waitFor();
      await game.run(
        (game) => Object.assign(game, { lang: 'en', controls: 'minimal', hints: 'off' }).ready,
      );
      assert.equal(await game.button(/^(Settings|New game|Hint)$/).count(), 0);
    });

    if (!hintsWin) continue;

    it(`${tag} is won by its hints, at par, and reports it once`, async () => {
      const game = await open(sample, { save: 'hints' });
      const goal = await game.part('note').innerText();
      const reasons = await game.run(async (game) => {
        const texts = new Set();
        while (game.status === 'playing') {
          const { move, text } = await game.hint();
          texts.add(text);
          if (!(await game.play(move))) throw new Error(`Illegal hint ${move}`);
        }
        return [...texts];
      });
      for (const text of reasons) assert.match(text, /^[^{}]+ [^{}]+$/);
      const ends = await game.page.evaluate(() =>
        window.heard.filter(({ type }) => type === 'end'),
      );
      assert.equal(ends.length, 1);
      const [{ status, moves, par, proven, stars, usedHints, usedUndo }] = ends;
      assert.deepEqual([status, usedHints, usedUndo], ['won', true, false]);
      if (parIsBound) assert.ok(moves <= par, `${moves} moves, par ${par}`);
      else if (proven) assert.equal(moves, par);
      assert.equal(stars, 1);
      assert.notEqual(await game.part('note').innerText(), goal);
      await game.part('end').waitFor();
    });
  }
});
