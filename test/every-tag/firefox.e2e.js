import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import puppeteer from 'puppeteer-core';
import { findBrowser } from '../../scripts/setup.js';
import { markup, scriptTags } from '../support/browser.js';
import { serve } from '../support/server.js';
import { SAMPLES } from './samples.js';

const executablePath = findBrowser('firefox');

describe(
  'in Firefox',
  { skip: !executablePath && !process.env.CI && 'Firefox is not installed' },
  () => {
    let site, browser;
    before(async () => {
      site = await serve();
      browser = await puppeteer.launch({ browser: 'firefox', executablePath, timeout: 120_000 });
    });
    after(async () => {
      await browser?.close();
      site.stop();
    });

    if (SAMPLES.some(({ tag }) => tag === 'python-game')) {
      it('a Python program waits for an answer, sleeps and draws', async (context) => {
        const program =
          'import time, turtle\nn = int(input())\ntime.sleep(0.1)\nturtle.forward(n)\nprint(turtle.xcor())';
        const body = scriptTags(site, 'python-game') + markup('python-game', { program });
        site.pages.set('/asking', { body: `<!doctype html>${body}` });
        const page = await browser.newPage();
        context.after(() => page.close());
        await page.goto(`${site.origin}/asking`);
        const game = await page.$('python-game');
        await game.evaluate((game) => game.ready.then(() => game.focus()));
        await page.keyboard.type('12\n');
        await page.waitForFunction((game) => game.status !== 'playing' || game.fault, {}, game);
        assert.equal(await game.evaluate((game) => game.output), '12\n12.0\n');
      });
    }

    for (const { tag, attributes, keys, toy, hintsWin } of SAMPLES) {
      it(`${tag} draws, takes keys and plays`, async (context) => {
        const script = scriptTags(site, tag);
        site.pages.set(`/${tag}`, { body: `<!doctype html>${script}${markup(tag, attributes)}` });
        // Not the first page: it lacks the focus, so Enter would press no button there.
        const page = await browser.newPage();
        context.after(() => page.close());
        const errors = [];
        page.on('pageerror', (error) => errors.push(error.message));
        await page.goto(`${site.origin}/${tag}`);
        const game = await page.$(tag);
        await game.evaluate((game) => game.ready.then(() => game.focus()));
        const painted = (game) =>
          [...game.shadowRoot.querySelectorAll('canvas')].some((canvas) =>
            canvas
              .getContext('2d')
              .getImageData(0, 0, canvas.width, canvas.height)
              .data.some(Boolean),
          );
        await page.waitForFunction(painted, {}, game);
        for (const key of keys) await page.keyboard.press(key === 'Space' ? ' ' : key);
        if (!toy) await page.waitForFunction((game) => game.history.length, {}, game);
        if (hintsWin) {
          const status = await game.evaluate(async (game) => {
            game.restart();
            while (game.status === 'playing') await game.play((await game.hint()).move);
            return game.status;
          });
          assert.equal(status, 'won');
        }
        assert.equal(
          await game.evaluate((game) => game.shadowRoot.querySelector('.problem, .warning')),
          null,
        );
        assert.deepEqual(errors, []);
      });
    }
  },
);
