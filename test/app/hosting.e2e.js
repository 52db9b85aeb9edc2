/** What a school puts on its host, and what the installed app then claims. */
import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { unzipSync } from 'fflate';
import { zipOf } from '../../scripts/build/site-zip.ts';
import { ROOT } from '../../scripts/catalogue.js';

const DIST = join(ROOT, 'dist');

describe('the site for a school’s host', () => {
  it('unpacks to the whole of dist, and nothing else', () => {
    const unpacked = unzipSync(zipOf(DIST));
    const built = readdirSync(DIST, { recursive: true }).filter((path) =>
      statSync(join(DIST, path)).isFile(),
    );
    assert.deepEqual(Object.keys(unpacked), built.sort());
    assert.ok(unpacked['index.html'] && unpacked['sw.js']);
    for (const path of built)
      assert.ok(readFileSync(join(DIST, path)).equals(unpacked[path]), path);
  });

  it('dates its files on the day of the build, so that an update is newer than the site', (test) => {
    const folder = mkdtempSync(join(tmpdir(), 'recess-zip-'));
    test.after(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, 'sw.js'), '');
    test.mock.timers.enable({ apis: ['Date'], now: new Date(2031, 4, 6, 12) });
    const date = Buffer.from(zipOf(folder)).readUInt16LE(12);
    assert.deepEqual([1980 + (date >> 9), (date >> 5) & 15, date & 31], [2031, 5, 6]);
  });

  it('claims Python’s ending and its own, each short enough to be registered', () => {
    const manifest = JSON.parse(readFileSync(join(DIST, 'manifest.webmanifest')));
    const endings = manifest.file_handlers.flatMap(({ accept }) => Object.values(accept).flat());
    assert.deepEqual(
      endings.filter((ending) => !/^\.recess-[a-z]{1,8}$/.test(ending)),
      ['.py'],
    );
  });
});
