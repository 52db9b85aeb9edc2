import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { Terminal } from '../../../src/coding/run/terminal.ts';

const shown = (text) => new Terminal(text).text;

describe('the terminal', () => {
  it('overwrites, clears and moves as a terminal does', () => {
    const cases = {
      '10%\r100%\n': '100%\n',
      'long line\rshort': 'shortline',
      'a\r\nb': 'a\nb',
      'abc\b\bX': 'aXc',
      'old\n\x1bcnew': 'new',
      'old\n\x1b[2J\x1b[Hnew': 'new',
      'old\nmore\n\x1b[H\x1b[Jnew': 'new',
      'one\ntwo\n\x1b[F\x1b[Kthree\n': 'one\nthree\n',
      'working\r\x1b[2Kdone': 'done',
      '\x1b[2;3Hx': '\n  x',
      '\x1b[?25l\x07\x1b]0;title\x07a\tb': 'a\tb',
    };
    for (const [given, wanted] of Object.entries(cases)) assert.equal(shown(given), wanted);
  });

  it('keeps colours across lines, and out of its text', () => {
    const terminal = new Terminal('a\x1b[1;38;2;1;2;3;41mb\nc\x1b[0m<d>');
    const [[a, b], [c, d]] = terminal.lines(9);
    assert.equal(terminal.text, 'ab\nc<d>');
    assert.equal(b.style, 'color:rgb(1, 2, 3);background:rgb(187, 0, 0);font-weight:700');
    assert.deepEqual([a.style, c.style, d], ['', b.style, { text: '<d>', style: '' }]);
  });

  it('keeps exactly the last 50,000 characters', () => {
    for (const all of [
      Array.from({ length: 30_000 }, (_, n) => `${n}\n`),
      Array(9000).fill('abcdefg'),
    ]) {
      const terminal = new Terminal();
      for (let at = 0; at < all.length; at += 1000)
        terminal.write(all.slice(at, at + 1000).join(''));
      assert.equal(terminal.text, all.join('').slice(-50_000));
    }
  });

  it('shows the same however its text is cut up', () => {
    const piece = fc.constantFrom(
      'ab',
      'é',
      '\n',
      '\r',
      '\b',
      '\x1b[31m',
      '\x1b[0m',
      '\x1b[A',
      '\x1b[K',
      '\x1bc',
    );
    const sameInParts = (pieces, cut) => {
      const text = pieces.join('');
      const terminal = new Terminal(text.slice(0, cut));
      terminal.write(text.slice(cut));
      assert.deepEqual(terminal.lines(99), new Terminal(text).lines(99));
    };
    fc.assert(fc.property(fc.array(piece, { maxLength: 20 }), fc.nat(30), sameInParts), {
      seed: 1,
    });
  });
});
