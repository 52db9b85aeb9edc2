/** WAV files of one channel, which every browser and every desktop's Python plays. */
import { clamp } from '../../core/grid.js';
import { bytesIn, chunksOf, joined, numberBytes, riffChunk, riffFile, textOf } from './chunks.js';

type Bytes = Uint8Array<ArrayBuffer>;

const COMMENT = 'INFOICMT';

export function wavOf(samples: Float32Array, rate: number, bits: 8 | 16 = 16, comment = ''): Bytes {
  const level = (sample: number, most: number): number => Math.round(clamp(sample, -1, 1) * most);
  const data =
    bits === 8
      ? Uint8Array.from(samples, (sample) => 128 + level(sample, 127))
      : new Uint8Array(Int16Array.from(samples, (sample) => level(sample, 0x7fff)).buffer);
  const twoShorts = (first: number, second: number): number => first + second * 0x10000;
  const format = [twoShorts(1, 1), rate, (rate * bits) / 8, twoShorts(bits / 8, bits)];
  const info = joined([bytesIn('INFO'), riffChunk('ICMT', bytesIn(`${comment}\0`))]);
  return riffFile('WAVE', [
    riffChunk('fmt ', joined(format.map((number) => numberBytes(number, true)))),
    riffChunk('data', data),
    ...(comment ? [riffChunk('LIST', info)] : []),
  ]);
}

export function commentIn(file: Bytes): string {
  const list = chunksOf(file).find(
    ({ type, data }) => type === 'LIST' && textOf(data, 0, 8) === COMMENT,
  );
  return list ? textOf(list.data, COMMENT.length + 4).split('\0')[0] : '';
}
