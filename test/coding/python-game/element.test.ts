import { expect } from 'chai';
import '../../../src/app/frame/python-download.js';
import '../../../src/coding/tags/python-game/index.js';
import { holdSandbox } from '../../../src/coding/runtime/sandbox.js';
import { mount, nextEvent, textOf } from '../../support/mount.js';
import { frames, press, until, variablesOf } from '../run/support.js';

const lines = (game) => game.output.split('\n').slice(0, -1);

/** The box around all that is red, in the coordinates of a program that is 400 by 200. */
async function redBox(game) {
  await frames(3);
  const canvas = game.shadowRoot.querySelector('canvas');
  const { data, width, height } = canvas
    .getContext('2d')
    .getImageData(0, 0, canvas.width, canvas.height);
  const zoom = Math.min(width / 400, height / 200);
  const [xs, ys] = [new Set(), new Set()];
  for (let at = 0; at < width * height; at++) {
    if (data[4 * at] < 128 || data[4 * at + 1] > 50) continue;
    xs.add(((at % width) - width / 2) / zoom + 200);
    ys.add((Math.floor(at / width) - height / 2) / zoom + 100);
  }
  return {
    left: Math.min(...xs),
    top: Math.min(...ys),
    right: Math.max(...xs),
    bottom: Math.max(...ys),
  };
}

describe('python-game', () => {
  let release;
  before(() => (release = holdSandbox()));
  after(() => release());

  it('takes its program from an indented child script, and prints to output', async () => {
    const game = await mount('python-game', { program: 'print(0)' });
    game.removeAttribute('program');
    game.innerHTML = '<script type="text/python">\n    if 1:\n        print("<b>")\n  </script>';
    await until(() => game.output === '<b>\n');
    await game.ready;
    expect(textOf(game, 'pre')).to.equal('<b>');
  });

  it('ends with an event and a card, and repeats a seed until newGame', async () => {
    const program =
      'import random, recess\nprint(random.random())\nrecess.score(4)\nrecess.say("<i>")\nrecess.win()';
    const ended = nextEvent(document, 'game-end');
    const game = await mount('python-game', { program, seed: 'a' });
    expect(await ended).to.include({ status: 'won', score: 4 });
    expect([game.status, textOf(game, '.end strong'), textOf(game, '.note')]).to.eql([
      'won',
      'You win!',
      '<i>',
    ]);
    const first = game.output;
    await game.restart();
    expect(game.output).to.equal(first);
    await game.newGame();
    expect(game.output).not.to.equal(first);
  });

  it('points out a loop that never ends in update, at its line', async () => {
    const program = 'n = 0\ndef update():\n    global n\n    n += 1\n    while n > 3: pass';
    const game = await mount('python-game', { program });
    await until(() => textOf(game, '.notes'));
    expect(textOf(game, '.notes')).to.match(/^Line 5: .*loop/);
  });

  it('drops the frames of a slow program, whose dt keeps to the clock', async () => {
    const program =
      'import time\ndef update(dt):\n    print(dt)\n    end = time.time() + 0.08\n    while time.time() < end: sum(range(999))';
    const game = await mount('python-game', { program });
    await until(() => lines(game).length >= 10);
    press(game, 'Pause');
    const before = lines(game).length;
    await frames(30);
    // The frame under way, and one for the time that it took.
    expect(lines(game).length - before).to.be.at.most(2);
    expect(Math.max(...lines(game).map(Number))).to.be.above(0.03);
  });

  it('waits for the focus, steps one frame with its variables, and rests out of sight', async () => {
    const program = 'n = 0\ndef update():\n    global n\n    n += 1 + keyboard.up\n    print(n)';
    const game = await mount('python-game', { program, inspect: '' });
    await frames(10);
    expect(game.output).to.equal('1\n');
    press(game, 'One frame');
    await until(() => variablesOf(game).n === '2');
    press(game, 'Play');
    game.focus();
    await until(() => lines(game).length > 5);
    game.style.translate = '0 -5000px';
    await frames(20);
    const { output } = game;
    await frames(10);
    expect(game.output).to.equal(output);
  });

  it('paints text and shapes where the program says', async () => {
    const game = await mount('python-game', { program: 'pass' });
    const box = async (line) => {
      game.program = `WIDTH, HEIGHT = 400, 200\ndef draw():\n    screen.clear()\n    screen.draw.${line}`;
      await game.ready;
      return redBox(game);
    };
    const rect = await box('filled_rect(Rect(10, 20, 100, 50), "red")');
    Object.values(rect).forEach((side, n) => expect(side).to.be.closeTo([10, 20, 110, 70][n], 1));
    const centred = await box('text("HH", center=(100, 100), fontsize=60, color="red")');
    expect((centred.left + centred.right) / 2).to.be.closeTo(100, 2);
    expect((centred.top + centred.bottom) / 2).to.be.closeTo(100, 5);
    const cornered = await box('text("HH", bottomright=(300, 150), fontsize=60, color="red")');
    expect(cornered.right).to.be.within(294, 300);
    expect(cornered.bottom).to.be.within(138, 150);
    const boxed = await box('textbox("HH HH HH HH", (50, 50, 100, 100), color="red")');
    for (const side of Object.values(boxed)) expect(side).to.be.within(50, 150);
    expect(boxed.bottom - boxed.top).to.be.above(50);
  });

  it('keeps storage under its save name', async () => {
    const program = 'storage["runs"] = storage.get("runs", 0) + 1\nprint(storage["runs"])';
    const game = await mount('python-game', { program, save: `test ${Math.random()}` });
    await game.restart();
    expect(game.output).to.equal('2\n');
    game.save = 'off';
    await game.ready;
    expect(game.output).to.equal('1\n');
  });

  it('survives a program that forges its news, and gives it no page or network', async () => {
    const program = 'from recess_run.page import tell\ndef draw(): tell("icon", "x) url(y")';
    const game = await mount('python-game', { program });
    expect(game.fault.type).to.equal('Crash');
    game.program =
      'import js\nprint([hasattr(js, name) for name in ("fetch", "document", "indexedDB")])';
    await game.ready;
    expect(game.output).to.equal('[False, False, False]\n');
  });

  it('refuses files that it cannot use, and keeps its game', async () => {
    const game = await mount('python-game', { program: 'import pgzrun\nprint(1)' });
    const cases = {
      '[': 'must be JSON',
      '{"../a.py":""}': '“../a.py”',
      '{"images/a.png":"AAAA"}': '“images/a.png”',
    };
    for (const [files, words] of Object.entries(cases)) {
      await Object.assign(game, { files }).ready;
      expect(textOf(game, '[role=alert]')).to.include(words);
      expect(game.output).to.equal('1\n');
    }
  });
});
