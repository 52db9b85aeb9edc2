import { expect } from 'chai';
import { sendKeys } from '@web/test-runner-commands';
import '../../../src/app/frame/python-download.js';
import '../../../src/coding/tags/python-studio/index.js';
import { holdSandbox } from '../../../src/coding/runtime/sandbox.js';
import { mount, textOf } from '../../support/mount.js';
import quotes from '../run/programs/quotes-1.py?raw';
import counting from '../run/programs/written-file-1.py?raw';
import { enter, frames, press, until, variablesOf } from '../run/support.js';

const editorOf = (studio) => studio.shadowRoot.querySelector('.python-editor').shadowRoot;
const lit = (studio) => editorOf(studio).querySelector('.cm-lit, .cm-wrong')?.textContent.trim();
const at = (studio, line) => until(() => lit(studio) === line);

async function breakAt(studio, line) {
  await frames(2);
  const numbers = [...editorOf(studio).querySelectorAll('.cm-lineNumbers .cm-gutterElement')];
  numbers.findLast((number) => number.textContent === String(line)).click();
  await frames(1);
}

async function turnTo(studio, path) {
  const tabs = [...studio.shadowRoot.querySelectorAll('.tab')];
  tabs.find((tab) => tab.textContent.trim() === path).click();
  await frames(2);
  editorOf(studio).querySelector('.cm-content').focus();
}

describe('python-studio', () => {
  let release;
  before(() => (release = holdSandbox()));
  after(() => release());

  it('stops at a breakpoint, steps into a module, and goes back with its console', async () => {
    const program =
      'import more\nfound = []\nfor n in range(3):\n    print(n)\n\n    more.add(found, n)';
    const files = JSON.stringify({ 'more.py': 'def add(to, item):\n    to.append(item * 2)' });
    const studio = await mount('python-studio', { program, files });
    await breakAt(studio, 5);
    await studio.run();
    await at(studio, 'more.add(found, n)');
    press(studio, 'Continue');
    await until(() => variablesOf(studio).n === '1');
    expect([variablesOf(studio).found, studio.output]).to.eql(['[0]', '0\n1\n']);
    press(studio, 'Step');
    await at(studio, 'to.append(item * 2)');
    expect(variablesOf(studio)).to.eql({ item: '1', to: '[0]' });
    expect(textOf(studio, '.note')).to.include('more.py, line 2');

    for (const line of ['more.add(found, n)', 'print(n)']) {
      press(studio, 'Step back');
      await at(studio, line);
    }
    expect([textOf(studio, 'pre'), studio.output]).to.eql(['0', '0\n1\n']);
    await breakAt(studio, 6);
    press(studio, 'Continue');
    await until(() => studio.status === 'draw');
    await enter(studio, 'found');
    await until(() => studio.output === '0\n1\n2\n>>> found\n[0, 2, 4]\n');
  });

  it('leaves the keyboard with the editor when a run asks, suggests an answer or ends', async () => {
    for (const program of ['input()', 'import turtle\nturtle.numinput("", "?", 7)', 'pass']) {
      const studio = await mount('python-studio', { program });
      studio.focus();
      await studio.run();
      await until(() => studio.shadowRoot.querySelector('.awaited'));
      expect(editorOf(studio).activeElement?.className, program).to.include('cm-content');
      // Beneath this one, the next would be out of sight, where a window waits.
      studio.remove();
    }
  });

  it('keeps files that a run empties, shortens, swaps, appends to or rewrites', async () => {
    const program = `import os
open("temp", "w").write("new")
input()
open("emptied", "w").close()
os.truncate("short", 1)
os.replace("temp", "swapped")
open("log.txt", "a").write("!")
open("best.txt", "w").write("old!")`;
    const names = ['emptied', 'short', 'swapped', 'log.txt', 'best.txt'];
    const files = JSON.stringify(Object.fromEntries(names.map((name) => [name, 'old'])));
    const studio = await mount('python-studio', { program, files });
    await studio.run();
    for (const name of ['log.txt', 'best.txt']) {
      await turnTo(studio, name);
      await sendKeys({ type: '>' });
    }
    await until(() => JSON.parse(studio.files).temp);
    await enter(studio, '');
    await until(() => !JSON.parse(studio.files).temp);
    expect(JSON.parse(studio.files)).to.eql({
      ...{ emptied: '', short: 'o', swapped: 'new' },
      ...{ 'log.txt': '>old!', 'best.txt': 'old!' },
    });
  });

  it('undoes the emptying of a file after a look at another', async () => {
    const studio = await mount('python-studio', { program: 'pass', files: '{"b.py":"b"}' });
    await turnTo(studio, 'main.py');
    for (const key of ['End', ...Array(4).fill('Backspace')]) await sendKeys({ press: key });
    await turnTo(studio, 'b.py');
    expect(studio.program).to.equal('');
    await turnTo(studio, 'main.py');
    for (let n = 0; n < 4; n++) press(studio, 'Undo');
    await until(() => studio.program === 'pass');
  });

  it('lets a run pass its breakpoints once its program is edited', async () => {
    const studio = await mount('python-studio', { program: 'for n in range(3):\n    print(n)' });
    await breakAt(studio, 2);
    await studio.run();
    await at(studio, 'print(n)');
    await turnTo(studio, 'main.py');
    await sendKeys({ type: '#' });
    await frames(2);
    press(studio, 'Continue');
    await until(() => studio.output === '0\n1\n2\n');
  });

  it('pauses a busy loop, and offers its variables at the prompt after Stop', async () => {
    const program = 'n = 0\ninput()\nwhile True:\n    try: n += 1\n    except: pass';
    const studio = await mount('python-studio', { program });
    await studio.run();
    await enter(studio, '');
    await frames(30);
    press(studio, 'Pause');
    await until(() => variablesOf(studio).n > 1000);
    const paused = variablesOf(studio).n;
    while (variablesOf(studio).n === paused) {
      const { last } = studio.current.facts.moment;
      press(studio, 'Step');
      await until(() => studio.current.paused && studio.current.facts.moment.last > last);
      await studio.updateComplete;
    }
    const { n } = variablesOf(studio);
    expect(n - paused).to.equal(1);
    await frames(10);
    await studio.stop();
    for (const line of ['for k in (n, n):', '    print(k)', '', 'nope']) await enter(studio, line);
    await until(() => textOf(studio, '[role=alert]'));
    expect(studio.output).to.equal(
      `\n>>> for k in (n, n):\n...     print(k)\n... \n${n}\n${n}\n>>> nope\n`,
    );
    expect(textOf(studio, '[role=alert]')).to.include('Nothing is called nope');

    for (const line of ['while True: n = -1', '']) await enter(studio, line);
    await frames(10);
    await studio.stop();
    await until(() => variablesOf(studio).n === '-1');
  });

  it('leaves a stopped program where it stands, whenever Stop comes', async () => {
    const program = 'import time\nn = 0\nwhile True:\n    n += 1\n    time.sleep(0)';
    const studio = await mount('python-studio', { program });
    for (let round = 0; round < 4; round++) {
      await studio.run();
      await studio.stop();
      await enter(studio, 'm = n; time.sleep(0.05); n - m');
      await until(() => /\n\d+\n$/.test(studio.output));
      expect(studio.output).to.match(/\n0\n$/);
    }
  });

  it('gives the same result when it is stepped through', async () => {
    const program =
      'import random\nclass A:\n    def __repr__(self): return str(random.random())\na = A()\na.b = 1\nprint(random.random())';
    const studio = await mount('python-studio', { program, seed: 'same' });
    await studio.run();
    const { output } = studio;
    await studio.updateComplete;
    expect(variablesOf(studio)).to.eql({ a: '<A b=1>' });
    press(studio, 'Step');
    await at(studio, 'import random');
    while (studio.status === 'playing') {
      press(studio, 'Step');
      await until(() => studio.status !== 'playing' || textOf(studio, '.note').includes('is here'));
      await frames(2);
    }
    expect(studio.output).to.equal(output);
  });

  it('steps through a Pygame Zero game by lines and by frames', async () => {
    const program = 'n = 0\ndef update():\n    global n\n    n += 1\n    print(n)';
    const studio = await mount('python-studio', { program });
    await breakAt(studio, 5);
    await studio.run();
    await at(studio, 'print(n)');
    await breakAt(studio, 5);
    for (const output of ['1\n', '1\n2\n']) {
      press(studio, 'One frame');
      await until(() => studio.output === output && textOf(studio, '.note') === 'Paused');
    }
    press(studio, 'Step');
    await at(studio, 'n += 1');
    expect([studio.output, variablesOf(studio)]).to.eql(['1\n2\n', { n: '2' }]);
  });

  it('says that an edit needs Run, and keeps its breakpoints on the lines that ran', async () => {
    const studio = await mount('python-studio', { program: 'print(1)\nprint(2)\nprint(3)' });
    await breakAt(studio, 1);
    await studio.run();
    await at(studio, 'print(1)');
    editorOf(studio).querySelector('.cm-content').focus();
    await sendKeys({ press: 'Enter' });
    await until(() => textOf(studio, '.note') === 'Press Run to try your changes.');
    press(studio, 'Continue');
    await until(() => studio.output === '1\n2\n3\n');
  });

  it('keeps a saved file when only ending the worker stops the program', async () => {
    const program = 'with open("a.txt", "w") as f: f.write("kept")\nprint("saved")\n9**9**9';
    const studio = await mount('python-studio', { program });
    void studio.run();
    await until(() => studio.output);
    await studio.stop();
    expect(studio.files).to.equal('{"a.txt":"kept"}');
  });

  it('keeps a pupil’s work with its starter when the page puts another studio before it', async () => {
    const exercise = { program: `a = ${Math.random()}`, save: '' };
    const first = await mount('python-studio', exercise);
    first.focus();
    await sendKeys({ type: '#' });
    first.remove();
    const others = [];
    for (const program of ['new', exercise.program, exercise.program]) {
      others.push(await mount('python-studio', { ...exercise, program }));
    }
    expect(others.map(({ program }) => program)).to.eql([
      'new',
      `#${exercise.program}`,
      exercise.program,
    ]);
  });

  it('keeps what a program writes among its files', async () => {
    const studio = await mount('python-studio', { program: `${counting}open(__file__, "w")` });
    await studio.run();
    await studio.run();
    await studio.stop();
    expect([studio.output, studio.files]).to.eql(['2\n', '{"visits.txt":"2"}']);
    expect(studio.program).to.include(counting);
  });

  it('mends Japanese quotation marks with one tap', async () => {
    const studio = await mount('python-studio', { program: quotes });
    await studio.run();
    await at(studio, 'print(「ねこ」)');
    press(studio, 'Fix the signs');
    await until(() => studio.output === 'ねこ\n');
  });

  it('keeps a pupil’s changes for each starter, and resets them with Undo', async () => {
    const attributes = { program: 'a = 1', save: `studio ${Math.random()}` };
    const first = await mount('python-studio', attributes);
    first.focus();
    await sendKeys({ type: '#' });
    const studio = await mount('python-studio', attributes);
    expect(studio.program).to.equal('#a = 1');

    press(studio, 'Files');
    await studio.updateComplete;
    press(studio, 'Reset');
    await until(() => first.program === 'a = 1' && studio.shadowRoot.querySelector('.desk .gone'));
    studio.shadowRoot.querySelector('.gone button').click();
    await until(() => first.program === '#a = 1');

    first.remove();
    await Object.assign(studio, { program: 'a = 2' }).ready;
    expect(studio.program).to.equal('a = 2');
    studio.shadowRoot.querySelector('.gone button').click();
    await until(() => studio.program === '#a = 1');
  });
});
