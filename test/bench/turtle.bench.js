/** turtle in the built `<python-game>`, beside CPython's under Tk. The CPU is not slowed. */
import { Desktop, HOW_TO_INSTALL } from '../coding/turtle/desktop.js';
import { TurtleTag } from '../coding/turtle/support.js';
import { withApp } from './frames.js';
import { pagesMemory, percentile } from './measure.js';

const ROUNDS = 5;
const ENDLESS_SECONDS = Number(process.env.ENDLESS_SECONDS ?? 60);
const LAPTOP = { width: 1366, height: 768 };

/** Prints when the drawing began. By then the window is open, and the tag has its next Python ready. */
const drawing = (step) => `
import time, turtle
screen = turtle.Screen()
screen.tracer(0)
t = turtle.Turtle()
screen.update()
colours = ["red", "orange", "gold", "green", "blue", "purple"]
time.sleep(2)
began = time.time()
for n in range(10_000):
    ${step}
drawn = time.time()
screen.update()
if hasattr(screen.cv, "_canvas"): screen.cv.winfo_pointerxy()
print(began * 1000, drawn * 1000, time.time() * 1000)
`;

const DRAWINGS = {
  'short lines (a dragon curve)': 't.forward(3); t.left(90 if (n & -n) << 1 & n else -90)',
  'short lines, each at a new angle': 't.forward(2 + n / 400); t.left(n * 7.3 % 360)',
  'long lines': 't.forward(n / 20); t.left(91)',
  'long lines, each in a new colour': 't.pencolor(colours[n % 6]); t.forward(n / 20); t.left(91)',
};

const timed = (setup, work) =>
  `import time, turtle\n${setup}\nbegan = time.time()\n${work}\nprint(time.time() - began)`;
const game = (turtles) =>
  timed(
    `turtle.tracer(0)\nall = [turtle.Turtle("square") for _ in range(${turtles})]\nfor t in all: t.penup()`,
    'for n in range(1000):\n    for k, t in enumerate(all): t.goto(n % 300, k * 10)\n    turtle.update()',
  );

const PACES = {
  'a square at speed 1': timed(
    'turtle.speed(1)',
    'for _ in range(4): turtle.fd(100); turtle.lt(90)',
  ),
  'two circles at speed 6': timed('turtle.speed(6)', 'turtle.circle(80); turtle.circle(-80)'),
  '100 lines at speed 0': timed(
    'turtle.speed(0)',
    'for n in range(100): turtle.fd(n); turtle.lt(91)',
  ),
  '1,000 updates of 4 turtles': game(4),
  '1,000 updates of 30 turtles': game(30),
};

const ENDLESS = {
  lines: 't.pencolor(random(), random(), random()); t.goto(anywhere())',
  'clear and write': 't.clear(); t.write(n, font=("Arial", 30)); t.circle(50)',
  'stamps and texts': 't.up(); t.goto(anywhere()); t.stamp(); t.write(n)',
  'new turtles': 'b = turtle.Turtle("circle"); b.up(); b.goto(anywhere()); n % 10 and b.ht()',
};

const endless = (step) => `
import itertools, turtle
from random import random
anywhere = lambda: (random() * 600 - 300, random() * 600 - 300)
turtle.tracer(0)
t = turtle.Turtle()
for n in itertools.count():
    ${step}
    if n % 20 == 0: turtle.update()
    if n % 1000 == 0: print(f"\\r{n}", end="")
`;

/** Notes when each frame reaches the page, and the longest that the page kept a timer waiting. */
function watch(tag) {
  return tag.run(({ current: { screen } }) => {
    clearInterval(window.watching?.timer);
    const watching = (window.watching = { frames: [], stall: 0, beat: performance.now() });
    screen.show = (...frame) => {
      Object.getPrototypeOf(screen).show.apply(screen, frame);
      watching.frames.push(Date.now());
    };
    watching.timer = setInterval(() => {
      watching.stall = Math.max(watching.stall, performance.now() - watching.beat);
      watching.beat = performance.now();
    }, 10);
  });
}

/** From the first line to the finished picture: in the page here, and on the X server under Tk. */
async function drawingTimes(tag, desktop, program) {
  const times = { tk: [], recess: [] };
  for (let round = 0; round < ROUNDS; round++) {
    const [began, , ended] = (await desktop.run(program)).output.split(' ').map(Number);
    times.tk.push(ended - began);
    await tag.start(program);
    await watch(tag);
    const [start, drawn] = (await tag.ended()).split(' ').map(Number);
    const frames = await tag.page.evaluate(() => window.watching.frames);
    times.recess.push(frames.find((arrived) => arrived > drawn) - start);
  }
  return times;
}

/** The middle and last thirds of a long run. By then the first third has filled every store. */
async function endlessRun(session, program) {
  const tag = await TurtleTag.open(session, LAPTOP);
  await tag.start(program);
  const thirds = [];
  for (let third = 0; third < 3; third++) {
    await watch(tag);
    const sizes = [];
    for (let second = 0; second < ENDLESS_SECONDS / 3; second++) {
      await tag.page.waitForTimeout(1000);
      sizes.push(await pagesMemory(session.browser));
    }
    const { frames, stall } = await tag.page.evaluate(() => window.watching);
    thirds.push({ memory: percentile(sizes, 50), rate: frames.length / sizes.length, stall });
  }
  const [steps, fault] = [Number(await tag.get('output')), await tag.get('fault')];
  await session.closePages();
  if (fault) throw new Error(JSON.stringify(fault));
  return { early: thirds[1], late: thirds[2], steps };
}

async function besideTk(session, desktop, report) {
  const tag = await TurtleTag.open(session, LAPTOP);
  const spread = (times) =>
    `${Math.round(percentile(times, 50))} ms (${Math.round(Math.min(...times))} to ${Math.round(Math.max(...times))})`;
  for (const [name, step] of Object.entries(DRAWINGS)) {
    const { tk, recess } = await drawingTimes(tag, desktop, drawing(step));
    const figure = `${spread(recess)}; CPython ${desktop.version} with Tk ${spread(tk)}`;
    report(`10,000 ${name}`, figure, 'as quick', percentile(recess, 50) <= percentile(tk, 50));
  }
  for (const [name, program] of Object.entries(PACES)) {
    const tk = Number((await desktop.run(program)).output);
    await tag.start(program);
    const recess = Number(await tag.ended());
    report(name, `${recess.toFixed(2)} s; with Tk ${tk.toFixed(2)} s`);
  }
  await session.closePages();
}

export default ({ report }) =>
  withApp(['python-game'], async (session) => {
    const desktop = await Desktop.start();
    if (desktop) await besideTk(session, desktop, report).finally(() => desktop.stop());
    else console.log(HOW_TO_INSTALL);
    if (process.platform !== 'linux' || !ENDLESS_SECONDS) return;
    for (const [name, step] of Object.entries(ENDLESS)) {
      const { early, late, steps } = await endlessRun(session, endless(step));
      const both = (key) => `${Math.round(early[key])} then ${Math.round(late[key])}`;
      report(
        `endless ${name} (${steps} steps)`,
        `${both('memory')} MB, ${both('rate')} frames a second, longest stall ${both('stall')} ms`,
        'level memory (10%)',
        late.memory < early.memory * 1.1,
      );
    }
  });
