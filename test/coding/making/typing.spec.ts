import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { tidyName } from '../../../src/coding/media/names.js';
import { adding, replacing, type GameLibrary } from '../../../src/coding/media/picture-code.js';
import { asName, windowOf, type Edit } from '../../../src/coding/media/program-lines.js';
import { playing } from '../../../src/coding/media/sound-code.js';

const edited = (text: string, edits: Edit[]) =>
  edits
    .toSorted((a, b) => b.from - a.from)
    .reduce((now, { from, to, insert }) => now.slice(0, from) + insert + now.slice(to), text);

/** A bar marks the cursor. */
function named(marked: string) {
  const [text, at] = [marked.replace('|', ''), marked.indexOf('|')];
  const edit = asName(text, { from: at, to: at }, "it's");
  return edit && edited(text, [edit]);
}

function played(marked: string, name = 'pop', library: GameLibrary = 'pgzero', isMusic = false) {
  const text = marked.replace('|', '');
  return edited(text, playing(text, marked.indexOf('|'), library, name, isMusic));
}

describe('what the sheet of pictures and sounds types', () => {
  it('puts a name over a name, or into a gap, and nowhere else', () => {
    assert.equal(named("Actor('al|ien')"), `Actor("it's")`);
    assert.equal(named('Actor(|, (1, 2))'), `Actor("it's", (1, 2))`);
    assert.equal(named('a.image = |\n'), `a.image = "it's"\n`);
    for (const marked of ['|import random', 'f(1|0)', 'print("Well |done")', 'f( # a|\n)', '"a"|'])
      assert.equal(named(marked), undefined, marked);
  });

  it('plays a sound of any name', () => {
    for (const name of ['break', '1up', 'my song', 'fx/boom', 'load', 'ﬁn', 'a"b'])
      assert.equal(played('|', name), `sounds.load(${JSON.stringify(name)}).play()\n`);
    assert.equal(played('|', 'прыжок'), 'sounds.прыжок.play()\n');
    assert.deepEqual(['Break', '1 Up!', 'My Cat', 'बिल्ली'].map(tidyName), [
      'my_break',
      'my_1_up',
      'my_cat',
      'बिल्ली',
    ]);
  });

  it('gives a statement a line of its own, where it can run', () => {
    const cases = [
      ['if h|it:\n  x = 1\n', 'if hit:\n  @\n  x = 1\n'],
      ['x = f(1|,\n  2)\n', 'x = f(1,\n  2)\n@\n'],
      ['x = """a\n|b"""\n', 'x = """a\nb"""\n@\n'],
      ['if a:\n    b()\n|\nelse:\n    c()', 'if a:\n    b()\n    @\nelse:\n    c()'],
      ['def f():\n    b()\n\n|', 'def f():\n    b()\n\n@'],
      ['def f():\n    return|\n', 'def f():\n    @\n    return\n'],
      ['import pgzrun\npgzrun.go()\n|', 'import pgzrun\n@\npgzrun.go()\n'],
    ];
    for (const [marked, wanted] of cases)
      assert.equal(played(marked), wanted.replace('@', 'sounds.pop.play()'));
  });

  it('starts music once, and after pygame has started', () => {
    assert.equal(played('music.play("happy")\n|', 'calm', 'pgzero', true), 'music.play("calm")\n');
    assert.equal(
      played('def update():\n    a|()\n', 'calm', 'pgzero', true),
      'music.play("calm")\n\ndef update():\n    a()\n',
    );
    assert.equal(
      played('|import pygame\npygame.init()\n', 'a.wav', 'pygame'),
      'import pygame\npygame.init()\npygame.mixer.Sound("a.wav").play()\n',
    );
    assert.match(
      played('from pygame import *\n|', 'a.wav', 'pygame'),
      /import pygame\npygame.mixer.init\(\)\n/,
    );
  });

  it('adds a picture under a variable that hides nothing, and a background behind the rest', () => {
    const text = 'score = 0\ndef draw():\n    screen.clear()\n    a.draw()\n';
    const added = (stem: string, isBackground = false) =>
      edited(text, adding(text, 'pgzero', { stem, names: [stem], isBackground }));
    assert.match(
      added('score'),
      /^score2 = Actor\("score", \(400, 300\)\)$[^]*a.draw\(\)\n {4}score2.draw\(\)/m,
    );
    assert.match(added('keyboard'), /^keyboard2 = /m);
    assert.match(added('cave', true), /clear\(\)\n {4}screen.blit\("cave", \(0, 0\)\)\n {4}a.draw/);
  });

  it('puts one drawing in another’s place with all its frames', () => {
    const text = 'a = Actor("cat")\na_frames = ["cat", "cat_2"]';
    assert.equal(
      edited(text, replacing(text, ['cat', 'cat_2'], ['dog'])),
      'a = Actor("dog")\na_frames = ["dog"]',
    );
  });

  it('reads the size of the window', () => {
    for (const program of [
      'WIDTH = 640\nHEIGHT = 480  # tall',
      'WIDTH, HEIGHT = 640, 480',
      'pygame.display.set_mode((640, 480))',
      'W = 640\nH = 480\narcade.Window(W, H, "Game")',
    ])
      assert.deepEqual(windowOf(program), [640, 480], program);
  });
});
