import assert from 'node:assert/strict';
import { copyFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { folderOf, TAGS } from '../../scripts/catalogue.js';
import { hrefOf } from '../../src/app/frame/routes.ts';
import { violations } from '../support/axe.js';
import { PHONE, useSession } from '../support/browser.js';
import { faultsInEveryLanguage } from '../support/every-language.js';
import { Game } from '../support/game.js';
import { downloaded, outwaitDoubleTap, press } from '../support/pages.js';
import { dumpDatabase, fillDatabase, whenStored } from '../support/storage.js';

describe('the app’s pages', () => {
  const session = useSession();

  async function winOnce(options) {
    const game = await session.app('flood-it', { puzzle: '3x2:121331' }, options);
    await game.page.keyboard.type('231');
    await whenStored(game.page, ({ results }) => results.length === 1);
    return game;
  }

  it('lists every tag, works with Back, keeps settings, and asks nobody else for anything', async () => {
    const page = await session.page();
    const outside = [];
    page.on(
      'request',
      (request) => request.url().includes(session.site.origin) || outside.push(request.url()),
    );
    page.on(
      'console',
      (message) => /Content Security/.test(message.text()) && outside.push(message.text()),
    );
    await page.goto(session.site.url);
    for (const tag of TAGS) {
      const { card } = await import(`../../src/${folderOf(tag)}/card.ts`);
      await page.goto(`${session.site.url}#/${card.kind === 'code' ? 'code' : 'play'}`);
      await page
        .locator(`a[href^="${hrefOf(card.route ?? { page: 'game', tag })}"]:not([href$=daily])`)
        .first()
        .waitFor();
    }
    await page.goto(`${session.site.url}#/play`);
    assert.match(
      await page.locator('meta[http-equiv]').getAttribute('content'),
      /^default-src 'self'(?!.*'unsafe)/,
    );
    await page.getByRole('link', { name: 'Settings' }).click();
    await page.getByLabel('Look').selectOption('dark');
    await page.getByLabel('Sound').uncheck();
    await page.getByLabel('Language').selectOption('ar');
    await whenStored(page, ({ items }) => items.some(([, { data }]) => data.lang === 'ar'));
    await page.goBack();
    await page.reload();
    await page.locator('a[href="#/bachet-game"]').click();
    const game = await new Game(page, 'bachet-game').ready();
    assert.deepEqual(
      [
        await game.get('theme'),
        await game.get('muted'),
        await game.part('frame').getAttribute('dir'),
      ],
      ['dark', true, 'rtl'],
    );
    await page.goto(`${session.site.url}#/flood-it?size=5&onclick=alert(1)&style=color:red`);
    const linked = await new Game(page, 'flood-it').ready();
    assert.deepEqual(await linked.run((game) => [game.size, game.onclick, game.style.color]), [
      5,
      null,
      '',
    ]);
    await page.goto(`${session.site.url}#/constructor`);
    await page.getByRole('alert').waitFor();
    assert.deepEqual(outside, []);
  });

  it('is accessible on a phone, in German and Arabic', async () => {
    for (const [locale, colorScheme] of [
      ['de', 'light'],
      ['ar', 'dark'],
    ]) {
      const { page } = await winOnce({ ...PHONE, locale, colorScheme, reducedMotion: 'reduce' });
      for (const route of [
        '',
        'records',
        'code',
        'settings',
        'teach',
        'lessons',
        'edit',
        'embed',
      ]) {
        const before = await page.title();
        await page.goto(`${session.site.url}#/${route}`);
        await page.waitForFunction((title) => document.title !== title, before);
        await page.evaluate(() => document.querySelector('.guest')?.ready);
        assert.deepEqual(await violations(page), [], `${locale} ${route}`);
      }
    }
  });

  it('gives everyone the same puzzle on the same date', async () => {
    const puzzles = [];
    for (const [timezoneId, time] of [
      ['Asia/Tokyo', '2027-03-01T08:00+09:00'],
      ['America/Lima', '2027-03-01T22:00-05:00'],
      ['Asia/Tokyo', '2027-03-08T08:00+09:00'],
    ]) {
      const page = await session.page({ timezoneId });
      await page.clock.setFixedTime(new Date(time));
      await page.goto(session.site.url);
      await page.getByRole('link', { name: /Monday/ }).click();
      puzzles.push(await (await new Game(page, '.guest').ready()).get('puzzle'));
    }
    assert.equal(puzzles[0], puzzles[1]);
    assert.notEqual(puzzles[0], puzzles[2]);
  });

  /** Opens a game of Colour Flood afresh, by way of the home screen. */
  async function openFlood(page, query) {
    await page.goto(`${session.site.url}#/`);
    await page.locator('.wall').waitFor();
    await page.goto(`${session.site.url}#/flood-it?${query}`);
    return new Game(page, 'flood-it.guest').ready();
  }

  /** Makes one move, and gives the game's moves once they are stored. */
  async function moveOnce(game) {
    await game.run(async (game) => {
      for (const colour of '123456') if (await game.play(colour)) break;
    });
    const puzzle = await game.get('puzzle');
    await whenStored(game.page, ({ saves }) =>
      saves.some(([, head]) => head.puzzle === puzzle && head.cursor === 1),
    );
    return game.get('history');
  }

  for (const [other, queries, slots] of [
    ['level', ['journey=4', 'journey=5'], /^flood-it\|journey-[45]$/],
    [
      'day’s puzzle',
      ['seed=2026-3-2&save=daily', 'seed=2026-3-9&save=daily'],
      /^flood-it\|daily-2026-3-[29]$/,
    ],
    ['linked game', ['seed=one', 'seed=two'], /^flood-it\|link-/],
  ]) {
    it(`keeps a half-finished game after a move in another ${other}`, async () => {
      const page = await session.page();
      const histories = [];
      for (const query of queries) histories.push(await moveOnce(await openFlood(page, query)));
      for (const [n, query] of queries.entries()) {
        assert.deepEqual(await (await openFlood(page, query)).get('history'), histories[n]);
      }
      const { saves } = await dumpDatabase(page);
      assert.equal(saves.filter(([slot]) => slots.test(slot)).length, 2);
    });
  }

  it('continues the linked game played last, and the one in the slot that all links once shared', async () => {
    const page = await session.page();
    const continued = async () => {
      await page.goto(`${session.site.url}#/`);
      await outwaitDoubleTap(page);
      await page.getByRole('link', { name: 'Colour Flood: Continue' }).click();
      return (await new Game(page, 'flood-it.guest').ready()).get('seed');
    };
    const history = await moveOnce(await openFlood(page, 'seed=old&save=released'));
    const { saves, moves } = await dumpDatabase(page);
    const link = {
      kind: 'link',
      id: 'flood-it',
      name: '',
      updated: 1,
      data: '#/flood-it?seed=old',
    };
    await fillDatabase(page, {
      saves: [['flood-it|link', saves[0][1]]],
      moves: [[['flood-it|link', 0], moves[0][1]]],
      items: [[undefined, link]],
    });
    assert.equal(await continued(), 'old');
    await moveOnce(await openFlood(page, 'seed=new'));
    assert.equal(await continued(), 'new');
    assert.deepEqual(await (await openFlood(page, 'seed=old')).get('history'), history);
  });

  it('has three doors with addresses, opens the last one, and leads back to a page’s own', async () => {
    const page = await session.page({ viewport: { width: 360, height: 640 } });
    const isOpen = (door) => page.locator(`.door[aria-current][href="#/${door}"]`).waitFor();
    await page.goto(session.site.url);
    await isOpen('play');
    await page.getByRole('link', { name: 'Teach', exact: true }).click();
    await page.getByLabel('Choose a ready lesson').selectOption('junior-1');
    await page.goBack();
    await isOpen('play');
    await page.goForward();
    await press(page, 'Give out');
    const link = page.getByRole('dialog').getByRole('textbox', { name: 'Link' });
    assert.equal(await link.inputValue(), `${session.site.url}#/lesson/junior-1`);
    await page.goto(session.site.url);
    await isOpen('teach');
    assert.equal(await page.getByLabel('This site’s address').inputValue(), session.site.url);
    for (const [route, door] of [
      ['make', 'code'],
      ['settings', 'code'],
      ['journey/flood-it', 'play'],
      ['decks', 'teach'],
    ]) {
      await page.goto(`${session.site.url}#/${route}`);
      await page.getByRole('link', { name: 'Back' }).press('Enter');
      await isOpen(door);
    }
    const bad = { kind: 'door', id: 'home', name: '', updated: 1, data: 'cellar' };
    await whenStored(page, ({ items }) => items.some(([, { data }]) => data === 'teach'));
    await fillDatabase(page, { items: [[undefined, bad]] });
    await page.goto(session.site.url);
    await isOpen('play');
  });

  it('leads with what is under way, and keeps a game alone beside one with a friend', async () => {
    const page = await session.page();
    await page.goto(`${session.site.url}#/lesson/python-1`);
    await whenStored(page, ({ items }) => items.some(([, { kind }]) => kind === 'work'));
    const histories = [];
    for (const query of ['', 'journey=4']) {
      histories.push(await moveOnce(await openFlood(page, query)));
    }
    await page.goto(`${session.site.url}#/play`);
    await page.getByRole('link', { name: 'Colour Flood: Play a friend' }).click();
    const duel = await new Game(page, 'flood-it.guest').ready();
    assert.deepEqual([await duel.get('mode'), await duel.get('opponent')], ['duel', 'human']);
    histories.push(await moveOnce(duel));
    const begun = page.locator('.carry-on a');
    const ways = ['Free play', 'Level 4', 'With a friend'];
    await page.goto(`${session.site.url}#/code`);
    await begun.nth(3).waitFor();
    assert.deepEqual(await begun.locator('span').allInnerTexts(), [
      ...ways.toReversed(),
      'Still to hand in',
    ]);
    assert.equal(await begun.last().getAttribute('href'), '#/lesson/python-1');
    for (const [n, way] of ways.entries()) {
      await begun.filter({ hasText: way }).press('Enter');
      assert.deepEqual(await (await duel.ready()).get('history'), histories[n]);
      await page.goBack();
    }
  });

  it('shares the exact puzzle, and a replay with the computer’s moves', async () => {
    const game = await session.app('bachet-game', { last: 'loses' }, { reducedMotion: 'reduce' });
    await game.run((game) => game.play('2'));
    const box = game.page.getByRole('textbox', { name: 'Link' });
    await press(game.page, 'Share');
    const puzzleLink = await box.inputValue();
    await press(game.page, 'Replay of my moves');
    await game.page.getByRole('button', { name: 'Replay of my moves', pressed: true }).waitFor();
    const friend = new Game(await session.page(), 'bachet-game');
    await friend.page.goto(puzzleLink);
    await friend.ready();
    assert.deepEqual(
      [await friend.get('puzzle'), await friend.get('last')],
      [await game.get('puzzle'), 'loses'],
    );
    await friend.page.goto(await box.inputValue());
    await press(friend.page, 'Step');
    await friend.page.getByText('2 / 2').waitFor();
    assert.deepEqual(await friend.get('history'), await game.get('history'));
  });

  it('builds a snippet, an iframe and one file offline, in all of which a seed stays text', async () => {
    const seed = '"><img src=x onerror=alert(1)></script>ё&amp;';
    const page = await session.page({ serviceWorkers: 'allow' });
    await page.goto(session.site.url);
    await page.getByText('Python works offline too').waitFor();
    // Only a finished download shows home's two lines about it, so their text is looked at here.
    assert.deepEqual(await faultsInEveryLanguage(page), []);
    await page.context().setOffline(true);
    await page.getByRole('link', { name: /^Teach/ }).click();
    await page.getByRole('link', { name: /Embed a game/ }).click();
    await press(page, '5×5');
    await page.getByLabel('Language').selectOption('ru');
    await page.getByRole('button', { name: 'Copy' }).first().click();
    await page.locator('.copy').getByRole('status').getByText(/./).waitFor();
    await page.getByLabel('Seed').fill(seed);
    // The press that ends the edit must already know of it.
    const file = await downloaded(page, 'Download as one file');
    const puzzle = await (await new Game(page, 'flood-it[seed]').ready()).get('puzzle');
    copyFileSync(file, `${file}.html`);
    // The same server by another name is another origin.
    const elsewhere = session.site.origin.replace('127.0.0.1', 'localhost');
    for (const [path, label] of [
      ['/snippet.html', 'Paste this'],
      ['/frame.html', 'Or this'],
    ]) {
      session.site.pages.set(path, { body: await page.getByLabel(label).inputValue() });
    }
    for (const url of [
      `${elsewhere}/snippet.html`,
      `${elsewhere}/frame.html`,
      pathToFileURL(`${file}.html`).href,
    ]) {
      const host = await session.page();
      await host.goto(url);
      const game = await new Game(host.frames().at(-1), 'flood-it').ready();
      assert.deepEqual([await game.get('seed'), await game.get('puzzle')], [seed, puzzle]);
      assert.match((await game.run((game) => game.hint())).text, /[а-я]/);
      assert.equal(await host.locator('img').count(), 0);
    }
  });

  it('charts results, backs everything up, erases it, and restores it in an empty profile', async () => {
    const { page } = await winOnce();
    const item = (kind, data) => [[kind, 'a'], { kind, id: 'a', name: 'Моё', updated: 5, data }];
    const recording = 'data:audio/webm;base64,GkXfow==';
    await fillDatabase(page, {
      items: [item('deck', { recording }), item('maze', { text: 'S E' }), item('lesson', {})],
    });
    await page.goto(`${session.site.url}#/records`);
    await page.getByRole('img', { name: '3 (Par 3)' }).waitFor();
    const contents = async (page) =>
      JSON.parse(
        JSON.stringify(await dumpDatabase(page), (key, value) =>
          ['writer', 'arrived'].includes(key) ? undefined : value,
        ),
      );
    const stored = await contents(page);
    const file = await downloaded(page, 'Export');

    const fresh = await session.page();
    await fresh.goto(`${session.site.url}#/records`);
    await fresh
      .getByLabel('Import')
      .setInputFiles({ name: 'a.json', mimeType: 'text/plain', buffer: Buffer.from('{}') });
    await fresh.getByRole('alert').getByText('not a Recess backup').waitFor();
    await fresh.getByLabel('Import').setInputFiles(file);
    await fresh.getByRole('img', { name: '3 (Par 3)' }).waitFor();
    assert.deepEqual(await contents(fresh), stored);

    await press(page, 'Erase everything');
    await press(page, 'Cancel');
    assert.deepEqual(await contents(page), stored);
    await press(page, 'Erase everything');
    await page.getByRole('dialog').getByRole('button', { name: 'Erase everything' }).click();
    await page.getByText('Everything is erased.').waitFor();
    assert.deepEqual(Object.values(await dumpDatabase(page)).flat(), []);
  });
});
