import { expect } from 'chai';
import '../../../src/app/frame/python-download.js';
import { texts } from '../../../src/compiled/en/python-game.js';
import { phraseText } from '../../../src/core/text.js';
import { gamePython } from '../../../src/coding/libraries/libraries.js';
import { explainFault } from '../../../src/coding/runtime/fault.js';
import documented from './documented.py?raw';

const ASSETS = { images: { box: [40, 20], coin: [40, 40] }, sounds: { beep: 0.5 }, texts: {} };

describe('Pygame Zero', () => {
  const python = gamePython();
  const start = (program, more = {}) =>
    python.call('recess_game.loop.start', {
      program,
      seed: 'a',
      storage: '{}',
      ...ASSETS,
      ...more,
    });
  const frame = (events = [], updates = 0, dt = 1 / 60) =>
    python.call('recess_game.loop.frame', { events, updates, dt });
  const drawn = async (line) => (await start(`def draw():\n    ${line}`)).drawings.at(-1);
  before(() => python.reset());
  after(() => python.close());

  for (const [, name] of documented.matchAll(/^def test_(\w+)/gm)) {
    it(name.replaceAll('_', ' '), async () => {
      const { fault } = await start(`${documented}\ntest_${name}()`);
      expect(fault, JSON.stringify(fault)).to.equal(undefined);
    });
  }

  it('takes WIDTH, HEIGHT and TITLE, and needs none of them', async () => {
    expect(await start('')).to.deep.include({ size: [800, 600], title: '', awake: false });
    const program = 'import pgzrun\nWIDTH, HEIGHT, TITLE = 30, 20, "Hi"\npgzrun.go()';
    expect(await start(program)).to.deep.include({ size: [30, 20], title: 'Hi' });
  });

  it('draws shapes and pictures, with colours by name, hex or tuple', async () => {
    const cases = {
      'screen.clear()': ['fill', '#000000', '#000000'],
      'screen.fill((128, 0, 0), gcolor="navy")': ['fill', '#800000', '#000080'],
      'screen.blit("box", (10, 10))': ['image', 'box', 30, 20, 0, 1],
      'screen.blit(images.box, Rect(0, 0, 1, 1))': ['image', 'box', 20, 10, 0, 1],
      'screen.draw.line((0, 1), (2, 3), "green")': ['line', 0, 1, 2, 3, '#00ff00', 1],
      'screen.draw.circle((5, 6), 7, "#FF8800")': ['circle', 5, 6, 7, '#ff8800', 1],
      'screen.draw.filled_circle((5, 6), 7, [1.5, 2, 3])': ['circle', 5, 6, 7, '#010203', 0],
      'screen.draw.rect(Rect(1, 2, 3, 4), "Sky Blue")': ['rect', 1, 2, 3, 4, '#87ceeb', 1],
      'screen.draw.filled_rect(screen.bounds(), "grey50")': ['rect', 0, 0, 800, 600, '#7f7f7f', 0],
      'a = Actor("box", (5, 5)); a.angle = -180; a.opacity = 0.5; a.draw()': [
        'image',
        'box',
        5,
        5,
        180,
        0.5,
      ],
    };
    for (const [line, drawing] of Object.entries(cases))
      expect(await drawn(line), line).to.eql(drawing);
  });

  it('places text by any of its keywords', async () => {
    const cases = {
      '(10, 20)': [10, 20, [0, 0], 0],
      'center=(10, 20)': [10, 20, [0.5, 0.5], 0.5],
      'midbottom=(10, 20), align="left"': [10, 20, [0.5, 1], 0],
      'right=10, centery=20': [10, 20, [1, 0.5], 1],
      '(10, 20), anchor=(0.3, 0.7)': [10, 20, [0.3, 0.7], 0.3],
    };
    for (const [args, place] of Object.entries(cases)) {
      const [, , { x, y, anchor, align }] = await drawn(`screen.draw.text("a", ${args})`);
      expect([x, y, anchor, align], args).to.eql(place);
    }
    const [, , box] = await drawn('screen.draw.textbox("a", (10, 20, 100, 50))');
    expect(box).to.include({ x: 60, y: 45, width: 100, height: 50 });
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
      { type: 'key_up', key: 'A', mod: 0 },
    ]);
    expect(output).to.equal('True (1, 2)\n(3, 2) True\nup\nTrue A 1 True True\nFalse\n');
  });

  it('calls update with or without dt, and draws once for a frame', async () => {
    await start('def update(dt): print(dt)\ndef draw(): print("draw")');
    expect((await frame([], 2, 0.25)).output).to.equal('0.25\n0.25\ndraw\n');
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
      expect(await frame([], 1, 0.5)).to.include({ output: 'done\n100\n', awake: false });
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

  it('plays sounds and tones', async () => {
    const program =
      'sounds.beep.play()\nsounds.beep.play(-1)\nsounds.beep.stop()\ntone.play("A5", 2)\ntone.create(100, 1).play(2)';
    expect((await start(program)).sounds).to.eql([
      ['play', 'beep', 0.5, 1],
      ['play', 'beep', -1, 1],
      ['stop', 'beep'],
      ['play', 880, 2, 1],
      ['play', 100, 3, 1],
    ]);
  });

  it('keeps storage, and imports and opens a project’s files', async () => {
    const program = 'import more\nstorage["n"] += more.n + int(open("a/n.txt").read())';
    const more = { storage: '{"n": 1}', texts: { 'more.py': 'n = 2', 'a/n.txt': '4' } };
    expect((await start(program, more)).storage).to.equal('{"n": 7}');
  });

  it('reports what recess is told, and ends at the first ending', async () => {
    const program = 'import recess\nrecess.score(3)\nrecess.say("Hi")\nrecess.lose()\nrecess.win()';
    expect(await start(program)).to.include({ score: 3, said: 'Hi', status: 'lost' });
    expect(await start('exit()')).to.include({ status: 'draw' });
  });

  it('says by name, at its line, what is missing or misspelt', async () => {
    const cases = [
      ['import pygame', '“pygame” is not supported'],
      ['from pygame.math import Vector2', '“pygame” is not supported'],
      ['music.play("a")', '“music” is not supported'],
      ['def on_joy_down(): pass', '“on_joy_down” is not supported'],
      ['screen.surface.get_at((0, 0))', '“Surface.get_at” is not supported'],
      ['Actor("boxx")', 'no picture called “boxx”. Did you mean box?'],
      ['sounds.bep.play()', 'no sound called “bep”. Did you mean beep?'],
      ['keyboard.lefft', 'no key called “lefft”. Did you mean left?'],
      ['screen.fill("yelow")', 'not a colour. Did you mean yellow?'],
      ['def on_mouse_down(poss): pass', 'parameter called “poss”. Did you mean pos?'],
      ['screen.draw.text("a", centre=(1, 1))', '“centre” here. Did you mean center?'],
      ['screen.draw.text(5, (1, 1))', 'Put str( ) around a number'],
      ['clock.schedule(print(), 1)', 'with no brackets'],
      ['animate(Actor("box"), "liner", x=1)', 'Did you mean linear?'],
      ['while True: screen.blit("box", (0, 0))', 'at most 20000 things'],
    ];
    for (const [line, words] of cases) {
      const { fault } = await start(`\n${line}`);
      expect(phraseText(explainFault(fault), texts.english), line).to.include(words);
      expect(fault.line, line).to.equal(2);
    }
  });
});
