/** Each guide's finished game, played to its end with real input, in an embed from another origin. */
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { markup, scriptTags, Session } from '../../support/browser.js';
import { Game } from '../../support/game.js';
import { serve } from '../../support/server.js';
import { guideProgram, pointOn } from './support.js';

describe('the finished games', () => {
  const session = new Session();
  let other, game, page;

  // One page for all, so that Python starts once.
  before(async () => {
    await session.start();
    other = await serve();
    const body = markup('python-game', { program: 'pass', seed: 'play', muted: '' });
    other.pages.set('/host.html', {
      body: `<!doctype html>${scriptTags(session.site, 'python-game')}${body}`,
    });
    page = await session.page({ hasTouch: true, reducedMotion: 'reduce' });
    await page.goto(`${other.origin}/host.html`);
    game = await new Game(page, 'python-game').ready();
  });
  after(async () => {
    other.stop();
    await session.stop();
    assert.deepEqual(session.errors, []);
  });

  const load = (id) =>
    game.run(
      (game, program) => Object.assign(game, { program }).ready.then(() => game.focus()),
      guideProgram(id),
    );
  const ends = async (status) => {
    await game.part('end').waitFor();
    assert.equal(await game.get('status'), status);
  };
  const click = async (size, x, y) => {
    const point = await pointOn(game, size, x, y);
    await page.mouse.click(point.x, point.y);
  };
  /** The program prints nothing, so an answered click shows only in the variables. */
  const variable = (name) =>
    game.element.locator('.variables > div', { hasText: new RegExp(`^\\s*${name}\\s`) });
  const inspect = (inspect) =>
    game.run((game, inspect) => Object.assign(game, { inspect }).ready, inspect);

  it('bubble wrap, by touch', async () => {
    await load('bubbles');
    for (let n = 0; n < 24; n++) {
      const { x, y } = await pointOn(
        game,
        [600, 400],
        100 + (n % 6) * 80,
        80 + Math.floor(n / 6) * 80,
      );
      await page.touchscreen.tap(x, y);
    }
    await ends('won');
    assert.match(await game.part('end').innerText(), /Score: 24/);
  });

  it('guess the number, by halving', async () => {
    await load('guess');
    await inspect(true);
    for (let [low, high] = [1, 30]; (await game.get('status')) === 'playing';) {
      const n = (low + high) >> 1;
      await click([640, 480], 70 + ((n - 1) % 6) * 100, 160 + Math.floor((n - 1) / 6) * 68);
      await variable('guesses')
        .filter({ hasText: new RegExp(`\\b${n}]`) })
        .waitFor();
      if (/low/.test(await game.part('note').innerText())) low = n + 1;
      else high = n - 1;
    }
    await ends('won');
  });

  it('Last Match, on the pad', async () => {
    await load('matches');
    for (let pile = 15; pile > 0;) {
      await game.button(String(pile % 4)).tap();
      pile -= pile % 4;
      if (!pile) break;
      const answered = variable('pile').filter({
        hasText: new RegExp(`\\s(${pile - 1}|${pile - 2}|${pile - 3})\\s*$`),
      });
      pile = Number(await answered.locator('dd').innerText());
    }
    await ends('won');
  });

  it('glass flip', async () => {
    await inspect(false);
    await load('glasses');
    // A glass covers this height whether it stands, is lifted or is on its way down.
    for (const n of [0, 1, 2, 3, 4, 2, 5, 6, 2]) await click([700, 400], 65 + n * 95, 180);
    await ends('won');
  });

  it('colour flood, by reading the screen', async () => {
    await load('flood');
    const colours = () =>
      game.run(async (game) => {
        await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
        const canvas = game.shadowRoot.querySelector('canvas');
        const [left, cell] = [(canvas.width - canvas.height) / 2, canvas.height / 8];
        const at = (n) =>
          canvas
            .getContext('2d')
            .getImageData(left + (n % 8) * cell + 3, (n >> 3) * cell + 3, 1, 1);
        return Array.from({ length: 64 }, (_, n) => at(n).data.join());
      });
    for (let move = 1; (await game.get('status')) === 'playing'; move++) {
      const board = await colours();
      const distance = (n) => (n % 8) + (n >> 3);
      const [next] = [...board.keys()]
        .filter((n) => board[n] !== board[0])
        .sort((a, b) => distance(a) - distance(b));
      if (next === undefined) break;
      await click([480, 480], (next % 8) * 60 + 30, (next >> 3) * 60 + 30);
      await game
        .part('note')
        .getByText(`Moves left: ${20 - move}`, { exact: true })
        .waitFor();
    }
    await ends('won');
  });

  it('the maze, with the arrow keys', async () => {
    await load('maze');
    const arrows = { U: 'ArrowUp', D: 'ArrowDown', L: 'ArrowLeft', R: 'ArrowRight' };
    for (const way of 'DDUURRDDDDLLRRUURRUURRLLDDRRDD')
      await page.keyboard.press(arrows[way], { delay: 10 });
    await ends('won');
  });

  it('the rock-eater, by running into it', async () => {
    await load('eater');
    await page.keyboard.down('ArrowLeft');
    await ends('lost');
    await page.keyboard.up('ArrowLeft');
  });

  it('snake, through the apple and into the wall', async () => {
    await load('snake');
    await game.part('stats').getByText('1', { exact: true }).waitFor();
    await page.keyboard.press('ArrowUp');
    await ends('lost');
    await game.button('Run again').click();
    await game.until((game) => game.status === 'playing');
  });
});
