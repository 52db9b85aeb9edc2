/** A page in WebKitGTK, worked over WebDriver, since Playwright drives only its own build. */
import assert from 'node:assert/strict';
import { after, afterEach, before } from 'node:test';
import { LAPTOP, markup, PATIENCE_MS, scriptTags } from './browser.js';
import { serve } from './server.js';
import { hasWebKit, poll, WebKitDriver } from './webkit-driver.js';

/** The `skip` option of a suite that needs WebKit. */
export const NO_WEBKIT = !hasWebKit() && !process.env.CI && 'WebKitGTK or Xvfb is not installed';

/** WebDriver's codes for the keys that are not characters. */
const KEYS = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE006',
  Shift: '\uE008',
  Control: '\uE009',
  Escape: '\uE00C',
  Space: '\uE00D',
  End: '\uE010',
  Home: '\uE011',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
};

/** Runs in the page: the first match that is shown, in the document or any shadow root. */
function shownMatch(selector, name) {
  const within = (root) =>
    [...root.querySelectorAll('*')].flatMap((element) =>
      element.shadowRoot ? [element, ...within(element.shadowRoot)] : [element],
    );
  return within(document).find(
    (element) =>
      element.matches(selector) &&
      !element.inert &&
      element.getClientRects().length &&
      (!name || (element.ariaLabel ?? element.textContent).trim() === name),
  );
}

/** Runs in the page. WebDriver itself does not report uncaught errors. */
function collectErrors() {
  window.uncaught = [];
  addEventListener('error', ({ message }) => window.uncaught.push(message));
  addEventListener('unhandledrejection', ({ reason }) => window.uncaught.push(String(reason)));
}

/** A server, and a browser with one page whose profile lasts until `stop`. */
export class WebKit {
  #driver = new WebKitDriver();
  #session;

  async start(options) {
    this.site = await serve();
    await this.#driver.start(options);
    const timeouts = { script: PATIENCE_MS, pageLoad: PATIENCE_MS };
    const { sessionId } = await this.#driver.send('POST', '/session', {
      capabilities: { alwaysMatch: { timeouts } },
    });
    this.#session = `/session/${sessionId}`;
    await this.#post('/window/rect', LAPTOP.viewport);
    return this;
  }

  /** Loads a route of the app afresh. */
  app(route) {
    return this.#load(`${this.site.url}#/${route}`);
  }

  /** Opens a tag as a guest in a plain page, and gives its element. */
  async embed(tag, attributes) {
    const path = `/host-${this.site.pages.size}.html`;
    const body = `<!doctype html>${markup(tag, attributes)}${scriptTags(this.site, tag)}`;
    this.site.pages.set(path, { body });
    await this.#load(this.site.origin + path);
    return this.find(tag);
  }

  /** Calls `fn(...args)` in the page and awaits it. Elements can be passed in and out. */
  run(fn, ...args) {
    return this.#post('/execute/sync', { script: `return (${fn})(...arguments)`, args });
  }

  /** Waits until `fn(...args)` is truthy in the page, and gives that. */
  until(fn, ...args) {
    return poll(() => this.run(fn, ...args), fn);
  }

  /** Waits for an element, in any shadow root. `name` is its whole label or text. */
  find(selector, name = '') {
    return poll(() => this.run(shownMatch, selector, name), `${selector} ${name}`);
  }

  /** A real click in the middle of what `find` gives. */
  async click(selector, name) {
    const middle = (element) => {
      element.scrollIntoView({ block: 'nearest', behavior: 'instant' });
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    };
    await this.#act('pointer', [
      { type: 'pointerMove', ...(await this.run(middle, await this.find(selector, name))) },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ]);
  }

  /** Real presses, one after another, of keys such as `x`, `ArrowUp` and `Control+Enter`. */
  press(...chords) {
    const strokes = (chord) => {
      const values = chord.split(/(?<=\w)\+/).map((key) => KEYS[key] ?? key);
      return [
        ...values.map((value) => ({ type: 'keyDown', value })),
        ...values.reverse().map((value) => ({ type: 'keyUp', value })),
      ];
    };
    return this.#act('key', chords.flatMap(strokes));
  }

  type(text) {
    return this.press(...[...text].map((key) => (key === '\n' ? 'Enter' : key)));
  }

  /** The page as a PNG. It needs `start({ screenshots: true })`. */
  async screenshot() {
    return Buffer.from(await this.#driver.send('GET', `${this.#session}/screenshot`), 'base64');
  }

  async stop() {
    this.site?.stop();
    try {
      if (this.#session) await this.#driver.send('DELETE', this.#session);
    } finally {
      await this.#driver.stop();
    }
  }

  async #load(url) {
    // Otherwise a change of route alone would keep the last test's document.
    await this.#post('/url', { url: 'about:blank' });
    await this.#post('/url', { url });
    await this.run(collectErrors);
  }

  #act(type, actions) {
    return this.#post('/actions', { actions: [{ type, id: type, actions }] });
  }

  #post(path, body) {
    return this.#driver.send('POST', this.#session + path, body);
  }
}

/** WebKit for the tests of a `describe`. An uncaught error after a page has loaded fails the test. */
export function useWebKit() {
  const webkit = new WebKit();
  before(() => webkit.start());
  afterEach(async () => assert.deepEqual(await webkit.run(() => window.uncaught), []));
  after(() => webkit.stop());
  return webkit;
}
