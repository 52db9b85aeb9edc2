import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { sealed, withoutAnswers } from '../../src/classroom/lesson/lesson.ts';
import { Examiner, MarkScheme } from '../../src/classroom/marks/paper.ts';
import { attemptWith, sourcesIn } from '../../src/classroom/tasks/exercise/marking.ts';
import { checkedOutput } from '../../src/classroom/tasks/output/marking.ts';
import { answered, exercise, handInFor, lessonOf } from './support.js';

const TASK = exercise('double', {
  solution: 'the solution',
  checks: [{ prints: 'a' }, { prints: 'b' }, { prints: 'c' }, { prints: 'zz', hidden: true }],
});

/** A program passes the checks whose output is in its text. */
function marker() {
  const runs = [];
  const examiner = new Examiner({
    signal: new AbortController().signal,
    asRead: async (task) => task,
    async runChecks({ program }, checks, author) {
      runs.push(`${author} ${program}`);
      if (program === 'busy') throw new Error('timeout');
      return checks.map(({ prints }) =>
        program.includes(prints) ? {} : { miss: { why: 'silent' } },
      );
    },
  });
  const mark = async (task, name, program, more) => {
    const lesson = lessonOf('l', task);
    const handIn = handInFor(lesson, name, [answered(program, more)]);
    return Object.values(
      (await examiner.paperFor(new MarkScheme(lesson, []), handIn, 0)).pieces,
    )[0];
  };
  return { runs, mark };
}

describe('an exercise', () => {
  it('leaves its solution and hidden checks out of links and packages', () => {
    const lesson = lessonOf('l', TASK);
    for (const copy of [withoutAnswers(withoutAnswers(lesson)), sealed(lesson)]) {
      assert.doesNotMatch(JSON.stringify(copy), /the solution|zz/);
      assert.deepEqual([copy.tasks[0].checks.length, copy.tasks[0].unseen], [3, 1]);
    }
  });

  it('earns a part of its points, and has no mark where it cannot be wholly checked', async () => {
    const { mark } = marker();
    const { checked } = await mark(TASK, 'Ann', 'a b c');
    assert.deepEqual([checked.passed, checked.share, checked.slip.check], [false, 0.75, 3]);
    assert.equal((await mark(TASK, 'Ann', 'busy')).checked, undefined);
    const [pupils] = withoutAnswers(lessonOf('l', TASK)).tasks;
    assert.equal((await mark(pupils, 'Ann', 'a b c')).checked.passed, null);
  });

  it('is run again only for new work or new checks', async () => {
    const { mark, runs } = marker();
    await mark(TASK, 'Ann', 'a');
    const reworded = { ...TASK, prompt: 'New', hints: ['New'], solution: 'new', points: 9 };
    assert.equal((await mark(reworded, 'Ann', 'a', { hints: 2 })).checked.hints, 2);
    await mark(TASK, 'Ann', 'a', { files: { 'more.py': '' } });
    await mark({ ...TASK, checks: TASK.checks.slice(1) }, 'Ann', 'a');
    await mark(TASK, 'Bo', 'a');
    assert.deepEqual(runs, ['Ann~ann a', 'Ann~ann a', 'Ann~ann a', 'Bo~bo a']);
  });

  it('earns nothing for its untouched starter', async () => {
    const task = { ...TASK, starter: { program: 'a b', files: {} } };
    assert.equal((await marker().mark(task, 'Ann', 'a b\n')).checked.share, 0);
  });

  it('that is a prediction must be exact, but for what a keyboard does', () => {
    const passes = (answer) => checkedOutput({ prints: "HiSam\n['a']" }, answered(answer)).passed;
    const answers = ['HiSam \r\n[‘a’]\n', "Hi Sam\n['a']", "hisam\n['a']"];
    assert.deepEqual(answers.map(passes), [true, false, false]);
  });

  it('carries only what the pupil has changed', () => {
    const task = { ...TASK, starter: { program: '#', files: { 'a.txt': 'a', 'b.txt': 'b' } } };
    const sources = { program: 'go', main: 'game.py', files: { 'a.txt': 'a', 'c.py': 'c' } };
    const attempt = attemptWith(task, sources, 0);
    assert.deepEqual(attempt.files, { 'b.txt': null, 'main.py': null, 'c.py': 'c' });
    assert.deepEqual(sourcesIn(task, attempt), sources);
  });
});
