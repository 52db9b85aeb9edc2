import { expect } from 'chai';
import '../../../src/app/frame/python-download.js';
import { texts } from '../../../src/compiled/en/python-game.js';
import { phraseText } from '../../../src/core/text.js';
import { scriptedPython, stocked } from '../../../src/coding/guides/scripted.js';
import { explainFault } from '../../../src/coding/runtime/fault.js';
import documented from './documented.py?raw';

function blankPng(width, height) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.toDataURL().split(',')[1];
}

/** Half a second of silence. */
const BEEP = btoa(
  `RIFF\xc4\x0f\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data\xa0\x0f\0\0${'\x80'.repeat(4000)}`,
);
const FILES = {
  'images/box.png': blankPng(40, 20),
  'images/Deep/Coin.PNG': blankPng(7, 5),
  'sounds/beep.wav': BEEP,
  'more.py': 'n = 2',
  'a/n.txt': '4',
};

describe('Pygame Zero', () => {
  const python = scriptedPython();
  const start = (program, more = {}) =>
    python.call('scripted_game.start', { program, seed: 'a', storage: '{}', ...more });
  const frame = (events = [], updates = 0, dt = 1 / 60) =>
    python.call('scripted_game.frame', { events, updates, dt });
  const printed = async (program, more) => {
    const { fault, output } = await start(program, more);
    expect(fault, JSON.stringify(fault)).to.equal(undefined);
    return output.trim();
  };
  before(() => stocked(python, { program: 'import pgzrun', files: FILES }));
  after(() => python.close());

  for (const [, name] of documented.matchAll(/^def test_(\w+)/gm)) {
    it(name.replaceAll('_', ' '), async () => {
      const { fault } = await start(`${documented}\ntest_${name}()`);
      expect(fault, JSON.stringify(fault)).to.equal(undefined);
    });
  }

  it('takes WIDTH, HEIGHT and TITLE, and needs none of them', async () => {
    const draw =
      'import pygame\ndef draw(): print(screen.width, screen.height, *pygame.display.get_caption()[:1])';
    expect(await printed(draw)).to.equal('800 600');
    const program = `import pgzrun\n${draw}\nWIDTH, HEIGHT, TITLE = 30, 20, "Hi"\npgzrun.go()\nprint("after")`;
    expect(await printed(program)).to.equal('30 20 Hi');
  });

  it('takes colours by name, hex or tuple, and shades a fill', async () => {
    const cases = {
      'clear()': '(0, 0, 0, 255)',
      'fill("Sky Blue")': '(135, 206, 235, 255)',
      'fill((128, 0, 0), gcolor="navy")': '(0, 0, 128, 255)',
      'draw.line((0, 599), (5, 599), "#FF8800")': '(255, 136, 0, 255)',
      'draw.filled_circle((5, 599), 7, [1.5, 2, 3])': '(1, 2, 3, 255)',
      'draw.filled_rect(screen.bounds(), "grey50")': '(127, 127, 127, 255)',
      'draw.filled_polygon([(0, 590), (9, 599), (0, 599)], "green")': '(0, 255, 0, 255)',
    };
    for (const [line, colour] of Object.entries(cases))
      expect(
        await printed(`screen.${line}\nprint(screen.surface.get_at((1, 599)))`),
        line,
      ).to.equal(colour);
  });

  it('fades an actor, and finds pictures in folders whatever their case', async () => {
    const program = `
screen.clear()
wall = Actor("wall")
wall._surf = images.box.copy()
wall._surf.fill("white")
wall.opacity = 0.5
wall.draw()
print(screen.surface.get_at((1, 1)).r, images.deep.coin.get_size(), Actor("deep/coin.png").size)
print(images.box.width, bool(Rect(0, 0, 5, 5).colliderect(wall)))`;
    expect(await printed(program)).to.equal('128 (7, 5) (7, 5)\n40 True');
  });

  it('places text by any of its keywords, and underlines it', async () => {
    const inked = (args) =>
      printed(`
import pygame
screen.clear()
screen.draw.text("a a", ${args}, color="red")
screen.surface.set_colorkey("black")
box = screen.surface.get_bounding_rect()
print(box.left, box.top, box.right, box.bottom)`).then((line) => line.split(' ').map(Number));
    const boxed = (args) => inked(`${args}, background="red"`);
    const [left, top, right, bottom] = await boxed('(100, 200)');
    const [width, height] = [right - left, bottom - top];
    expect([left, top, height]).to.eql([100, 200, 16]);
    const cases = {
      'center=(100, 200)': [0.5, 0.5],
      'midbottom=(100, 200), align="left"': [0.5, 1],
      'right=100, centery=200': [1, 0.5],
      '(100, 200), anchor=(0.25, 0.75)': [0.25, 0.75],
    };
    for (const [args, [across, down]] of Object.entries(cases)) {
      const [x, y] = await boxed(args);
      expect(x, args).to.be.closeTo(100 - across * width, 0.5);
      expect(y, args).to.be.closeTo(200 - down * height, 0.5);
    }
    expect((await inked('(0, 0), underline=True'))[3]).to.be.above((await inked('(0, 0)'))[3]);
    expect((await boxed('(0, 0), sysfontname="arial"'))[3]).to.be.above(24);
  });

  it('gives each hook the parameters that it names, in any order', async () => {
    await start(`
def on_mouse_down(button, pos): print(button == mouse.RIGHT, pos)
def on_mouse_up(): print("up")
def on_mouse_move(rel, buttons): print(rel, mouse.RIGHT in buttons)
def on_key_down(unicode, key, mod): print(key is keys.A, unicode, mod, keyboard.a, keyboard[keys.A])
def on_key_up(key): print(keyboard.a)
`);
    const { output } = await frame([
      { type: 'mouse_down', pos: [1, 2], button: 3 },
      { type: 'mouse_move', pos: [4, 4], rel: [3, 2], buttons: [3] },
      { type: 'mouse_up', pos: [4, 4], button: 3 },
      { type: 'key_down', key: 'A', mod: 1, unicode: 'A' },
    ]);
    expect(output).to.equal('True (1, 2)\n(3, 2) True\nup\nTrue A 1 True True\n');
    expect((await frame([{ type: 'key_up', key: 'A', mod: 0 }])).output).to.equal('False\n');
  });

  it('calls update with or without dt, and draws after each', async () => {
    await start('def update(dt): print(dt)\ndef draw(): print("draw")');
    expect((await frame([], 2, 0.25)).output).to.equal('0.25\ndraw\n0.25\ndraw\n');
    expect((await start('def update(): print("go")')).output).to.equal('go\n');
  });

  it('has each tween’s shape, and ends on the target', async () => {
    const shapes = {
      linear: ([a, b, c]) => [a, b, c].join() === '25,50,75',
      accelerate: ([, half]) => half === 25,
      decelerate: ([, half]) => half === 75,
      accel_decel: ([a, b, c]) => a < 25 && b === 50 && c > 75,
      in_elastic: (values) => Math.min(...values) < 0,
      out_elastic: (values) => Math.max(...values) > 100,
      in_out_elastic: ([a, b, c]) => Math.abs(a) < 5 && b === 50 && Math.abs(c - 100) < 5,
      bounce_end: ([a, b, c]) => [a, b, c].join() === '47,77,97',
      bounce_start: ([a, b, c]) => [a, b, c].join() === '3,23,53',
      bounce_start_end: ([a, b, c]) => [a, b, c].join() === '12,50,88',
    };
    for (const [tween, fits] of Object.entries(shapes)) {
      await start(`
box = ZRect(0, 0, 1, 1)
def on_mouse_down(): animate(box, "${tween}", 2, lambda: print("done"), topleft=(100, 0))
def draw(): print(round(box.x))`);
      await frame([{ type: 'mouse_down', pos: [0, 0], button: 1 }]);
      const values = [];
      for (let n = 0; n < 3; n++) values.push(Number((await frame([], 1, 0.5)).output));
      expect(fits(values), `${tween}: ${values}`).to.equal(true);
      expect(await frame([], 1, 0.5)).to.include({ output: 'done\n100\n' });
    }
  });

  it('stops an animation where it is, or at its end', async () => {
    const { output } = await start(`
for complete in (False, True):
    box = ZRect(0, 0, 1, 1)
    moving = animate(box, x=9)
    print(moving.running, moving.stop(complete), moving.running, box.x)`);
    expect(output).to.equal('True None False 0\nTrue None False 9\n');
  });

  it('plays sounds, tones and music', async () => {
    const program = `
from recess_run import audio
audio._voices.clear()
sounds.beep.play()
sounds.beep.play(-1)
sounds.beep.stop()
tone.play("A5", 2)
tone.create(100, 1).play(2)
music.play("happy")
print(*[(voice.clip.path, voice._length) for voice in audio._voices], music.is_playing("happy"))`;
    expect(await printed(program)).to.equal(
      "('~880.00', 2.0) ('~100.00', 3.0) (':happy', inf) True",
    );
  });

  it('reads its storage, and imports and opens a project’s files', async () => {
    const program = 'import more\nprint(storage["n"] + more.n + int(open("a/n.txt").read()))';
    expect(await printed(program, { storage: '{"n": 1}' })).to.equal('7');
  });

  it('says where a missing file would go, and keeps an actor’s own attributes apart', async () => {
    const places = {
      'sounds.fx.boom.play()': 'sounds/fx/boom.wav',
      'Actor("Nobody")': 'images/nobody.png',
      'import pygame; pygame.image.load("../art/a.png")': 'art/a.png',
    };
    for (const [line, path] of Object.entries(places))
      expect((await start(line)).fault.problem.params.path, line).to.equal(path);
    const program = `import pygame.surfarray
a = Actor("box")
a._left = a._down = True
print(a.pos, pygame.image.load("../images/box.png").get_size())`;
    expect(await printed(program)).to.equal('(20.0, 10.0) (40, 20)');
  });

  it('blames the line that sets a bad size, and not a method that was taken from its class', async () => {
    const { fault } = await start(
      'WIDTH = "800"\ndef update():\n    if 1 < WIDTH and 1 >= 0: x = 0',
    );
    expect(fault.line).to.equal(1);
    const unbound = await start('class A:\n    def go(self): pass\nclock.schedule(A.go, 0)');
    expect(JSON.stringify(unbound.fault)).to.include('self').and.not.include('mistake.callback');
  });

  it('reports what recess is told, and ends at the first ending', async () => {
    const program = 'import recess\nrecess.score(3)\nrecess.say("Hi")\nrecess.lose()\nrecess.win()';
    expect(await start(program)).to.include({ score: 3, said: 'Hi', status: 'lost' });
    expect(await start('exit()')).to.include({ status: 'draw' });
  });

  it('says by name, at its line, what is missing or misspelt', async () => {
    const cases = [
      ['import pygame; pygame.surfarray.array3d', '“pygame.surfarray” is not supported'],
      ['from pygame.surfarray import *', '“pygame.surfarray” is not supported'],
      ['from pygame._sdl2.video import Window', '“pygame._sdl2” is not supported'],
      ['sounds.boom2.paly()', 'no sound called “boom2”'],
      ['clock.schedule(lambda x: 0, 0)', 'Begin it like this: lambda:'],
      ['music.play("hapy")', 'no sound called “hapy”. Did you mean happy?'],
      ['WIDTH = "800"', 'must be numbers from 1 to 4096'],
      ['def f(x): pass\nclock.schedule(f, 0)', 'Begin it like this: def f():'],
      ['screen.surface.blit("box", (0, 0))', '“box” is text'],
      ['sounds.fx.boom.play()', 'no sound called “boom”'],
      ['Actor("boxx")', 'no picture called “boxx”. Did you mean box?'],
      ['sounds.bep.play()', 'no sound called “bep”. Did you mean beep?'],
      ['keyboard.lefft', 'no key called “lefft”. Did you mean left?'],
      ['screen.fill("yelow")', 'not a colour. Did you mean yellow?'],
      ['def on_mouse_down(poss): pass', 'parameter called “poss”. Did you mean pos?'],
      ['screen.draw.text("a", centre=(1, 1))', '“centre” here. Did you mean center?'],
      ['screen.draw.text(5, (1, 1))', 'Put str( ) around a number'],
      ['clock.schedule(print(), 1)', 'with no brackets'],
      ['animate(Actor("box"), "liner", x=1)', 'Did you mean linear?'],
      ['all = [screen.surface.copy() for _ in range(200)]', 'more than 256 MB'],
    ];
    for (const [line, words] of cases) {
      const { fault } = await start(`\n${line}`);
      expect(phraseText(explainFault(fault), texts.english), line).to.include(words);
      expect(fault.line, line).to.equal(2);
    }
  });
});
