import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { PHONE, useSession } from '../../support/browser.js';
import { Game } from '../../support/game.js';
import { GameTag } from '../support/game-tag.js';

const FOLDER = join(import.meta.dirname, '../../../src/coding/project/examples');
const programOf = (id) => readFileSync(join(FOLDER, `${id}.py`), 'utf8');
const IDS = readdirSync(FOLDER).flatMap((name) => name.match(/(.*)\.py$/)?.[1] ?? []);

/** An example, played by what it shows and says. */
class Example extends GameTag {
  #held = [];

  async play(id) {
    await this.hold();
    await this.run((game) => {
      game.seed = 'examples';
      game.ending = undefined;
      game.addEventListener('game-end', ({ detail }) => (game.ending = detail), { once: true });
    });
    await this.start(programOf(id));
    return this;
  }

  /** Holds these keys and no others. */
  async hold(...keys) {
    const { keyboard } = this.page;
    for (const key of this.#held) if (!keys.includes(key)) await keyboard.up(key);
    for (const key of keys) if (!this.#held.includes(key)) await keyboard.down(key);
    this.#held = keys;
  }

  scored(score) {
    return this.until(
      (game, score) => game.current.facts.outcome?.score >= score || !game.current.live,
      score,
    );
  }

  async ending() {
    await this.until((game) => game.ending || game.fault);
    assert.ok(!(await this.get('fault')), await this.get('output'));
    return this.get('ending');
  }

  /** Gives a function for the colour at a pixel of the window as it is now. */
  async look() {
    const [{ width, data }, [windowWidth]] = await Promise.all([this.picture(), this.size]);
    const scaled = (length) => Math.floor((length * width) / windowWidth);
    return (x, y) => {
      const start = (scaled(y) * width + scaled(x)) * 4;
      return data.toString('hex', start, start + 3);
    };
  }

  /** Looks until `sees` gives something. */
  async watch(sees) {
    for (;;) {
      const seen = sees(await this.look());
      if (seen) return seen;
      assert.ok(await this.run((game) => game.current.live), await this.get('output'));
    }
  }
}

const range = (length) => Array.from({ length }, (_, index) => index);

describe('The examples', { timeout: 180_000 }, () => {
  const session = useSession();
  let example;
  const play = async (id) => {
    await session.shared('examples', async () => (example = await Example.open(session)).page);
    return example.play(id);
  };

  it('are short and narrow', () => {
    assert.equal(IDS.length, 8);
    for (const id of IDS) {
      const lines = programOf(id).trimEnd().split('\n');
      assert.ok(lines.length < 150 && lines.every((line) => line.length <= 72), id);
    }
  });

  it('lets the snake eat, and then run into the hedge', async () => {
    const snake = await play('snake');
    await snake.page.keyboard.press('ArrowRight');
    await snake.scored(1);
    await snake.page.keyboard.press('ArrowUp');
    const { status, score } = await snake.ending();
    assert.deepEqual([status, score > 0], ['lost', true]);
  });

  it('finds the strawberry in the maze', async () => {
    const maze = await play('maze_solver');
    await maze.watch((at) => at(270, 310) === 'fbeec1');
    await maze.click(270, 310);
    assert.equal((await maze.ending()).status, 'won');
  });

  it('takes the one answer to each sudoku', async () => {
    const sudoku = await play('sudoku');
    const colours = ['fffaf0', 'ffd23f', '7fd6f5', '9be38a'];
    const squares = range(9).map((n) => [110 + (n % 3) * 140, 150 + Math.floor(n / 3) * 140]);
    const orders = ['123', '132', '213', '231', '312', '321'];
    const differ = (one, other) => range(3).every((n) => one[n] !== other[n]);
    const answers = orders.flatMap((a) =>
      orders.flatMap((b) =>
        orders.filter((c) => differ(a, b) && differ(a, c) && differ(b, c)).map((c) => a + b + c),
      ),
    );
    for (const [round, clues] of [5, 3, 2].entries()) {
      const given = await sudoku.watch((at) => {
        const numbers = squares.map(([x, y]) => colours.indexOf(at(x - 50, y + 45)));
        return numbers.filter((number) => number === 0).length === 9 - clues && numbers;
      });
      const fitting = answers.filter((answer) =>
        given.every((n, at) => !n || answer[at] === `${n}`),
      );
      assert.equal(fitting.length, 1);
      for (const [at, square] of squares.entries()) {
        if (!given[at]) await sudoku.click(...square, { clickCount: Number(fitting[0][at]) });
      }
      await sudoku.scored(round + 1);
    }
    assert.equal((await sudoku.ending()).status, 'won');
  });

  it('hops to the flag', async () => {
    const game = await play('platformer');
    // The hero starts against a step, so the run is the same whenever the first jump comes.
    await game.hold('ArrowRight', 'Space');
    const { status, score } = await game.ending();
    assert.deepEqual([status, score], ['won', 6]);
  });

  it('washes the duck to the lily pad', async () => {
    const pond = await play('ripple_pond');
    const pixels = range(64).flatMap((x) => range(48).map((y) => [x * 10, y * 10]));
    while (await pond.run((game) => game.current.live)) {
      const duck = await pond.watch((at) => {
        const yellow = pixels.filter((pixel) => at(...pixel) === 'ffd700');
        const mean = (axis) => yellow.reduce((sum, pixel) => sum + pixel[axis], 0) / yellow.length;
        return yellow.length > 0 && { x: mean(0), y: mean(1) + 5 };
      });
      const away = Math.atan2(duck.y - 160, duck.x - 490);
      await pond.click(duck.x + 60 * Math.cos(away), duck.y + 60 * Math.sin(away));
      await pond.page.waitForTimeout(400);
    }
    assert.equal((await pond.ending()).status, 'won');
  });

  it('floods the board', async () => {
    const flood = await play('colour_flood');
    const colours = ['ff6b6b', 'ffc93c', '3fcf8e', '5cc8ff', 'b184ff'];
    const board = await flood.watch((at) => {
      const cells = range(100).map((n) => at(38 + (n % 10) * 44, 78 + Math.floor(n / 10) * 44));
      return colours.includes(cells[0]) && cells.map((cell) => colours.indexOf(cell));
    });
    const grown = (patch, colour) => {
      const cells = new Set(patch);
      for (const cell of cells) {
        const near = [cell - 10, cell + 10, cell % 10 > 0 && cell - 1, cell % 10 < 9 && cell + 1];
        for (const other of near) if (board[other] === colour) cells.add(other);
      }
      return cells;
    };
    for (let patch = grown([0], board[0]); patch.size < 100;) {
      const choices = range(5).map((colour) => grown(patch, colour));
      patch = choices.reduce((best, each) => (each.size > best.size ? each : best));
      await flood.click(70 + choices.indexOf(patch) * 90, 565);
    }
    assert.equal((await flood.ending()).status, 'won');
  });

  it('takes the last match, with pauses for the robot', async () => {
    const game = await play('last_match');
    for (let left = 15; left > 0;) {
      const x = 130 + ((left % 4) - 1) * 190;
      await game.watch((at) => ['ffc93c', 'ffde82'].includes(at(x - 70, 390)));
      await game.click(x, 418);
      left -= left % 4;
      if (left === 0) break;
      await game.until(
        (game, left) => Number(game.current.facts.outcome?.said?.match(/leaves (\d+)/)?.[1]) < left,
        left,
      );
      left = Number(
        (await game.run(({ current }) => current.facts.outcome?.said)).match(/leaves (\d+)/)[1],
      );
    }
    assert.equal((await game.ending()).status, 'won');
  });

  it('finds every coin in the maze', async () => {
    const maze = await play('coin_maze');
    // With two arrows held, the ladybird slides along the hedges to the next coin.
    const legs = 'Right Down,Left Down,Right Down,Left Down,Right Up,Right Down,Right Up';
    for (const [n, leg] of legs.split(',').entries()) {
      await maze.hold(...leg.split(' ').map((way) => `Arrow${way}`));
      await maze.scored(n + 1);
    }
    const { status, score } = await maze.ending();
    assert.deepEqual([status, score], ['won', 7]);
  });

  it('opens one’s own copy from a game or a card, and leaves a changed copy alone', async () => {
    const { page } = await session.app('sudoku-game', {}, PHONE);
    const studio = new Game(page, 'python-studio');
    const opened = async () => {
      await studio.until((studio) => studio.program.includes('Little Sudoku'));
      return page.url();
    };
    await page.getByRole('link', { name: 'See how to make this' }).tap();
    const first = await opened();
    assert.doesNotMatch(first, /example/);
    assert.equal(await studio.get('program'), programOf('sudoku'));
    await page.locator('.cm-content').click();
    await page.keyboard.press('Control+End');
    await page.keyboard.type('# Mine');
    await studio.until((studio) => studio.program.endsWith('# Mine'));

    const back = () => page.getByRole('link', { name: 'Back' }).click();
    const card = page.getByRole('link', { name: 'Little Sudoku' });
    await back();
    await card.scrollIntoViewIfNeeded();
    await studio.doubleTap(card);
    const second = await opened();
    assert.notEqual(second, first);
    await back();
    await card.click();
    assert.equal(await opened(), second);
    await back();
    await card.waitFor();
    assert.equal(await page.locator('.task').count(), 2);
    // The other examples are shown as their guides.
    assert.equal(await page.locator('a.guide-tile').count(), IDS.length - 4);
    await page.goto(first);
    await studio.until((studio) => studio.program.endsWith('# Mine'));
  });
});
