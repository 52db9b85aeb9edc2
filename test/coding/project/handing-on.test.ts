import { expect } from 'chai';
import { unzipSync } from 'fflate';
import { readFiles } from '../../../src/coding/project/add-files.js';
import { desktopZip } from '../../../src/coding/project/desktop-zip.js';
import { contentOf } from '../../../src/coding/project/files.js';
import { gameFile, openFiles } from '../../../src/coding/project/open-file.js';
import { project, refusal, zip } from './opening.js';
import { picture, PNG, raw } from './support.js';

const openGame = (text) => openFiles([new File([text], 'a.recess-game')], ['en']);
const BINARY = contentOf('a', raw('\xa9 \0'));

describe('a game file', () => {
  it('has version 2 only for what version 1 could not hold, and both open', async () => {
    const cases = [
      [1, { files: { 'images/cat.png': PNG, 'levels/a.txt': 'é', 'b.py': '' } }],
      [2, { main: 'quiz.py', files: {} }],
      ...[{ 'a.dat': '1' }, { 'a.txt': BINARY }, { 'cat.png': PNG }, { '.a.txt': '' }].map(
        (files) => [2, { files }],
      ),
    ];
    for (const [version, rest] of cases) {
      const data = { name: 'A', program: 'print(1)', ...rest };
      expect(JSON.parse(gameFile(data)).version, gameFile(data)).to.equal(version);
      expect(await openGame(gameFile(data))).to.eql({ shared: data });
    }
  });

  it('is refused if it is newer, or leaves its folder', async () => {
    expect(await refusal(openGame('{"version":3}'))).to.include('newer');
    const climbing = gameFile({ name: '', program: '', files: { '../x.py': '' } });
    expect(await refusal(openGame(climbing))).to.include('not a game file');
  });
});

describe('the zip for a desktop', () => {
  const game = 'import recess\nActor("alien" + mood)\nsounds.pop.play()';
  const namesIn = (data) => Object.keys(unzipSync(desktopZip({ name: '', files: {}, ...data })));

  it('holds what the program uses of ours, beside the program', async () => {
    const ours = ['recess.py', 'images/alien.png', 'images/alien_hurt.png', 'sounds/pop.wav'];
    expect(namesIn({ program: game })).to.have.members(['main.py', ...ours]);
    expect(
      namesIn({ program: game, main: 'src/a.py', files: { 'src/images/Cat.png': PNG } }),
    ).to.have.members(['a.py', 'images/cat.png', ...ours].map((name) => `src/${name}`));
    expect(namesIn({ program: 'print("alien pop recess")' })).to.eql(['main.py']);
  });

  it('puts music where a desktop looks for it, and adds nothing to a pygame program', () => {
    const program =
      'import pgzrun\nSONG = "calm"\nmusic.play(SONG)\nmusic.queue("mine")\nmusic.queue("ogg")';
    const files = { 'sounds/mine.mp3': 'AAAA', 'music/ogg.ogg': 'AAAA' };
    const added = ['main.py', 'music/calm', 'music/mine'];
    expect(namesIn({ program, files })).to.have.members([...Object.keys(files), ...added]);
    const short = 'import pgzero\npgzero.music.play("beep")';
    expect(namesIn({ program: short })).to.include('music/beep');
    const own = 'import pygame\nscreen = pygame.display.set_mode((9, 9))\nscreen.fill("coin")';
    expect(namesIn({ program: own })).to.eql(['main.py']);
  });

  it('opens with sound pictures and sounds after being unpacked and zipped again', async () => {
    const { data } = await project(
      zip(unzipSync(desktopZip({ name: '', program: game, files: {} }))),
    );
    expect(data.files).to.have.keys('images/alien.png', 'images/alien_hurt.png', 'sounds/pop.wav');
  });

  it('opens as the same project, byte for byte', async () => {
    const files = {
      'main.py': '\uFEFF# coding: latin-1\r\nprint(1)\r\n',
      'src/images/Cat.png': PNG,
      'src/images/cat.jpg': PNG,
      'src/images/broken.png': 'AAAA',
      'old.txt': contentOf('old.txt', raw('\xa9 Someone')),
      'e\u0301.dat': BINARY,
      'venv/.gitignore': '',
      'other/game.py': 'print(2)',
    };
    for (const own of [{}, { 'src/recess.py': 'mine = 1' }]) {
      const data = { name: 'Pong', program: game, main: 'src/b.py', files: { ...files, ...own } };
      expect((await project(zip(desktopZip(data)))).data).to.eql(data);
    }
  });
});

describe('adding files', () => {
  it('keeps each of those whose tidied names collide', async () => {
    const names = ['My Cat.png', 'my-cat.png', 'my_cat.jpg', 'my cat 2.png'];
    expect(Object.keys(await readFiles(names.map((name) => new File([picture], name))))).to.eql(
      ['my_cat.png', 'my_cat_3.png', 'my_cat_4.jpg', 'my_cat_2.png'].map(
        (name) => `images/${name}`,
      ),
    );
  });

  it('makes text UTF-8, leaves other data alone, and refuses a damaged picture', async () => {
    const files = [new File([raw('caf\xe9')], 'a.txt'), new File([raw('\xa9 \0')], 'a.dat')];
    expect(await readFiles(files)).to.eql({ 'a.txt': 'café', 'a.dat': BINARY });
    expect(await refusal(readFiles([new File(['x'], 'My Cat.png')]))).to.include(
      'images/my_cat.png',
    );
  });
});
