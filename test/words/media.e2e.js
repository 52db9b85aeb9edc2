/** Pictures and recordings on own cards, with Chromium's fake microphone. */
import assert from 'node:assert/strict';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { bytesOf } from '../../src/words/data-url.ts';
import { useSession } from '../support/browser.js';
import { Game } from '../support/game.js';
import { downloaded, outwaitDoubleTap, press } from '../support/pages.js';
import { clipName, heardAfter, listenTo } from '../support/speech.js';
import { refuseRowsOf } from '../support/storage.js';
import { cardRow, fileOf, makeDeck, saveDeck, storedDecks } from './support.js';

const scratch = mkdtempSync(join(tmpdir(), 'recess-'));
after(() => rmSync(scratch, { recursive: true }));

/** A WAV file for the microphone to hear: a warble, which noise suppression lets through. */
function warble() {
  const rate = 16_000;
  const wave = (_, n) => 12_000 * Math.sin(n / 9 + 40 * Math.sin(n / 700)) * Math.sin(n / 900);
  const samples = Buffer.from(Int16Array.from({ length: rate * 2 }, wave).buffer);
  const head = Buffer.from(`RIFF....WAVEfmt ${'.'.repeat(20)}data....`);
  const words = {
    4: samples.length + 36,
    16: 16,
    20: 0x10001,
    24: rate,
    28: rate * 2,
    32: 0x100002,
  };
  for (const [at, value] of Object.entries({ ...words, 40: samples.length }))
    head.writeUInt32LE(value, +at);
  writeFileSync(join(scratch, 'warble.wav'), Buffer.concat([head, samples]));
  return join(scratch, 'warble.wav');
}

/** A magenta PNG of 3000 by 2000. */
async function photo(page) {
  const url = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 3000, height: 2000 });
    Object.assign(canvas.getContext('2d'), { fillStyle: '#f0f' }).fillRect(0, 0, 3000, 2000);
    return canvas.toDataURL();
  });
  return fileOf('photo.png', bytesOf(url));
}

/** A card that was being dealt at the last update is on a canvas above the board's own. */
function showsMagenta(game) {
  const shown = [...game.shadowRoot.querySelectorAll('canvas')].filter((each) => each.offsetWidth);
  return shown.some((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return data.some(
      (red, at) => at % 4 === 0 && red > 245 && data[at + 1] < 9 && data[at + 2] > 245,
    );
  });
}

/** Puts the track that is being recorded in `window.track`. */
function watchMicrophone() {
  window.MediaRecorder = class extends MediaRecorder {
    constructor(stream, options) {
      super(stream, options);
      [window.track] = stream.getTracks();
    }
  };
}

async function recordFirstCard(page) {
  const row = cardRow(page, 1);
  await row.getByRole('button', { name: 'Record' }).click();
  await row.getByText('Say “der Hund” now.').waitFor();
  const from = await page.evaluate('track.stats.deliveredFramesDuration');
  await page.waitForFunction(
    (from) => window.track.stats.deliveredFramesDuration > from + 800,
    from,
  );
  await row.getByRole('button', { name: 'Stop' }).click();
}

describe('own pictures and recordings', () => {
  const session = useSession({
    args: ['--use-fake-device-for-media-stream', `--use-file-for-fake-audio-capture=${warble()}`],
  });

  async function visitor(options) {
    const page = await session.page(options);
    await listenTo(page);
    await page.addInitScript(watchMicrophone);
    return page;
  }

  it('reach the game, an export, a backup and a page of their own unchanged', async () => {
    const page = await visitor({ permissions: ['microphone'] });
    await makeDeck(page, session.site);
    const row = cardRow(page, 1);
    await row.getByLabel('Add a picture').setInputFiles(await photo(page));
    await row.locator('img').waitFor();
    await recordFirstCard(page);
    const [deck] = await storedDecks(page, ([deck]) => deck.cards[0].recording);
    assert.equal(await page.evaluate('track.readyState'), 'ended');
    assert.deepEqual(
      await row.locator('img').evaluate((image) => [image.naturalWidth, image.naturalHeight]),
      [320, 213],
    );
    const clip = clipName(bytesOf(deck.cards[0].recording));
    const listen = () => row.getByRole('button', { name: 'Listen' }).click();
    assert.equal((await heardAfter(page, listen)).clip, clip);

    const plays = async (page) => {
      const game = await new Game(page, 'talking-words').ready();
      await game.until(showsMagenta);
      assert.equal((await heardAfter(page, () => game.cell(0).click())).clip, clip);
    };
    const playsFromList = async (page) => {
      assert.deepEqual(await storedDecks(page), [deck]);
      await page.goto(`${session.site.url}#/decks`);
      await page.locator('.task').getByRole('link', { name: 'Play' }).click();
      await plays(page);
    };

    const exported = readFileSync(await downloaded(page, 'Export'));
    await press(page, 'Put on a page');
    copyFileSync(await downloaded(page, 'Download as one file'), join(scratch, 'Pets.html'));
    await playsFromList(page);
    await page.goto(`${session.site.url}#/settings`);
    await page.getByRole('heading', { name: 'Backup' }).waitFor();
    const backup = await downloaded(page, 'Export');

    const colleague = await visitor();
    await colleague.goto(`${session.site.url}#/decks`);
    await colleague.getByLabel('Open a file').setInputFiles(fileOf('Pets.csv', exported));
    await saveDeck(colleague);
    await playsFromList(colleague);

    const wiped = await visitor();
    await wiped.goto(`${session.site.url}#/settings`);
    await wiped.getByLabel('Import').setInputFiles(backup);
    await wiped.getByText('The backup is imported.').waitFor();
    await playsFromList(wiped);

    const stick = await visitor();
    await stick.goto(pathToFileURL(join(scratch, 'Pets.html')).href);
    await plays(stick);
  });

  it('can be removed, and a file that is no picture is refused', async () => {
    const page = await visitor();
    await makeDeck(page, session.site);
    const row = cardRow(page, 2);
    await row.getByLabel('Add a picture').setInputFiles(fileOf('notes.png', 'just text'));
    await row.getByRole('alert').getByText('cannot open that file as a picture').waitFor();
    const svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9"/></svg>';
    await row
      .getByLabel('Add a picture')
      .setInputFiles({ ...fileOf('dot.svg', svg), mimeType: 'image/svg+xml' });
    await storedDecks(page, ([deck]) => deck.cards[1].picture);
    await row.getByRole('button', { name: 'Delete' }).click();
    await press(page, 'The picture');
    const [deck] = await storedDecks(page, ([deck]) => !deck.cards[1].picture);
    assert.deepEqual(deck.cards[1], { word: 'die Katze', meaning: 'cat' });
  });

  it('stay as they were when there is no room for a new one, or for an Undo', async () => {
    const page = await visitor();
    await makeDeck(page, session.site);
    const row = cardRow(page, 2);
    const give = (radius) => {
      const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="${radius}"/></svg>`;
      return row
        .locator('[type=file]')
        .setInputFiles({ ...fileOf('dot.svg', svg), mimeType: 'image/svg+xml' });
    };
    const pictureOf = ([deck]) => deck.cards[1].picture;
    await give(3);
    const first = pictureOf(await storedDecks(page, pictureOf));
    await give(6);
    const second = pictureOf(
      await storedDecks(page, (decks) => ![first, undefined].includes(pictureOf(decks))),
    );
    await refuseRowsOf(page, 'deck-media');
    await press(page, 'Undo');
    await page.getByRole('alert').getByText('could not store the deck').waitFor();
    await give(9);
    await row.getByRole('alert').getByText('could not store the deck').waitFor();
    await page.reload();
    assert.equal(pictureOf(await storedDecks(page)), second);
  });

  it('explain a refused microphone', async () => {
    const page = await visitor();
    await page.context().grantPermissions([]);
    await makeDeck(page, session.site);
    await cardRow(page, 1).getByRole('button', { name: 'Record' }).click();
    await cardRow(page, 1)
      .getByRole('alert')
      .getByText('not allowed to use the microphone')
      .waitFor();
    await cardRow(page, 1).getByRole('button', { name: 'Record', exact: true }).waitFor();
  });

  it('keep no recording from a muted microphone', async () => {
    const page = await visitor({ permissions: ['microphone'] });
    await page.addInitScript(() => {
      const { getUserMedia } = MediaDevices.prototype;
      MediaDevices.prototype.getUserMedia = async function (wanted) {
        const stream = await getUserMedia.call(this, wanted);
        stream.getTracks()[0].enabled = false;
        return stream;
      };
    });
    await makeDeck(page, session.site);
    await cardRow(page, 1).getByRole('button', { name: 'Record' }).click();
    await page.getByText('Say “der Hund” now.').waitFor();
    await outwaitDoubleTap(page);
    await press(page, 'Stop');
    await cardRow(page, 1).getByRole('alert').getByText('Nothing was heard').waitFor();
    assert.equal((await storedDecks(page))[0].cards[0].recording, undefined);
  });
});
