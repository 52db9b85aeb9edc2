import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { useSession } from '../../support/browser.js';
import { programsIn, TurtleTag } from './support.js';

const { 'main.py': checker, ...checks } = programsIn('documented');
const drawings = programsIn('drawings');

/** `turtle.__all__` in Python 3.14, and the documented names that only classes have. */
const NAMES = `ScrolledCanvas TurtleScreen Screen RawTurtle Turtle RawPen Pen Shape Vec2D addshape
  bgcolor bgpic bye clearscreen colormode delay exitonclick getcanvas getshapes listen mainloop mode
  no_animation numinput onkey onkeypress onkeyrelease onscreenclick ontimer register_shape
  resetscreen screensize save setup setworldcoordinates textinput title tracer turtles update
  window_height window_width back backward begin_fill begin_poly bk circle clear clearstamp
  clearstamps clone color degrees distance dot down end_fill end_poly fd fillcolor fill filling
  forward get_poly getpen getscreen get_shapepoly getturtle goto heading hideturtle home ht isdown
  isvisible left lt onclick ondrag onrelease pd pen pencolor pendown pensize penup poly pos position
  pu radians right reset resizemode rt seth setheading setpos setposition setundobuffer setx sety
  shape shapesize shapetransform shearfactor showturtle speed st stamp teleport tilt tiltangle
  towards turtlesize undo undobufferentries up width write xcor ycor write_docstringdict done
  Terminator`.split(/\s+/);
/** These need a person, so the tests in this file play one. */
const WITH_INPUT = ['numinput', 'textinput', 'ondrag'];

const [WHITE, BLACK, RED, BLUE] = ['ffffff', '000000', 'ff0000', '0000ff'];

/** The colours at some of the turtle's points. */
async function coloursAt(tag, ...points) {
  const { width, height, data } = await tag.picture();
  return points.map(([x, y]) => {
    const at = 4 * (((height >> 1) - y) * width + (width >> 1) + x);
    return data.toString('hex', at, at + 3);
  });
}

describe('turtle', () => {
  const session = useSession();
  let shared;

  async function start(program, files) {
    await session.shared('turtle', async () => (shared = await TurtleTag.open(session)).page);
    await shared.start(program, files);
    return shared;
  }

  async function finished(program, files) {
    const tag = await start(program, files);
    await tag.ended();
    assert.equal(await tag.get('fault'), undefined);
    return tag;
  }

  async function expectOutput(tag, ...lines) {
    await tag.printed(`${lines.at(-1)}\n`);
    assert.deepEqual((await tag.get('output')).trimEnd().split('\n'), lines);
  }

  it('does what the documentation says of every name', async () => {
    const source = Object.values(checks).join('\n');
    const unchecked = NAMES.filter((name) => !new RegExp(`[."]${name}\\b`).test(source));
    assert.deepEqual(unchecked.sort(), WITH_INPUT.toSorted());
    const exported = `import turtle\nprint(set(${JSON.stringify(NAMES)}) - set(turtle.__all__))\n`;
    const tag = await finished(exported + checker, checks);
    const expected = source.match(/(?<=^def )test_\w+/gm).map((name) => `${name} ok`);
    await expectOutput(tag, 'set()', ...expected);
  });

  it('fills by the even-odd rule, under the outline', async () => {
    const tag = await finished(drawings['stars.py']);
    assert.deepEqual(
      await coloursAt(tag, [-240, 135], [-320, 108], [-300, 100], [-200, -180], [-200, -270]),
      [WHITE, 'ffd700', RED, WHITE, '87ceeb'],
    );
  });

  it('stacks lines, fills, stamps and turtles as Tk does', async () => {
    const tag = await finished(drawings['depths.py']);
    const points = [[-100, 100], [30, 231], [-100, 183], [40, -40], [-200, -200], [-150, -200]]; // prettier-ignore
    const expected = ['ffc0cb', BLUE, '008000', 'ffa500', 'ffc0cb', RED];
    assert.deepEqual(await coloursAt(tag, ...points), expected);
  });

  it('paints pictures, text and dots, rubs out what is undone, and saves it', async () => {
    const tag = await finished(`from turtle import *
tracer(0); bgcolor("gold"); bgpic("flag.gif"); addshape("flag.gif"); shape("flag.gif"); up()
goto(-200, 0); stamp(); goto(-100, 0); stamp(); undo()
goto(100, 100); write("█", align="right", font="40pt Arial"); dot(10, "red")
goto(0, -100); dot(50); undo()
down(); pensize(9); goto(100, -100); goto(200, -100); undo(); ht()
save("a.ps"); text = open("a.ps").read()
print([text.count(word) for word in (" stroke", " show\\n", ">> image")])`);
    const shown = [[0, 15], [-220, -10], [85, 125], [100, 100], [50, -97]]; // prettier-ignore
    assert.deepEqual(await coloursAt(tag, ...shown), [RED, BLUE, BLACK, RED, BLACK]);
    const clear = [[10, -10], [-100, 15], [115, 125], [0, -120], [150, -100]]; // prettier-ignore
    assert.deepEqual(await coloursAt(tag, ...clear), Array(5).fill('ffd700'));
    await expectOutput(tag, '[2, 1, 2]');
  });

  it('shows nothing new under tracer(0) until update()', async () => {
    const tag = await start(`from turtle import *
import time
tracer(0); ht(); dot(50, "red"); update(); clear(); dot(20, "blue"); time.sleep(0.1)
input("one"); update(); input("two")`);
    await tag.printed('one');
    assert.deepEqual(await coloursAt(tag, [0, 0], [20, 0]), [RED, RED]);
    await tag.frameAfter('answer', '');
    assert.deepEqual(await coloursAt(tag, [0, 0], [20, 0]), [BLUE, WHITE]);
  });

  it('hears keys in a loop of updates, and ends quietly when one closes the window', async () => {
    const tag = await start(`from turtle import *
tracer(0); listen()
onkeypress(lambda: print("press"), "Up"); onkeyrelease(lambda: print("release"), "Up")
onkey(lambda: print("plus"), "plus"); onkeypress(lambda: print("big"), "A")
onkeypress(lambda: print("small"), "a"); onkeypress(lambda: print("any")); onkey(bye, "Escape")
while True: update()`);
    await tag.until((game) => game.current.facts.window?.keys.length === 5);
    const keys = await tag.run((game) => game.current.facts.window.keys);
    assert.deepEqual(keys, ['UP', 'PLUS', 'A', 'SPACE', 'ESCAPE']);
    for (const key of ['ArrowUp', '+', 'a', 'A', 'Escape']) await tag.page.keyboard.press(key);
    await tag.ended();
    await expectOutput(tag, 'press', 'release', 'any', 'plus', 'small', 'big', 'any');
    assert.equal(await tag.get('fault'), undefined);
  });

  it('repeats a held key, and still draws from the prompt after Stop', async () => {
    const tag = await start(`from turtle import *
def go(): print("go"); pensize(5); speed(1); circle(9000)
listen(); onkey(go, "space"); done()`);
    await tag.until((game) => game.current.facts.window?.keys.length);
    const { keyboard } = tag.page;
    while (!(await tag.get('output'))) await keyboard.down('Space');
    await tag.run((game) => game.current.stop());
    await keyboard.up('Space');
    await tag.run((game) => game.current.tryLine('reset(); dot(40, "red")'));
    await tag.until((game) => game.current.facts.prompt);
    await expectOutput(tag, 'go', '>>> reset(); dot(40, "red")');
    assert.deepEqual(await coloursAt(tag, [10, 10]), [RED]);
  });

  it('hears clicks of any button, drags and motion, with no mainloop()', async () => {
    const tag = await start(`import turtle
screen = turtle.Screen(); screen.setup(300, 300); screen.tracer(0)
say = lambda name: lambda x, y: print(name, round(x / 10), round(y / 10))
below, t = turtle.Turtle("square"), turtle.Turtle("square")
t.shapesize(2, 8); t.left(90); t.up()
below.onclick(say("below")); t.onclick(say("grab")); t.ondrag(t.goto)
t.onrelease(lambda x, y: say("drop")(*t.pos()))
screen.onclick(say("right"), 3); screen.onscreenclick(say("also"), 3, True)
screen.cv.bind("<Button-2>", lambda e: say("tk")(e.x, screen.cv.winfo_pointery()))
print("ready")`);
    await tag.printed('ready');
    const { mouse } = tag.page;
    const moveTo = async (x, y) => mouse.move(...Object.values(await tag.pointAt(x, y)));
    await tag.click(60, 0);
    await tag.click(-100, 50, { button: 'right' });
    await tag.click(-100, 50, { button: 'middle' });
    await tag.click(0, 0);
    await moveTo(0, 60);
    await mouse.down();
    await moveTo(100, -40);
    await mouse.up();
    const drags = ['grab 0 0', 'drop 0 0', 'grab 0 6', 'drop 10 -4'];
    await expectOutput(tag, 'ready', 'right -10 5', 'also -10 5', 'tk 5 10', ...drags);
  });

  it('goes on after a handler meets bad data, but stops at a slip in it', async () => {
    const tag = await start(`from turtle import *
ontimer(lambda: [][0])
ontimer(lambda: forwad(1), 1)
done()`);
    assert.match(await tag.ended(), /"main.py", line 2.*IndexError/s);
    const { type, line } = await tag.get('fault');
    assert.deepEqual([type, line], ['NameError', 3]);
  });

  it('asks for text, and for a number until it is within its limits', async () => {
    const tag = await start(`from turtle import *
answers = textinput("Hi", "Name?"), numinput("Hi", "Age?", minval=1, maxval=9), numinput("", "?")
print(answers)`);
    for (const answer of ['Ada', 'ten', '10', '7', null]) {
      await tag.until((game) => game.current.facts.question);
      await tag.run((game, answer) => game.current.answer(answer), answer);
    }
    assert.match(await tag.ended(), /Age\? \(≥ 1, ≤ 9\).*\('Ada', 7.0, None\)\n$/s);
  });

  it('explains mistakes, and what is not supported', async () => {
    const cases = {
      'color("bleu")': 'colour blue',
      'color(200, 0, 0)': 'colourMode',
      'shape("turtel")': 'shape turtle',
      'shape("flag.gif")': 'shapeNotAdded',
      'bgpic("flog.gif")': 'image flag.gif',
      'onkey(print, "up")': 'key Up',
      'onkey(5, "Up")': 'notFunction',
      'write(1, font=("Arial", "big"))': 'font',
      'write(1, align="centre")': 'align center',
      'getcanvas().create_oval(0, 0, 1, 1)': 'unsupported',
      'getcanvas().bind("<Configure>", print)': 'unsupported',
      'bye(); forward(1)': 'closed',
    };
    const tag = await finished(`from turtle import *
for line in ${JSON.stringify(Object.keys(cases))}:
    try: exec(line)
    except Exception as error:
        print(f"{error.mistake['problem']['key'][8:]} {error.mistake['suggestion']}".strip())`);
    await expectOutput(tag, ...Object.values(cases));
  });

  it('draws on a canvas that the program makes, with numbers that are not finite', async () => {
    const tag = await finished(`import math, turtle
screen = turtle.TurtleScreen(turtle.ScrolledCanvas(None, 500, 100), "logo", 255)
screen.tracer(0); t = turtle.RawTurtle(screen.cv); t.forward(30); t.dot(9, 0, 0, 255)
t.up(); t.write("NaN"); t.goto(math.inf, math.nan); t.stamp()`);
    assert.equal((await tag.picture()).width, 500);
    assert.deepEqual(await coloursAt(tag, [0, 15], [-2, 28]), [BLACK, BLUE]);
  });

  it('shows the drawing and the turtle as they stood at each recorded line', async () => {
    const tag = await finished(`import turtle
turtle.tracer(0); t = turtle.Turtle("square"); t.color("red", "blue"); t.pensize(5)
t.forward(100)
t.forward(100); turtle.bgcolor("black")
t.clear()`);
    await tag.run(({ launcher }) => launcher.launch({ ...launcher.launched, records: true }));
    await tag.ended();
    const expected = [
      [5, [RED, RED, RED, BLUE]],
      [3, [BLUE, WHITE, WHITE, WHITE]],
      [4, [RED, BLUE, WHITE, WHITE]],
    ];
    assert.deepEqual(await coloursAt(tag, [100, 0], [200, 0]), [BLACK, BLUE]);
    for (const [line, colours] of expected) {
      await tag.frameAfter('rewind', line - 1);
      assert.deepEqual(await coloursAt(tag, [0, 0], [100, 0], [150, 0], [200, 0]), colours);
    }
    const { variables } = await tag.run((game) => game.current.facts.moment);
    assert.equal(variables.t, '<Turtle (100, 0) ∠0>');
  });
});
