import { expect } from 'chai';
import { projects } from '../../../src/coding/project/collections.js';
import { OpenProject } from '../../../src/coding/project/open-project.js';
import { projectFromData, projectToData } from '../../../src/coding/project/projects.js';
import { Filing } from '../../../src/coding/studio/filing.js';
import { StarterCopy } from '../../../src/coding/studio/starter-copy.js';

const STARTER = { program: 'one', files: { 'b.py': 'two', 'images/cat.png': 'AAAA' } };
const ignore = () => undefined;

const WORKSPACES = {
  async 'a project'() {
    const project = new OpenProject(await projectFromData({ name: 'A', ...STARTER }), ignore);
    await project.row.opened;
    return [project, () => projectToData(project.row.id).then(({ name: _, ...rest }) => rest)];
  },
  async 'a page’s starter'() {
    const slot = String(Math.random());
    const open = async (copy = new StarterCopy(STARTER, { name: slot, shared: true }, ignore)) =>
      copy.opened.then(() => copy);
    return [await open(), async () => (await open()).sources];
  },
};

for (const [kind, open] of Object.entries(WORKSPACES)) {
  describe(`the files of ${kind}`, () => {
    it('are made, typed in, renamed and chosen, and stay so', async () => {
      const [workspace, stored] = await open();
      const filing = new Filing(workspace, true, ignore);
      expect(await filing.create(' lib\\c ')).to.equal('lib/c.py');
      workspace.type('b.py', 'two', 'two!');
      await filing.choose('b.py');
      workspace.type('main.py', 'one', 'one!');
      expect(await filing.rename('b.py', 'quiz')).to.equal('quiz.py');
      expect(await stored()).to.eql({
        program: 'two!',
        main: 'quiz.py',
        files: { 'main.py': 'one!', 'lib/c.py': '', 'images/cat.png': 'AAAA' },
      });
    });

    it('refuse a name or a size that cannot be, and stay as they were', async () => {
      const [workspace, stored] = await open();
      const filing = new Filing(workspace, true, ignore);
      const cases = [
        [() => filing.create('B'), 'already a file called “B.py”'],
        [() => filing.create('../a'), 'cannot be called'],
        [() => filing.create('b.py/c'), 'cannot be called'],
        [() => filing.rename('main.py', 'a.txt'), 'needs a Python file'],
        [() => filing.remove('main.py'), 'needs a Python file'],
        [() => filing.written({ big: 'x'.repeat(10_000_001) }), '10 MB'],
      ];
      for (const [change, words] of cases) {
        await change();
        expect(filing.failure?.message).to.include(words);
      }
      expect(await stored()).to.eql(STARTER);
    });

    it('keep what was typed when a run appends to them or writes over them', async () => {
      const [workspace, stored] = await open();
      const filing = new Filing(workspace, true, ignore);
      await filing.add(() => ({ 'log.txt': 'a\n' }));
      filing.beginRun(workspace.sources.files);
      workspace.type('log.txt', 'a\n', 'a\ntyped\n');
      await filing.create('b');
      await filing.written({ 'log.txt': 'a\nrun\n', 'b.py': '' }, ['log.txt']);
      await filing.written({ 'b.py': 'x' });
      await filing.written({ 'b.py': 'y' });
      expect((await stored()).files).to.include({ 'log.txt': 'a\ntyped\nrun\n', 'b.py': 'y' });
      expect(filing.former.map(({ content }) => content)).to.eql(['two']);
      expect(filing.failure.message).to.include('already a file');
    });

    it('take a run’s rewriting for no append, though it begins with the old text', async () => {
      const [workspace, stored] = await open();
      const filing = new Filing(workspace, true, ignore);
      await filing.add(() => ({ 'best.txt': '1', 'log.txt': '' }));
      filing.beginRun(workspace.sources.files);
      workspace.type('best.txt', '1', '7');
      workspace.type('log.txt', '', 'typed\n');
      await filing.written({ 'best.txt': '12', 'log.txt': 'run\n' }, ['log.txt']);
      expect((await stored()).files).to.include({ 'best.txt': '12', 'log.txt': 'typed\nrun\n' });
      expect(filing.former.map(({ content }) => content)).to.eql(['7']);
    });

    it('come back after two deletions and a replacement, in a later visit', async () => {
      const [workspace, stored] = await open();
      const filing = new Filing(workspace, true, ignore);
      await filing.remove('b.py');
      await filing.add(() => ({ 'images/Cat.gif': 'BBBB', 'main.py': 'other' }));
      expect(await stored()).to.eql({ program: 'other', files: { 'images/Cat.gif': 'BBBB' } });
      const later = await new Promise((resolve) => {
        const next = new Filing(workspace, true, () => resolve(next));
      });
      for (const file of later.former) await later.bringBack(file);
      expect(await stored()).to.eql(STARTER);
    });
  });
}

describe('two copies of a project', () => {
  const merged = projects.declaration.mergeParts;
  const base = { name: 'A', program: 'a\nb\nc', files: { 'b.py': 'id' } };

  it('keep an edit in its file while the other copy runs another', () => {
    const swapped = {
      name: 'A',
      main: 'b.py',
      program: 'a\nb\nc\nd',
      files: { 'main.py': 'id2' },
      typed: {},
    };
    const { value, clean } = merged(base, { ...base, program: 'A\nb\nc' }, swapped);
    expect([value.program, value.typed, clean]).to.eql([
      'a\nb\nc\nd',
      { 'main.py': 'A\nb\nc' },
      false,
    ]);
  });

  it('merge typing in different files, and report a file that was also replaced', () => {
    const typed = { ...base, typed: { 'b.py': 'mine' } };
    expect(merged(base, typed, { ...base, program: 'x' })).to.eql({
      value: { ...typed, program: 'x' },
      clean: true,
    });
    expect(merged(base, typed, { ...base, files: { 'b.py': 'other' } }).clean).to.equal(false);
  });
});
