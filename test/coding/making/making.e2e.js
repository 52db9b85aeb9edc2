/** Drawing, photos and sounds in the studio, as a pupil makes them. */
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { violations } from '../../support/axe.js';
import { textFaults } from '../../support/text-faults.js';
import { PHONE, Session, useSession } from '../../support/browser.js';
import { drawCharacter, Painter } from '../../support/painter.js';
import { press } from '../../support/pages.js';

const studioIn = (page) => page.locator('python-studio');
const read = (page, name) => studioIn(page).evaluate((studio, key) => studio[key], name);
const filesIn = async (page) => JSON.parse(await read(page, 'files'));
const shows = (page, text) => page.getByRole('dialog').getByText(text).first().waitFor();

/** The bare page around an embed has no language and no landmarks. */
async function isAccessible(page) {
  const found = [...(await violations(page)), ...(await textFaults(page))];
  assert.deepEqual(
    found.filter((line) => !/^(html|region|landmark|page-has)/.test(line)),
    [],
  );
}

describe('drawing in the app', () => {
  const session = useSession();

  it('keeps an unfinished drawing by finger, and sends its frames and a sound in a link', async () => {
    const page = await session.page(PHONE);
    await page.goto(`${session.site.url}#/make`);
    await press(page, 'New game');
    const painter = new Painter(page, { touch: true });
    await painter.open();
    await painter.character(4);
    await isAccessible(page);
    await page.reload();
    await painter.open('Go on with my_character');
    await painter.save('My Hero');
    await isAccessible(page);
    await painter.press('Use it instead of alien');

    await painter.press('Pictures and sounds', page);
    await shows(page, '48 × 64');
    await shows(page, 'Frames: 4');
    assert.equal(await page.getByText('Not saved yet').count(), 0);
    await painter.press('Make a sound');
    await painter.press('Coin');
    await isAccessible(page);
    await painter.press('Save');
    await painter.press('Use it instead of coin');
    assert.match(
      await read(page, 'program'),
      /Actor\("my_hero".*"my_hero_4"\].*sounds\.my_sound\.play/s,
    );

    await press(page, 'Share');
    const link = await page.getByLabel('Link', { exact: true }).inputValue();

    assert.ok(link.length < 5000, `${link.length}`);
  });
});

describe('making things in an embed', () => {
  const session = new Session();
  let studio, page, painter;

  before(async () => {
    await session.start({
      args: ['--use-fake-device-for-media-stream', '--use-fake-ui-for-media-stream'],
    });
    studio = await session.embed('python-studio', { save: 'off' });
    page = studio.page;
    painter = new Painter(page);
  });
  after(async () => {
    await session.stop();
    assert.deepEqual(session.errors, []);
  });

  async function begin(program, files = {}) {
    await page.keyboard.press('Escape');
    await studioIn(page).evaluate((tag, given) => Object.assign(tag, given).ready, {
      program,
      files: JSON.stringify(files),
    });
  }

  const openSheet = () => painter.press('Pictures and sounds', page);

  /** Runs until the program has printed all of these lines. */
  async function prints(...lines) {
    await studioIn(page).evaluate((tag) => tag.run());
    const done = page.waitForFunction(
      (all) =>
        all.every((line) => document.querySelector('python-studio').output.includes(`${line}\n`)),
      lines,
    );
    const fault = page
      .locator('.fault')
      .waitFor()
      .then(() => page.locator('.fault').innerText());
    assert.equal(await Promise.race([done.then(() => ''), fault]), '');
    await studioIn(page).evaluate((tag) => tag.stop());
  }

  /** Each prints the colour where the second frame has a foot, which the first lacks. */
  const PROGRAMS = {
    'Pygame Zero': `def draw():\n    screen.clear()\n\ndef update():\n    print(screen.surface.get_at((398, 330))[:3], music.is_playing())\n`,
    pygame: `import pygame\npygame.init()\nscreen = pygame.display.set_mode((800, 600))\nwhile True:\n    screen.fill("black")\n    pygame.display.flip()\n    print(screen.get_at((422, 362))[:3], pygame.mixer.music.get_busy())\n    pygame.time.wait(30)\n`,
    Arcade: `import arcade\n\nclass Game(arcade.Window):\n    def on_update(self, delta_time):\n        print(arcade.get_pixel(398, 270)[:3], True)\n\n    def on_draw(self):\n        self.clear()\n\nGame(800, 600)\narcade.run()\n`,
  };
  let made;

  it('makes a game of a blank program', async () => {
    await begin('');
    await drawCharacter(page, { frames: 2 });
    await openSheet();
    await painter.press('spooky');
    await page.keyboard.type('\nprint(my_hero.size, music.is_playing())');
    await prints('(48, 64) True');
    made = await filesIn(page);
  });

  it('records until it is closed, lets go of the microphone, and keeps the sound', async () => {
    await page.evaluate(() => {
      const { mediaDevices } = navigator;
      const ask = mediaDevices.getUserMedia.bind(mediaDevices);
      mediaDevices.getUserMedia = async (wanted) => {
        if (!window.allowed) throw new DOMException('', 'NotAllowedError');
        window.stream = await ask(wanted);
        return window.stream;
      };
    });
    await openSheet();
    await painter.press('Record a sound');
    await painter.press('Record');
    await shows(page, 'not allowed to use the microphone');
    await page.evaluate('window.allowed = true');
    await painter.press('Record');
    await shows(page, 'Recording…');
    // Chromium's stand-in for a microphone beeps twice a second.
    await page.waitForFunction(
      () => window.stream.getTracks()[0].stats.deliveredFramesDuration > 1200,
    );
    await page.keyboard.press('Escape');
    await page.waitForFunction('!window.stream.active');
    await openSheet();
    await painter.press('Go on with my_sound');
    await page.getByLabel('End').waitFor();
    await isAccessible(page);
    await painter.press('Save');
    await shows(page, 'is saved');
    made['sounds/break.wav'] = made['music/Two Words.wav'] = (await filesIn(page))[
      'sounds/my_sound.wav'
    ];
  });

  for (const [library, program] of Object.entries(PROGRAMS)) {
    it(`types a walk, a sound and music that run in ${library}`, async () => {
      await begin(program, made);
      const names =
        library === 'Pygame Zero'
          ? ['break', 'two words', 'my_hero']
          : ['sounds/break.wav', 'music/Two Words.wav', 'images/my_hero.png'];
      for (const name of names) {
        await openSheet();
        await painter.press(name);
      }
      await painter.press('Add it to my program');
      await prints('(0, 0, 0) True', '(42, 33, 64) True');
    });
  }

  it('gives a turtle a drawing that walks', async () => {
    await begin(
      'from turtle import *\nturtle = Turtle()\nturtle.shape("turtle")\nwhile True:\n    turtle.forward(1)\n    print(turtle.shape())',
      made,
    );
    await openSheet();
    await painter.press('images/my_hero.png');
    await painter.press('Use it instead of turtle');
    await prints('images/my_hero.png', 'images/my_hero_2.png');
  });

  it('shrinks a screenshot but no sprite sheet, and makes a character of it', async () => {
    await begin('a = Actor("alien")\ndef draw():\n    screen.blit("space", (0, 0))');
    const files = await page.evaluate(() => {
      const pixels = new ImageData(1400, 900);
      const canvas = Object.assign(document.createElement('canvas'), { width: 1400, height: 900 });
      new Uint32Array(pixels.data.buffer).fill(0xff000000).forEach((black, at, all) => {
        if (at < 150_000) all[at] = black + Math.random() * 2 ** 24;
      });
      const ctx = canvas.getContext('2d');
      ctx.putImageData(pixels, 0, 0);
      const opaque = {
        'shot.png': canvas.toDataURL(),
        'saved.jfif': canvas.toDataURL('image/jpeg'),
      };
      ctx.clearRect(0, 800, 100, 100);
      return Object.entries({ ...opaque, 'sheet.png': canvas.toDataURL() });
    });
    await openSheet();
    await page.getByLabel('Add my own').setInputFiles(
      files.map(([name, address]) => ({
        name,
        mimeType: 'image/png',
        buffer: Buffer.from(address.split(',')[1], 'base64'),
      })),
    );
    for (const [name, size] of Object.entries({
      shot: '800 × 514',
      saved: '800 × 514',
      sheet: '1400 × 900',
    }))
      await page.getByRole('group', { name }).getByText(size).waitFor();
    await painter.press('shot');
    await shows(page, 'Use it instead of space');
    assert.equal(await page.getByText('Use it instead of alien').count(), 0);
    await painter.press('Make it as small as a character');
    assert.equal(await page.getByLabel('Width').inputValue(), '80');
    await painter.press('Save');
    await painter.press('Use it instead of alien');
    assert.match(await read(page, 'program'), /Actor\("shot"/);
  });

  it('draws a picture that the program lacks, under the name that it asks for', async () => {
    await begin('import pygame\nprint(pygame.image.load("art/Red Dragon.bmp").get_size())');
    await studioIn(page).evaluate((tag) => tag.run());
    await painter.press('Draw', page.locator('.fault'));
    await painter.press('Thing');
    await painter.stroke([0.5, 0.5]);
    await painter.press('Done');
    await painter.press('Save');
    await painter.press('Run');
    await studio.until((tag) => tag.output === '(3, 3)\n');
  });

  it('draws by keys, opens a drawing again on its grid, and asks before it replaces one', async () => {
    await begin('star = Actor("star")');
    const keys = async (...all) => {
      for (const key of all) await page.keyboard.press(key);
    };
    await painter.open('Thing');
    await painter.press('Done');
    await shows(page, 'nothing to save yet');
    await painter.canvas.focus();
    await keys('Space', 'Shift+ArrowRight', 'Shift+ArrowDown', 'Shift+ArrowDown', 'Control+z');
    await shows(page, 'Across 10, down 11: Black.');
    await keys('Tab', 'ArrowRight', 'ArrowRight', 'Shift+Tab', 'Space');
    await shows(page, 'Across 10, down 11: Red.');
    await keys('Control+z');
    await painter.save('star');
    await shows(page, 'already uses it');
    await painter.press('Resize star');
    assert.equal(await page.getByLabel('Height').inputValue(), '6');
    await page.getByLabel('Width').fill('37');
    await painter.press('Save');
    await shows(page, 'is saved');
    await keys('Escape');

    await painter.open('star');
    await keys('ArrowDown');
    await shows(page, 'Across 9, down 10: Empty.');
    await keys('ArrowRight');
    await shows(page, 'Across 10, down 10: Black.');
    await keys('Escape');

    const { 'images/star.png': star } = await filesIn(page);
    await painter.open('fox');
    await painter.press('Done');
    await page.getByLabel('Name', { exact: true }).fill('Star');
    await keys('Enter');
    await shows(page, 'You already have one called “star”.');
    await isAccessible(page);
    await painter.press('Keep both');
    await shows(page, '“star2” is saved');
    assert.equal((await filesIn(page))['images/star.png'], star);
  });

  it('shrinks a phone’s photo, turns it upright, forgets where it was taken and clears its paper', async () => {
    await begin('');
    const jpeg = await page.evaluate(() => {
      const canvas = Object.assign(document.createElement('canvas'), { width: 4800, height: 3600 });
      const ctx = canvas.getContext('2d');
      const light = ctx.createLinearGradient(0, 0, 4800, 3600);
      light.addColorStop(0, '#f6f2e8');
      light.addColorStop(1, '#8f8a80');
      Object.assign(ctx, { fillStyle: light, lineWidth: 60 }).fillRect(0, 0, 4800, 3600);
      ctx.ellipse(2400, 1800, 1170, 570, 0, 0, 7);
      ctx.stroke();
      return canvas.toDataURL('image/jpeg').split(',')[1];
    });
    const exif =
      '\xff\xe1\0\x29Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0GPS 51N';
    const add = (name, bytes) =>
      page
        .getByLabel('Add my own')
        .setInputFiles({ name, mimeType: 'image/jpeg', buffer: Buffer.from(bytes, 'latin1') });
    await openSheet();
    await add('IMG_2.HEIC', '\0\0\0\x18ftypheic');
    await shows(page, 'HEIC photo, which this browser cannot read');
    await add('IMG_1.JPG', `\xff\xd8${exif}${atob(jpeg).slice(2)}`);
    await shows(page, /3600 × 4800.*600 × 800/);
    assert.doesNotMatch(atob((await filesIn(page))['images/img_1.jpg']), /Exif|GPS 51N/);
    await isAccessible(page);

    await painter.press('Crop it or clear its background');
    await painter.stroke([0.1, 0.1]);
    await painter.stroke([0.9, 0.9]);
    await painter.press('Clear background');
    await painter.stroke([0.05, 0.05]);
    await painter.press('Done');
    await painter.press('Character');
    await painter.press('Save');
    await shows(page, 'is saved');
    assert.deepEqual(Object.keys(await filesIn(page)), ['images/img_1.png']);
    await page.keyboard.press('Escape');
    await openSheet();
    await shows(page, '40 × 80');
  });
});
