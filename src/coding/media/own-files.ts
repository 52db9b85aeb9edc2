/** Our own pictures and sounds as files, for a project or a desktop. */
import { strToU8 } from 'fflate';
import { bytesOf } from '../project/files.js';
import { OWN_SOUNDS, SAMPLE_RATE, samplesOf } from './sounds.js';
import { pngOf } from './thumbnails.js';

/** One channel of 16-bit PCM. */
function wavOf(samples: Float32Array): Uint8Array {
  const data = Int16Array.from(samples, (sample) => Math.max(-1, Math.min(1, sample)) * 0x7fff);
  const numbers = (...values: number[]): Uint8Array =>
    new Uint8Array(Uint32Array.from(values).buffer);
  const twoShorts = (first: number, second: number): number => first + second * 0x10000;
  const header = [
    ...strToU8('RIFF'),
    ...numbers(36 + data.byteLength),
    ...strToU8('WAVEfmt '),
    ...numbers(16, twoShorts(1, 1), SAMPLE_RATE, 2 * SAMPLE_RATE, twoShorts(2, 16)),
    ...strToU8('data'),
    ...numbers(data.byteLength),
  ];
  const file = new Uint8Array(header.length + data.byteLength);
  file.set(header);
  file.set(new Uint8Array(data.buffer), header.length);
  return file;
}

/** A PNG file. */
export const ownPictureFile = (name: string): Uint8Array =>
  bytesOf('own.png', pngOf(name).split(',')[1]);

/** A WAV file. */
export const ownSoundFile = (name: string): Uint8Array =>
  wavOf(samplesOf(OWN_SOUNDS.get(name) ?? []));
