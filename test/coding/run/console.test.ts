import { expect } from 'chai';
import '../../../src/app/frame/python-download.js';
import '../../../src/coding/tags/python-game/index.js';
import { holdSandbox } from '../../../src/coding/runtime/sandbox.js';
import { mount, nextEvent, textOf } from '../../support/mount.js';
import colours from './programs/colours.py?raw';
import asking from './programs/input-2.py?raw';
import constant from './programs/misspelt-1.py?raw';
import hook from './programs/misspelt-2.py?raw';
import counting from './programs/written-file-1.py?raw';
import { enter, fieldOf, frames, press, until } from './support.js';

const ended = (game) => until(() => game.status !== 'playing' || game.fault);
const hasWindow = (game) => !!game.shadowRoot.querySelector('[part=screen]');

/** It asks first, because a tag whose program never waits takes ten seconds to be ready. */
async function busyWith(program) {
  const game = await mount('python-game', { program: `input(); ${program}` });
  await enter(game, '');
  await until(() => game.current.facts.busy);
  return game;
}

const noteOf = ({ current }) => `${current.facts.busy.kind} at ${current.facts.busy.line}`;

describe('an ordinary program', () => {
  let release;
  before(() => (release = holdSandbox()));
  after(() => release());

  it('asks at its prompt, inside a bare except, in a console that fills the tag', async () => {
    const game = await mount('python-game', { program: asking });
    expect(game.output).to.equal('Which tree has acorns? ');
    expect(game.shadowRoot.querySelector('[part=console]').offsetHeight).to.be.above(
      game.offsetHeight * 0.7,
    );
    game.focus();
    expect(game.shadowRoot.activeElement === fieldOf(game)).to.equal(true);
    const end = nextEvent(game, 'game-end');
    await enter(game, '<b>elm');
    await enter(game, 'oak');
    expect((await end).status).to.equal('draw');
    expect(game.output).to.equal(
      'Which tree has acorns? <b>elm\nWhich tree has acorns? oak\nYes\n',
    );
  });

  const LOOPS = {
    'an inner loop whose numbers stand': [
      'tries = 0\n    while tries < 3:\n        n = 0\n        while True:\n            n += 1\n            if n > 9999: break',
      4,
    ],
    'an inner loop that counts past its end': ['x = 0\n    while x != 10:\n        x += 3', 4],
    'an inner loop that waits for a word': ['word = ""\n    while word != "yes": pass', 4],
    'an inner loop that always continues': ['while True:\n        if lives: continue', 3],
    'an outer loop around one that ends': ['for n in range(99999):\n        lives = 4', 2],
    'an outer loop around one that is slow to end': [
      'for n in range(10 ** 9):\n        lives = 4',
      2,
    ],
  };
  for (const [name, [inside, line]] of Object.entries(LOOPS)) {
    it(`is told of ${name}`, async () => {
      const program = `lives = 3\nwhile lives > 0:\n    ${inside}\n    lives -= 1`;
      expect(noteOf(await busyWith(program))).to.equal(`longLoop at ${line}`);
    });
  }

  it('is told anew when it moves on to another loop', async () => {
    const game = await busyWith(`import time
end = time.time() + 3.4
while time.time() < end: pass
while True: pass`);
    await until(() => noteOf(game) === 'longLoop at 4');
    expect(game.status).to.equal('playing');
  });

  it('waits anywhere, and reads from getpass, sys.stdin and a pasted list', async () => {
    const program = `import getpass, sys
class Pupil:
    def __init__(self): self.word = getpass.getpass()
print(Pupil().word, sorted("ab", key=lambda sign: input(sign)))
print(sum(map(int, sys.stdin)))`;
    const game = await mount('python-game', { program });
    expect(fieldOf(game).type).to.equal('password');
    for (const answer of ['秘密', '2', '1']) await enter(game, answer);
    await until(() => game.shadowRoot.querySelectorAll('.entry button').length === 2);
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', '10\r\n20\n');
    fieldOf(game).dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
    await until(() => game.output.endsWith('20\n') && game.shadowRoot.querySelector('.awaited'));
    game.shadowRoot.querySelector('.entry button:last-child').click();
    await ended(game);
    expect(game.output).to.equal("Password: \na2\nb1\n秘密 ['b', 'a']\n10\n20\n\n30\n");
  });

  it('shows what it prints before it sleeps, and Stop ends the sleep', async () => {
    const program =
      'import time\ntry:\n    print(3)\n    time.sleep(3600)\nexcept: print("caught")';
    const game = await mount('python-game', { program });
    expect([game.output, game.status]).to.eql(['3\n', 'playing']);
    press(game, 'Stop');
    await frames(20);
    expect([game.output, textOf(game, '.note')]).to.eql(['3\n', 'Stopped.']);
  });

  it('sleeps for real, clears, colours and runs timers', async () => {
    const program = `import os, sys, threading, time
print("gone")
os.system("cls" if os.name == "nt" else "clear")
threading.Timer(0.05, print, ["\\033[32mtimer\\033[0m"]).start()
never = threading.Timer(0.05, print, ["never"])
never.start()
never.cancel()
began = time.time()
time.sleep(0.3)
print(time.time() - began > 0.29, file=sys.stderr)
threading.Timer(0.05, print, ["after"]).start()`;
    const game = await mount('python-game', { program });
    await ended(game);
    await game.updateComplete;
    expect(game.output).to.equal('timer\nTrue\nafter\n');
    expect(textOf(game, '.line [style]')).to.equal('timer');
  });

  it('points out the loop that never ends, and not the one inside it or around it', async () => {
    const program = `while True:
    input()
    while 1:
        for n in range(99):
            print(n)`;
    const game = await mount('python-game', { program });
    await enter(game, '');
    await until(() => textOf(game, '.notes'));
    expect(textOf(game, '.notes')).to.match(/^Line 3: This loop/);
    expect(game.output.length).to.be.at.most(50_000);
    game.shadowRoot.querySelector('.notes button').click();
    const { output } = game;
    await frames(20);
    expect([game.output, textOf(game, '.notes'), game.fault]).to.eql([output, '', undefined]);
  });

  it('keeps what was printed when only ending the worker stops it', async () => {
    const game = await mount('python-game', { program: 'input()\nprint("a")\n9**9**9' });
    await enter(game, '');
    await until(() => game.output === '\na\n');
    press(game, 'Stop');
    await Object.assign(game, { program: 'print("next")' }).ready;
    expect(game.output).to.equal('next\n');
  });

  it('keeps the files that it writes under its save name, closed or not', async () => {
    const program = `${counting}
import pickle
if n > 1: print(pickle.load(open("a.txt", "rb")))
left_open = open("a.txt", "wb")
pickle.dump([n], left_open)`;
    const game = await mount('python-game', { program, save: `files ${Math.random()}` });
    await game.restart();
    expect(game.output).to.equal('2\n[1]\n');
    await Object.assign(game, { save: 'off' }).ready;
    expect(game.output).to.equal('1\n');
  });

  it('runs in its own folder, with packages and data, and names the file of a mistake', async () => {
    const files = {
      'app/shop/__init__.py': 'from .till import total',
      'app/shop/till.py': 'def total():\n    return 1 / 0',
      'app/best.dat': 'data:;base64,/wA=',
      'app/pictures/a.png': '',
      'words.txt': 'é',
    };
    const program = `import glob, shop
print(__name__, open("best.dat", "rb").read(), glob.glob("*/*.png"), open("../words.txt").read())
shop.total()`;
    const failed = nextEvent(document, 'game-error');
    const game = await mount('python-game', {
      program,
      main: 'app/turtle.py',
      files: JSON.stringify(files),
    });
    expect(game.output).to.equal("__main__ b'\\xff\\x00' ['pictures/a.png'] é\n");
    expect((await failed).message).to.equal('app/shop/till.py, line 2: This divides by zero.');
  });

  it('finds files as Windows does, and keeps a shelf', async () => {
    const program = `import os, platform, shelve, subprocess
print("gone")
if platform.system() == "Linux": subprocess.call("cls;clear", shell=True)
with open(r"Data\\scores.TXT", "a") as scores: scores.write("b")
with shelve.open("shelf") as shelf: runs = shelf["runs"] = shelf.get("runs", 0) + 1
print(open("data/scores.txt").read(), runs, os.listdir("data"), os.path.exists("DATA/none"))`;
    const files = '{"data/scores.txt":"a"}';
    const game = await mount('python-game', { program, files, save: `paths ${Math.random()}` });
    await game.restart();
    expect(game.output).to.equal("abb 2 ['scores.txt'] False\n");
  });

  it('follows Windows’ paths in every call that takes one', async () => {
    const program = String.raw`import glob, os, shutil
here = os.path.dirname(__file__)
open(here + r"\DATA\new.txt", "w").close()
os.makedirs(r"out\deep")
shutil.copy(r"data\a.txt", "Out")
shutil.copy2("data/a.txt", r"out\Deep\..\b.txt")
os.rename("out/b.txt", "OUT/B.txt")
os.remove(r"Data\A.txt")
print(sorted(glob.glob(r"out\*.txt")), os.listdir("data"))
print(os.access("Out/A.txt", os.R_OK), os.path.exists(""), os.path.exists("out/a.txt/0"))`;
    const game = await mount('python-game', { program, files: '{"data/a.txt":"a"}' });
    expect(game.output).to.equal("['out/B.txt', 'out/a.txt'] ['new.txt']\nTrue False False\n");
  });

  it('runs a console program beside a picture that cannot be read', async () => {
    const game = await mount('python-game', { program: 'print(1)', files: '{"images/a.png":""}' });
    expect(game.output).to.equal('1\n');
  });

  it('has the codes of colorama and termcolor', async () => {
    const game = await mount('python-game', { program: colours });
    await game.updateComplete;
    expect([game.fault, game.output, textOf(game, '.line')]).to.eql([
      undefined,
      'red plain\n',
      'red plain',
    ]);
    expect(textOf(game, '.line [style]')).to.equal('red');
  });

  it('gets a window only if it is a game, and a note for a slip', async () => {
    const game = await mount('python-game', { program: 'pass' });
    const cases = [
      ['def draw(board): pass\ndef update(): pass\nupdate()\nscreen = keys = 1', false, ''],
      ['def update(): pass\nif input() == 1: print', false, 'Line 2: input() gives text'],
      ['def hello(): pass\nhello\nn = input\nn = 1\nn == 1', false, 'Line 2: “hello” is named'],
      ['a = None\nwhile a != 0: a = input()', false, 'Line 2: input() gives text'],
      ['a = input()\na == "1" or a == 1', false, ''],
      ['title = 1\ndef f(): pass', false, ''],
      ['a = input().lower', false, 'Line 1: “lower” is named'],
      ['f = open("main.py")\nf.close', false, 'Line 2: “close” is named'],
      ['WIDTH = HEIGHT = 3\ntry: print(keys, images[0])\nexcept NameError: pass', false, ''],
      ['WIDTH = 300\nHEIGHT = 200', true, ''],
      ['def draw(): print(1)', true, ''],
      [constant, true, 'Line 3: Nothing uses “HIEGHT”. Did you mean “HEIGHT”?'],
      [hook, false, 'Line 2: Nothing uses “updat”. Did you mean “update”?'],
    ];
    for (const [program, windowed, note] of cases) {
      await Object.assign(game, { program }).ready;
      const noted = textOf(game, '.notes').replace(/\s+/g, ' ');
      expect(
        [hasWindow(game), game.fault, note ? noted.includes(note) : !noted],
        program + noted,
      ).to.eql([windowed, undefined, true]);
    }
  });

  it('is told by name what is not supported, and ends when it says so', async () => {
    const program =
      'import os\nprint(os.system("afplay a.wav&"))\nimport threading\nthreading.Thread().start()';
    const game = await mount('python-game', { program });
    expect(game.output).to.equal('127\n');
    expect(textOf(game, '.notes')).to.match(/Line 2:\s+“afplay a.wav&” is not supported/);
    expect(textOf(game, '[role=alert]')).to.match(/Line 4:\s+“threading.Thread” is not supported/);
    game.program = 'import recess, time\nrecess.win()\nwhile True: time.sleep(1)';
    await game.ready;
    expect(game.status).to.equal('won');
  });

  it('stays within its memory and its room for files, however often it writes', async () => {
    const program = `for n in range(30): open("a", "w").write("x" * 10**6)
try: open("b", "w").write("x" * 10**7)
except OSError: print("full")
import os
os.remove("b")
more = []
while True: more.append("x" * 10**6)`;
    const game = await mount('python-game', { program });
    await ended(game);
    expect([game.output, game.fault.type]).to.eql(['full\n', 'MemoryError']);
  });
});
