import { expect } from 'chai';
import { pythonLessonIn } from '../../../src/app/teach/lessons/first-python.js';
import { FIRST_PYTHON } from '../../../src/classroom/course/names.js';
import { linesOf, textOf } from '../../../src/coding/exercise/printed.js';
import { LANGUAGES } from '../../../src/compiled/languages.js';
import { useJudge } from '../../coding/exercise/support.js';
import { parrot } from './parrot.js';
import early from './programs-1-6.js';
import late from './programs-7-12.js';

const PROGRAMS = { ...early, ...late };
const ENGLISH = { code: 'en' };

/** To print these words, or to draw this square, is the whole task. */
const PASSED_BY_HEART = ['python-1 more', 'python-1 race', 'python-5 square'];

describe('First Python', function () {
  this.timeout(120_000);
  const { outcomes, misses } = useJudge();
  const known = new Map();
  /** A program with no words in it is the same in many languages, and is run once. */
  async function missesOf(program, checks) {
    const key = JSON.stringify([program, checks]);
    if (!known.has(key)) known.set(key, (await misses(program, checks)).filter(Boolean));
    return known.get(key);
  }
  /** It stops at the first check that fails. */
  async function fails(program, checks) {
    for (const check of checks) if ((await missesOf(program, [check])).length) return true;
    return false;
  }
  const exercisesOf = ({ tasks }) => tasks.filter(({ checks }) => checks?.length);

  for (const name of FIRST_PYTHON) {
    it(`${name} passes another right program, and fails the likely wrong ones`, async () => {
      const exercises = exercisesOf(await pythonLessonIn(name, ENGLISH));
      expect(Object.keys(PROGRAMS[name])).to.eql(exercises.map(({ id }) => id));
      for (const { id, solution, checks } of exercises) {
        const { right, slips } = PROGRAMS[name][id];
        expect(await missesOf(right, checks), `${id}:\n${right}`).to.eql([]);
        for (const [from, to] of slips) {
          const wrong = solution.replace(from, to);
          expect(await fails(wrong, checks), `${id}:\n${wrong}`).to.equal(true);
        }
        const byHeart = parrot(checks);
        const first = await missesOf(byHeart, [checks[0]]);
        if (!checks[0].oneOf) expect(first, `${id} by heart:\n${byHeart}`).to.eql([]);
        expect(await fails(byHeart, checks), `${id} by heart`).to.equal(
          !PASSED_BY_HEART.includes(`${name} ${id}`),
        );
      }
    });
  }

  for (const language of [ENGLISH, ...LANGUAGES]) {
    it(`in ${language.code} passes each solution, fails each starter, and prints what is to be predicted`, async () => {
      for (const name of FIRST_PYTHON) {
        const lesson = await pythonLessonIn(name, language);
        for (const { id, starter, solution, checks } of exercisesOf(lesson)) {
          expect(await missesOf(solution, checks), `${name} ${id}`).to.eql([]);
          expect(await fails(starter, checks), `${name} ${id}’s starter`).to.equal(true);
        }
        for (const { id, program, input, prints } of lesson.tasks.filter(
          ({ program }) => program,
        )) {
          const [{ trial }] = await outcomes(program, [{ input, prints }]);
          expect(textOf(linesOf(trial.transcript)), `${name} ${id}`).to.equal(prints);
        }
      }
    });

    it(`in ${language.code} has a word game that can be won and lost, one new letter at a time`, async () => {
      const { tasks } = await pythonLessonIn('python-11', language);
      const { starter, solution } = tasks.at(-1);
      const letters = (word) => [...new Set(word)];
      const printed = async (program, input) => {
        const [{ trial }] = await outcomes(program, [{ input, includes: ['♥'] }]);
        expect(trial.fault).to.equal(undefined);
        return linesOf(trial.transcript).map(({ text }) => text);
      };
      for (const program of [starter.program, solution]) {
        const [, secret] = /\["(.+?)"/.exec(program);
        const fixed = program.replace('random.choice', '(lambda words: words[0])');
        const [refused, won, lost] = [...program.matchAll(/print\("(.+?)"/g)].map(
          ([, text]) => text,
        );
        expect((await printed(fixed, letters(secret))).at(-1)).to.equal(won);
        const losing = await printed(fixed, [secret, '', '1', ...'12345678']);
        expect(losing.filter((line) => line === refused)).to.have.length(3);
        expect(losing.at(-1)).to.contain(lost);
      }
    });

    it(`in ${language.code} has a moving game in which a star is caught or missed`, async () => {
      const { tasks } = await pythonLessonIn('python-12', language);
      const { starter, solution } = tasks.at(-1);
      const [, ship] = [...solution.matchAll(/(\w+) = Actor/g)].map(([, name]) => name);
      const [, score] = /global (\w+)/.exec(solution);
      const afterOneFall = (shipX, points) => ({
        call: `(setattr(${ship}, "x", ${shipX}), [update() for _ in range(150)], draw(), ${score})[-1]`,
        gives: String(points),
      });
      expect(await missesOf(starter, [afterOneFall(300, 1), afterOneFall(0, 0)])).to.eql([]);
      expect(await missesOf(solution, [afterOneFall(300, 1), afterOneFall(0, -1)])).to.eql([]);
    });
  }
});
