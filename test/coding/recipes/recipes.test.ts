import { expect } from 'chai';
import '../../../src/app/frame/python-download.js';
import { texts } from '../../../src/compiled/en/recipes.js';
import { Random } from '../../../src/core/random.js';
import { phraseText } from '../../../src/core/text.js';
import { TrialPython } from '../../../src/coding/exercise/trial-python.js';
import { Trials } from '../../../src/coding/exercise/trials.js';
import { likelyLibrary } from '../../../src/coding/libraries/table.js';
import { byItself, isIn, withRecipe } from '../../../src/coding/recipes/add.js';
import { filesNamedIn } from '../../../src/coding/recipes/files.js';
import { fillsGap, lineFor, withLine } from '../../../src/coding/recipes/line.js';
import { unreadableLine } from '../../../src/coding/recipes/outline.js';
import { offeredFor } from '../../../src/coding/recipes/recipes.js';
import { best } from '../../../src/coding/studio/book/search.js';

const OURS = import.meta.glob('../../../src/coding/project/{examples,starters}/*.py', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const KINDS = ['pgzero', 'pygame', 'arcade', 'turtle', 'console'];
const say = (key) => phraseText({ key }, texts.english);
const wording = {
  title: (id) => (`recipe.${id}` in texts.english ? say(`recipe.${id}`) : undefined),
  word: (key) => say(`word.${key}`),
};
const withAll = (program, kind, ids) =>
  ids.reduce((text, id) => text && withRecipe(text, kind, id, wording)?.program, program || '\n');

const TASTER = `
import trial_runner
from recess_run import window
from recess_run.notes import notes_on
from recess_run.reading import Reading
def taste(program):
    reading = Reading(program, "main.py")
    notes = notes_on(reading, reading.game_library(), False)
    report = trial_runner.run({"program": program, "main": "main.py", "seed": "", "calls": True})
    if "fault" not in report and reading.game_library() == "pgzero":
        report = trial_runner._attempt(lambda: {"seconds": window.library.step()})
    return {"notes": notes, "fault": report.get("fault")}
`;

describe('recipes', () => {
  const python = new TrialPython();
  const assertRuns = async (program) => {
    await python.call('trial_runner.start_clean', null);
    await python.call('trial.begin', ['', '56']);
    // Nobody is here to leave a title screen.
    const begun = program
      .replace('started = False', 'started = True')
      .replace('waiting = True', 'waiting = False');
    expect(await python.call('taster.taste', begun), program).to.eql({ notes: [], fault: null });
  };

  before(async () => {
    python.files = { 'taster.py': TASTER };
    const all = KINDS.flatMap((kind) => offeredFor(kind).map((id) => byItself(kind, id, wording)));
    const sources = { program: '', files: filesNamedIn(all.join('\n')) };
    await Trials.of(await python.reset({ spare: false }), sources);
  });
  after(() => python.close());

  for (const kind of KINDS) {
    it(`for ${kind} each start by themselves, and all together in any order`, async () => {
      const ids = offeredFor(kind);
      for (const id of ids) {
        const program = byItself(kind, id, wording);
        expect(likelyLibrary(program)?.name ?? 'console', program).to.equal(kind);
        await assertRuns(program);
      }
      const orders = [ids.toReversed(), new Random(kind).shuffle([...ids])];
      for (const order of orders) await assertRuns(withAll('', kind, order));
    });
  }

  it('go into our starters and examples, and leave their lines as they were', async () => {
    for (const [path, before] of Object.entries(OURS)) {
      const kind = likelyLibrary(before)?.name ?? 'console';
      const after = withAll(
        before,
        kind,
        ['music', 'score', 'timer'].filter((id) => offeredFor(kind).includes(id)),
      );
      expect(after, path).to.be.a('string');
      const kept = before.split('\n').filter((line) => !/^\s*(global|def update)/.test(line));
      expect(after.split('\n'), path).to.include.members(kept);
      if (path.includes('starters')) await assertRuns(after);
    }
  });

  it('use the pupil’s character, functions and spacing, and keep clear of their names', () => {
    const own = `cat = Actor("my_cat")
score = 5

def draw():
  screen.fill("red")
  cat.draw()

def update(seconds):
  """Each frame."""
  global score
  score += 1
`;
    const { program, lines } = withRecipe(own, 'pgzero', 'score', wording);
    expect(program).to.include('  """Each frame."""\n  global score, score2\n  score += 1\n');
    expect(program).to.include('\n  if cat.colliderect(coin):\n      score2 += 1\n');
    expect(program.match(/^def /gm)).to.have.length(2);
    expect(program).not.to.include('hero');
    expect(lines.map((n) => program.split('\n')[n - 1])).not.to.include('score = 5');
    expect(withRecipe(own, 'pgzero', 'timer', wording).program).to.include('time_left -= seconds');
  });

  it('leave a library’s own names alone', () => {
    const program = byItself('arcade', 'levels', wording);
    expect(program.match(/self\.background_color\w*/g)).to.eql(
      Array(2).fill('self.background_color'),
    );
  });

  it('run in programs that hide a module, use other letters or declare late', async () => {
    const programs = [
      ['turtle', 'from turtle import *\ntime = 3\nturtle = Turtle()\nturtle.left(9)\n'],
      [
        'pgzero',
        'from random import random\nкот = Actor("cat")\ndef update(шаг):\n\tкот.x += random()\n',
      ],
      ['pgzero', 'n = 0\ndef on_key_down():\n  print(1)\n  global n\n  n += 1\n'],
    ];
    for (const [kind, own] of programs) {
      const program = withAll(own, kind, ['title', 'score', 'timer']);
      await assertRuns(program.replace('coin.y += 2', 'coin.y += 999'));
      if (own.includes('кот')) expect(program).to.include('кот.colliderect').and.include('-= шаг');
    }
  });

  it('go before the line from which a turtle program never comes back', () => {
    const ends = [
      'while True:\n  turtle.update()\nturtle.mainloop()',
      'while not over:\n  turtle.update()\n  move()',
      'def main():\n  turtle.done()\nmain()',
    ];
    for (const end of ends) {
      const program = withAll(`import turtle\n${end}`, 'turtle', ['jump']);
      expect(program.indexOf('def jump'), program).to.be.below(program.search(/^(while|main)/m));
    }
  });

  it('know by their lines that they are in, whatever the comments say', () => {
    const foreign = { title: () => 'Рецепт', word: () => 'Слово' };
    for (const kind of KINDS) {
      for (const id of offeredFor(kind)) {
        const others = offeredFor(kind).filter((each) => each !== id);
        expect(isIn(byItself(kind, id, foreign), kind, id), `${kind} ${id}`).to.equal(true);
        if (id !== 'move')
          expect(isIn(withAll('', kind, others), kind, id), `${kind} ${id}`).to.equal(false);
      }
    }
    expect(isIn('# Music\n', 'pgzero', 'music')).to.equal(false);
  });

  it('wait for a program that can be read', () => {
    expect(unreadableLine('x = 1\ndef draw()\n  pass\n')).to.equal(2);
    for (const program of ['', ...Object.values(OURS)])
      expect(unreadableLine(program), program).to.equal(undefined);
  });

  it('say so where a program has no place for them', () => {
    const programs = {
      pygame: 'import pygame\npygame.display.set_mode((9, 9))',
      arcade: 'import arcade\narcade.open_window(9, 9)',
      pgzero: 'def draw(): screen.clear()',
    };
    for (const [kind, program] of Object.entries(programs)) {
      expect(withRecipe(program, kind, 'score', wording), kind).to.equal(undefined);
    }
  });
});

describe('a line of the reference', () => {
  const typed = (marked, kind, line) => {
    const program = marked.replace('|', '');
    return withLine(program, kind, lineFor(program, kind, line), marked.indexOf('|')).program;
  };

  it('gets a line of its own, its import and the program’s names', () => {
    expect(typed('def f():\n    x = |1\n', 'console', 'time.sleep(1)')).to.equal(
      'import time\n\ndef f():\n    x = 1\n    time.sleep(1)\n',
    );
    expect(typed('import turtle\ntom = turtle.Turtle()|\n', 'turtle', 'left(90)')).to.include(
      '\ntom.left(90)\n',
    );
    expect(typed('|cat = Actor("cat")\n', 'pgzero', 'alien.draw()')).to.equal(
      'cat = Actor("cat")\n\n\ndef draw():\n    cat.draw()\n',
    );
  });

  it('breaks no program, wherever the cursor is', () => {
    const program = `def f(a):

    if a:
        a = [1,
             2]
      
    elif a: pass
    else:
        # why
        for n in a:
            print(n)

        a = 3
  
f(1)
`;
    const depthOf = (line) => line.search(/\S/);
    for (let at = 0; at <= program.length; at++) {
      const after = withLine(program, 'console', 'go()', at).program;
      const lines = after.split('\n').filter((line) => /^\s*[^\s#]/.test(line));
      const n = lines.findIndex((line) => line.includes('go()'));
      const [above, here, below = ''] = lines.slice(n - 1);
      expect(unreadableLine(after), after).to.equal(undefined);
      expect(depthOf(here) % 4, after).to.equal(0);
      expect(depthOf(below), after).to.be.at.most(depthOf(here));
      expect(depthOf(here) > depthOf(above), after).to.equal(above.endsWith(':'));
    }
  });

  it('goes where it will run', () => {
    const program = 'import turtle as t\ntom = t.Turtle()\nt.done()\n';
    const wanted = program.replace('t.done', 'tom.left(90)\nt.done');
    expect(typed(`|${program}`, 'turtle', 'left(90)')).to.equal(wanted);
    expect(typed(`${program}|`, 'turtle', 'left(90)')).to.equal(wanted);
    const game = 'class G(arcade.Window):\n    def on_draw(self):\n        pass|\n';
    expect(typed(game, 'arcade', 'def on_update(self):')).to.include('\n    def on_update');
  });

  it('fills a gap only where a value is wanted', () => {
    const fills = (marked, code = 'xcor()') =>
      fillsGap(marked.replace('|', ''), code, marked.indexOf('|'), marked.indexOf('|'));
    for (const gap of ['if |:', 'x = |', 'print("a", |)']) expect(fills(gap), gap).to.equal(true);
    for (const full of ['from turtle import *|', 'f(1, |2)', 'f("a, |, b")', '# jump in|']) {
      expect(fills(full), full).to.equal(false);
    }
    expect(fills('x = |', 'def draw():')).to.equal(false);
  });

  it('never makes a second function of one name', () => {
    const program = 'def draw():\n    screen.clear()\n';
    expect(typed(`${program}|`, 'pgzero', 'def draw():')).to.equal(program);
  });
});

describe('searching the recipes', () => {
  const found = (query) =>
    best(offeredFor('pgzero'), query, (id) => [
      `${say(`recipe.${id}`)} ${say(`recipe.${id}.words`)}`,
      '',
    ]);

  it('takes a child’s words', () => {
    const firsts = {
      jumping: 'jump',
      'how do I make a MAZE?': 'map',
      points: 'score',
      enemies: 'collide',
      map: 'map',
      'how do I add a map': 'map',
      'make it hop': 'jump',
    };
    for (const [query, id] of Object.entries(firsts)) expect(found(query)[0], query).to.equal(id);
    expect(found('zebra')).to.eql([]);
    expect(found(' ')).to.have.length(9);
  });
});
