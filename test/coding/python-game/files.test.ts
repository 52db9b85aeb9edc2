import { expect } from 'chai';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { contents, projects } from '../../../src/coding/project/collections.js';
import { desktopZip } from '../../../src/coding/project/desktop-zip.js';
import { gameFile, openFile } from '../../../src/coding/project/open-file.js';
import { readFiles } from '../../../src/coding/project/add-files.js';
import {
  addProject,
  deleteProject,
  listProjects,
  projectFromData,
  projectToData,
} from '../../../src/coding/project/projects.js';
import { Assets } from '../../../src/coding/media/assets.js';
import { restore } from '../../../src/storage/bin.js';

const GAME = 'def draw():\n    print("é")\n';
const zip = (entries) =>
  new File(
    [
      zipSync(
        Object.fromEntries(Object.entries(entries).map(([name, text]) => [name, strToU8(text)])),
      ),
    ],
    'Pong.zip',
  );
const refusal = (promise) =>
  promise.then(
    () => 'accepted',
    (error) => error.message,
  );

describe('a project’s files', () => {
  it('open the same from a program with a byte-order mark, CRLF or UTF-16', async () => {
    const utf16 = Uint16Array.from(`\uFEFF${GAME}`, (sign) => sign.charCodeAt(0));
    for (const content of [GAME, `\uFEFF${GAME.replaceAll('\n', '\r\n')}`, utf16]) {
      const { data } = await openFile(new File([content], 'Pong.PY'));
      expect(data).to.eql({ name: 'Pong', program: GAME, files: {} });
    }
  });

  it('open from a zip with a folder, helpers and clutter', async () => {
    const { data } = await openFile(
      zip({
        '__MACOSX/pong/._pong.py': 'x',
        'pong/venv/lib/junk.py': 'x',
        'pong/a_helper.py': 'n = 1',
        'pong/pong.py': GAME,
        'pong\\images\\ball.png': 'abc',
        'pong/music/long.ogg': 'x',
      }),
    );
    expect(data).to.eql({
      name: 'Pong',
      program: GAME,
      files: { 'a_helper.py': 'n = 1', 'images/ball.png': 'YWJj' },
    });
  });

  it('are refused with the cause', async () => {
    const cases = [
      [new File([Uint8Array.of(35, 233, 10)], 'a.py'), 'not UTF-8'],
      [new File(['#'.repeat(100_001)], 'a.py'), '100'],
      [new File(['PK nonsense'], 'a.zip'), 'damaged'],
      [zip({ 'a.txt': '' }), 'no .py file'],
      [zip({ 'a.py': GAME, 'big.txt': ' '.repeat(10_000_001) }), '10 MB'],
      [new File(['{"version":2}'], 'a.recess-game'), 'newer'],
      [
        new File([gameFile({ name: '', program: '', files: { '../x.py': '' } })], 'a'),
        'not a game file',
      ],
    ];
    for (const [file, words] of cases)
      expect(await refusal(openFile(file)), words).to.include(words);
    expect(await refusal(readFiles([new File(['x'], 'My Cat.png')]))).to.include(
      'images/my_cat.png',
    );
    expect(await refusal(readFiles([new File(['x'], 'a.exe')]))).to.include('a.exe');
  });

  it('go into a zip for a desktop with the pictures and sounds that the program names', async () => {
    const program = 'Actor("alien" + mood)\nsounds.pop.play()';
    const bytes = desktopZip({ name: '', program, files: { 'level.txt': '#' } });
    expect(unzipSync(bytes)).to.have.all.keys(
      'main.py',
      'recess.py',
      'level.txt',
      'images/alien.png',
      'images/alien_hurt.png',
      'sounds/pop.wav',
    );
    const { data } = await openFile(new File([bytes], 'a.zip'));
    const [theirs, ours] = [(await Assets.load(data.files)).facts, new Assets().facts];
    expect(data.program).to.equal(program);
    expect(theirs.images.alien).to.eql(ours.images.alien);
    expect(theirs.sounds.pop).to.be.closeTo(ours.sounds.pop, 0.001);
  });

  it('outlast the deletion of a copy, go with the last, and come back with Undo', async () => {
    const data = { name: 'A', program: GAME, files: { 'a.txt': 'kept' } };
    const id = await projectFromData(data);
    const value = await projects.get(id);
    const copy = addProject(value);
    await deleteProject(id, 'A');
    expect([await projectToData(id), await projectToData(copy)]).to.eql([null, data]);
    const entry = await deleteProject(copy, 'A');
    expect(await contents.get(value.files['a.txt'])).to.equal(null);
    await restore(entry, { collections: [projects, contents], label: (name) => name });
    expect(await projectToData(copy)).to.eql(data);
    expect((await listProjects()).map((row) => row.id)).to.include(copy);
  });
});
