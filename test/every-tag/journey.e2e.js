/** Each journey in the app: from the home screen, by the pointing hand, to the second level. */
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { folderOf } from '../../scripts/catalogue.js';
import { violations } from '../support/axe.js';
import { useSession } from '../support/browser.js';
import { Game } from '../support/game.js';
import { outwaitDoubleTap } from '../support/pages.js';
import { SAMPLES } from './samples.js';

/** Where the hand's fingertip is, once it has one. */
const fingertip = (game) =>
  game.run(async (game) => {
    for (;;) {
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 30)));
      if (game.status !== 'playing') return null;
      const { style, parentElement } = game.shadowRoot.querySelector('.hand') ?? {};
      if (!style?.left || style.display) continue;
      const { x, y } = parentElement.getBoundingClientRect();
      return { x: x + parseFloat(style.left), y: y + parseFloat(style.top) };
    }
  });

describe('journeys', () => {
  const session = useSession();

  for (const { tag } of SAMPLES) {
    it(
      `${tag} is won at its first level by tapping where the hand points`,
      { timeout: 60_000 },
      async (t) => {
        const { card } = await import(`../../src/${folderOf(tag)}/card.ts`);
        if (!card.levels) return t.skip();
        const page = await session.sharedApp('play', { reducedMotion: 'reduce' });
        await page.locator(`a[href="#/journey/${tag}"]`).click();
        await page.getByRole('link', { name: /^1 / }).click();
        const game = await new Game(page, `${tag}.guest`).ready();
        let last;
        for (let tip; (tip = await fingertip(game)); last = tip) {
          if (last && Math.hypot(tip.x - last.x, tip.y - last.y) < 10) await outwaitDoubleTap(page);
          await page.mouse.click(tip.x, tip.y);
        }
        await game.element.getByRole('img', { name: 'Stars: 3 of 3' }).last().waitFor();
        await game.button('Next level').click();
        await page.getByRole('heading', { name: /^2\./ }).waitFor();
        assert.equal(await (await game.ready()).get('journey'), 2);
        await page.getByRole('link', { name: 'Back' }).click();
        await page.getByRole('link', { name: /^1 .*Stars: 3 of 3/ }).waitFor();
        assert.deepEqual(await violations(page), []);
      },
    );
  }
});
