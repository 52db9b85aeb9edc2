import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  bytesIn,
  chunksOf,
  riffChunk,
  riffFile,
  textOf,
} from '../../../src/coding/media/chunks.js';
import { withoutMetadata } from '../../../src/coding/media/metadata.js';
import { OWN_SOUNDS, samplesOf, SONG_NAMES } from '../../../src/coding/media/sounds.js';
import { effectFile, effectIn, PRESETS } from '../../../src/coding/sound-maker/effect.js';
import { peakOf, soundingPart, trimmed } from '../../../src/coding/sound-maker/trimming.js';
import { PNG } from '../project/support.js';

const plain = (file: string) => textOf(withoutMetadata(bytesIn(file)));
const segment = (marker: string, data: string) =>
  `\xff${marker}\0${String.fromCharCode(data.length + 2)}${data}`;

describe('a picture’s metadata', () => {
  it('leaves a JPEG, but for which way is up', () => {
    const [start, scan] = [`\xff\xd8${segment('\xe0', 'JFIF\0')}`, '\xff\xda\0\x02pixels\xff\xd9'];
    const exif = (up: string) => segment('\xe1', `Exif\0\0II\x12\x01\x03\0\x01\0\0\0${up}\0 GPS`);
    assert.equal(plain(`${start}${exif('\x01')}${segment('\xfe', 'GPS')}${scan}GPS`), start + scan);
    const turned = plain(start + exif('\x06') + scan);
    assert.ok(!turned.includes('GPS') && turned.includes('\x01\x12\0\x03\0\0\0\x01\0\x06'));
    assert.equal(plain(turned), turned);
  });

  it('leaves a GIF, which still repeats', () => {
    const start = 'GIF89a\x01\0\x01\0\x80\0\0\0\0\0\xff\xff\xff!\xff\x0bNETSCAPE2.0\x03\x01\0\0\0';
    const frame = '!\xf9\x04\0\x0a\0\0\0,\0\0\0\0\x01\0\x01\0\x80!\xfe,;\0\0\x02\x02D\x01\0';
    // XMP is written as it is. Any reader that takes its letters for lengths lands on this ramp.
    const ramp = String.fromCharCode(1, ...Array.from({ length: 256 }, (_, n) => 255 - n), 0);
    const xmp = `!\xff\x0bXMP DataXMP<exif:GPSLatitude>51N</exif:GPSLatitude>${ramp}`;
    const clean = `${start}${frame}${frame};`;
    assert.equal(plain(`${start}${xmp}${frame}\0!\xfe\x03Ann\0${frame};GPS`), clean);
    for (let n = start.length; n <= clean.length; n++)
      assert.equal(plain(clean.slice(0, n)), clean.slice(0, n));
  });

  it('leaves a PNG and a WebP', () => {
    const png = atob(PNG);
    assert.equal(plain(`${png.slice(0, 33)}\0\0\0\x03eXIfGPS....${png.slice(33)}`), png);
    const webp = riffFile('WEBP', [
      riffChunk('VP8X', bytesIn('\x18')),
      riffChunk('EXIF', bytesIn('GPS')),
    ]);
    assert.deepEqual(
      chunksOf(withoutMetadata(webp)).map(({ type, data }) => [type, data[0]]),
      [['VP8X', 0x10]],
    );
  });
});

describe('sounds', () => {
  it('has tunes that neither clip nor click as they go round', () => {
    assert.ok(SONG_NAMES.length >= 5);
    for (const name of SONG_NAMES) {
      const samples = samplesOf(OWN_SOUNDS.get(name) ?? []);
      assert.ok(peakOf(samples) < 1, name);
      assert.ok(Math.abs(samples[0] - samples[samples.length - 1]) < 0.01, name);
    }
  });

  it('keeps an effect’s sliders in its file', () => {
    for (const effect of Object.values(PRESETS))
      assert.deepEqual(effectIn(effectFile(effect)), effect);
  });

  it('cuts the pauses off a recording, and none of its sound', () => {
    const samples = new Float32Array(20_000).fill(0.002).fill(0.5, 8000, 12_000);
    const { from, to } = soundingPart(samples);
    const kept = trimmed(samples, from, to);
    assert.ok(kept.length < 5000);
    assert.equal(kept.filter((sample) => sample === 0.5).length, 4000);
  });
});
