/** The processes that WebKitGTK needs: a display that nobody sees, and its WebDriver server. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { findBrowser, onPath } from '../../scripts/setup.js';
import { LAPTOP, PATIENCE_MS } from './browser.js';

export const hasWebKit = () => Boolean(findBrowser('webkit') && onPath('Xvfb'));

/** Asks until the answer is truthy, and gives it. */
export async function poll(ask, awaited) {
  const deadline = Date.now() + PATIENCE_MS;
  do {
    const answer = await ask();
    if (answer) return answer;
    await sleep(50);
  } while (Date.now() < deadline);
  throw new Error(`Waited in vain for ${awaited}`);
}

/** The driver cannot choose a port and say which. */
async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export class WebKitDriver {
  #children = [];
  #home;
  #url;
  /** The browser is not our child, but it ends when its display does. */
  #kill = () => this.#children.forEach(({ child }) => child.kill());

  async start({ screenshots = false } = {}) {
    if (!hasWebKit()) throw new Error('Install the packages webkit2gtk-driver and xvfb.');
    process.once('exit', this.#kill);
    this.#home = mkdtempSync(join(tmpdir(), 'recess-webkit-'));
    const env = {
      ...process.env,
      DISPLAY: await this.#startDisplay(),
      GDK_BACKEND: 'x11',
      XDG_CACHE_HOME: this.#home,
      XDG_CONFIG_HOME: this.#home,
      XDG_DATA_HOME: this.#home,
      // GTK would start a message bus, which outlives it.
      DBUS_SESSION_BUS_ADDRESS: 'disabled:',
      NO_AT_BRIDGE: '1',
      // Emulated OpenGL starves Python on a busy machine, but a screenshot hangs without it.
      ...(screenshots ? {} : { WEBKIT_DISABLE_COMPOSITING_MODE: '1' }),
      WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
      // The tests run little Python, so optimising it costs more than it saves.
      JSC_useOMGJIT: '0',
    };
    const port = await freePort();
    this.#url = `http://127.0.0.1:${port}`;
    this.#spawn(findBrowser('webkit'), ['--host=127.0.0.1', `--port=${port}`], { env });
    await poll(() => this.send('GET', '/status').catch(() => null), 'the WebKit driver');
  }

  /** One command of https://www.w3.org/TR/webdriver2/. */
  async send(method, path, body) {
    const signal = AbortSignal.timeout(2 * PATIENCE_MS);
    const response = await fetch(this.#url + path, { method, body: JSON.stringify(body), signal });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message} (${method} ${path})`);
    return value;
  }

  async stop() {
    process.off('exit', this.#kill);
    this.#kill();
    await Promise.all(this.#children.splice(0).map(({ ended }) => ended));
    if (this.#home) rmSync(this.#home, { recursive: true, force: true });
  }

  #spawn(command, args, options) {
    const child = spawn(command, args, { stdio: 'ignore', ...options });
    const ended = new Promise((resolve) => child.once('exit', resolve).once('error', resolve));
    this.#children.push({ child, ended });
    return { child, ended };
  }

  async #startDisplay() {
    const { width, height } = LAPTOP.viewport;
    const args = ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', `${width}x${height}x24`];
    const { child, ended } = this.#spawn('Xvfb', args, { stdio: ['ignore', 'pipe', 'ignore'] });
    const said = await Promise.race([once(child.stdout, 'data'), ended]);
    if (!Array.isArray(said)) throw new Error(`Xvfb did not start: ${said}`);
    return `:${parseInt(said[0])}`;
  }
}
