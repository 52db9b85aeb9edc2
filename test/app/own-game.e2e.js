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

/** What is in the program's window: the title screen, the night of level 2, and the red hero. */
function sight({ shadowRoot }) {
  const canvas = shadowRoot.querySelector('.board canvas');
  const [screen, board] = [shadowRoot.querySelector('.screen'), canvas].map((box) =>
    box.getBoundingClientRect(),
  );
  const zoom = canvas.width / board.width;
  const area = [screen.x - board.x, screen.y - board.y, screen.width, screen.height];
  const { data, width, height } = canvas
    .getContext('2d')
    .getImageData(...area.map((n) => n * zoom));
  const colourAt = (x, y) =>
    data.subarray(4 * (Math.floor(y * height) * width + Math.floor(x * width)));
  const [red, green, blue] = colourAt(0.02, 0.02);
  const isHero = ([red, green, blue]) => red > 190 && green < 90 && blue < 90;
  return {
    title: !red && !green && blue === 128,
    night: blue > 0 && blue < 80,
    atEdge: isHero(colourAt(0.97, 0.5)),
  };
}

async function win(game, touch, t) {
  const sees = (test) => game.until(`(game) => (${test})((${sight})(game))`);
  const hold = async (way, until) => {
    const pad = game.element.getByRole('button', { name: t(way.toLowerCase()) });
    const box = touch && (await pad.boundingBox());
    if (touch) await game.touch('Start', [{ x: box.x + 20, y: box.y + 20 }]);
    else await game.page.keyboard.down(`Arrow${way}`);
    await until();
    await (touch ? game.touch('End') : game.page.keyboard.up(`Arrow${way}`));
  };
  await game.part('screen').waitFor();
  await game.run((game) => game.focus());
  await sees(({ title }) => title);
  await game.part('screen')[touch ? 'tap' : 'click']({ force: true });
  await sees(({ title }) => !title);
  const clips = await game.run(({ current }) => current.facts.voices.map(({ clip }) => clip));
  assert.deepEqual(clips, [':happy']);
  await hold('Right', () => sees(({ night, atEdge }) => night && atEdge));
  await hold('Up', () => game.until(({ status }) => status === 'won'));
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
