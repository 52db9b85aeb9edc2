import { expect } from 'chai';
import { Judge } from '../../../src/coding/exercise/judge.js';
import { workOut } from '../../../src/coding/exercise/work-out.js';
import { PATIENCE } from '../../../src/coding/runtime/limits.js';
import { sourcesOf, useJudge } from './support.js';

const square = (turn, side = 100, before = '') =>
  `from turtle import *\n${before}\nfor _ in range(4):\n    forward(${side})\n    ${turn}(90)\n`;
const filled = (colour, drawing) =>
  `from turtle import *\nfillcolor("${colour}")\nbegin_fill()\n${drawing}\nend_fill()`;

/** A check, and programs with why each fails it. */
const CASES = {
  'the whole output': [
    { input: ['7'], prints: 'The area is 49' },
    ['n = int(input("Side? "))\nprint("The area is", n * n)'],
    ['n = int(input("Menu\\n1. Square\\nSide: "))\nprint(f"\\nthe  area is {n ** 2}.\\n")'],
    ['print("Side?")\nn = int(input())\nprint("The area is " + str(n * n) + "!")'],
    ['print("Side", end=" ")\nn = int(input())\nprint("The area is", n * n)'],
    ['import sys\nfor n in sys.stdin: print("The area is", int(n) ** 2)'],
    [
      'import os\nos.system("cls")\nprint("\\033[1mThe area is\\033[0m", int(input()) ** 2)\nexit()',
    ],
    ['import time\ntime.sleep(3600)\nprint("The area is", int(input()) ** 2)'],
    ['print("The area is", input() * 2)', 'differs'],
    ['print("The area is 4 9")', 'differs'],
    ['print("The area is 49\\nThe area is 64")', 'long'],
    ['input("The area is 49")', 'silent'],
    [
      'input()\ntry:\n    input()\nexcept BaseException:\n    pass\nprint("The area is 49")',
      'starved',
    ],
    ['print("The area is 49")\n1 / 0', 'fault'],
    ['print("The area is 49"', 'fault'],
    ['while True:\n    try:\n        print("The area is 49")\n    except:\n        pass', 'fault'],
    ['import time\nwhile True: time.sleep(1)', 'fault'],
  ],
  'lines that may be questions': [
    { input: ['3', '5'], prints: 'Too low\nRight', includes: ['low'] },
    ['print("Guess\\n")\ninput("> ")\nprint("Too low")\ninput()\nprint("Right")'],
    ['input()\nprint("Too low\\nToo low")\ninput()\nprint("Right")', 'differs'],
  ],
  'a word in a question': [
    { input: ['4'], includes: ['odd'] },
    ['print("Odd or even?")\ninput()\nprint("even")', 'lacks'],
  ],
  'a picture of backslashes, after a program that left a finaliser': [
    { prints: '/\\_/\\', exact: true },
    ['class Late:\n    def __del__(self): print("late")\nlate = Late()\nlate.me = late', 'silent'],
    ['import gc\ngc.collect()\nprint("/\\_/\\\\")'],
  ],
  'a value by chance': [
    { call: 'toss()', oneOf: ['0', '1'] },
    ['import random\ndef toss(): return random.randint(0, 1)'],
    ['def toss(): return 1', 'never'],
    ['def toss(): return "1"', 'strayValue'],
  ],
  'the exact output': [
    { prints: 'a\n b', exact: true },
    ['print("a ")\nprint(" b")\nprint()'],
    ['print("A\\n b")', 'differs'],
    ['print("a\\nb")', 'differs'],
    ['print("a")', 'short'],
  ],
  'words and numbers': [
    { input: ['3'], includes: ['low', '49'], excludes: ['high'] },
    ['input("high or low? ")\nprint("Too LOW!\\nIt is 49.0.")'],
    ['print("high or low?")\ninput()\nprint("low, 49, higher")'],
    ['print("slow 49")', 'lacks'],
    ['print("low 149 49.5 -49")', 'lacks'],
    ['print("49 low")', 'order'],
    ['print("low 49 high")', 'has'],
  ],
  'a value': [
    { call: 'half(7)', gives: '3.5' },
    ['def half(n): return n / 2'],
    ['half = lambda n: n * 0.1 * 5\nprint(half(int(input())))'],
    ['def half(n): return n // 2', 'value'],
    ['def half(n): return "3.5"', 'value'],
    ['def half(n): print(n / 2)', 'printsValue'],
    ['def half(n): exit()', 'noValue'],
    ['class Any:\n    def __eq__(self, other): return True\ndef half(n): return Any()', 'value'],
    ['n = input()\ndef half(n): return n / 2', 'asksFirst'],
    ['def halve(n): return n / 2', 'fault'],
  ],
  'what a call prints': [
    { call: 'greet("Ada")', prints: 'Hello Ada' },
    ['def greet(name): print("Hello", name)\ngreet("Bo")'],
    ['def greet(name): return "Hello " + name\nprint(greet("Ada"))', 'silent'],
  ],
  chance: [
    { oneOf: ['1', '2', '3', '4', '5', '6'] },
    ['import random\nprint(random.randint(1, 6))'],
    ['from random import random\nprint(int(random() * 6) + 1)'],
    ['import random\nprint(random.randrange(1, 6))', 'never'],
    ['import random\nprint(random.randint(0, 6))', 'stray'],
  ],
  'how it is written': [
    { uses: ['while', '+'], avoids: ['for', 'sum()'] },
    ['n = 0\nwhile n < 3:\n    n += 1  # for\nprint("for", f"sum {n}")'],
    ['print("while", 1 + 1)  # while', 'uses'],
    ['while False: print(f"{[n + 1 for n in ()]}")', 'avoids'],
    ['sum = 0\nwhile sum < 3: sum = sum + 1'],
    ['while sum([0]): 1 + 1', 'avoids'],
    ['while 1 + 1', 'fault'],
  ],
  'a drawing': [
    { draws: square('left') },
    [square('left', 100, 'color("red"); pensize(3); speed(1)') + 'done()'],
    [square('right', 100, 'left(90); tracer(0)')],
    [
      'import turtle\nt = turtle.Turtle()\nfor p in (0, 50), (0, 100), (100, 100), (100, 0), (0, 0): t.goto(p)\nturtle.exitonclick()',
    ],
    [
      'from turtle import *\ndef side(n=4):\n    fd(100); lt(90)\n    if n > 1: ontimer(lambda: side(n - 1), 5000)\nside()\nmainloop()',
    ],
    [square('right'), 'drawing.place'],
    [square('left', 90), 'drawing.missing'],
    [square('left') + 'goto(100, 100)', 'drawing.extra'],
    [square('left', 100, 'penup()'), 'drawing.nothing'],
    ['from turtle import *\nwhile True: left(1)', 'fault'],
  ],
  'a drawing anywhere': [
    { draws: [{ points: [0, 0, 100, 0, 100, 100, 0, 100, 0, 0] }], anywhere: true },
    [square('right', 100, 'teleport(-200, 30)')],
    [square('right', 120), 'drawing.missing'],
  ],
  'a filled circle': [
    { draws: filled('red', 'circle(80)') },
    [filled('#ff0000', 'circle(80, steps=90)')],
    [filled('blue', 'circle(80)'), 'drawing.colour'],
    ['from turtle import *\ncircle(80)', 'drawing.fill'],
  ],
  'a function of a game': [
    { call: '(on_key_down(), score)[1]', gives: '1' },
    [
      'import pgzrun\nscore = 0\na = Actor("alien")\ndef on_key_down():\n    global score\n    score += 1\npgzrun.go()',
    ],
    [
      'import pygame\nscore = 1\ndef on_key_down(): pass\npygame.init()\npygame.display.set_mode((9, 9))\nwhile True:\n    pygame.event.get()\n    pygame.display.flip()',
    ],
  ],
};

describe('checks', () => {
  const { judge, misses, outcomes } = useJudge();

  for (const [name, [check, ...programs]] of Object.entries(CASES)) {
    it(`judge ${name}`, async () => {
      for (const [program, why] of programs) {
        const [{ miss, trial }] = await outcomes(program, [check]);
        expect(miss?.why, `${program}\n${JSON.stringify([miss, trial?.fault])}`).to.equal(why);
      }
    });
  }

  it('start each from the same modules, files, clock and random numbers', async () => {
    const program = `import math, random, time, builtins, helper, turtle, os
print(math.pi, hasattr(builtins, "x"), helper.runs, turtle.xcor(), os.listdir(), open("log.txt").read())
print(random.random(), time.time() // 60)
math.pi = builtins.x = helper.runs = 3
turtle.forward(9)
open("log.txt", "a").write("more")
open("new.txt", "w")
time.sleep(600)`;
    const files = { 'helper.py': 'runs = 0', 'log.txt': 'given' };
    const [first, second] = await outcomes({ program, files }, [{ prints: '' }, { prints: '' }]);
    expect(first.trial.transcript[0].text).to.match(/^3\.14159\d+ False 0 0\.0 .* given/);
    expect(second.trial.transcript).to.eql(first.trial.transcript);
  });

  it('are worked out from a solution, with chance only where each outcome is common', async () => {
    const from = (program, check = {}) =>
      judge.running(
        sourcesOf(program),
        (run) => workOut(run, { input: [], ...check }, true),
        'test',
      );
    const dice = (n) =>
      `import random\nroll = lambda: sum(random.randint(1, 6) for _ in range(${n}))`;
    expect((await from(dice(1), { call: 'roll()' })).check.oneOf).to.eql([...'123456']);
    expect((await from(dice(3), { call: 'roll()' })).trouble).to.equal('chance');
  });

  it('blame no program for a crash that an earlier one prepared', async () => {
    await misses('import sys\nsys.modules["trial_runner"]._remember_modules = None', [
      { prints: '' },
    ]);
    expect(await misses('print(1)', [{ prints: '1' }])).to.eql([undefined]);
  });

  it('leave no library behind, however often it is imported', async () => {
    const counted = async (times) => {
      await misses('import turtle', Array(times).fill({ prints: '' }));
      const [{ trial }] = await outcomes('import gc', [
        { call: 'len(gc.get_objects())', gives: '0' },
      ]);
      return Number(trial.value);
    };
    const once = await counted(1);
    expect(await counted(10)).to.be.below(once + 500);
  });

  it('let simulated time pass', async () => {
    const program = 'import time\nt = time.time()\ntime.sleep(60)\nprint(round(time.time() - t))';
    expect(await misses(program, [{ prints: '60' }])).to.eql([undefined]);
  });

  it('allow a loop of a million turns, and end one that has no end', async () => {
    const loop = (n) => `total = 0\nfor n in range(${n}):\n    total += 1\nprint(total)`;
    expect(await misses(loop(1e6), [{ prints: '1000000' }])).to.eql([undefined]);
    const [miss] = await misses(loop(1e12), [{ prints: '' }]);
    expect(miss.got).to.equal('StepLimit');
  });

  it('keep what is expected, and answers not yet asked for, out of the interpreter', async () => {
    const program = `import gc
texts = [str(part) for each in gc.get_objects() if type(each) in (dict, list, tuple)
         for part in (each.values() if type(each) is dict else each) if type(part) is str]
print(sum(text[::-1] in ("detcepxe-x", "depyt-x") for text in texts))`;
    const check = { input: ['x-typed'], prints: '0', excludes: ['x-expected'] };
    expect(await misses(program, [check])).to.eql([undefined]);
  });
});

describe('a judge', () => {
  let judge;
  beforeEach(() => (judge = new Judge()));
  afterEach(() => judge.close());
  const whys = async (program, checks) =>
    (await judge.check(sourcesOf(program), checks)).map(({ miss }) => miss?.got);

  it('lets no program affect the next, and goes on after one that breaks Python', async () => {
    const breaking =
      'import sys\nif input() == "1": del sys.modules["trial_runner"]._attempt; sys.modules["recess_runtime"].json = None\nprint("ok")';
    const checks = ['1', '2'].map((answer) => ({ input: [answer], prints: 'ok' }));
    expect(await whys(breaking, checks)).to.eql(['Crash', undefined]);
    await whys('import sys\nsys.modules["trial_runner"].STEPS = 0', [{ prints: '' }]);
    expect(await whys('print("ok")', checks)).to.eql([undefined, undefined]);
  });

  it('gives no verdict when the wall clock ends a run', async () => {
    const { stepMs } = PATIENCE.marking;
    await whys('', [{ prints: '' }]);
    const ended = judge.check(
      sourcesOf('if input() == "2": sum(range(10 ** 12))'),
      [
        { input: ['1'], prints: '' },
        { input: ['2'], prints: '' },
      ],
      { heard: () => (PATIENCE.marking.stepMs = 500) },
    );
    const error = await ended
      .catch((error) => error)
      .finally(() => (PATIENCE.marking.stepMs = stepMs));
    expect(error.reason).to.equal('timeout');
  });
});
