/** The real service worker, under a sub-path. */
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import {
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { after, describe, it } from 'node:test';
import { chromium } from 'playwright-core';
import { ROOT, TAGS } from '../../scripts/catalogue.js';
import {
  LAPTOP,
  launchOptions,
  PATIENCE_MS,
  shrinkWindow,
  useSession,
} from '../support/browser.js';
import { Game } from '../support/game.js';
import { BASE, serve } from '../support/server.js';
import { whenStored } from '../support/storage.js';

const scratch = mkdtempSync(join(tmpdir(), 'recess-'));
const ARROWS = { U: 'ArrowUp', D: 'ArrowDown', L: 'ArrowLeft', R: 'ArrowRight' };
const readyOffline = (page) => page.getByText('Available offline').waitFor();
const hinted = (game) => game.run(async (game) => (await game.hint()).move);

async function visit(page, route) {
  await page.evaluate((route) => (location.hash = route), `#/${route}`);
  return new Game(page, route.split('?')[0]).ready();
}

/** Has the browser look for a new build, and waits until its download has ended either way. */
const lookForUpdate = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing?.state === 'installing') await new Promise((go) => setTimeout(go, 20));
  });
const build = (page) => page.evaluate(() => document.documentElement.dataset.build);

const checksum = (content, form = 'base64') => createHash('sha256').update(content).digest(form);
const inlineScript = (html) => /<script>(.*?)<\/script>/s.exec(html)[1];

/** The next release: every hashed file has a new name, Python other bytes, and the page a mark. */
function nextBuild() {
  const folder = join(scratch, 'next');
  cpSync(join(ROOT, 'dist'), folder, { recursive: true });
  const hashed = readdirSync(join(folder, 'assets'), { recursive: true }).filter((path) =>
    path.includes('.'),
  );
  const patterns = hashed.map((path) => basename(path).replaceAll('.', '\\.'));
  const names = new RegExp(patterns.join('|'), 'g');
  const checksums = new Map();
  const python = readFileSync(join(folder, 'embed/python.js'), 'utf8');
  const nextPython = python.replace('Recess', 'RECESS');
  const pythonSums = [python, nextPython].map((script) => checksum(script, 'hex'));
  writeFileSync(join(folder, 'embed/python.js'), nextPython);
  const rewrite = (file, change) => {
    const before = readFileSync(join(folder, file), 'utf8');
    const after = change(before.replace(names, 'next-$&').replaceAll(...pythonSums), before);
    checksums.set(checksum(before), checksum(after));
    writeFileSync(join(folder, file), after);
  };
  for (const name of hashed) {
    if (/\.(js|css)$/.test(name)) rewrite(`assets/${name}`, (text) => text);
    const path = join(folder, 'assets', name);
    renameSync(path, join(dirname(path), `next-${basename(path)}`));
  }
  rewrite('index.html', (html, old) =>
    html
      .replace(checksum(inlineScript(old)), checksum(inlineScript(html)))
      .replace('<html', '<html data-build="next"'),
  );
  rewrite('sw.js', (text) =>
    text
      .replace(/revision"?:"/g, '$&next')
      .replace(/(?<=sha256-)[\w+/=]+/g, (old) => checksums.get(old) ?? old),
  );
  return folder;
}

describe('offline and updates', () => {
  const session = useSession();
  const next = nextBuild();
  after(() => rmSync(scratch, { recursive: true, force: true }));

  it('installs, plays with the server stopped, and resumes after the browser restarts', async (t) => {
    const site = await serve();
    const launch = async () => {
      const context = await chromium.launchPersistentContext(join(scratch, 'profile'), {
        ...launchOptions(),
        ...LAPTOP,
      });
      t.after(() => context.close());
      context.setDefaultTimeout(PATIENCE_MS);
      context.on('weberror', (error) => session.errors.push(error.error().stack));
      const page = await shrinkWindow(context.pages()[0]);
      await page.goto(site.url);
      await readyOffline(page);
      return page;
    };
    t.after(site.stop);
    let page = await launch();
    const cdp = await page.context().newCDPSession(page);
    assert.deepEqual((await cdp.send('Page.getInstallabilityErrors')).installabilityErrors, []);
    const manifest = await (await fetch(`${site.url}manifest.webmanifest`)).json();
    for (const { src } of [...manifest.icons, ...manifest.screenshots])
      assert.ok((await fetch(site.url + src)).ok);
    await page.getByText('Python works offline too').waitFor();
    site.stop();

    for (const tag of TAGS) {
      const game = await visit(page, `${tag}?lang=zh&save=off`);
      assert.equal(await game.part('frame').getAttribute('lang'), 'zh');
      assert.equal(await game.element.getByRole('alert').count(), 0);
      assert.match(await game.part('frame').textContent(), /\p{Script=Han}/u);
    }
    const flood = await visit(page, 'flood-it?size=5&colors=4&seed=1');
    while ((await flood.get('status')) === 'playing')
      await page.keyboard.press(await hinted(flood));
    const bachet = await visit(page, 'bachet-game?puzzle=6:3');
    while ((await bachet.get('status')) === 'playing') {
      await bachet.button('Hint').click();
      await bachet.button(/^Take \d/).click();
      await bachet.turn();
    }
    const hunter = await visit(page, 'maze-hunter?mode=classic&cols=9&rows=7&seed=1');
    while ((await hunter.get('status')) === 'playing')
      await page.keyboard.press(ARROWS[await hinted(hunter)]);

    const halfPlayed = await visit(page, 'flood-it');
    for (let moves = 0; moves < 2; moves++) await page.keyboard.press(await hinted(halfPlayed));
    const history = await halfPlayed.get('history');
    const { results } = await whenStored(
      page,
      ({ saves, results }) =>
        results.length === 3 &&
        saves.some(([slot, { cursor }]) => slot === 'flood-it|app' && cursor === 2),
    );
    assert.deepEqual(
      results.map(([, { status }]) => status),
      ['won', 'won', 'won'],
    );
    await page.context().close();

    page = await launch();
    await page.getByRole('link', { name: 'Colour Flood: Continue' }).click();
    const resumed = await new Game(page, 'flood-it').ready();
    assert.deepEqual(await resumed.get('history'), history);
    await resumed.button('Undo').click();
    assert.deepEqual(await resumed.get('history'), history.slice(0, 1));
  });

  it('takes only the device’s language at first, and all of them with an update', async (t) => {
    const site = await serve();
    t.after(site.stop);
    const page = await session.page({ serviceWorkers: 'allow', locale: 'de' });
    await page.addInitScript(() =>
      Object.defineProperty(navigator, 'connection', { value: { saveData: true } }),
    );
    const languages = () => [...new Set(site.requests.join().match(/(?<=assets\/lang\/)[\w-]+/g))];
    await page.goto(site.url);
    await page.getByText('Offline verfügbar').waitFor();
    assert.deepEqual(languages(), ['de']);
    assert.ok(new Set(site.requests).size < 200);
    site.drop = () => true;
    await (await visit(page, 'sudoku-game')).button('Tipp').waitFor();
    await page.goto(`${site.url}#/settings`);
    await page.getByLabel('Sprache').selectOption('ar');
    await page.getByText('Diese Sprache konnte nicht geladen werden').waitFor();
    await page.getByRole('button', { name: 'Noch einmal' }).click();
    await page.getByText('Diese Sprache konnte nicht geladen werden').waitFor();
    assert.equal(await page.locator('html').getAttribute('dir'), 'ltr');

    Object.assign(site, { folder: next, drop: () => false });
    await lookForUpdate(page);
    assert.equal(languages().length, 9);
  });

  it('does not claim to be ready after a broken download, and finishes on a later visit', async (t) => {
    t.after(() => (session.site.drop = () => false));
    session.site.drop = (path) => path.includes('assets/maze-hunter-');
    const page = await session.page({ serviceWorkers: 'allow' });
    await page.goto(session.site.url);
    await page.getByText('Not ready for offline play').waitFor();
    session.site.drop = () => false;
    await page.reload();
    await readyOffline(page);

    await page.evaluate(async () =>
      Promise.all((await caches.keys()).map((name) => caches.delete(name))),
    );
    await page.reload();
    await page.getByText('Not ready for offline play').waitFor();
    await page.evaluate(async () => {
      while (await navigator.serviceWorker.getRegistration());
    });
    await page.goto('about:blank');
    await page.goto(session.site.url);
    await readyOffline(page);
  });

  it('caches no block page, and mends itself on a later visit', async () => {
    const script = readdirSync(join(ROOT, 'dist/assets')).find((name) => /^flood-it-/.test(name));
    const blocked = `${BASE}assets/${script}`;
    session.site.pages.set(blocked, { body: 'This address is blocked.' });
    const page = await session.page({ serviceWorkers: 'allow' });
    await page.goto(session.site.url);
    await page.getByText('Not ready for offline play').waitFor();
    session.site.pages.delete(blocked);
    await page.reload();
    await readyOffline(page);
    const cached = await page.evaluate(
      async (url) => (await caches.match(url, { ignoreSearch: true })).text(),
      blocked,
    );
    assert.equal(cached, readFileSync(join(ROOT, 'dist/assets', script), 'utf8'));
  });

  it('works offline with a host’s script and banner in its page, but keeps no other page', async (t) => {
    const site = await serve();
    t.after(site.stop);
    const pageOf = (folder) => readFileSync(join(folder, 'index.html'), 'utf8');
    const hosted = pageOf(site.folder)
      .replace('</head>', '<script src="/counter.js"></script></head>')
      .replace('<body>', '<body><p>Hosted by the school</p>');
    site.pages.set('/counter.js', { headers: { 'content-type': 'text/javascript' }, body: '' });
    site.pages.set(BASE, { body: hosted });
    const page = await session.page({ serviceWorkers: 'allow' });
    for (const body of ['This address is blocked.', pageOf(next)]) {
      site.pages.set(`${BASE}index.html`, { body });
      await page.goto(site.url);
      await page.getByText('Not ready for offline play').waitFor();
      const kept = await page.evaluate(() => caches.match('index.html', { ignoreSearch: true }));
      assert.equal(kept, undefined);
    }
    site.pages.set(`${BASE}index.html`, { body: hosted });
    await page.reload();
    await readyOffline(page);
    site.stop();
    await page.reload();
    await page.getByText('Hosted by the school').waitFor();
    assert.equal(await (await visit(page, 'flood-it')).get('status'), 'playing');
  });

  it('lets a build with another Python take over only with that Python', async (t) => {
    const site = await serve();
    t.after(site.stop);
    const page = await session.page({ serviceWorkers: 'allow' });
    await page.goto(site.url);
    await page.getByText('Python works offline too').waitFor();
    const waits = () =>
      page.evaluate(async () => !!(await navigator.serviceWorker.getRegistration()).waiting);

    site.folder = next;
    site.pages.set(`${BASE}embed/python.js`, { body: 'This address is blocked.' });
    await lookForUpdate(page);
    assert.equal(await waits(), false);
    site.pages.clear();
    await lookForUpdate(page);
    assert.equal(await waits(), true);

    // Nobody presses Update. From outside the app's folder, this sees the browser switch by itself.
    site.pages.set('/elsewhere.html', { body: '' });
    await page.goto(`${site.origin}/elsewhere.html`);
    site.stop();
    const pythons = await page.evaluate(async (url) => {
      const registration = await navigator.serviceWorker.getRegistration(url);
      while (registration.waiting || registration.active.state !== 'activated') {
        await new Promise((go) => setTimeout(go, 20));
      }
      const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
      const found = all.map((cache) => cache.keys(`${url}embed/python.js`, { ignoreSearch: true }));
      return (await Promise.all(found)).flat().length;
    }, site.url);
    assert.equal(pythons, 1);
    await page.goto(`${site.url}#/python-game?program=print(6*7)`);
    assert.equal(await build(page), 'next');
    assert.equal(await (await new Game(page, 'python-game').ready()).get('output'), '42\n');
  });

  it('updates only when the player accepts, resumes the game, and spares other caches', async (t) => {
    const site = await serve();
    t.after(site.stop);
    const page = await session.page({ serviceWorkers: 'allow' });
    const foreign = `workbox-precache-v1-${site.url}other/`;
    await page.goto(site.url);
    await page.evaluate((name) => caches.open(name), foreign);
    await readyOffline(page);
    const other = await page.context().newPage();
    await other.goto(site.url);
    await other.evaluate(() => (document.sameLoad = true));
    await page.bringToFront();
    const game = await visit(page, 'flood-it');
    await page.keyboard.press(await hinted(game));
    const history = await game.get('history');

    site.folder = next;
    const update = page.getByRole('button', { name: 'Update' });
    site.drop = (path) => path.includes('assets/next-bachet-game-');
    await lookForUpdate(page);
    assert.equal(await update.count(), 0);
    site.drop = () => false;
    await lookForUpdate(page);
    await update.waitFor();
    await visit(page, 'bachet-game');
    await page.goBack();
    await game.ready();
    assert.equal(await build(page), undefined);

    await Promise.all([page.waitForEvent('load'), update.click()]);
    assert.deepEqual(await (await game.ready()).get('history'), history);
    assert.equal(await build(page), 'next');
    assert.ok(await page.evaluate((name) => caches.has(name), foreign));

    site.stop();
    await other.bringToFront();
    assert.ok(await other.evaluate(() => document.sameLoad));
    await other.getByRole('link', { name: 'Records' }).click();
    await other.getByRole('heading', { name: 'Backup' }).waitFor();
  });
});
