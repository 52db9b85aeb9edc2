import { expect } from 'chai';
import recess from '../../../src/coding/project/desktop-recess.py?raw';
import { allFiles, mainOf } from '../../../src/coding/project/project-data.js';
import { draft, project, projectAt, refusal, zip } from './opening.js';
import { picture, PNG, repository, zipBytes } from './support.js';

const RUNS = 'print("hello")\n';
const GAME = 'cat = Actor("cat")\ndef draw():\n    cat.draw()\n';
const pathsOf = ({ data }) => Object.keys(allFiles(data)).sort();
const leftOut = ({ report }) => Object.fromEntries(report.leftOut);

describe('opening a zip', () => {
  const SAMPLES = {
    'blank-on-open-1': ['main.py', 'images/brick.png'],
    'dropped-file-1': ['main.py', 'best.dat', '120'],
    'dropped-file-2': ['main.py', 'images/brick.png'],
    'stray-text-2': ['main.py', 'fonts/licence.txt', '© Someone'],
    'wrong-program-1': ['lesson5.py', 'lesson1.py'],
    'zip-mac-unflagged-utf8': ['main.py', 'wörter.txt', 'hallo'],
    'zip-names-1': ['main.py', 'images/砖块.png'],
  };
  for (const [name, [main, other, content]] of Object.entries(SAMPLES)) {
    it(`reads ${name}.zip without a question`, async () => {
      const response = await fetch(`/test/coding/project/zips/${name}.zip`);
      const { data, unclear } = await project(new File([await response.blob()], `${name}.zip`));
      expect([mainOf(data), Object.keys(data.files), unclear]).to.eql([main, [other], false]);
      if (content) expect(data.files[other]).to.equal(content);
    });
  }

  it('keeps all that a program could use, and lists the clutter', async () => {
    const kept = ['.highscore', 'env/level', 'music/long.ogg', 'pics/a.png', 'scores'];
    const clutter = ['.DS_Store', 'Thumbs.db', '.git/', '.idea/', '__pycache__/', 'venv/', 'mine/'];
    const names = [...kept, ...clutter.map((name) => name.replace(/\/$/, '/pyvenv.cfg'))];
    const opened = await project(
      zip({
        '__MACOSX/pong/._pong.py': 'x',
        'pong\\pong.py': RUNS,
        'pong/recess.py': recess,
        'pong/pgzero/game.py': RUNS,
        'pong/pgzero-1.2.dist-info/RECORD': '',
        ...Object.fromEntries(names.map((name) => [`pong/${name}`, 'x'])),
      }),
    );
    expect(pathsOf(opened)).to.eql([...kept, 'pong.py'].sort());
    const others = ['recess.py', 'pgzero/', 'pgzero-1.2.dist-info/'];
    expect(leftOut(opened)).to.have.keys(
      '__MACOSX/',
      ...[...clutter, ...others].map((name) => `pong/${name}`),
    );
    expect(pathsOf(await project(zip({ 'recess.py': RUNS })))).to.eql(['recess.py']);
  });

  it('leaves out a damaged or huge picture and a bad name, and opens the rest', async () => {
    const canvas = new OffscreenCanvas(5000, 1);
    canvas.getContext('2d');
    const opened = await project(
      zip({
        'main.py': GAME,
        'images/cat.png': picture,
        'images/broken.png': 'x',
        'images/wide.png': new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer()),
        '../outside.txt': '',
        'a/constructor': '',
      }),
    );
    expect(opened.data.files).to.eql({ 'images/cat.png': PNG });
    expect(leftOut(opened)).to.eql({
      'images/broken.png': 'unusable',
      'images/wide.png': 'unusable',
      '../outside.txt': 'badName',
      'a/constructor': 'badName',
    });
  });

  it('keeps every file whose name collides, and says what it renamed', async () => {
    const pictures = ['cat.jpg', 'Cat.png', 'cat.png', 'cat_2.png'].map((name) => [
      `images/${name}`,
      picture,
    ]);
    const { data, report } = await project(
      zip({
        'main.py': GAME,
        ...Object.fromEntries(pictures),
        'é.txt': '1',
        'e\u0301.txt': '2',
        'É.txt': '3',
      }),
    );
    expect(report.moved).to.eql([
      { from: 'é.txt', to: 'é_2.txt' },
      { from: 'images/cat.jpg', to: 'images/cat_3.jpg' },
      { from: 'images/Cat.png', to: 'images/Cat_4.png' },
    ]);
    expect(data.files).to.include({
      'é.txt': '1',
      'é_2.txt': '2',
      'É.txt': '3',
      'images/cat.png': PNG,
    });
  });

  it('chooses the program to run, keeps the rest, and asks only when in doubt', async () => {
    const guarded = 'def go(): pass\nif __name__ == "__main__":\n    go()\n';
    const cases = [
      ['main.py', { 'a.py': GAME, 'main.py': RUNS, 'test_main.py': `import main\n${RUNS}` }],
      ['quiz.py', { 'game.py': guarded, 'quiz.py': `from game import go\ngo()`, 'setup.py': RUNS }],
      ['quiz.py', { 'main.py': '# Write here\n', 'quiz.py': RUNS }],
      ['b.py', { 'a.py': RUNS, 'b.py': guarded }],
      ['b.py', { 'a.py': 'def f():\n    print(1)\nN = 3', 'b.py': RUNS }],
      ['lesson10.py', { 'lesson1.py': GAME, 'lesson10.py': GAME, 'lesson9.py': GAME }],
      ['pong_v2.py', { 'pong.py': GAME, 'pong_v2.py': GAME }],
      ['pong_final.py', { 'pong1.py': GAME, 'pong_final.py': GAME }],
      [
        'run.py',
        { 'run.py': `import pkg.main\n${RUNS}`, 'pkg/__init__.py': '', 'pkg/util.py': RUNS },
      ],
      [
        'run.py',
        { 'run.py': `import pkg.main\n${RUNS}`, 'pkg/__init__.py': '', 'pkg/main.py': guarded },
      ],
      ['quiz.py', { 'snake.py': RUNS, 'quiz.py': RUNS }, 'unclear'],
    ];
    for (const [main, files, unclear] of cases) {
      const opened = await project(zip(files));
      expect([mainOf(opened.data), opened.unclear], Object.keys(files).join()).to.eql([
        main,
        !!unclear,
      ]);
      expect(allFiles(opened.data)).to.eql(files);
    }
    const file = zip({ 'main.py': RUNS, 'b.py': GAME });
    const { data } = await project(file, { main: (await project(file)).programs[1].id });
    expect(data).to.eql({ name: 'Pong', program: GAME, main: 'b.py', files: { 'main.py': RUNS } });
  });

  it('keeps the folders above the program only where it reaches into them', async () => {
    const around = { 'r/data/words.txt': 'a', 'r/README.md': '', 'r/lib/tools.py': 'N = 1' };
    const reaching = await project(zip({ ...around, 'r/src/a.py': 'open("../data/words.txt")' }));
    expect(reaching.data.main).to.equal('src/a.py');
    expect(reaching.data.files).to.have.keys('data/words.txt', 'README.md', 'lib/tools.py');
    const staying = await project(zip({ ...around, 'r/src/a.py': RUNS }));
    expect(pathsOf(staying)).to.eql(['a.py']);
    expect(leftOut(staying)).to.have.keys('r/data/', 'r/README.md', 'r/lib/');
    const program = 'import sys\nsys.path.append("../lib")\nimport tools';
    const file = zip({ ...around, 'r/one/a.py': program, 'r/two/a.py': RUNS });
    expect(pathsOf(await projectAt(file, 'one/'))).to.eql(['lib/tools.py', 'one/a.py']);
  });

  it('takes no other project because a word or a library has its folder’s name', async () => {
    const program = 'import turtle\nprint("snake", open("words/a.txt"))';
    const others = { 'turtle/a.py': RUNS, 'snake/a.py': RUNS, 'words/a.txt': '' };
    const opened = await projectAt(zip({ ...others, 'pong/a.py': program }), 'pong/');
    expect(pathsOf(opened)).to.eql(['pong/a.py', 'words/a.txt']);
  });

  it('offers a repository’s folders, and limits only what is taken', async () => {
    const big = { 'course-main/unit 1/project 1/data.txt': new Uint8Array(11e6) };
    const file = zip({ ...repository(600), 'course-main/setup.py': RUNS, ...big });
    const { folders, project: none } = await draft(file);
    expect([folders.length, none]).to.eql([600, undefined]);
    expect((await projectAt(file, 'project 77/')).data).to.eql({
      name: 'project 77',
      program: 'print("project 77")\n',
      files: { 'data.txt': '77' },
    });
  });

  it('offers a folder that is over the limit without the files that are never mentioned', async () => {
    const program = 'import os\nos.listdir("cards")\nActor(f"walk{n}") # see the video\nsounds.pop';
    const used = { 'cards/ace.txt': '', 'pics/walk1.png': picture, 'pop.wav': '' };
    const opened = await project(
      zip({ 'main.py': program, ...used, 'video.mp4': new Uint8Array(11e6) }),
    );
    expect(opened.data.files).to.have.keys(Object.keys(used));
    expect([leftOut(opened), opened.unclear]).to.eql([{ 'video.mp4': 'unmentioned' }, true]);
    expect(opened.overLimit.message).to.include('10 MB');
  });

  it('reads the exports of Trinket and of the Raspberry Pi code editor', async () => {
    const trinkets = zip({
      'manifest.json': '{}',
      'python/Space_ab12/metadata.json': '{"shortCode":"ab12","name":"Space race!"}',
      'python/Space_ab12/main.py': 'import turtle\nturtle.bgpic("sky.png")',
      'python/Space_ab12/assets/sky.png': picture,
      'python3/Quiz_cd34/main.py': RUNS,
      'html/Page_ef56/index.html': '',
    });
    expect((await draft(trinkets)).folders).to.have.length(2);
    const { data } = await projectAt(trinkets, 'ab12/');
    expect([data.name, data.files['sky.png']]).to.eql(['Space race!', PNG]);
    const files = { 'main.py': 'import emoji\nprint(1)', 'emoji.py': RUNS, 'moon.png': picture };
    const pi = await project(new File([zipBytes(files)], 'hello_world'));
    expect([pi.data.name, pathsOf(pi)]).to.eql(['hello_world', Object.keys(files).sort()]);
  });

  it('refuses with the cause, and stops at once in a zip that lies about a size', async () => {
    const lying = zipBytes({ 'main.py': RUNS, 'bomb.txt': new Uint8Array(20e6) });
    const view = new DataView(lying.buffer);
    for (let at = 0; at < lying.length - 4; at++) {
      if (view.getUint32(at, true) === 20e6) view.setUint32(at, 30_000, true);
    }
    const many = Array.from({ length: 1000 }, (_, n) => [`level${n}.txt`, '']);
    const cases = [
      [new File(['#'.repeat(100_001)], 'a.py'), '100'],
      [new File([picture], 'a.py'), 'no text'],
      [new File(['PK nonsense'], 'a.zip'), 'damaged'],
      [zip({ 'a.txt': '' }), 'no .py file'],
      [zip({ 'a.py': 'open("big.txt")', 'big.txt': new Uint8Array(10_000_001) }), '10 MB'],
      [zip({ 'a.py': 'open(f"level{n}.txt")', ...Object.fromEntries(many) }), '000 files'],
      [zip(lying), 'damaged'],
      [[zip({}), zip({})], 'on its own'],
    ];
    for (const [file, words] of cases) expect(await refusal(draft(file)), words).to.include(words);
  });
});

describe('opening loose files', () => {
  const loose = (files) =>
    Object.entries(files).map(([name, content]) => new File([content], name));

  it('makes one project, with each file where the program looks for it', async () => {
    const program = `${GAME}music.play("tune")\nopen("data/words.txt")\nimport tools`;
    const files = {
      'cat.png': picture,
      'tune.ogg': 'x',
      'words.txt': 'a',
      'tools.py': '',
      best: '1',
    };
    const opened = await project(loose({ ...files, 'chase.py': program }));
    expect([opened.data.name, opened.data.main]).to.eql(['chase', 'chase.py']);
    expect(opened.data.files).to.have.keys(
      'images/cat.png',
      'music/tune.ogg',
      'data/words.txt',
      'tools.py',
      'best',
    );
    const turtle = await project(
      loose({ 'a.py': 'import turtle\nturtle.bgpic("cat.png")', 'cat.png': picture }),
    );
    expect(turtle.data.files).to.eql({ 'cat.png': PNG });
  });
});
