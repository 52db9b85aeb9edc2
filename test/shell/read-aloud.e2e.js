import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { useSession } from '../support/browser.js';
import { Game } from '../support/game.js';
import { heardAfter, listenTo } from '../support/speech.js';

const voice = (name, lang, localService = true) => ({ name, lang, localService });

describe('reading aloud', () => {
  const session = useSession();

  async function open(route, voices) {
    const page = await session.page();
    await listenTo(page, voices);
    await page.goto(`${session.site.url}#/${route}`);
    return new Game(page, route.split('?')[0]).ready();
  }

  it('is offered once the device has a voice of its own, for the goal and for a hint', async () => {
    const voices = [voice('Server', 'en-US', false), voice('Anna', 'de-DE')];
    const game = await open('flood-it?seed=1', voices);
    const { page } = game;
    const read = () => heardAfter(page, () => game.button('Read aloud').press('Enter'));
    const shown = async () => ({
      text: await game.part('note').locator('p').innerText(),
      voice: 'Kate',
    });
    assert.equal(await game.button('Read aloud').count(), 0);
    await page.evaluate((late) => window.addVoice(late), voice('Kate', 'en-GB'));
    assert.deepEqual(await read(), await shown());
    await game.button('Stop reading').waitFor();
    await game.button('Hint').click();
    await game.element.locator('.note.hint').waitFor();
    assert.deepEqual(await read(), await shown());
    await game.button('Stop reading').press('Enter');
    await game.button('Read aloud').waitFor();
  });

  it('reads a program’s question, its slip and its error, in the tag’s language', async () => {
    const program = 'x = input("你好？")\nx == 1\nprint(y)';
    const voices = [voice('Cantonese', 'zh-HK'), voice('Mandarin', 'zh-CN')];
    const game = await open(`python-game?${new URLSearchParams({ program, lang: 'zh' })}`, voices);
    const read = (where) =>
      heardAfter(game.page, () => game.element.locator(`${where} .read-aloud`).first().click());
    assert.deepEqual(await read('.console'), { text: '你好？', voice: 'Mandarin' });
    assert.match((await read('.notes')).text, /^第 2 行.*只是比较/);
    await game.element.getByRole('textbox').press('Enter');
    assert.match((await read('.fault')).text, /^第 3 行.* y /);
  });
});
