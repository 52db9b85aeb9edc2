/** Decks for talking-words under reloads, second tabs, slow storage and careless hands. */
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { violations } from '../support/axe.js';
import { useSession } from '../support/browser.js';
import { Game } from '../support/game.js';
import { outwaitDoubleTap, press } from '../support/pages.js';
import { heardAfter, listenTo } from '../support/speech.js';
import { fillDatabase, whenStored } from '../support/storage.js';
import { cardRow, makeDeck, PETS, previewed, storedDecks } from './support.js';

const TAG = 'talking-words';
const DOT = 'data:image/gif;base64,R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7';
const mediaRows = ({ items }) => items.filter(([[kind]]) => kind === 'deck-media').length;
const inUse = ({ items }) => items.filter(([[kind]]) => !['bin', 'binned'].includes(kind));
const undo = (page) => page.getByRole('button', { name: 'Undo' }).first().click();

/** Waits until the editor's fields hold these meanings. */
function meanings(page, expected) {
  return page.waitForFunction(
    (expected) => `${[...document.querySelectorAll('.meaning')].map((f) => f.value)}` === expected,
    expected,
  );
}

describe('a stored deck', () => {
  const session = useSession();

  it('keeps the changes of two tabs, and each undoes only its own', async () => {
    const one = await session.page();
    await makeDeck(one, session.site);
    const two = await one.context().newPage();
    await two.goto(one.url());
    await cardRow(two, 4).getByLabel('Meaning').fill('to woof');
    await cardRow(one, 1).getByRole('button', { name: 'Delete' }).dblclick();
    for (const page of [one, two]) await meanings(page, 'cat,kitten,to woof');
    assert.deepEqual(await violations(one), []);
    await undo(two);
    await meanings(one, 'cat,kitten,to bark');
    await one.locator('.gap').getByRole('button', { name: 'Undo' }).click();
    await meanings(two, 'dog,cat,kitten,to bark');
  });

  it('keeps what is being typed through a reload', async () => {
    const page = await session.page();
    const survives = async (field, typed) => {
      await field.fill('');
      await field.pressSequentially(typed);
      await whenStored(page, (dump) => JSON.stringify(dump).includes(typed));
      await page.reload();
      assert.equal(await field.inputValue(), typed);
    };
    await page.goto(`${session.site.url}#/decks/new`);
    await survives(page.getByLabel('Type or paste'), 'le chat;cat');
    assert.deepEqual(await previewed(page), ['le chat=cat']);
    await makeDeck(page, session.site);
    await survives(cardRow(page, 2).getByLabel('Meaning'), 'a tom cat');
    await survives(page.getByLabel('Name of the deck'), 'Our pets');
    await survives(page.getByLabel('New word'), 'die Maus');
    await page.goto(`${session.site.url}#/decks/new`);
    assert.equal(await page.getByLabel('Type or paste').inputValue(), '');
  });

  it('edits the card that a search found, and swaps the language with the columns', async () => {
    const page = await session.page();
    const list = Array.from({ length: 20 }, (_, n) => `aso ${n};dog ${n}`).join('\n');
    await makeDeck(page, session.site, list, 'fil');
    await page.getByLabel('Find a card').fill('dog 1');
    await cardRow(page, 2).getByLabel('Meaning').fill('puppy');
    await page.keyboard.press('Shift+Tab');
    await page.keyboard.type('tuta');
    await press(page, 'Swap the columns');
    const [deck] = await storedDecks(page, ([deck]) => deck.language === 'en');
    assert.deepEqual(deck.cards[1], { word: 'puppy', meaning: 'tuta' });
    await outwaitDoubleTap(page);
    await press(page, 'Swap the columns');
    await storedDecks(page, ([deck]) => deck.language === 'fil');
  });

  it('shares split-off media with its copy, and comes back whole after a deletion', async () => {
    const page = await session.page();
    await page.goto(`${session.site.url}#/decks`);
    await page.getByRole('link', { name: 'New deck' }).waitFor();
    const data = { language: 'de', cards: [{ word: 'der Punkt', meaning: 'dot', picture: DOT }] };
    const items = ['a', 'b'].map((id) => [0, { kind: 'deck', id, name: id, updated: 1, data }]);
    await fillDatabase(page, { items });
    await page.reload();
    await storedDecks(page, (decks) => decks.every(({ cards }) => cards[0].picture === DOT));
    const remove = () => page.getByRole('button', { name: 'Delete' }).first().click();
    await remove();
    await whenStored(page, (dump) => inUse(dump).length === 2 && mediaRows(dump) === 1);
    await page.locator('.gap').waitFor();
    await remove();
    await whenStored(page, (dump) => !inUse(dump).length);
    await undo(page);
    const [deck] = await storedDecks(page, (decks) => decks.length);
    assert.deepEqual(deck.cards, data.cards);

    await page.getByRole('link', { name: 'Edit' }).click();
    await press(page, 'Delete');
    await press(page, 'The picture');
    await whenStored(page, (dump) => !mediaRows(dump));
    await undo(page);
    await storedDecks(page, ([deck]) => deck.cards[0].picture === DOT);
    await cardRow(page, 1).locator('img').waitFor();
  });

  it('is waited for while storage is held, in the list, the editor and the game', async () => {
    const holder = await session.page();
    await makeDeck(holder, session.site);
    const id = holder.url().split('/').at(-1);
    await holder.evaluate(async () => {
      const opening = indexedDB.open('recess');
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const store = opening.result.transaction('items', 'readwrite').objectStore('items');
      const hold = () => window.released || (store.count().onsuccess = hold);
      hold();
    });
    const [list, editor, game] = await Promise.all(
      ['decks', `decks/${id}`, `${TAG}?own=${id}`].map(async (route) => {
        const page = await holder.context().newPage();
        await page.goto(`${session.site.url}#/${route}`);
        return page;
      }),
    );
    for (const page of [list, editor])
      await page.getByText('Waiting for this browser’s storage…').waitFor();
    assert.equal(await game.getByText('not on this device').count(), 0);
    await holder.evaluate('window.released = true');
    await list.getByText('German · 4 cards').waitFor();
    await cardRow(editor, 4).waitFor();
    await game.getByRole('gridcell', { name: 'kitten' }).waitFor();
  });

  it('is not taken for missing by the game picker while storage fails', async () => {
    const page = await session.page();
    await makeDeck(page, session.site);
    await page.goto(`${session.site.url}#/embed`);
    const game = page.locator('.picker select').first();
    await game.waitFor();
    await page.evaluate(() => {
      const { getAll } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.getAll = function (...range) {
        if (!document.mended) throw new DOMException('Broken', 'UnknownError');
        return getAll.apply(this, range);
      };
    });
    await game.selectOption(TAG);
    const warning = page.locator('.picker > .sheet').getByText('cannot read');
    await warning.waitFor();
    await page.evaluate(() => (document.mended = true));
    await page
      .locator('.picker > .sheet option', { hasText: /^Pets$/ })
      .waitFor({ state: 'attached' });
    assert.equal(await warning.count(), 0);
  });

  it('is listed without reading its media, and says that a link leaves them behind', async () => {
    const page = await session.page();
    await makeDeck(page, session.site, `der Punkt;dot;"${DOT}"\nder Strich;line`);
    await page.addInitScript(() => {
      window.kindsRead = new Set();
      for (const method of ['get', 'getAll']) {
        const read = IDBObjectStore.prototype[method];
        IDBObjectStore.prototype[method] = function (...query) {
          const request = read.apply(this, query);
          request.addEventListener('success', () => {
            for (const row of [request.result].flat()) window.kindsRead.add(row?.kind);
          });
          return request;
        };
      }
    });
    await page.goto(`${session.site.url}#/decks`);
    await page.reload();
    await page.getByText('German · 2 cards').waitFor();
    const kinds = await page.evaluate(() => [...window.kindsRead]);
    assert.deepEqual([kinds.includes('deck'), kinds.includes('deck-media')], [true, false]);
    await page.getByRole('link', { name: 'Play' }).click();
    await press(page, 'Share');
    await page.getByText('Only the deck’s text goes with this').waitFor();
  });

  it('is what Play opens, though the last game from that link went on to another deck', async () => {
    const page = await session.page();
    await makeDeck(page, session.site);
    await page.getByRole('link', { name: 'Play' }).click();
    const game = await new Game(page, TAG).ready();
    await game.element.getByRole('combobox').selectOption({ index: 0 });
    await page.getByRole('gridcell', { name: 'apricot' }).waitFor();
    await game.button('Quiz').click();
    await game.until((game) => game.legalMoves().length);
    await game.run((game) => game.play(game.legalMoves()[0]));
    await whenStored(page, ({ saves }) => saves.some(([, head]) => head.cursor));
    await page.goBack();
    await page.getByRole('link', { name: 'Play' }).click();
    await page.getByRole('gridcell', { name: 'kitten' }).waitFor();
  });

  it('can be deleted in mid-quiz, and the game still opens from home', async () => {
    const page = await session.page();
    await makeDeck(page, session.site, PETS);
    await page.getByRole('link', { name: 'Play' }).click();
    const game = await new Game(page, TAG).ready();
    await game.button('Quiz').click();
    await game.until((game) => game.mode === 'quiz' && game.legalMoves().length);
    await game.run((game) => game.play(game.legalMoves()[0]));
    await whenStored(page, ({ saves }) => saves.some(([, head]) => head.cursor));
    await page.goto(`${session.site.url}#/decks`);
    await press(page, 'Delete');
    await storedDecks(page, (decks) => !decks.length);
    await page.goto(`${session.site.url}#/`);
    await page.getByRole('link', { name: /^Talking Words: / }).click();
    await page.getByRole('gridcell', { name: 'apricot' }).waitFor();
  });
});

describe('a listening quiz', () => {
  const session = useSession();

  it('speaks when begun from the settings, whose kind of question ends with it', async () => {
    const page = await session.page();
    await listenTo(page);
    await page.goto(`${session.site.url}#/${TAG}`);
    const game = await new Game(page, TAG).ready();
    await game.button('Settings').click();
    await game.element.getByRole('combobox', { name: 'Mode' }).selectOption('quiz');
    await game.element.getByRole('combobox', { name: 'Questions' }).selectOption('find');
    await heardAfter(page, () => game.element.locator('dialog .primary').click());
    await game.button('Explore').click();
    await game.until((game) => game.mode === 'explore' && game.ask === 'both');
  });

  it('takes a double tap on a card for one answer', async () => {
    const page = await session.page();
    await listenTo(page);
    await page.goto(`${session.site.url}#/${TAG}?mode=quiz&puzzle=0,1&muted`);
    const game = await new Game(page, TAG).ready();
    await game.cell(0).dblclick();
    await game.until((game) => game.history.length);
    assert.deepEqual(await game.get('history'), ['0']);
  });

  it('counts no answer before its question has been heard', async () => {
    const page = await session.page();
    await listenTo(page);
    await page.goto(`${session.site.url}#/${TAG}?mode=quiz&puzzle=0,1`);
    const game = await new Game(page, TAG).ready();
    await heardAfter(page, () => game.cell(5).click());
    assert.deepEqual(await game.get('history'), []);
    await heardAfter(page, async () => {
      await game.cell(0).click();
      await page.keyboard.press('Enter');
    });
    assert.deepEqual(await game.get('history'), ['0']);
  });
});
