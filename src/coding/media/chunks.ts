/** The parts of PNG and RIFF files. WAV and WebP are both RIFF. */
import { strFromU8, strToU8 } from 'fflate';

type Bytes = Uint8Array<ArrayBuffer>;

export interface Chunk {
  type: string;
  data: Bytes;
  /** With its length, type and checksum or padding. */
  whole: Bytes;
}

export const PNG_START = '\x89PNG\r\n\x1a\n';

/** One character for each byte. */
export const textOf = (bytes: Uint8Array, from?: number, to?: number): string =>
  strFromU8(bytes.subarray(from, to), true);
export const bytesIn = (text: string): Bytes => strToU8(text, true) as Bytes;

export function joined(parts: readonly Uint8Array[]): Bytes {
  const all = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    all.set(part, at);
    at += part.length;
  }
  return all;
}

export function numberBytes(value: number, littleEndian: boolean): Bytes {
  const bytes = new Uint8Array(4);
  new DataView(bytes.buffer).setUint32(0, value, littleEndian);
  return bytes;
}

/** None for a file of another kind. */
export function chunksOf(file: Bytes): Chunk[] {
  const isPng = textOf(file, 0, 8) === PNG_START;
  if (!isPng && textOf(file, 0, 4) !== 'RIFF') return [];
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  const chunks: Chunk[] = [];
  for (let at = isPng ? 8 : 12; at + 8 <= file.length;) {
    const length = isPng ? view.getUint32(at) : view.getUint32(at + 4, true);
    const type = isPng ? textOf(file, at + 4, at + 8) : textOf(file, at, at + 4);
    const end = at + 8 + length + (isPng ? 4 : length % 2);
    chunks.push({
      type,
      data: file.subarray(at + 8, at + 8 + length),
      whole: file.subarray(at, end),
    });
    at = end;
  }
  return chunks;
}

export function riffChunk(type: string, data: Uint8Array): Bytes {
  return joined([
    bytesIn(type),
    numberBytes(data.length, true),
    data,
    new Uint8Array(data.length % 2),
  ]);
}

export const riffFile = (form: string, chunks: readonly Uint8Array[]): Bytes =>
  riffChunk('RIFF', joined([bytesIn(form), ...chunks]));
