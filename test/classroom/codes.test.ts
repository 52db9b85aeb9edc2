import { expect } from 'chai';
import fc from 'fast-check';
import { findCodes, pack, unpack } from '../../src/classroom/transport/codec.js';

const read = (text, kind = 'G') => unpack(kind, text, (value) => value);
const refusal = (text, kind) =>
  read(text, kind).then(
    () => 'accepted',
    (error) => error.message,
  );

describe('codes', () => {
  it('survive line breaks, quoting, spaces, invisible characters and text around', () => {
    const noise = fc.constantFrom(' ', '\r\n', '\n> > ', '=\r\n', '\u00ad', '\u200b', '%20', '\t');
    const survives = async (value, width, gap, before, after) => {
      const code = await pack('G', value);
      const wrapped = code.match(new RegExp(`.{1,${width}}`, 'g')).join(gap);
      expect(await read(`${before} ${wrapped} ${after}`)).to.eql(value);
    };
    const words = fc.string({ unit: 'grapheme' });
    const property = fc.asyncProperty(
      fc.array(words),
      fc.integer({ min: 1, max: 76 }),
      noise,
      words,
      words,
      survives,
    );
    return fc.assert(property, { seed: 7, numRuns: 80 });
  });

  it('say when they are cut off, damaged, newer or of another kind', async () => {
    const code = await pack('G', { moves: ['1', '2', '3'] });
    for (let length = 6; length < code.length; length++) {
      expect(await refusal(code.slice(0, length))).to.include('cut off');
    }
    const flipped = code.slice(0, 20) + (code[20] === 'a' ? 'b' : 'a') + code.slice(21);
    expect(await refusal(flipped)).to.include('damaged');
    expect(await refusal(code.replace('Recess1', 'Recess2'))).to.include('newer');
    expect(await refusal(code, 'L')).to.include('not a lesson');
    expect(await refusal('hello')).to.include('no Recess code');
    expect(findCodes(`${code.slice(0, 25)} ${code}`)).to.eql([code.slice(0, 25), code]);
  });

  it('stop inflating at the limit', async () => {
    const zeros = new Blob([new Uint8Array(60e6)])
      .stream()
      .pipeThrough(new CompressionStream('deflate'));
    const bytes = new Uint8Array(await new Response(zeros).arrayBuffer());
    const body = btoa(String.fromCharCode(...bytes))
      .replaceAll('=', '')
      .replace(/[Z+/]/g, (sign) => `Z${'Z+/'.indexOf(sign)}`);
    const Real = DecompressionStream;
    let inflated = 0;
    window.DecompressionStream = function (format) {
      const { readable, writable } = new Real(format);
      const count = (chunk, stream) => ((inflated += chunk.length), stream.enqueue(chunk));
      return {
        writable,
        readable: readable.pipeThrough(new TransformStream({ transform: count })),
      };
    };
    const message = await refusal(`Recess1G${body.length}x${body}`).finally(
      () => (window.DecompressionStream = Real),
    );
    expect(message).to.include('the limit is 4 MB');
    expect(inflated).to.be.within(4e6, 7e6);
  });
});
