/** The deck editor for talking-words: lists in, and changes to their text. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { violations } from '../support/axe.js';
import { textFaults } from '../support/text-faults.js';
import { PHONE, useSession } from '../support/browser.js';
import { Game } from '../support/game.js';
import { downloaded, press } from '../support/pages.js';
import { cardRow, fileOf, makeDeck, PETS, previewed, saveDeck, storedDecks } from './support.js';

const CARDS = ['der Bäcker=baker', 'die Tür=door', 'groß=big'];
const CSV = 'der Bäcker;baker\r\ndie Tür;door\r\ngroß;big\r\n';
const pairs = ({ cards }) => cards.map(({ word, meaning }) => `${word}=${meaning}`);
const numbered = (count) => Array.from({ length: count }, (_, n) => `Wort ${n + 1};word ${n + 1}`);

describe('the deck editor', () => {
  const session = useSession();

  async function opened(page, name, content) {
    await page.getByLabel('Open a file').setInputFiles(fileOf(name, content));
    await page.getByText(name, { exact: true }).waitFor();
  }

  it('makes a deck from a spreadsheet’s file, after a preview that lists the skipped lines', async () => {
    const page = await session.page();
    await page.goto(`${session.site.url}#/teach`);
    await page.getByRole('link', { name: 'Word decks' }).click();
    const sheet =
      '\ufeffWeek 3;\r\n;\r\nEnglish;French\r\ndog;le chien\r\ncat;\r\n;le rat\r\n"bird; fowl";l’oiseau\r\nfish\r\n';
    await opened(page, 'Week 3.csv', sheet);
    await page.getByText('Preview · 2 cards').waitFor();
    assert.deepEqual(
      (await page.locator('.remarks p').allInnerTexts()).map((text) =>
        text.replace(/\p{Cf}/gu, ''),
      ),
      [
        'Skipped as a title or heading: lines 1, 3',
        'Skipped for lack of a word or a meaning: lines 5–6, 8',
      ],
    );
    const language = page.getByLabel('Language of the words');
    assert.equal(await language.inputValue(), 'en');
    await press(page, 'Swap the columns');
    await page.locator('tbody [lang=fr]').first().waitFor();
    assert.equal(await page.getByRole('combobox', { name: /^French/ }).inputValue(), 'word');
    assert.deepEqual(await previewed(page), ['le chien=dog', 'l’oiseau=bird; fowl']);
    assert.equal(await language.inputValue(), 'fr');
    assert.deepEqual(await violations(page), []);
    assert.deepEqual(await storedDecks(page), []);

    await saveDeck(page);
    assert.deepEqual(await violations(page), []);
    const [deck] = await storedDecks(page);
    assert.deepEqual([deck.name, deck.language, deck.cards.length], ['Week 3', 'fr', 2]);
    await page.getByRole('link', { name: 'Play' }).click();
    const game = await new Game(page, 'talking-words').ready();
    await page.keyboard.press('Enter');
    await game.element.locator('[aria-label="le chien"][lang=fr]').waitFor();
  });

  it('reads UTF-16 and a Windows code page at once, and another when it is chosen', async () => {
    const page = await session.page();
    await page.goto(`${session.site.url}#/decks/new`);
    const little = Buffer.from(`\ufeff${CSV}`, 'utf16le');
    const files = [
      ['little.txt', little],
      ['big.txt', Buffer.from(little).swap16()],
      ['bare.txt', little.subarray(2)],
      ['western.csv', Buffer.from(CSV, 'latin1')],
      ['cyrillic.csv', Buffer.from('\xe4\xee\xec;house', 'latin1'), 'cp1251', ['дом=house']],
    ];
    for (const [name, bytes, encoding, cards = CARDS] of files) {
      await opened(page, name, bytes);
      if (encoding) {
        await page.getByLabel('Encoding').selectOption('utf-8');
        await page
          .getByRole('alert')
          .getByText(/Line 1 .* encoding/)
          .waitFor();
        assert.ok(await page.getByRole('button', { name: 'Save the deck' }).isDisabled());
        await page.getByLabel('Encoding').selectOption(encoding);
      }
      await page.locator('.preview').getByRole('table').waitFor();
      assert.deepEqual(await previewed(page), cards, name);
    }
  });

  it('refuses what is no list or is over a limit, with the cause, and changes no deck', async () => {
    const page = await session.page();
    await makeDeck(page, session.site);
    const before = await storedDecks(page);
    await page.getByRole('link', { name: 'Add a list' }).click();
    const add = page.getByRole('button', { name: 'Add these cards' });
    for (const [name, content, cause] of [
      ['sheet.pdf', '%PDF-1.7\n', 'not a plain-text list'],
      ['sheet.ods', 'PK\x03\x04\x14\0', 'workbook cannot be read'],
      ['sheet.xlsx', 'PK\x03\x04\x14\0', 'workbook cannot be read'],
      ['empty.csv', '', 'No cards were found'],
      ['quote.csv', 'a,b\n"c,d\ne,f', 'quotation mark in line 2'],
      ['long.csv', numbered(5001).join('\n'), 'at most 5000 cards'],
      ['big.csv', 'x'.repeat(5_000_001), 'at most 5 MB'],
    ]) {
      await opened(page, name, content);
      await page.getByRole('alert').getByText(cause).waitFor();
      assert.ok(await add.isDisabled());
    }
    await opened(page, 'too many together.csv', numbered(4997).join('\n'));
    await add.click();
    await page.getByRole('alert').getByText('at most 5000 cards').waitFor();
    assert.deepEqual(await storedDecks(page), before);

    await opened(page, 'just enough.csv', numbered(4996).join('\n'));
    await add.click();
    await page.getByRole('heading', { name: '5000 cards', exact: true }).waitFor();
    await page.getByLabel('Find a card').fill('wort 4996');
    await cardRow(page, 5000).waitFor();
    await page.getByRole('link', { name: 'Play' }).click();
    const game = await new Game(page, 'talking-words').ready();
    await page.keyboard.press('PageUp');
    await game.element.getByRole('gridcell', { name: 'word 4996' }).waitFor();
    await game.element.getByLabel('Page', { exact: true }).selectOption('2/313');
    await game.element.getByRole('gridcell', { name: 'word 13' }).waitFor();
  });

  it('gives no file the name typed for another, and finds a card however it is typed', async () => {
    const page = await session.page();
    await page.goto(`${session.site.url}#/decks/new`);
    const name = page.getByLabel('Name of the deck');
    await name.fill('Typed first');
    await opened(page, 'one.csv', CSV);
    assert.equal(await name.inputValue(), 'Typed first');
    await name.fill('Abandoned');
    await opened(page, 'two.csv', CSV);
    assert.equal(await name.inputValue(), 'two');
    await name.fill('Abandoned');
    await page.getByRole('link', { name: 'Back' }).click();
    await page.getByRole('link', { name: 'New deck' }).waitFor();
    await opened(page, 'three.csv', [...numbered(40), 'l’école;school'].join('\n'));
    assert.equal(await name.inputValue(), 'three');

    await saveDeck(page);
    // A turned page has the last one's rows, and an edit must reach the card that is on show.
    await press(page, 'Next page');
    await cardRow(page, 17).getByLabel('Meaning').fill('changed');
    const [{ cards }] = await storedDecks(page, (decks) =>
      JSON.stringify(decks).includes('changed'),
    );
    assert.deepEqual([cards[0].meaning, cards[16].meaning], ['word 1', 'changed']);
    await page.getByLabel('Find a card').fill("L'ecole");
    await page.getByRole('heading', { name: '1 card', exact: true }).waitFor();
    assert.equal(await cardRow(page, 41).getByLabel('Word').inputValue(), 'l’école');
  });

  it('stores each edit at once, refuses half a card, and undoes', async () => {
    const page = await session.page();
    await makeDeck(page, session.site);
    const retype = async (n, side, text) => {
      await cardRow(page, n).getByLabel(side).fill(text);
      await page.keyboard.press('Tab');
    };
    await retype(1, 'Meaning', '  a   hound ');
    await retype(2, 'Word', ' ');
    await cardRow(page, 2).getByRole('alert').getByText('needs both').waitFor();
    assert.equal(await cardRow(page, 2).getByLabel('Word').inputValue(), 'die Katze');
    await cardRow(page, 3).getByRole('button', { name: 'Delete' }).click();
    await page.getByLabel('New word').fill('die Maus');
    await page.getByLabel('Its meaning').fill('mouse');
    await page.keyboard.press('Enter');
    const edited = ['der Hund=a hound', 'die Katze=cat', 'bellen=to bark', 'die Maus=mouse'];
    await press(page, 'Swap the columns');
    await storedDecks(page, ([deck]) => deck.cards[3]?.word === 'mouse');
    await page.getByRole('button', { name: 'Undo' }).first().click();
    const [deck] = await storedDecks(page, ([deck]) => deck.cards[3].word !== 'mouse');
    assert.deepEqual(pairs(deck), edited);

    await cardRow(page, 1).getByLabel('Meaning').fill('left half-typed');
    await page.evaluate(() => (location.hash = '#/decks'));
    await storedDecks(page, ([deck]) => deck.cards[0].meaning === 'left half-typed');
  });

  it('lets the game follow a deck that is edited, then deleted', async () => {
    const page = await session.page();
    const play = async () => {
      await page.goto(`${session.site.url}#/talking-words`);
      return new Game(page, 'talking-words').ready();
    };
    await makeDeck(page, session.site);
    const editor = page.url();
    const game = await play();
    await game.element.getByLabel('Deck').selectOption('Pets');
    await game.element.getByRole('gridcell', { name: 'kitten' }).waitFor();
    await page.goto(editor);
    await cardRow(page, 3).getByLabel('Meaning').fill('little cat');
    await page.keyboard.press('Tab');
    await (await play()).element.getByRole('gridcell', { name: 'little cat' }).waitFor();

    await page.goto(`${session.site.url}#/decks`);
    await page.getByText('German · 4 cards').waitFor();
    assert.deepEqual(await violations(page), []);
    await press(page, 'Delete');
    await storedDecks(page, (decks) => !decks.length);
    await (await play()).element.getByRole('gridcell', { name: 'apricot' }).waitFor();
  });

  it('keeps markup and formulas as text in the page, the export and the snippet', async () => {
    const page = await session.page();
    const markup = `"><img src=x onerror="document.title='ran'">`;
    await makeDeck(page, session.site, `=SUM(A1)\t${markup}\n-lich\t@home`);
    assert.equal(await cardRow(page, 1).getByLabel('Meaning').inputValue(), markup);
    const csv = readFileSync(await downloaded(page, 'Export'), 'utf8');
    assert.match(csv, /\n"'=SUM\(A1\)",.*\n"'-lich","'@home"\n$/);
    await press(page, 'Put on a page');
    const snippet = await page.getByLabel('Paste this into your page').inputValue();
    assert.equal(await page.locator('img[src=x]').count(), 0);

    const guest = await session.page();
    await guest.goto(session.hostPage('talking-words', snippet));
    const game = await new Game(guest, 'talking-words').ready();
    assert.equal(await game.cell(0).getAttribute('aria-label'), markup);
    await game.cell(0).click();
    await game.element.getByRole('gridcell', { name: '=SUM(A1)', exact: true }).waitFor();
    assert.deepEqual([await guest.title(), await guest.locator('img').count()], ['Host', 0]);
  });

  it('says so when nothing can be stored, and keeps the list', async () => {
    const page = await session.page();
    await page.addInitScript(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await page.goto(`${session.site.url}#/decks/new`);
    await page.getByLabel('Type or paste').fill(PETS);
    await press(page, 'Save the deck');
    await page.getByRole('alert').getByText('could not store').waitFor();
    assert.equal(await page.getByLabel('Type or paste').inputValue(), PETS);
  });

  it('fits a phone in German and Arabic', async () => {
    for (const locale of ['de', 'ar']) {
      const page = await session.page({ ...PHONE, locale, colorScheme: 'dark' });
      const fits = async (selector) => {
        await page.locator(selector).first().waitFor();
        assert.deepEqual([await textFaults(page), await violations(page)], [[], []], locale);
      };
      await page.goto(`${session.site.url}#/decks/new`);
      await page.locator('textarea').fill(`${PETS}\nhalf`);
      await fits('table');
      await page.locator('main .primary').tap();
      await fits('.card');
      await page.locator('header a').first().tap();
      await fits('.task');
    }
  });

  it('puts a deck in a lesson, which a pupil does and hands in', async () => {
    const teacher = await session.page();
    await makeDeck(teacher, session.site);
    await teacher.goto(`${session.site.url}#/edit`);
    await teacher.getByLabel('Which game').selectOption('talking-words');
    await teacher.getByLabel('One of mine').selectOption('Pets');
    await teacher.getByRole('combobox', { name: 'Mode' }).selectOption('quiz');
    await new Game(teacher, 'talking-words[mode=quiz][words]').ready();
    await press(teacher, 'Add this task');
    await press(teacher, 'Give out');
    const link = await teacher.getByRole('textbox', { name: 'Link' }).inputValue();
    await teacher.keyboard.press('Escape');

    const pupil = await session.page();
    await pupil.goto(`${link}/1`);
    const game = await new Game(pupil, 'talking-words').ready();
    const cards = PETS.split('\n').map((line) => line.split(';'));
    for (const [turn, question] of (await game.get('puzzle')).split(',').entries()) {
      const [word, meaning] = cards[parseInt(question)];
      await game.part('note').getByText(word.split(' ').at(-1)).waitFor();
      const name = question.endsWith('a') ? word.slice(0, 3) : meaning;
      await game.element.getByRole('gridcell', { name, exact: true }).click();
      await game.until((game, turn) => game.history.length > turn, turn);
    }
    await pupil.getByRole('link', { name: 'Hand in' }).click();
    await pupil.getByLabel('Your name').fill('Ann');
    await press(pupil, 'Get my code');
    const code = await pupil.getByLabel('Send this code').inputValue();

    await teacher.getByRole('link', { name: 'Results' }).click();
    await teacher.getByLabel('Paste the pupils’ codes').fill(code);
    await press(teacher, 'Check');
    await teacher.getByRole('row', { name: /Ann 100% Passed/ }).waitFor();
  });
});
