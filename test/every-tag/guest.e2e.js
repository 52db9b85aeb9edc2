/** Each tag as a guest in somebody else's page. */
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { PYTHON_POLICY } from '../../src/coding/runtime/frame-script.ts';
import { markup, scriptsOf, useSession } from '../support/browser.js';
import { Game } from '../support/game.js';
import { installProbes } from '../support/probes.js';
import { SAMPLES } from './samples.js';

const STRICT = "default-src 'none'; script-src 'self'; frame-src 'self'";
const STRICT_WITH_PYTHON = STRICT.replace(
  "script-src 'self'",
  PYTHON_POLICY.replace('script-src', "script-src 'self'"),
);
const VIEWPORT = { width: 700, height: 620 };
const PIXEL_RATIOS = [1.1, 1.25, 1.8];

describe('as a guest', () => {
  const session = useSession();

  for (const { tag, attributes, keys, toy, hintsWin, realTime, use, editors = 0 } of SAMPLES) {
    const one = (more = {}) => markup(tag, { ...attributes, ...more });

    /** A tag's tests share the page that the first of them loads. */
    const load = (body) =>
      session.shared(tag, async () => {
        const page = await session.page({ viewport: VIEWPORT });
        await page.addInitScript(installProbes);
        await page.goto(session.hostPage(tag, body));
        return page;
      });

    async function show(body) {
      const page = await load('<body>');
      await page.evaluate((body) => {
        document.querySelector('style')?.remove();
        document.body.innerHTML = body;
        scrollTo(0, 0);
      }, body);
      return page;
    }

    async function inSandbox(policy) {
      const inner = session.hostPage(tag, one(), { 'content-security-policy': policy });
      session.site.pages.set('/outer.html', {
        body: `<!doctype html><iframe sandbox="allow-scripts" width="700" height="640" src="${inner}"></iframe>`,
      });
      const page = await session.page();
      const requests = [];
      page.on('request', (request) => requests.push(request.url()));
      await page.goto(`${session.site.origin}/outer.html`);
      const game = await new Game(page.frames()[1], tag).ready();
      assert.equal(
        await game.part('frame').evaluate((frame) => getComputedStyle(frame).display),
        'grid',
      );
      const assertNothingElseFetched = () =>
        assert.equal(
          requests.filter((url) => url.startsWith('http')).length,
          2 + scriptsOf(tag).length,
          requests.join(),
        );
      return { game, assertNothingElseFetched };
    }

    it(`${tag} leaves the page's focus, scroll, globals, styles, keys and other tags alone`, async () => {
      const page = await load(
        `<style>body{color:red;font:40px serif;letter-spacing:9px}button,p,canvas{display:none!important}</style>
        <input id="field"><div style="height:900px"></div>${one({ id: 'a' })}<a href="#">after</a>${one({ id: 'b' })}
        <script>field.focus(); const known = Object.keys(window);
        addEventListener('keydown', (event) => (document.taken = event.defaultPrevented));</script>
        <script src="${session.site.url}embed/${tag}.js"></script>`,
      );
      const [a, b] = [await new Game(page, '#a').ready(), await new Game(page, '#b').ready()];
      const { framesOffScreen, ...untouched } = await page.evaluate(`({
        focus: document.activeElement.id,
        scroll: scrollY,
        sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
        globals: Object.keys(window).filter((name) => !known.includes(name) && !name.startsWith("__playwright")),
        framesOffScreen: probe.frames,
        spacing: getComputedStyle(a.shadowRoot.querySelector('[part=note]')).letterSpacing,
      })`);
      // The two frames are the ones that `ready` waits for. Each of the two tags' editors measures
      // itself when it is made, and may again when its fonts, size and visibility are known. A game's
      // first save waits for one frame.
      const measures = (framesOffScreen - 2) / 2;
      assert.ok(measures >= editors && measures <= 4 * editors + 1, `${framesOffScreen} frames`);
      assert.deepEqual(untouched, {
        focus: 'field',
        scroll: 0,
        sheets: 1,
        globals: [],
        spacing: 'normal',
      });

      await page.keyboard.type('w 1');
      await page.keyboard.press('ArrowDown');
      assert.equal(await page.inputValue('#field'), 'w 1');
      await a.element.scrollIntoViewIfNeeded();
      await a.run((game) => game.focus());
      await a.ready();
      for (const key of keys) await page.keyboard.press(key);
      if (!toy) {
        await a.until((game) => game.history.length > 0);
        assert.deepEqual(await b.get('history'), []);
      }
      // In an editor Tab indents, and its label says to press this first.
      if (editors) await page.keyboard.press('Escape');
      for (
        let presses = 0;
        await page.evaluate('document.activeElement.localName !== "a"');
        presses++
      ) {
        assert.ok(presses < 45, 'Tab never leaves the game');
        await page.keyboard.press('Tab');
      }
      await page.keyboard.press('ArrowDown');
      assert.equal(await page.evaluate('document.taken'), false);
    });

    it(`${tag} fits any parent, and is sharp at odd pixel ratios`, async () => {
      const parents = [
        'width:280px',
        'display:flex',
        'display:grid',
        'display:none',
        'display:inline-block',
      ];
      const body = parents.map((style) => `<div style="${style}">${one({ save: 'off' })}</div>`);
      const page = await show(body.join(''));
      const cdp = await page.context().newCDPSession(page);
      const emulate = (deviceScaleFactor) =>
        cdp.send('Emulation.setDeviceMetricsOverride', {
          ...VIEWPORT,
          deviceScaleFactor,
          mobile: false,
          dontSetVisibleSize: true,
        });
      for (const ratio of PIXEL_RATIOS) {
        await emulate(ratio);
        assert.equal(await page.evaluate('devicePixelRatio'), Math.fround(ratio));
        // An emulated ratio resizes nothing by itself, so the tags are laid out afresh under it.
        await page.evaluate(async (parents) => {
          const frame = () => new Promise(window.probe.frame);
          document.body.hidden = true;
          await frame().then(frame);
          parents.forEach((style, n) => (document.body.children[n].style = style));
          document.body.hidden = false;
        }, parents);
        const boxes = await page.evaluate(async (tag) => {
          const found = [];
          for (const game of document.querySelectorAll(tag)) {
            await game.ready;
            if (game.parentNode.style.display === 'none') game.parentNode.style.display = 'block';
            game.scrollIntoView();
            const canvas = game.shadowRoot.querySelector('canvas');
            const sizes = [];
            for (let n = 0; n < 8; n++) {
              await new Promise(window.probe.frame);
              sizes.push(`${canvas.width}x${canvas.height}`);
            }
            const { width, height } = canvas.getBoundingClientRect();
            const frame = game.shadowRoot.querySelector('[part=frame]');
            found.push({
              settled: new Set(sizes.slice(4)).size === 1,
              roomy: width >= 250 && height >= 180,
              fits:
                frame.scrollWidth <= game.parentNode.clientWidth + 1 &&
                frame.scrollHeight <= game.clientHeight + 1,
              sharp: Math.abs(canvas.width - width * devicePixelRatio) <= 1,
            });
          }
          return found;
        }, tag);
        assert.deepEqual(
          boxes,
          parents.map(() => ({ settled: true, roomy: true, fits: true, sharp: true })),
          `at ${ratio}`,
        );
      }
      await emulate(1);
    });

    it(`${tag} rests when idle, repaints a lost canvas, and holds nothing once removed`, async () => {
      const page = await show(
        `<div id="left">${one({ save: 'rest' })}</div><div id="right"></div>`,
      );
      const game = await new Game(page, tag).ready();
      const outcome = await game.run(async (game) => {
        const { probe } = window;
        const canvas = game.shadowRoot.querySelector('canvas');
        const layers = () => [canvas, ...game.shadowRoot.querySelectorAll('.layers canvas')];
        const painted = () =>
          layers().some((layer) =>
            layer.getContext('2d').getImageData(0, 0, layer.width, layer.height).data.some(Boolean),
          );
        for (let n = 0; n < 50; n++) document.getElementById(n % 2 ? 'left' : 'right').append(game);
        await game.ready;
        await probe.rest();
        const before = painted();
        for (const layer of layers()) layer.getContext('2d').reset();
        canvas.dispatchEvent(new Event('contextrestored'));
        await probe.rest();
        return [before, painted()];
      });
      assert.deepEqual(outcome, [true, true]);
      await game.run((game) => game.focus());
      for (const key of keys) await page.keyboard.press(key);
      const held = await game.run(async (game, realTime) => {
        const { probe } = window;
        void game.hint?.();
        const before = probe.frames;
        for (let n = 0; n < 10; n++) await new Promise(probe.frame);
        if (probe.frames - before > 11) throw new Error('More than one loop is drawing');
        if (!realTime) await probe.rest();
        game.remove();
        await probe.rest();
        return probe.held();
      }, realTime);
      assert.deepEqual(held, { workers: 0, audio: 0, timers: 0, listeners: 0 });
    });

    const needsPython = scriptsOf(tag).includes('python');

    it(`${tag} plays and hints in a sandboxed frame under a strict policy`, async () => {
      const { game, assertNothingElseFetched } = await inSandbox(
        needsPython ? STRICT_WITH_PYTHON : STRICT,
      );
      if (toy) await use(game);
      else {
        const played = await game.run(
          async (game, hinted) =>
            game.play(hinted ? (await game.hint()).move : game.legalMoves()[0]),
          hintsWin,
        );
        assert.equal(played, true);
        await game.part('frame').locator('.warning', { hasText: 'not saving' }).waitFor();
      }
      assertNothingElseFetched();
    });

    if (!needsPython) continue;

    it(`${tag} says what to add to a policy that forbids Python`, async () => {
      const { game, assertNothingElseFetched } = await inSandbox(STRICT);
      await game.element.getByText(PYTHON_POLICY).first().waitFor();
      assertNothingElseFetched();
    });
  }
});
