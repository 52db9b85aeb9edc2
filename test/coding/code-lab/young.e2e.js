import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { block } from '../../../src/coding/blocks/logic/block.ts';
import { violations } from '../../support/axe.js';
import { PHONE, useSession } from '../../support/browser.js';
import { Game } from '../../support/game.js';
import { heardAfter, listenTo } from '../../support/speech.js';
import { whenStored } from '../../support/storage.js';

const LOW_LAPTOP = { viewport: { width: 1366, height: 650 } };
const VOICE = { name: 'Ann', lang: 'en-GB', localService: true };

const open = (game, attributes) =>
  game.run((lab, given) => Object.assign(lab, given).ready, attributes);
const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

async function runToEnd(game, challenge, program) {
  await open(game, { challenge });
  await open(game, { blocks: JSON.stringify(program) });
  await game.run(async (lab) => (await lab.run(), lab.focus()));
  await game.page.keyboard.press('End');
}

describe('code-lab for beginners', () => {
  const session = useSession();

  /** The tests share a page, and so one started Python. */
  async function withVoice(challenge, { viewport }) {
    const page = await session.shared('voice', async () => {
      const fresh = await session.page();
      await listenTo(fresh, [VOICE]);
      await fresh.goto(`${session.site.url}#/code-lab`);
      return fresh;
    });
    await page.setViewportSize(viewport);
    const game = await new Game(page, 'code-lab').ready();
    await open(game, { challenge });
    return game;
  }

  for (const screen of [LOW_LAPTOP, PHONE]) {
    it(`shows hints beside the board and the program, ${screen.viewport.width} px wide`, async () => {
      const game = await withVoice('maze-1', screen);
      await game.element.locator('.python-state').waitFor({ state: 'detached' });
      // These have the longest hints, and the tallest and widest pieces.
      for (const challenge of ['maze-16', 'sort-5', 'snake-6']) {
        await open(game, { challenge });
        await game.button('Hint').click();
        const least = challenge === 'maze-16' ? 115 : 70;
        for (const n of [1, 2, 3]) {
          await game.part('hint').getByText(`${n}/3`).waitFor();
          const hint = await game.part('hint').boundingBox();
          for (const part of [
            game.part('board'),
            game.element.locator('.script, .python-mode .source'),
          ]) {
            const box = await part.boundingBox();
            assert.ok(
              !overlap(hint, box) && box.height >= least,
              `${challenge} ${n}: ${box.height}`,
            );
          }
          await game.button('Another hint').press('Enter');
        }
      }
      assert.deepEqual(await violations(game.page), []);
      await game.page.keyboard.press('Escape');
      await game.part('hint').waitFor({ state: 'detached' });
    });
  }

  it('hides the Python for good at the pupil’s wish, and reads out what it says', async () => {
    const game = await withVoice('maze-3a', LOW_LAPTOP);
    const { page } = game;
    const heard = async (part) =>
      (await heardAfter(page, () => part.locator('.read-aloud').press('Enter'))).text;
    const assertPlain = async () =>
      assert.doesNotMatch(
        await game.element.ariaSnapshot(),
        /Python|\blines?\b|\(\)|None|return|Error|[a-z]-\d/i,
      );
    assert.match(await game.get('program'), /^forward\(\)/);
    await game.button('Program').click();
    await game.button('Hide the Python').click();
    await whenStored(page, ({ items }) => JSON.stringify(items).includes('code-hidden'));
    await page.reload();
    await game.ready();
    assert.match(await heard(game.part('note')), /^This program has one mistake/);
    await game.button('Hint').click();
    assert.match(await heard(game.part('hint')), /^Go through it/);

    const losses = [
      ['maze-1', [block('left'), block('forward')], /^Bump/],
      ['maze-7', [block('until', block('exit'), [])], /too long/],
      ['guess-4', [block('if', block('answer', 'low'), [])], /no block has set up/],
      ['bachet-1', [], /without choosing/],
      ['bachet-2', [block('take', 'many')], /whole number/],
      ['bachet-3', [block('take', block('minus', 'a', '1'))], /marked block/],
    ];
    for (const [challenge, program, told] of losses) {
      await runToEnd(game, challenge, program);
      assert.match(await heard(game.element.getByRole('alert')), told);
      await assertPlain();
    }
    await runToEnd(game, 'bachet-1', [block('print', '1'), block('take', '5')]);
    assert.equal(
      await heard(game.part('end')),
      'Solved!\nStars: 2 of 3\nAt most 1 block (yours: 2)',
    );
    const stair = ['forward', 'left', 'forward', 'right'].map((kind) => block(kind));
    await runToEnd(game, 'maze-7', [block('repeat', '8', stair)]);
    assert.match(await heard(game.part('end')), /3 of 3\nYour loop counts/);
    await runToEnd(game, 'maze-7', [block('until', block('exit'), stair)]);
    assert.match(await heard(game.part('end')), /3 of 3$/);
    for (const name of ['Map', 'Help']) {
      await game.button(name).press('Enter');
      await game.element.getByRole('dialog').waitFor();
      await assertPlain();
      await page.keyboard.press('Escape');
    }

    await open(game, { python: 'shown' });
    await game.button('Python').waitFor();
    await open(game, { python: 'auto', program: 'mine = 1' });
    assert.equal(await game.get('program'), 'mine = 1', 'a page’s Python is shown');
    await open(game, { python: 'shown' });
    await open(game, { python: 'hidden' });
    assert.equal(await game.get('editor'), 'blocks');
  });
});
