import { expect } from 'chai';
import '../../../src/app/frame/python-download.js';
import { GUIDES } from '../../../src/coding/guides/guides.js';
import checks from '../../../src/coding/guides/guide_checks.py?raw';
import player from '../../../src/coding/guides/guide_player.py?raw';
import { briefly, changesIn, parseSteps, programAfter } from '../../../src/coding/guides/steps.js';
import { texts as guideTexts } from '../../../src/compiled/en/guides.js';
import { texts } from '../../../src/compiled/en/make.js';
import { scriptedPython } from '../../../src/coding/guides/scripted.js';

describe('the guided projects', () => {
  // One interpreter for all, which is quicker than the app's one for each check.
  const python = scriptedPython({ 'guide_checks.py': checks, 'guide_player.py': player });
  const check = (guide, step, program) =>
    python.call('guide_checks.check', {
      guide,
      step,
      game: { program },
    });
  before(() => python.reset());
  after(() => python.close());

  it('derive each step’s program and changes from one file', () => {
    const lines = parseSteps('0|a\n0|b\n1-2|c = «1»\n2|d\n0|e\n0|f\n2|g\n');
    expect([0, 1, 2].map((step) => programAfter(lines, step))).to.eql([
      'a\nb\ne\nf\n',
      'a\nb\nc = 1\ne\nf\n',
      'a\nb\nd\ne\nf\ng\n',
    ]);
    expect(briefly(changesIn(lines, 2)).map(({ kind, code }) => `${kind} ${code}`)).to.eql([
      'keep b',
      'remove c = 1',
      'add d',
      'skip ',
      'keep f',
      'add g',
    ]);
  });

  it('have a sentence for everything that a check can find', () => {
    const wanted = [
      ...(checks + player).matchAll(
        /expect\(.*?, "(\w+)"(?:, \w+=.*)?\)$|expect_status\("(\w+)"/gm,
      ),
    ];
    expect(wanted.length).to.be.above(30);
    expect(texts.english).to.include.keys([...new Set(wanted.map(([, a, b]) => `want.${a ?? b}`))]);
  });

  for (const { id, lines, steps } of GUIDES) {
    it(`${id}: every step runs as it stands, fails its check, and passes with the answer`, async () => {
      expect(steps).to.be.within(5, 8);
      expect(programAfter(lines, steps).split('\n').length).to.be.below(100);
      expect(guideTexts.english).to.include.keys(`${id}.ideas`);
      for (let step = 1; step <= steps; step++) {
        expect(guideTexts.english).to.include.keys(`${id}.${step}`);
        expect(lines.some(({ from, code }) => from === step && code.includes('«'))).to.equal(true);
        const before = await check(id, step, programAfter(lines, step - 1));
        expect(before, `before step ${step}: ${JSON.stringify(before)}`).to.have.all.keys('miss');
        const after = await check(id, step, programAfter(lines, step));
        expect(after, `step ${step}: ${JSON.stringify(after)}`).to.eql({});
        // A pupil who goes back to an earlier step must not be told that it has broken.
        const finished = await check(id, step, programAfter(lines, steps));
        expect(finished, `step ${step}, at the end: ${JSON.stringify(finished)}`).to.eql({});
      }
    });
  }

  it('say what was played and what should have come of it', async () => {
    const { lines } = GUIDES.find(({ id }) => id === 'maze');
    const wrongWay = programAfter(lines, 3).replace('walk(0, 60)', 'walk(60, 0)');
    expect((await check('maze', 3, wrongWay)).miss).to.eql({
      after: { key: 'did.press', params: { name: 'DOWN' } },
      wanted: { key: 'want.place', params: { name: 'hunter', x: 90, y: 150 } },
    });
    const { fault } = await check('maze', 1, 'def draw():\n    while True: pass');
    expect([fault.type, fault.line]).to.eql(['StepLimit', 2]);
  });
});
