import { expect } from 'chai';
import '../../../src/app/frame/python-download.js';
import { programRows } from '../../../src/coding/tags/code-lab/collections.js';
import '../../../src/coding/tags/code-lab/index.js';
import { levelStars } from '../../../src/storage/collections.js';
import { holdSandbox } from '../../../src/coding/runtime/sandbox.js';
import { mount, nextEvent, textOf } from '../../support/mount.js';

const WALK = 'for n in range(3):\n    print(n)\n    forward()\n';

async function press(lab, name) {
  await lab.ready;
  const named = (button) => (button.ariaLabel ?? button.textContent).trim() === name;
  [...lab.shadowRoot.querySelectorAll('button')].find(named).click();
  await lab.updateComplete;
}

async function until(holds) {
  while (!(await holds())) await new Promise(requestAnimationFrame);
}

/** A lab as the app puts it on a page. */
async function provided(context, attributes) {
  const lab = Object.assign(document.createElement('code-lab'), attributes);
  lab.provide(context);
  document.body.append(lab);
  await lab.ready;
  return lab;
}

const starsShown = (lab) => lab.shadowRoot.querySelectorAll('.title .star.lit').length;

describe('<code-lab>', () => {
  let release;
  before(() => (release = holdSandbox()));
  after(() => release());
  afterEach(() => document.querySelectorAll('code-lab').forEach((lab) => lab.remove()));

  it('runs what a page sets, reports it, and keeps the best stars', async () => {
    const lab = await mount('code-lab', { save: 'stars' });
    const ended = nextEvent(lab, 'game-end');
    Object.assign(lab, { challenge: 'maze-1', program: WALK });
    expect(lab.program).to.equal(WALK);
    const { steps, ...result } = await lab.run();
    expect(steps).to.be.above(0);
    expect(result).to.eql({
      ...{ status: 'passed', message: 'Solved!', line: null, output: '0\n1\n2\n', stars: 3 },
      boards: [{ puzzle: lab.puzzle, moves: ['R', 'R', 'R'], won: true }],
    });
    expect(await ended).to.include({ status: 'won', stars: 3, moves: 3, usedHints: false });
    lab.program = `x = 1\n${WALK}`;
    expect((await lab.run()).stars).to.equal(2);
    expect([lab.status, lab.editor, (await levelStars.get('code-lab'))['maze-1']]).to.eql([
      'won',
      'python',
      3,
    ]);
  });

  it('shows a visitor none of the player’s stars and programs, and stores only their slot', async () => {
    await levelStars.put('code-lab', { 'maze-4': 1 });
    const mine = { editor: 'python', python: 'mine = 1', earlier: ['older = 1'] };
    for (const id of ['app|maze-3|', 'app|maze-4|']) await programRows.put(id, mine);
    const player = await provided({}, { challenge: 'maze-4', save: 'app' });
    await until(() => starsShown(player) === 1);
    const lab = await provided({ visitor: true }, { challenge: 'maze-4', save: 'lesson' });
    await press(lab, 'Program');
    await until(() => textOf(lab, 'dialog'));
    expect([starsShown(lab), lab.program]).to.eql([0, '']);
    const offered = (each) => each.shadowRoot.querySelectorAll('.choices .btn, .earlier li').length;
    await press(player, 'Program');
    await until(() => textOf(player, 'dialog'));
    expect(offered(player) - offered(lab), 'the last challenge’s and an earlier one').to.equal(2);
    lab.program = 'for _ in range(8):\n    forward()';
    expect((await lab.run()).stars).to.equal(3);
    expect(await levelStars.get('code-lab')).to.eql({ 'maze-4': 1 });
    expect((await programRows.get('lesson|maze-4|')).python).to.equal(lab.program);
  });

  it('heads a result that falls short with the page’s words, and praises one that does not', async () => {
    const shortfall = ({ stars }) => (stars < 3 ? 'Not passed yet' : undefined);
    const lab = await provided({ shortfall }, { challenge: 'maze-1', save: 'off' });
    const card = async (program) => {
      await Object.assign(lab, { program }).run();
      const board = lab.shadowRoot.querySelector('.board');
      board.dispatchEvent(new KeyboardEvent('keydown', { key: 'End', bubbles: true }));
      await lab.updateComplete;
      return [textOf(lab, '.win strong'), !!lab.shadowRoot.querySelector('.win .star-row')];
    };
    expect(await card(`x = 1\n${WALK}`)).to.eql(['Not passed yet', false]);
    expect(await card(WALK)).to.eql(['Solved!', true]);
  });

  it('steps forwards and back through lines, variables and output', async () => {
    const lab = await mount('code-lab', { challenge: 'maze-1', program: WALK });
    const shown = () => [textOf(lab, '.variables dd'), textOf(lab, '.output')];
    await press(lab, 'Step');
    await until(() => textOf(lab, '.variables'));
    expect(shown()).to.eql(['0', undefined]);
    for (let n = 0; n < 4; n++) await press(lab, 'Step');
    expect(shown()).to.eql(['1', '0\n1']);
    await press(lab, 'Step back');
    expect(shown()).to.eql(['1', '0']);
    const code = lab.shadowRoot.querySelector('.python-editor').shadowRoot;
    expect(code.querySelector('.cm-lit').textContent).to.equal('for n in range(3):');
  });

  it('replays the board on which a memorised route fails', async () => {
    const program = "for way in 'RURURU':\n    step(way)";
    const lab = await mount('code-lab', { challenge: 'maze-7', program });
    const { status, boards } = await lab.run();
    expect([status, boards.map(({ won }) => won), lab.puzzle]).to.eql([
      'failed',
      [true, false],
      boards[1].puzzle,
    ]);
  });

  it('plays freely on a puzzle, and refuses bad blocks and a program past the limit', async () => {
    const program = 'def choose(pile, most):\n    return pile % (most + 1)';
    const lab = await mount('code-lab', { challenge: 'bachet', puzzle: '9:5', program });
    const { status, boards } = await lab.run();
    expect([status, boards[0].puzzle, boards[0].moves.length]).to.eql(['passed', '9:5', 3]);
    lab.blocks = '[{"kind":"forward","parts":[]}]';
    expect((await nextEvent(lab, 'game-error')).message).to.include('“blocks” must');
    lab.program = '#'.repeat(100_001);
    expect((await lab.run()).status).to.equal('limit');
    expect(lab.program).to.equal(program);
  });

  it('copies blocks to Python, and never loses the program that was there', async () => {
    const lab = await mount('code-lab', { challenge: 'maze-2', save: 'copy' });
    lab.program = 'mine = 1';
    await press(lab, 'Blocks');
    await press(lab, 'turn right');
    await press(lab, 'Carry on in Python');
    expect([lab.editor, lab.program]).to.eql(['python', 'turn_right()\n']);
    expect((await programRows.get('copy|maze-2|')).earlier).to.eql(['mine = 1']);
    await press(lab, 'Undo');
    expect([lab.editor, lab.program]).to.eql(['blocks', 'turn_right()\n']);
    await press(lab, 'Python');
    expect(lab.program).to.equal('mine = 1');
  });

  it('stays in Python from one challenge to the next, and resumes a free board', async () => {
    const lab = await mount('code-lab', { challenge: 'maze-1', editor: 'python', save: 'on' });
    await Object.assign(lab, { challenge: 'flood' }).ready;
    expect(lab.editor).to.equal('python');
    const again = await mount('code-lab', { save: 'on' });
    expect([again.challenge, again.puzzle]).to.eql(['flood', lab.puzzle]);
  });

  it('keeps both programs when a backup has another for the same challenge', () => {
    const { merge } = programRows.declaration;
    const [here, imported] = ['here', 'there'].map((python) => ({ python, earlier: [] }));
    const merged = merge(here, imported);
    expect([merged.python, merged.earlier]).to.eql(['here', ['there']]);
    expect(merge(merged, imported)).to.eql(merged);
  });

  it('shows another tag’s changes to a program, and keeps a page’s program apart from it', async () => {
    const attributes = { challenge: 'maze-3', save: 'twins' };
    const [one, other] = [await mount('code-lab', attributes), await mount('code-lab', attributes)];
    await press(one, 'forward');
    await until(() => other.program === 'forward()\n');
    await press(other, 'turn left');
    await until(() => one.program === 'forward()\nturn_left()\n');
    const linked = await mount('code-lab', { ...attributes, program: 'theirs = 1' });
    expect(linked.program).to.equal('theirs = 1');
    expect((await mount('code-lab', attributes)).program).to.equal('forward()\nturn_left()\n');
  });

  it('finds the edit of a link’s program by every way back, and the pupil’s own beside it', async () => {
    const plain = { challenge: 'maze-5', save: 'ways' };
    const link = { ...plain, blocks: '[{"kind":"left","parts":[]}]' };
    await press(await mount('code-lab', plain), 'turn right');
    const lab = await mount('code-lab', link);
    await press(lab, 'forward');
    const edited = lab.program;
    expect(edited).to.include('turn_left()').and.include('forward()');
    for (const challenge of ['maze-6', 'maze-5']) await Object.assign(lab, { challenge }).ready;
    expect(lab.program, 'from another challenge').to.equal(edited);
    const home = await mount('code-lab', { save: 'ways' });
    expect(home.program, 'without the link').to.equal(edited);
    await press(home, 'Program');
    await until(() => textOf(home, 'dialog'));
    expect(textOf(home, '.earlier pre')).to.equal('turn_right()');
    await Object.assign(lab, { program: 'typed = 1' }).updateComplete;
    expect((await mount('code-lab', link)).program, 'by the link').to.equal('typed = 1');
  });

  it('keeps each challenge’s program for the visit when nothing is stored', async () => {
    const lab = await mount('code-lab', { challenge: 'maze-1' });
    await press(lab, 'forward');
    for (const challenge of ['maze-2', 'maze-1']) await Object.assign(lab, { challenge }).ready;
    expect(lab.program).to.equal('forward()\n');
  });
});
