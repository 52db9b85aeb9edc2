import { expect } from 'chai';
import '../../../src/app/frame/python-download.js';
import { texts } from '../../../src/compiled/en/recipes.js';
import { Random } from '../../../src/core/random.js';
import { phraseText } from '../../../src/core/text.js';
import { TrialPython } from '../../../src/coding/exercise/trial-python.js';
import { Trials } from '../../../src/coding/exercise/trials.js';
import { likelyLibrary } from '../../../src/coding/libraries/table.js';
import { byItself, withRecipe } from '../../../src/coding/recipes/add.js';
import { filesNamedIn } from '../../../src/coding/recipes/files.js';
import { lineFor, withLine } from '../../../src/coding/recipes/line.js';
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
    };
    for (const [query, id] of Object.entries(firsts)) expect(found(query)[0], query).to.equal(id);
    expect(found('zebra')).to.eql([]);
    expect(found(' ')).to.have.length(9);
  });
});
