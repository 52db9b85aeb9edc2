/** The built app and an embed in WebKit, the engine of Safari and of every browser on an iPad. */
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { NO_WEBKIT, useWebKit } from './support/webkit.js';

const PYGAME_ZERO = `
colour = "teal"
def draw():
    screen.fill(colour)
def on_key_down(key):
    global colour
    colour = "red"
    print(key.name)
`;

const TURTLE = `
import time, turtle
turtle.hideturtle()
turtle.dot(200, "#008080")
time.sleep(0.1)
print("drawn")
turtle.onkey(lambda: turtle.dot(200, "red"), "Right")
turtle.listen()
turtle.done()
`;

/** Runs in the page: whether the middle of a tag's canvas has this colour. */
function shows(tag, colour) {
  const canvas = tag.shadowRoot.querySelector('canvas');
  const { data } = canvas.getContext('2d').getImageData(canvas.width / 2, canvas.height / 2, 1, 1);
  return String(data) === String([...colour, 255]);
}

describe('in WebKit', { skip: NO_WEBKIT }, () => {
  const webkit = useWebKit();

  async function ready(tag) {
    const element = await webkit.find(tag);
    await webkit.until((element) => element.ready?.then(() => true), element);
    return element;
  }

  const inApp = (tag, attributes) => webkit.app(`${tag}?${new URLSearchParams(attributes)}`);

  it('a game is played to a win with keys', async () => {
    await inApp('flood-it', { size: 6, colors: 5, seed: 'sample' });
    const game = await ready('flood-it');
    await webkit.run((game) => game.focus(), game);
    for (let moves = 1; await webkit.run((game) => game.status === 'playing', game); moves++) {
      const { move } = await webkit.run((game) => game.hint(), game);
      await webkit.press(String(move));
      await webkit.until((game, moves) => game.history.length === moves, game, moves);
    }
    assert.equal(await webkit.run((game) => game.status, game), 'won');
  });

  it('a game fills the room that the app gives it', async () => {
    await inApp('flood-it', {});
    const heights = (game) =>
      [game, game.shadowRoot.querySelector('.frame')].map((box) => box.offsetHeight);
    const [room, frame] = await webkit.run(heights, await ready('flood-it'));
    assert.equal(frame, room);
  });

  it('a challenge is passed with a typed Python program', async () => {
    await inApp('code-lab', { challenge: 'maze-17' });
    const lab = await ready('code-lab');
    await webkit.click('.cm-content');
    await webkit.type("for way in 'RRDDRRUURRDDD':\nstep(way)");
    assert.equal(
      await webkit.run((lab) => lab.program, lab),
      "for way in 'RRDDRRUURRDDD':\n    step(way)",
    );
    await webkit.click('button', 'Run');
    await webkit.until((lab) => lab.status === 'won', lab);
  });

  it('a turtle program draws, sleeps, prints and takes a key after done()', async () => {
    await inApp('python-studio', { program: TURTLE });
    const studio = await ready('python-studio');
    await webkit.click('button', 'Run');
    await webkit.until((studio) => studio.output === 'drawn\n', studio);
    await webkit.until(shows, studio, [0, 128, 128]);
    await webkit.click('[part~=screen]');
    await webkit.press('ArrowRight');
    await webkit.until(shows, studio, [255, 0, 0]);
  });

  it('a question is answered or, where Python cannot wait, the browser needed is named', async () => {
    await inApp('python-game', {
      program: 'print("a")\nwhile True:\n  try: print(input())\n  except: pass',
    });
    const game = await ready('python-game');
    if (await webkit.run(() => 'Suspending' in WebAssembly)) {
      await webkit.click('input');
      await webkit.type('b\n');
      return webkit.until((game) => game.output === 'a\nb\nb\n', game);
    }
    const said = (game) => game.shadowRoot.querySelector('[role=alert]')?.textContent;
    assert.match(await webkit.until(said, game), /Line 3:.*Safari 27/s);
    assert.equal(await webkit.run((game) => game.output, game), 'a\n');
  });

  for (const [place, open] of [
    ['in the app', inApp],
    ['as an embed', (tag, attributes) => webkit.embed(tag, attributes)],
  ]) {
    it(`a Pygame Zero program draws, takes a key and prints ${place}`, async () => {
      await open('python-game', { program: PYGAME_ZERO });
      const game = await ready('python-game');
      await webkit.until(shows, game, [0, 128, 128]);
      await webkit.click('[part~=board]');
      await webkit.press('ArrowRight');
      await webkit.until(shows, game, [255, 0, 0]);
      assert.equal(await webkit.until((game) => game.output, game), 'RIGHT\n');
    });
  }
});
