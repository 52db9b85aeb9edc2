/** An image crosses between page and worker in pieces, since one message of 45 MB would stall typing. */
import { range } from '../../core/grid.js';
import type { Piece, PlainImage } from './protocol.js';

const PIECE_BYTES = 2 ** 21;
const PARTS = ['wasm', 'stdlib', 'snapshot'] as const;

export function piecesOf(image: PlainImage): Piece[] {
  return PARTS.flatMap((part) =>
    range(Math.ceil(image[part].length / PIECE_BYTES)).map((n) => {
      const at = n * PIECE_BYTES;
      return { part, at, bytes: image[part].slice(at, at + PIECE_BYTES) };
    }),
  );
}

export function joined(pieces: Piece[]): PlainImage {
  const [wasm, stdlib, snapshot] = PARTS.map((name) => {
    const own = pieces.filter(({ part }) => part === name);
    const whole = new Uint8Array(own.reduce((sum, { bytes }) => sum + bytes.length, 0));
    for (const { at, bytes } of own) whole.set(bytes, at);
    return whole;
  });
  return { wasm, stdlib, snapshot };
}
