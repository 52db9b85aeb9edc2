import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { useSession } from '../../support/browser.js';
import { GameTag } from '../support/game-tag.js';

const program = readFileSync(new URL('pixels.py', import.meta.url), 'utf8');

describe("pygame's pixels", () => {
  const session = useSession();

  it('pass each check in pixels.py', async () => {
    const tag = await GameTag.open(session);
    await tag.start(program);
    const passed = (await tag.ended()).trim().split('\n');
    assert.equal(await tag.get('fault'), undefined);
    assert.deepEqual(passed, program.match(/(?<=@check\ndef )\w+/g));
  });
});
