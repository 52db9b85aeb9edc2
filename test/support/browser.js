import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { after, afterEach, before } from 'node:test';
import { CHROME_FLAGS, findBrowser } from '../../scripts/setup.js';
import { Game } from './game.js';
import { lendImage } from './python-image.js';
import { serve } from './server.js';

// To import it, Node would first scan its megabytes for names.
const { chromium } = createRequire(import.meta.url)('playwright-core');

export const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** How long a test waits for anything. A busy machine takes many times as long as an idle one. */
export const PATIENCE_MS = 60_000;

/**
 * Chromium loads two address-bar pop-ups and a spare process for every new profile, a third of a
 * short test's cost. This list replaces Playwright's, so it also names what keeps tests steady and
 * off the network.
 */
const NEEDLESS = `WebUIOmniboxPopup WebUIOmniboxAimPopup SpareRendererForSitePerProcess AimEnabled
  AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose HttpsUpgrades LensOverlay
  HttpsFirstBalancedModeAutoEnable MediaRouter NetworkTimeServiceQuerying OptimizationHints
  PaintHolding PreconnectToSearch`.split(/\s+/);

export const launchOptions = (args = []) => ({
  executablePath: findBrowser('chromium'),
  args: [
    ...CHROME_FLAGS,
    `--disable-features=${NEEDLESS}`,
    `--js-flags=${process.env.V8_FLAGS ?? ''}`,
    ...args,
  ],
});

/**
 * Putting each frame into a window that nobody sees is most of an animated test's cost, so the
 * window is made tiny. The page keeps its emulated size, and is laid out, painted, hit and pictured
 * as before. A window with no room below its toolbar would draw only one frame a second.
 */
export async function shrinkWindow(page) {
  const cdp = await page.context().newCDPSession(page);
  const { windowId } = await cdp.send('Browser.getWindowForTarget');
  await cdp.send('Browser.setWindowBounds', { windowId, bounds: { width: 16, height: 200 } });
  return page;
}

const attributeText = (attributes) =>
  Object.entries(attributes)
    .map(([name, value]) => ` ${name}="${String(value).replaceAll('"', '&quot;')}"`)
    .join('');

export const markup = (tag, attributes = {}) => `<${tag}${attributeText(attributes)}></${tag}>`;

/** The files of `embed/` that a tag needs. */
export const scriptsOf = (tag) =>
  /^(code-lab|python-game|python-studio)$/.test(tag) ? [tag, 'python'] : [tag];

export const scriptTags = (site, tag) =>
  scriptsOf(tag)
    .map((name) => `<script src="${site.url}embed/${name}.js"></script>`)
    .join('');

/** A server and a browser. Every page that it opens has a fresh profile. */
export class Session {
  /** Uncaught errors in any page. */
  errors = [];
  #contexts = [];
  #shared;
  #shrinks = true;
  #bootsPython = false;

  /**
   * The headless shell opens a fresh profile more cheaply, so only tests that pass `args` get the
   * whole browser. Measuring needs `fullWindow`. With that or `bootsPython`, no profile is lent
   * Python's image.
   */
  async start({ args, fullWindow, bootsPython = fullWindow, ...site } = {}) {
    this.#bootsPython = bootsPython;
    this.#shrinks = !fullWindow;
    this.site = await serve(site);
    const shell = !args && process.env.HEADLESS_SHELL_PATH;
    this.browser = await chromium.launch(
      shell ? { ...launchOptions(), executablePath: shell } : launchOptions(args),
    );
    return this;
  }

  /** `options` are Playwright's for a context. The service worker is off unless they allow it. */
  async page(options = {}) {
    const context = await this.browser.newContext({
      ...LAPTOP,
      serviceWorkers: 'block',
      ...options,
    });
    this.#contexts.push(context);
    context.setDefaultTimeout(PATIENCE_MS);
    context.on('weberror', (error) => this.errors.push(error.error().stack));
    if (!this.#bootsPython) await lendImage(context);
    const page = await context.newPage();
    return this.#shrinks ? shrinkWindow(page) : page;
  }

  /**
   * A page for a run of tests that need no fresh profile. It is opened by `open`, and kept until
   * another `key` is asked for or a test fails.
   */
  async shared(key, open) {
    if (this.#shared?.key !== key) {
      await this.closeShared();
      this.#shared = { key, page: await open() };
    }
    return this.#shared.page;
  }

  /** Goes to a route in a shared page of the app, as a link would, so that the app loads once. */
  async sharedApp(route, options) {
    const page = await this.shared(JSON.stringify(options), () => this.page(options));
    await page.goto(`${this.site.url}#/${route}`);
    return page;
  }

  /** Opens a game in the app. */
  async app(tag, attributes = {}, options = {}) {
    const page = await this.page(options);
    await page.goto(`${this.site.url}#/${tag}?${new URLSearchParams(attributes)}`);
    return new Game(page, tag).ready();
  }

  /** The address of somebody else's page, with the embed script of `tag` after `body`. */
  hostPage(tag, body, headers = {}) {
    const path = `/host-${this.site.pages.size}.html`;
    const script = scriptTags(this.site, tag);
    const head = '<meta name="viewport" content="width=device-width"><title>Host</title>';
    this.site.pages.set(path, { headers, body: `<!doctype html>${head}${body}${script}` });
    return this.site.origin + path;
  }

  /** Opens a game as a guest in a plain page. */
  async embed(tag, attributes = {}, options = {}) {
    const page = await this.page(options);
    await page.goto(this.hostPage(tag, markup(tag, attributes)));
    return new Game(page, tag).ready();
  }

  async closePages() {
    const kept = this.#shared?.page.context();
    const others = this.#contexts.splice(0).filter((context) => context !== kept);
    await Promise.all(others.map((context) => context.close()));
  }

  async closeShared() {
    const context = this.#shared?.page.context();
    this.#shared = undefined;
    await context?.close();
  }

  async stop() {
    await this.browser.close();
    this.site.stop();
  }
}

/** A session for the tests of a `describe`. An uncaught error in a page fails the test. */
export function useSession(options) {
  const session = new Session();
  before(() => session.start(options));
  afterEach(async (test) => {
    if (!test.passed) await session.closeShared();
    await session.closePages();
    assert.deepEqual(session.errors.splice(0), []);
  });
  after(() => session.stop());
  return session;
}
