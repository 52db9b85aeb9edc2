/** A SCORM package, unzipped, in a frame under the scorm-again run-time, which talks to a server as Moodle does. */
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { ROOT } from '../../../scripts/catalogue.js';
import { serve } from '../../support/server.js';
import { openTask } from './support.js';

const RUN_TIME = readFileSync(join(ROOT, 'node_modules/scorm-again/dist/scorm12.min.js'), 'utf8');

/** A commit sends only the values that changed since the last try, whether or not that got through. */
function system(core, received) {
  const api = (window.API = new window.Scorm12API({ logLevel: 5 }));
  api.loadFromJSON({ cmi: { core, suspend_data: received['cmi.suspend_data'] ?? '' } });
  const [values, tried] = [{}, { ...received }];
  Object.assign(window, { calls: [], received, connected: true });
  const send = () => {
    const news = Object.entries(values).filter(([name, value]) => tried[name] !== value);
    Object.assign(tried, values);
    if (window.connected) Object.assign(received, Object.fromEntries(news));
    return String(window.connected);
  };
  for (const name of ['Initialize', 'GetValue', 'SetValue', 'Commit', 'Finish']) {
    const call = api[`LMS${name}`].bind(api);
    api[`LMS${name}`] = (...args) => {
      const result = call(...args);
      window.calls.push({ name, args, error: api.LMSGetLastError() });
      if (name === 'SetValue') values[args[0]] = args[1];
      return name === 'Commit' || name === 'Finish' ? send() : result;
    };
  }
}

export class Moodle {
  /** What the server has been told. */
  received = {};

  async start(t) {
    this.folder = mkdtempSync(join(tmpdir(), 'recess-'));
    this.site = await serve({ folder: this.folder });
    t.after(() => (this.site.stop(), rmSync(this.folder, { recursive: true })));
    return this;
  }

  /** Takes the place of the package that was there. Gives its files. */
  upload(zip) {
    const files = unzipSync(readFileSync(zip));
    rmSync(this.folder, { recursive: true });
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(this.folder, path)), { recursive: true });
      writeFileSync(join(this.folder, path), content);
    }
    return files;
  }

  /** Gives the calls that were made, none of which may be invalid, nor any needed file missing. */
  async visit(page, does, more = {}) {
    const core = { student_id: 'u7', student_name: 'Lee, Ann', ...more };
    const start = `(${system})(${JSON.stringify(core)}, ${JSON.stringify(this.received)})`;
    const frameTag = `<iframe src="${this.site.url}index.html" width="1300" height="740"></iframe>`;
    this.site.pages.set('/lms.html', {
      body: `<!doctype html><script>${RUN_TIME}</script><script>${start}</script>${frameTag}`,
    });
    const missing = [];
    page.on('response', (response) => response.status() >= 400 && missing.push(response.url()));
    await page.goto(`${this.site.origin}/lms.html`);
    const frame = page.frames()[1];
    await frame.locator('progress').waitFor();
    const list = async () => {
      await frame.evaluate("location.hash = '#/lesson/here'");
      await frame.locator('progress').waitFor();
    };
    await does({
      frame,
      list,
      task: (number, tag) => openTask(frame, '#/lesson/here', number, tag),
    });
    await frame.goto('about:blank');
    const calls = await page.evaluate('calls');
    assert.deepEqual(
      calls.filter(({ error }) => error !== '0'),
      [],
    );
    assert.deepEqual([calls[0].name, calls.at(-1).name], ['Initialize', 'Finish']);
    assert.deepEqual(
      missing.filter((url) => !/favicon\.ico|jschardet/.test(url)),
      [],
    );
    this.received = await page.evaluate('received');
    return calls;
  }

  values(...names) {
    return names.map((name) => this.received[`cmi.${name}`]);
  }
}
