/** Python's image on the device. */
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { useSession } from '../../support/browser.js';

/** Runs in the page: the stored image's mark, which is null on one just made. */
async function stored() {
  const cache = await caches.open('recess-image');
  const [key] = await cache.keys();
  const response = key && (await cache.match(key));
  return key && { mark: response.headers.get('mark') };
}

/** Runs in the page: marks the image and, if asked, spoils its memory, perhaps with a true checksum. */
async function rewrite(how) {
  const cache = await caches.open('recess-image');
  const [key] = await cache.keys();
  const response = await cache.match(key);
  const bytes = new Uint8Array(await response.arrayBuffer());
  const headers = new Headers(response.headers);
  const pieces = JSON.parse(headers.get('pieces'));
  const first = pieces.findIndex(({ part }) => part === 'snapshot');
  const start = pieces.slice(0, first).reduce((sum, { length }) => sum + length, 0);
  const memory = bytes.subarray(start, start + pieces[first].length);
  if (how !== 'whole') memory.fill(7, 0, 1000);
  if (how === 'unusable') {
    const digest = btoa(
      String.fromCharCode(...new Uint8Array(await crypto.subtle.digest('SHA-256', memory))),
    );
    headers.set('pieces', JSON.stringify(pieces.with(first, { ...pieces[first], digest })));
  }
  headers.set('mark', how);
  await cache.put(key, new Response(bytes, { headers }));
}

describe('the stored image', () => {
  const session = useSession({ bootsPython: true });
  const program = 'import math\nprint(hasattr(math, "left"))\nmath.left = 1';

  it('holds nothing of a program, is used again, and is made again when it is spoilt', async () => {
    const game = await session.embed('python-game', { program });
    const { page } = game;
    const isMade = async () => {
      while ((await page.evaluate(stored))?.mark !== null) await page.waitForTimeout(50);
    };
    await isMade();
    for (const how of ['whole', 'damaged', 'unusable']) {
      await page.evaluate(rewrite, how);
      await page.reload();
      assert.equal(await (await game.ready()).get('output'), 'False\n', how);
      assert.equal(await game.element.locator('.problem').count(), 0);
      if (how === 'whole') assert.equal((await page.evaluate(stored)).mark, how);
      else await isMade();
    }
  });

  it('is not stored by a tag that saves nothing', async () => {
    const game = await session.embed('python-game', { program, save: 'off' });
    await game.run((game) => game.restart());
    assert.deepEqual(await game.page.evaluate('caches.keys()'), []);
  });
});
