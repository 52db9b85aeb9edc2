import { expect } from 'chai';
import '../../../src/app/frame/python-download.js';
import { CHECK_FILES, type Verdict } from '../../../src/coding/guides/checker.js';
import { GUIDES } from '../../../src/coding/guides/guides.js';
import { scriptedPython } from '../../../src/coding/guides/scripted.js';
import { briefly, changesIn, parseSteps, programAfter } from '../../../src/coding/guides/steps.js';
import { withRecipe } from '../../../src/coding/recipes/add.js';
import { texts as guideTexts } from '../../../src/compiled/en/guides.js';
import { phraseText } from '../../../src/core/text.js';
import { bubbles } from './cases/bubbles.js';
import { cat } from './cases/cat.js';
import { eater } from './cases/eater.js';
import { flood } from './cases/flood.js';
import { glasses } from './cases/glasses.js';
import { guess } from './cases/guess.js';
import { matches } from './cases/matches.js';
import { maze } from './cases/maze.js';
import { snake } from './cases/snake.js';
import { edited, filled, gapsIn, slipsIn } from './programs.js';

const CASES = { bubbles, cat, eater, flood, glasses, guess, matches, maze, snake };

const WORDING = { title: (id) => id, word: (key) => key };
const cooked = (program, ...recipes) =>
  recipes.reduce((text, id) => withRecipe(text, 'pgzero', id, WORDING).program, program);

describe('the guided projects', () => {
  // One interpreter for all, which is quicker than the app's one for each check.
  const python = scriptedPython(CHECK_FILES);
  const check = (guide, step, program) =>
    python.call('guide_checks.check', { guide, step, game: { program } }) as Promise<Verdict>;
  before(() => python.reset());
  after(() => python.close());

  /** Nothing for a pass. */
  async function refusal(guide, step, program) {
    const { fault, miss } = await check(guide, step, program);
    if (!miss) return fault && `${fault.type} in line ${fault.line}`;
    const words = [...miss.tried, miss.seen].map((each) => phraseText(each, guideTexts.english));
    expect(words.join(' ')).not.to.match(/undefined|NaN|“”|(did|saw)\./);
    expect(fault).to.equal(undefined);
    return words.join(' ');
  }

  it('derive each step’s program and changes from one file', () => {
    const lines = parseSteps('0|a\n0|b\n1-2|c = «1»\n2|d\n0|e\n0|f\n2|g\n');
    expect([0, 1, 2].map((step) => programAfter(lines, step))).to.eql([
      'a\nb\ne\nf\n',
      'a\nb\nc = 1\ne\nf\n',
      'a\nb\nd\ne\nf\ng\n',
    ]);
    expect(briefly(changesIn(lines, 2)).map(({ kind, code }) => `${kind} ${code}`)).to.eql([
      'remove c = 1',
      'add d',
      'skip ',
      'keep f',
      'add g',
    ]);
  });

  it('have a sentence for all that a check can try or see, and no other', () => {
    const used = Object.values(CHECK_FILES)
      .join('')
      .match(/(?<=")(did|saw)\.\w+(?=")/g);
    const written = Object.keys(guideTexts.english).filter((key) => /^(did|saw)\./.test(key));
    expect([...new Set(used)]).to.have.members(written);
  });

  it('begin with one that has a few short lines a step, and no tuple or loop', () => {
    const [{ lines, steps }] = GUIDES;
    for (let step = 1; step <= steps; step++) {
      expect(lines.filter(({ from }) => from === step).length).to.be.within(1, 3);
    }
    const program = programAfter(lines, steps);
    expect(program).not.to.match(/\bfor\b|\bwhile\b|\W\(.*,|.{45}/);
  });

  it('say what was tried and what came of it', async () => {
    const { lines } = GUIDES.find(({ id }) => id === 'maze');
    expect(await refusal('maze', 3, filled(lines, 3, 1, '60, 0'))).to.equal(
      'I pressed ↓. “hunter” moved to the right.',
    );
    const { fault } = await check('maze', 1, 'def draw():\n    while True: pass');
    expect([fault.type, fault.line]).to.eql(['StepLimit', 2]);
  });

  it('find swapped clues in ten languages, and leave words they do not know to the pupil', async () => {
    const { lines } = GUIDES.find(({ id }) => id === 'guess');
    const saying = (low, high) =>
      check(
        'guess',
        3,
        edited(programAfter(lines, 3), [
          ['Too low!', low],
          ['Too high!', high],
        ]),
      );
    for (const [low, high] of [
      ['Zu klein!', 'Zu groß!'],
      ['¡Muy bajo!', '¡Muy alto!'],
      ['Trop petit !', 'Trop grand !'],
      ['Baixo demais!', 'Alto demais!'],
      ['Terlalu kecil!', 'Terlalu besar!'],
      ['Слишком мало!', 'Слишком много!'],
      ['小さすぎ！', '大きすぎ！'],
      ['太小了！', '太大了！'],
      ['صغير جدًا!', 'كبير جدًا!'],
    ]) {
      expect(await saying(low, high), low).to.eql({});
      expect((await saying(high, low)).miss?.seen.key, low).to.equal('saw.notLow');
    }
    expect(await saying('Up you go', 'Down you go')).to.eql({
      question: { key: 'saw.ownClue', params: { said: 'Up you go' } },
    });
  });

  it('take no timer or level for the score', async () => {
    const { lines } = GUIDES[0];
    const [unscored, scored] = [7, 8].map((step) =>
      cooked(programAfter(lines, step), 'timer', 'levels'),
    );
    expect((await check('cat', 8, unscored)).miss.seen.key).to.equal('saw.noScore');
    expect(await refusal('cat', 8, scored)).to.equal(undefined);
  });

  for (const { id, lines, steps } of GUIDES) {
    const { gaps, right, wrong, harmless } = CASES[id];
    const everyStep = Array.from({ length: steps }, (_, n) => n + 1);

    describe(id, () => {
      it('has words and gaps in every step, and other fillings for every gap', () => {
        expect(steps).to.be.within(5, 8);
        expect(programAfter(lines, steps).split('\n').length).to.be.below(100);
        expect(guideTexts.english).to.include.keys(
          [...everyStep, 'ideas'].map((n) => `${id}.${n}`),
        );
        expect(gaps.map((step) => step.map(([answer]) => answer))).to.eql(
          everyStep.map((step) => gapsIn(lines, step)),
        );
        for (const step of gaps) expect(step).not.to.eql([]);
        for (const [, others] of gaps.flat()) expect(others.length).to.be.above(1);
      });

      it('refuses a step left undone, and passes its answer and work that has run ahead', async () => {
        const faults = [];
        for (const step of everyStep) {
          const undone = await check(id, step, programAfter(lines, step - 1));
          if (!undone.miss) faults.push(`${step} undone: ${JSON.stringify(undone)}`);
          for (const reached of new Set([step, Math.min(step + 1, steps), steps])) {
            const said = await refusal(id, step, programAfter(lines, reached));
            if (said) faults.push(`${step} at ${reached}: ${said}`);
          }
        }
        expect(faults).to.eql([]);
      });

      it('passes a filling only if it makes a right game', async () => {
        const faults = [];
        for (const step of everyStep) {
          for (const [gap, [answer, bad, good = []]] of gaps[step - 1].entries()) {
            for (const filling of [...bad, ...good]) {
              const said = await refusal(id, step, filled(lines, step, gap, filling));
              if (!said === good.includes(filling)) continue;
              faults.push(`${step}, ${filling} for ${answer}: ${said ?? 'passed'}`);
            }
          }
        }
        expect(faults).to.eql([]);
      });

      it('passes right programs that are written another way', async () => {
        const faults = [];
        for (const [what, steps, edits] of right) {
          for (const step of steps) {
            const program = edited(programAfter(lines, step), edits);
            expect(program, what).not.to.equal(programAfter(lines, step));
            const said = await refusal(id, step, program);
            if (said) faults.push(`${step}, ${what}: ${said}`);
          }
        }
        expect(faults).to.eql([]);
      });

      it('passes the finished game with a title screen, music and a timer from the recipes', async () => {
        const program = cooked(programAfter(lines, steps), 'title', 'music', 'timer');
        expect(await refusal(id, steps, program)).to.equal(undefined);
      });

      it('names what is wrong with a wrong program', async () => {
        for (const [what, steps, edits, seen] of wrong) {
          for (const step of steps) {
            const { miss } = await check(id, step, edited(programAfter(lines, step), edits));
            expect(miss?.seen.key, `${step}, ${what}`).to.equal(seen);
          }
        }
      });

      it('refuses a line that is left out or wrongly indented, unless the step still works', async () => {
        const passed = [];
        for (const step of everyStep) {
          for (const [what, program] of slipsIn(lines, step)) {
            if (!(await refusal(id, step, program))) passed.push(what);
          }
        }
        expect(passed).to.eql(harmless);
      });
    });
  }
});
