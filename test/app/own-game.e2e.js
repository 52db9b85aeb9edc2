/**
 * From an empty project to a game with a drawn character, a title screen, two levels and music, with
 * nothing typed but a name, and on to a friend. `LANGUAGES=de,ja` tries others than the usual two.
 */
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { PHONE, useSession } from '../support/browser.js';
import { Game } from '../support/game.js';
import { Painter } from '../support/painter.js';

const LAPTOP = { viewport: { width: 1366, height: 650 } };
const FILES = /^(app|pages|make|making|recipes|shell|python-\w+)\.json$/;

/** Gives every text of a language that stands where this English one does. */
function translator(language) {
  const read = (code, file) =>
    JSON.parse(readFileSync(new URL(`../../src/locales/${code}/${file}`, import.meta.url)));
  const pairs = readdirSync(new URL('../../src/locales/en', import.meta.url))
    .filter((file) => FILES.test(file))
    .flatMap((file) => {
      const translated = read(language, file);
      return Object.entries(read('en', file)).map(([key, text]) => [text, translated[key]]);
    });
  return (english, name = '') => {
    const texts = pairs.filter(([text]) => text === english).map(([, text]) => text);
    const patterns = texts.map((text) => text.replace('{name}', name).replace(/[.()?+]/g, '\\$&'));
    assert.ok(patterns.length, english);
    return new RegExp(`^\\s*(${patterns.join('|')})\\s*$`);
  };
}

class Maker extends Painter {
  constructor(page, touch, language) {
    super(page, { touch });
    this.t = translator(language);
    this.studio = new Game(page, 'python-studio');
  }

  press(english, within, name) {
    return super.press(this.t(english, name), within);
  }

  async drawHero(way) {
    await this.open();
    await this.character(2);
    await this.press('Done');
    await this.dialog.getByLabel(this.t('Name')).fill('blob');
    await this.press('Save');
    await this.press(way, this.dialog, 'alien');
    await this.dialog.waitFor({ state: 'hidden' });
  }

  async addRecipes() {
    const book = this.studio.element.locator('.book');
    for (const recipe of ['A title screen', 'Two levels', 'Music']) {
      if (!(await book.isVisible())) await this.press('Recipes', this.studio.element);
      await this.press(recipe, book);
      await this.press('Add to my program', book);
      await book.locator('.cards').waitFor({ state: 'attached' });
    }
  }
}

/** The share of the window that has a colour. */
const shareOf = ({ shadowRoot }, [red, green, blue]) => {
  const canvas = shadowRoot.querySelector('.board canvas');
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  let count = 0;
  for (let n = 0; n < data.length; n += 4) {
    const away =
      Math.abs(data[n] - red) + Math.abs(data[n + 1] - green) + Math.abs(data[n + 2] - blue);
    if (data[n + 3] && away < 40) count++;
  }
  return count / (data.length / 4);
};

async function win(game, touch, t) {
  const shows = (colour, test) =>
    game.until(`(game) => (${test})((${shareOf})(game, [${colour}]))`);
  const hold = async (key, way, until) => {
    const box = touch && (await game.element.getByRole('button', { name: t(way) }).boundingBox());
    if (touch) await game.touch('Start', [{ x: box.x + 20, y: box.y + 20 }]);
    else await game.page.keyboard.down(key);
    await until();
    await (touch ? game.touch('End') : game.page.keyboard.up(key));
  };
  const [NAVY, SPACE] = [
    [0, 0, 128],
    [13, 11, 43],
  ];
  await game.part('screen').waitFor();
  await game.run((game) => game.focus());
  await shows(NAVY, (share) => share > 0.3);
  await game.part('screen')[touch ? 'tap' : 'click']({ force: true });
  await shows(NAVY, (share) => share < 0.01);
  assert.ok(
    await game.run(({ current }) => current.facts.voices.some(({ clip }) => /happy/.test(clip))),
  );
  await hold('ArrowRight', 'right', () => shows(SPACE, (share) => share > 0.05));
  // Level 2's door is high up, by the right edge.
  const sweep = () =>
    Promise.race([game.page.waitForTimeout(1500), game.until(({ status }) => status === 'won')]);
  while ((await game.get('status')) === 'playing') {
    for (const way of ['Right', 'Up', 'Right', 'Down']) {
      if ((await game.get('status')) === 'playing')
        await hold(`Arrow${way}`, way.toLowerCase(), sweep);
    }
  }
  assert.equal(await game.get('status'), 'won');
}

describe('a beginner’s own game', () => {
  const session = useSession();

  for (const [n, language] of (process.env.LANGUAGES ?? 'en,ar').split(',').entries()) {
    const touch = n % 2 === 1;

    it(`is made offline by ${touch ? 'touch' : 'mouse'} in ${language}, and played by a friend`, async () => {
      const device = { ...(touch ? PHONE : LAPTOP), locale: language, reducedMotion: 'reduce' };
      const page = await session.page({ ...device, serviceWorkers: 'allow' });
      const maker = new Maker(page, touch, language);
      const { t, studio } = maker;
      await page.goto(session.site.url);
      await page.getByText(t('Python works offline too')).waitFor();
      await page.context().setOffline(true);
      await page.goto(`${session.site.url}#/make`);
      await page.reload();
      await maker.press('Empty project', page);
      await studio.ready();
      if (touch) await maker.addRecipes();
      await maker.drawHero(touch ? 'Use it instead of {name}' : 'Add it to my program');
      if (!touch) await maker.addRecipes();
      const program = await studio.get('program');
      assert.match(program, /Actor\("blob/);
      assert.doesNotMatch(program, /alien/);
      await maker.press('Run', studio.element);
      await studio.until(({ current, fault }) => fault || current?.windowed);
      assert.equal(await studio.get('fault'), undefined);
      assert.equal(await studio.element.locator('.notes').innerText(), '');

      await maker.press('Share', page);
      const link = await page.getByLabel(t('Link')).inputValue();
      const friend = await session.page(device);
      await friend.goto(link);
      const game = await new Game(friend, 'python-game').ready();
      assert.equal(await game.get('program'), program);
      assert.equal(await game.get('files'), await studio.get('files'));
      await page.close();
      await win(game, touch, t);
    });
  }
});
