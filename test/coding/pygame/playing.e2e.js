/** pygame and Pygame Zero as a tag: real input, time that stands still, and sound. */
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { markup, Session } from '../../support/browser.js';
import { GameTag } from '../support/game-tag.js';

/** Runs `onEvent` for each event, and then `eachFrame`. */
const loop = (onEvent, eachFrame = 'pass', setup = '') => `
import pygame
pygame.init()
screen = pygame.display.set_mode((200, 100))
clock = pygame.time.Clock()
${setup}
while True:
    for e in pygame.event.get():
        ${onEvent}
    ${eachFrame}
    pygame.display.flip()
    dt = clock.tick(60)`;

/** Lists the sounds that are playing, and offers one gamepad. */
function fakeDevices() {
  window.sounding = new Set();
  const { start, stop } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when, offset) {
    window.sounding.add(Object.assign(this, { offset }));
    return start.call(this, when, offset);
  };
  AudioBufferSourceNode.prototype.stop = function (when) {
    if (!when) window.sounding.delete(this);
    return stop.call(this, when);
  };
  const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
  window.pad = { id: 'Pad', axes: [0, 0], buttons };
  navigator.getGamepads = () => [null, window.pad];
}

describe('a game in a page', () => {
  const session = new Session();
  let game, page;

  before(async () => {
    await session.start();
    page = await session.page({ viewport: { width: 500, height: 700 }, hasTouch: true });
    await page.addInitScript(fakeDevices);
    const tag = markup('python-game', { program: 'pass' });
    await page.goto(session.hostPage('python-game', `<input>${tag}<p style="height:200vh"></p>`));
    game = await new GameTag(page, 'python-game').ready();
  });
  after(async () => {
    await session.stop();
    assert.deepEqual(session.errors, []);
  });

  const lines = async () => (await game.get('output')).trim().split('\n');
  const sounding = (count) => game.until((_, count) => window.sounding.size === count, count);

  it('goes on where the machine stalls while JavaScript hands Python its first bytes', async () => {
    // Pyodide makes a class for them, and asks each kind of sequence whether it is one.
    await game.start(`import io, pygame, time
from collections.abc import MutableSequence
class Stalling(MutableSequence):
    @classmethod
    def __subclasshook__(cls, other):
        end = time.monotonic() + 0.1
        while time.monotonic() < end:
            pass
        return NotImplemented
file = io.BytesIO()
pygame.image.save(pygame.Surface((2, 2)), file)
print(file.getvalue()[1:4])`);
    assert.equal(await game.ended(), "b'PNG'\n");
  });

  it('gives pygame keys, quick taps on the pad, the mouse, the wheel, Tab and a gamepad', async () => {
    const told = {
      KEYDOWN: 'pygame.key.name(e.key), repr(e.unicode), e.mod & pygame.KMOD_SHIFT',
      MOUSEBUTTONDOWN: 'e.button, e.pos == pygame.mouse.get_pos()',
      MOUSEWHEEL: '"wheel", e.y',
      JOYHATMOTION: 'e.value, pad.get_axis(1)',
    };
    const onEvent = Object.entries(told)
      .map(([type, values]) => `if e.type == pygame.${type}: print(${values})`)
      .join('\n        ');
    const eachFrame =
      'if pygame.key.get_pressed()[pygame.K_LEFT] and not seen: seen = True; print("held")';
    const setup = 'seen, tab = False, pygame.K_TAB\npad = pygame.joystick.Joystick(0)';
    await game.start(loop(onEvent, eachFrame, setup));
    await game.button('left').tap();
    await game.printed('held');
    await game.run((game) => game.focus());
    await page.keyboard.press('Shift+A');
    await page.keyboard.press('Tab');
    await game.click(20, 30, { button: 'right' });
    await page.mouse.wheel(0, 100);
    await game.printed('5 True');
    await page.evaluate(
      () => ((window.pad.axes[1] = 0.5), (window.pad.buttons[12].pressed = true)),
    );
    await game.printed('(0, 1)');
    assert.deepEqual(await lines(), [
      ...["left '' 0", 'held', "left shift '' 1", "a 'A' 1", "tab '\\t' 0"],
      ...['3 True', 'wheel -1', '5 True', '(0, 1) 0.5'],
    ]);
    assert.equal(await page.evaluate(() => scrollY), 0);
    await page.keyboard.press('Shift+Tab');
    assert.equal(
      await game.part('board').evaluate((board) => board.matches(':focus-within')),
      false,
    );
  });

  it('stops its clock and its music when it is out of sight, and is silent when muted', async () => {
    const setup = `
import array
pygame.mixer.Sound(buffer=array.array("h", [0, 9] * 441_000)).play(-1)
pygame.mouse.set_visible(False)
dt = longest = 0`;
    const onEvent = 'if e.type == pygame.KEYDOWN: print("longest", longest)';
    await game.start(loop(onEvent, 'longest = max(longest, dt)', setup));
    await sounding(1);
    assert.equal(
      await game.element.locator('canvas').evaluate(({ style }) => style.cursor),
      'none',
    );
    await page.evaluate(() => scrollTo(0, 2000));
    await sounding(0);
    const hidden = Date.now();
    await page.waitForTimeout(2500);
    await page.evaluate(() => scrollTo(0, 0));
    await sounding(1);
    await page.keyboard.press('Space');
    await game.printed('longest');
    assert.ok(Number((await lines())[0].split(' ')[1]) < Date.now() - hidden - 500);
    await game.run((game) => (game.muted = true));
    await sounding(0);
    await game.run((game) => (game.muted = false));
    await sounding(1);
    await game.button('Stop').click();
    await sounding(0);
  });

  it('plays one of winsound’s sounds at a time, until it is purged', async () => {
    await game.start(`
import winsound
for name in ("gone.wav", "lost.wav"):
    winsound.PlaySound(name, winsound.SND_ASYNC | winsound.SND_LOOP)
input("Playing")
winsound.PlaySound(None, winsound.SND_PURGE)
input("Silent")`);
    await game.printed('Playing');
    await page.keyboard.press('x');
    await sounding(1);
    await page.keyboard.press('Enter');
    await game.printed('Silent');
    await sounding(0);
  });

  it('shows the frame in which a game is won, and only what has been flipped', async () => {
    await game.start(`
import pygame, recess
screen = pygame.display.set_mode((4, 2))
clock = pygame.time.Clock()
for n in range(9):
    if n == 3: recess.win()
    clock.tick(60)
    pygame.time.wait(1)
    clock.tick(60)
    screen.fill((n, 0, 0))
    pygame.display.flip()
    screen.fill("white")`);
    await game.ended();
    assert.deepEqual(
      [await game.get('status'), ...(await game.picture()).data.subarray(0, 4)],
      ['won', 3, 0, 0, 255],
    );
  });

  it('takes a program for Pygame Zero’s though it calls its own draw and flips', async () => {
    await game.start(`
import pygame
alien = Actor("alien")
def draw():
    alien.draw()
def pause():
    draw()
    pygame.display.flip()
    print("shown")
    exit()
clock.schedule(pause, 0)`);
    assert.equal(await game.ended(), 'shown\n');
  });

  it('finds a file as Windows would, and keeps one that it saves', async () => {
    await game.start(`
import os, pathlib, pygame
os.makedirs("Art/Big")
picture = pygame.Surface((3, 2))
picture.fill((1, 2, 3))
pygame.image.save(picture, "Art/Big/Cat.png")
for path in [r"art\\big\\CAT.PNG", pathlib.Path("Art") / "Big/Cat.png", r"C:\\Users\\me\\Art\\Big\\Cat.png"]:
    print(pygame.image.load(path).get_at((2, 1)))`);
    assert.equal(await game.ended(), '(1, 2, 3, 255)\n'.repeat(3));
  });

  it('draws after every update, and goes on after pgzrun.go() only when the game ends', async () => {
    await game.start(`
import pgzrun, pygame
WIDTH, HEIGHT, x = 40, 1, 0
def update():
    global x
    x += 1
def draw():
    screen.draw.filled_rect(Rect(x - 1, 0, 1, 1), "white")
def on_mouse_down(button):
    print(button.name)
    pygame.event.post(pygame.event.Event(pygame.QUIT))
def report():
    print("drawn")
clock.schedule(report, 0)
clock.each_tick(lambda dt: x == WIDTH and print("full"))
pgzrun.go()
print("after")`);
    await game.printed('full');
    assert.ok((await game.picture()).data.every((byte) => byte === 255));
    const point = await game.pointAt(20, 0);
    await page.mouse.move(point.x, point.y);
    await page.mouse.wheel(0, 100);
    assert.equal(await game.ended(), 'drawn\nfull\nWHEEL_DOWN\nafter\n');
  });
});
