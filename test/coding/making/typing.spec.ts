import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { tidyName } from '../../../src/coding/media/names.js';
import { asName } from '../../../src/coding/media/name-places.js';
import { adding, replacing } from '../../../src/coding/media/picture-code.js';
import { windowOf, type Edit } from '../../../src/coding/media/program-lines.js';
import { playing, silentTouches } from '../../../src/coding/media/sound-code.js';
import type { GameLibrary } from '../../../src/coding/media/sprite-code.js';
import { dressingTurtles } from '../../../src/coding/media/turtle-code.js';
import { makingWalk } from '../../../src/coding/media/walking-code.js';
import type { MediaType } from '../../../src/coding/project/files.js';

const edited = (text: string, edits: Edit[]) =>
  edits
    .toSorted((a, b) => b.from - a.from)
    .reduce((now, { from, to, insert }) => now.slice(0, from) + insert + now.slice(to), text);

/** A bar marks the cursor. */
function named(marked: string, type: MediaType = 'images') {
  const [text, at] = [marked.replace('|', ''), marked.indexOf('|')];
  const edit = asName(text, { from: at, to: at }, type, "it's");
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

  it('leaves alone a value of another kind in which the cursor was left', () => {
    for (const marked of ['screen.fill("na|vy")', 'music.play("ca|lm")', 'a.draw(|)', 'f(color=|)'])
      assert.equal(named(marked), undefined, marked);
    assert.equal(named('Actor("al|ien")', 'sounds'), undefined);
    assert.equal(named('music.play("ca|lm")', 'sounds'), `music.play("it's")`);
    const text = 'screen.blit("space", (0, 0))\nif keyboard["space"]: music.play("space")';
    assert.equal(
      edited(text, replacing(text, 'images', ['space'], ['sea'])),
      text.replace('space', 'sea'),
    );
  });

  it('plays no sound in every frame, and finds where things touch in silence', () => {
    assert.match(played('def draw():\n    a.draw()|\n'), /^sounds.pop.play/);
    assert.match(
      played('import pygame\nwhile True:\n    pygame.display.flip()|', 'a.wav', 'pygame'),
      /^pygame.mixer.Sound/m,
    );
    assert.match(played('def update():\n    if a:\n        b()|'), /^ {8}sounds.pop/m);
    const text =
      'if a.colliderect(b):\n  c()\nif a.colliderect(d):\n  sounds.hit.play()\nif not a.colliderect(e):\n  f()';
    assert.deepEqual(
      silentTouches(text).map(({ from }) => from),
      [0],
    );
  });

  it('starts pygame’s mixer outside the block that plays a turtle’s sound', () => {
    assert.equal(
      played('import turtle\nif a:|\n  b()', 'a.wav', 'turtle'),
      'import turtle\nimport pygame\npygame.mixer.init()\nif a:\n  pygame.mixer.Sound("a.wav").play()\n  b()',
    );
  });

  it('takes the place of a tune that an Arcade window starts', () => {
    const text = 'class G:\n  def __init__(self):\n    arcade.load_sound("a.wav").play(loop=True)';
    assert.equal(played(`|${text}`, 'b.wav', 'arcade', true), text.replace('a.wav', 'b.wav'));
  });

  it('makes a thing walk only where its frames would be right', () => {
    const sprite = { stem: 'a', names: ['a.png', 'a_2.png'], isBackground: false };
    const walks = (text: string, library: GameLibrary) =>
      makingWalk(text, library, sprite, 'a.png').length > 0;
    const loaded = 'p = pygame.image.load("a.png")\nscreen.blit(p, at)\n';
    assert.ok(walks(loaded, 'pygame'));
    assert.ok(!walks(`${loaded}p = pygame.transform.scale2x(p)`, 'pygame'));
    assert.ok(walks('def __init__(self):\n  self.p = arcade.Sprite("a.png")', 'arcade'));
    assert.ok(!walks('for n in all:\n  p = arcade.Sprite("a.png")', 'arcade'));
  });

  it('gives a turtle its picture after any other shape, and none to a hidden one', () => {
    const text = 't = Turtle()\nt.shape("turtle")\npen = Turtle()\npen.hideturtle()';
    const all = dressingTurtles(text, { stem: 'a', names: ['a.png'], isBackground: false });
    assert.deepEqual([...all.keys()], ['t']);
    assert.match(edited(text, all.get('t') ?? []), /"turtle".*register_shape.*t.shape\("a.png"/s);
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
      edited(text, replacing(text, 'images', ['cat', 'cat_2'], ['dog'])),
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
