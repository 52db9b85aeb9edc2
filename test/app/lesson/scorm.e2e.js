/** The SCORM package, unzipped, in a frame under the scorm-again run-time. */
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, it } from 'node:test';
import { strFromU8, unzipSync } from 'fflate';
import { ROOT } from '../../../scripts/catalogue.js';
import { pack } from '../../../src/classroom/transport/codec.ts';
import { useSession } from '../../support/browser.js';
import { downloaded, press } from '../../support/pages.js';
import { serve } from '../../support/server.js';
import { openTask, runProgram } from './support.js';

const RUN_TIME = readFileSync(join(ROOT, 'node_modules/scorm-again/dist/scorm12.min.js'), 'utf8');
const TITLE = 'Q&A </title> "1"';
const question = (id, more) => ({ kind: 'question', id, prompt: id, choices: [], ...more });
const LESSON = {
  ...{ id: 'packed', title: TITLE, instructions: '' },
  tasks: [
    { tag: 'flood-it', options: {}, puzzle: '3x2:121331', hints: true, pass: { by: 'par', n: 0 } },
    question('Which?', { form: 'choice', choices: ['This', 'That'], answers: ['1'] }),
    question('How many?', { form: 'number', answers: ['7'] }),
    { kind: 'code', challenge: 'maze-1', stars: 1 },
    question('Why?', { form: 'text' }),
  ],
};

/** A school's system: it notes every call that the run-time finds wrong. */
function systemPage(site, stored) {
  return `<!doctype html><script>${RUN_TIME}</script><script>
    API = new Scorm12API({ logLevel: 5 });
    API.loadFromJSON(${JSON.stringify(stored)});
    calls = [];
    for (const name of ['Initialize', 'GetValue', 'SetValue', 'Commit', 'Finish']) {
      const call = API['LMS' + name].bind(API);
      API['LMS' + name] = (...args) => {
        const result = call(...args);
        calls.push({ name, args, error: API.LMSGetLastError() });
        return result;
      };
    }
  </script><iframe src="${site.url}index.html" width="1300" height="740"></iframe>`;
}

describe('a SCORM package', () => {
  const session = useSession();

  it('makes no invalid call, reports the score, and resumes on another profile', async (t) => {
    const teacher = await session.page();
    await teacher.goto(`${session.site.url}#/edit/${await pack('L', LESSON)}`);
    await press(teacher, 'Give out');
    const files = unzipSync(readFileSync(await downloaded(teacher, 'SCORM package')));
    const described = await teacher.evaluate((xml) => {
      const manifest = new DOMParser().parseFromString(xml, 'application/xml');
      const listed = [...manifest.querySelectorAll('file')].map((file) =>
        file.getAttribute('href'),
      );
      return [manifest.querySelector('title').textContent, ...listed, 'imsmanifest.xml'];
    }, strFromU8(files['imsmanifest.xml']));
    assert.deepEqual(described.toSorted(), [TITLE, ...Object.keys(files)].sort());

    const folder = mkdtempSync(join(tmpdir(), 'recess-'));
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content);
    }
    const site = await serve({ folder });
    t.after(() => (site.stop(), rmSync(folder, { recursive: true })));

    async function visit(suspended, does) {
      const core = { student_id: 'u7', student_name: 'Lee, Ann' };
      site.pages.set('/lms.html', {
        body: systemPage(site, { cmi: { core, suspend_data: suspended } }),
      });
      const page = await session.page({ reducedMotion: 'reduce' });
      await page.goto(`${site.origin}/lms.html`);
      const frame = page.frames()[1];
      await frame.getByText('Ann Lee, your work goes').waitFor();
      await does(frame, (number, tag) => openTask(frame, '#/lesson/here', number, tag));
      await frame.goto('about:blank');
      const calls = await page.evaluate('calls');
      assert.deepEqual(
        calls.filter(({ error }) => error !== '0'),
        [],
      );
      assert.deepEqual([calls[0].name, calls.at(-1).name], ['Initialize', 'Finish']);
      return Object.fromEntries(
        calls.filter(({ name }) => name === 'SetValue').map(({ args }) => args),
      );
    }

    const first = await visit('', async (frame, task) => {
      await (
        await task(1, 'flood-it')
      ).run(async (game) => {
        for (const move of '213') await game.play(move);
      });
      await task(2);
      await frame.getByLabel('That').check();
      await task(3);
      await frame.getByLabel('Your answer').fill('8');
    });
    assert.deepEqual(
      [first['cmi.core.score.raw'], first['cmi.core.lesson_status']],
      ['50', 'incomplete'],
    );

    const second = await visit(first['cmi.suspend_data'], async (frame, task) => {
      await frame.getByText('3 of 5 solved').waitFor();
      await task(3);
      assert.equal(await frame.getByLabel('Your answer').inputValue(), '8');
      await runProgram(await task(4, 'code-lab'), 'while not at_exit():\n    forward()\n');
      await task(5);
      await frame.getByLabel('Your answer').fill('Because');
    });
    const reported = ['core.score.raw', 'core.lesson_status', 'interactions.0.student_response'];
    assert.deepEqual(
      reported.map((name) => second[`cmi.${name}`]),
      ['75', 'completed', 'Because'],
    );
  });
});
