/** Each tag in the app: accessible, and fitting a phone in a long, a wide and a mirrored language. */
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { violations } from '../support/axe.js';
import { textFaults } from '../support/text-faults.js';
import { LAPTOP, PHONE, useSession } from '../support/browser.js';
import { Game } from '../support/game.js';
import { SAMPLES } from './samples.js';

const overflow = (page) =>
  page.evaluate(
    'document.documentElement.scrollHeight - innerHeight + document.documentElement.scrollWidth - innerWidth',
  );

describe('in the app', () => {
  const session = useSession();

  async function open(tag, attributes, options) {
    const page = await session.sharedApp(`${tag}?${new URLSearchParams(attributes)}`, options);
    return new Game(page, tag).ready();
  }

  for (const { tag, attributes, keys, toy, realTime } of SAMPLES) {
    it(`${tag} has no axe violations, and announces a move`, async () => {
      const game = await open(tag, attributes, { ...LAPTOP, reducedMotion: 'reduce' });
      const { page } = game;
      await page.emulateMedia({ colorScheme: 'light' });
      assert.deepEqual(await violations(page), []);
      assert.equal(await overflow(page), 0);
      for (const key of keys) await page.keyboard.press(key);
      if (!toy && !realTime)
        await game.element
          .getByRole('status')
          .filter({ hasText: /\S/ })
          .first()
          .waitFor({ state: 'attached' });
      await page.emulateMedia({ colorScheme: 'dark' });
      await game.button('Help').click();
      assert.deepEqual(await violations(page), []);
      await page.keyboard.press('Escape');
      await game.element.getByRole('dialog').waitFor({ state: 'detached' });
    });
  }

  for (const { tag } of SAMPLES) {
    it(`${tag} fits a phone in German, Japanese and Arabic`, async () => {
      const game = await open(tag, {}, { ...PHONE, reducedMotion: 'reduce', colorScheme: 'dark' });
      assert.deepEqual(await violations(game.page), []);
      for (const lang of ['de', 'ja', 'ar']) {
        await game.run((game, lang) => Object.assign(game, { lang }).ready, lang);
        assert.deepEqual(await textFaults(game.page), [], lang);
        assert.equal(await overflow(game.page), 0, lang);
        const small = await game.element
          .locator('.btn')
          .evaluateAll((all) =>
            all
              .filter((btn) => btn.offsetParent && Math.min(btn.offsetWidth, btn.offsetHeight) < 44)
              .map((btn) => btn.textContent),
          );
        assert.deepEqual(small, [], lang);
      }
    });
  }
});
