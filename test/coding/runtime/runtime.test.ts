import { expect } from 'chai';
import '../../../src/app/frame/python-download.js';
import { texts } from '../../../src/compiled/en/python.js';
import { phraseText } from '../../../src/core/text.js';
import { explainFault, faultOf, isLimit } from '../../../src/coding/runtime/fault.js';
import { FRAME_HASH, FRAME_SCRIPT } from '../../../src/coding/runtime/frame-script.js';
import { withPlainPunctuation } from '../../../src/coding/runtime/punctuation.js';
import { Python } from '../../../src/coding/runtime/python.js';
import { pythonSource } from '../../../src/coding/runtime/source.js';
import { ENDLESS } from './mistakes.js';

const RUNNER = `
from recess_runtime import budget, compile_program, describe, output, variables
def run(source):
    scope, fault = {}, None
    budget.refill(200_000)
    try:
        exec(compile_program(source), scope)
    except BaseException as error:
        fault = describe(error)
    shown = variables(scope)
    scope.clear()
    return {"fault": fault, "output": output.take(), "steps": budget.used, "variables": shown}
`;

describe('the Python runtime', () => {
  const python = new Python({ files: { 'runner.py': RUNNER }, repeatable: true });
  const run = (source) =>
    python.call('runner.run', source).catch((error) => ({ fault: faultOf(error) }));
  const sentence = (fault) => phraseText(explainFault(fault), texts.english);
  before(() => python.reset());
  after(() => python.close());

  it('has a frame script that matches its hash', async () => {
    const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(FRAME_SCRIPT));
    expect(`sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`).to.equal(FRAME_HASH);
  });

  it('prints, and shows variables without running the pupil’s code', async () => {
    const { output, variables } = await run(
      'class A:\n  def __repr__(self): print("ran")\na = [A(), 1.5]\nprint("é", 6 * 7)',
    );
    expect([output, variables]).to.eql(['é 42\n', { a: '[<A>, 1.5]' }]);
  });

  it('blames the loop that does not end, and not one inside it or around it', async () => {
    for (const [source, line, words] of ENDLESS) {
      const { fault } = await run(source);
      expect(sentence(fault), source).to.include(words);
      expect(fault.line, source).to.equal(line);
    }
  });

  it('ends loops, floods, recursion and greed with a message', async () => {
    const cases = [
      ['x = 1\nwhile True: pass', 'may never end'],
      [
        'while 1:\n try:\n  while 1:\n   try: pass\n   except: pass\n except: pass',
        'may never end',
      ],
      ['while True:\n  try: print("x" * 999)\n  except: pass', 'printed more than 20000'],
      ['def f(): f()\nf()', 'calls itself'],
      ['a = []\nwhile True: a.append("x" * 10**7)', 'out of memory'],
      ['9**9**9', 'took too long'],
    ];
    for (const [source, words] of cases) {
      const { fault } = await run(source);
      expect([sentence(fault), isLimit(fault)], source).to.satisfy(
        ([text, limit]) => text.includes(words) && limit,
      );
    }
    await python.reset();
    expect((await run('open("f", "w").write("x" * 10**7)')).fault.type).to.equal('OSError');
  });

  it('gives a program no page, storage or network, and no hold on the next run', async () => {
    for (const name of ['document', 'fetch', 'indexedDB', 'postMessage', 'self']) {
      expect((await run(`from js import ${name}`)).fault.type).to.equal('ImportError');
    }
    const evaluated = await run('from pyodide.ffi import to_js\nto_js([]).map.constructor("1")()');
    expect(evaluated.fault.message).to.include('EvalError');
    await run(`import builtins
from pyodide.ffi import to_js
to_js([]).constructor.prototype.left = builtins.left = 1
open("left", "w").close()`);
    await python.reset();
    const { output } = await run(`import builtins, os
from pyodide.ffi import to_js
print(hasattr(to_js([]), "left"), hasattr(builtins, "left"), os.path.exists("left"))`);
    expect(output).to.equal('False False False\n');
  });

  it('gives the same output and steps on every run', async () => {
    const source = `import random, time, os
for word in {"a", "b", "c"}: print(word, random.random(), time.time(), os.urandom(2), id(word))`;
    await python.reset();
    const first = await run(source);
    await python.reset();
    expect(first.fault).to.equal(null);
    expect(await run(source)).to.eql(first);
  });

  it('leaves no frame behind where it does not linger, as on a host’s page', async () => {
    // A failure that holds an element would hang the test runner, so this counts them.
    const frames = () => document.head.querySelectorAll('div').length;
    pythonSource.lingerMs = 0;
    expect(frames()).to.equal(1);
    python.close();
    await Promise.resolve();
    expect(frames()).to.equal(0);
  });
});

describe('plain punctuation', () => {
  it('mends the program’s signs and leaves its strings and comments alone', () => {
    const typed = "if x＞٣：\n\u00a0print（“你好，it’s”，'«a»'） # “so”";
    expect(withPlainPunctuation(typed)).to.equal('if x>3:\n print("你好，it’s",\'«a»\') # “so”');
  });

  it('tells corner brackets around text from those typed for [ ] and < >', () => {
    const pairs = [
      ['print(f「{n}ひき」)', 'print(f"{n}ひき")'],
      ['print(「ねこ」)', 'print("ねこ")'],
      ['print（《你好，世界》）', 'print("你好，世界")'],
      ['a = 『ねこ』 + 「１ぴき」', 'a = "ねこ" + "１ぴき"'],
      ['if a == 「はい」：', 'if a == "はい":'],
      ['a = 「1、2」\nb = 「」', 'a = [1,2]\nb = []'],
      ['a = 「"x", "y"」', 'a = ["x", "y"]'],
      ['print(a「0」)', 'print(a[0])'],
      ['if a《3 and b 》= 4：', 'if a<3 and b >= 4:'],
      ['print(＂ａ！＂)', 'print("ａ！")'],
    ];
    for (const [typed, plain] of pairs) expect(withPlainPunctuation(typed)).to.equal(plain);
  });
});
