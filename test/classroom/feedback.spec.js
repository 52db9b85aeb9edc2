import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { mergeComments, NO_COMMENT, phrasesIn } from '../../src/classroom/marks/comments.ts';
import {
  decided,
  deviceKey,
  marking,
  moving,
  NO_DECISIONS,
  seeing,
  trusting,
} from '../../src/classroom/marks/decisions.ts';
import { feedbackFor } from '../../src/classroom/marks/feedback-for.ts';
import { mistakesIn } from '../../src/classroom/marks/mistakes.ts';
import { ClassIndex } from '../../src/classroom/marks/owners.ts';
import { Examiner, MarkScheme } from '../../src/classroom/marks/paper.ts';
import { recipientsOf } from '../../src/classroom/marks/recipients.ts';
import { registerOf } from '../../src/classroom/marks/register.ts';
import { lineNow, remarkAt } from '../../src/classroom/marks/remarks.ts';
import { feedbackMeant, withAttempts, withFeedback } from '../../src/classroom/pupils/receive.ts';
import { mergeWork } from '../../src/classroom/pupils/work.ts';
import { pack } from '../../src/classroom/transport/codec.ts';
import { newKeyPair } from '../../src/classroom/transport/envelopes.ts';
import { openWith, packForClass, readGiveBack } from '../../src/classroom/transport/give-back.ts';
import { answered, choice, handInFor, lessonOf, question } from './support.js';

const ESSAY = question('essay', 'text', { points: 4 });
const CAPITAL = choice('capital', ['Lyon', 'Paris', 'Nice'], 'paris');
const EXERCISE = {
  id: 'exercise',
  kind: 'exercise',
  points: 4,
  starter: { program: '', files: {} },
  hints: [],
  solution: 'SOLUTION',
  checks: ['a', 'b', 'c', 'd'].map((letter) => ({ prints: `SECRET ${letter}`, hidden: true })),
};

/** A program passes the checks whose letters it has. */
const TOOLS = {
  signal: new AbortController().signal,
  asRead: async (task) => task,
  runChecks: async ({ program }, checks) =>
    checks.map(({ prints }) =>
      program.includes(prints.at(-1)) ? {} : { miss: { why: 'differs', wanted: prints } },
    ),
};

/** A lesson's results. Each code is a name, the answers, and any other fields of its own. */
async function resultsOf(lesson, ...codes) {
  const [scheme, examiner] = [new MarkScheme(lesson, []), new Examiner(TOOLS)];
  const results = {
    scripts: [],
    keys: new Map(),
    decisions: NO_DECISIONS,
    async add(name, answers, more) {
      const attempts = answers.map((answer) => answer && answered(answer));
      const [handIn, code] = [handInFor(lesson, name, attempts, more), `c${this.scripts.length}`];
      this.scripts.push({ ...(await examiner.paperFor(scheme, handIn, 0)), code });
      this.keys.set(code, handIn.publicKey);
    },
    decide(decision) {
      this.decisions = decided(decision)(this.decisions);
    },
    get entries() {
      return registerOf(scheme, this.scripts, this.decisions, new ClassIndex()).entries;
    },
    get cell() {
      return this.entries[0].cells[0];
    },
    /** By key, the tasks that it is told of. */
    get told() {
      const { entries } = this;
      const told = recipientsOf(entries, this.keys, this.decisions).flatMap((recipients, row) =>
        recipients.map(({ publicKey, mayRead }) => [
          publicKey,
          Object.keys(feedbackFor(lesson, entries[row], () => NO_COMMENT, 1, mayRead).tasks),
        ]),
      );
      return Object.fromEntries(told);
    },
  };
  for (const code of codes) await results.add(...code);
  return results;
}

describe('partial marks', () => {
  it('weigh each task by its points, and leave unmarked work without a share', async () => {
    const results = await resultsOf(lessonOf('l', ESSAY, EXERCISE, CAPITAL), ['Ann', ['x', 'abc']]);
    const marks = () => results.entries[0].cells.map(({ state, share }) => [state, share]);
    assert.deepEqual(marks(), [
      ['unmarked', undefined],
      ['partial', 0.75],
      ['missing', undefined],
    ]);
    results.decide(marking(results.cell.givenKeys, 1.5 / 4));
    assert.deepEqual([marks()[0], results.entries[0].percent], [['partial', 0.375], 50]);
    assert.deepEqual(Object.values(results.decisions.given), [false]);
    results.decide(marking(results.cell.givenKeys, undefined));
    assert.equal(results.cell.state, 'unmarked');
  });

  it('show a second try as new, even a worse one, and never give it the first one’s mark', async () => {
    const results = await resultsOf(lessonOf('l', EXERCISE), ['Ann', ['abc']]);
    results.decide(marking(results.cell.givenKeys, 0.5));
    await results.add('Ann', ['a']);
    const { share, superseded, tries } = results.cell;
    assert.deepEqual([share, superseded, tries[0].share], [0.5, true, 0.25]);
    results.decide(seeing(tries[0].givenKeys));
    assert.equal(results.cell.superseded, false);
    await results.add('Ann', ['abcd']);
    assert.deepEqual([results.cell.share, results.cell.superseded], [1, true]);
  });

  it('let no earlier try undo the teacher’s low mark', async () => {
    const results = await resultsOf(lessonOf('l', EXERCISE), ['Ann', ['dcba']], ['Ann', ['abcd']]);
    results.decide(marking(results.cell.givenKeys, 0));
    assert.equal(results.cell.state, 'failed');
  });

  it('group wrong answers, the largest group first, whatever marks they are given', async () => {
    const answers = { Ann: 'nice', Bob: 'lyon', Cy: 'paris', Di: 'lyon' };
    const codes = Object.entries(answers).map(([name, answer]) => [name, [answer]]);
    const results = await resultsOf(lessonOf('l', CAPITAL), ...codes);
    results.decide(marking(results.cell.givenKeys, 1));
    const groups = mistakesIn(results.entries, 0, (_, { answer }) => answer);
    assert.deepEqual(
      groups.map(({ words, pupils }) => [words, ...pupils.map(({ entry }) => entry.name).sort()]),
      [
        ['lyon', 'Bob', 'Di'],
        ['nice', 'Ann'],
      ],
    );
  });
});

describe('comments', () => {
  const saying = (text, lines = {}) => ({ ...NO_COMMENT, text, lines });

  it('keep what two devices wrote, and not what one took out', () => {
    const lines = { 'main.py:1': remarkAt('main.py', 'x', 1, 'Name it') };
    const { value } = mergeComments(saying('a\nb'), saying('a\nc'), saying('a\nb\nd', lines));
    assert.deepEqual(value, saying('a\nc\nd', lines));
    assert.equal(mergeComments(undefined, saying('x'), saying('y')).value.text, 'x\ny');
  });

  it('are offered again line by line, the most used first', () => {
    assert.deepEqual(phrasesIn([saying('Rare\nOften'), saying(' Often \n')]), ['Often', 'Rare']);
  });

  it('find their line after edits, or none', () => {
    const remark = remarkAt('main.py', 'go()\nturn()\ngo()\n', 3, 'Too far');
    assert.equal(lineNow(remark, 'if x:\n  go()\n  turn()\n  go()'), 4);
    assert.equal(lineNow(remark, 'go()\nturn()\nstop()'), undefined);
    assert.equal(lineNow(remark, 'go()\nturn()\ngo()\ngo()'), undefined);
  });
});

describe('feedback', () => {
  const lesson = lessonOf('l', ESSAY, EXERCISE);
  const feedback = (made, senders = ['p~ann']) => ({ made, senders, tasks: {} });
  const WORK = { lesson, name: 'Ann', pupil: 'p', round: 'first1', tasks: {} };

  it('has counts, and nothing of solutions or hidden checks', async () => {
    const { entries } = await resultsOf(lesson, ['Ann', ['x', 'ab']]);
    const told = feedbackFor(lesson, entries[0], () => NO_COMMENT, 1);
    assert.deepEqual(told.tasks.exercise.checks, { passed: 2, total: 4 });
    assert.deepEqual([told.open, told.tasks.essay.share], [true, undefined]);
    assert.doesNotMatch(JSON.stringify(told), /SECRET|SOLUTION/);
  });

  it('does not reach somebody who sends a classmate’s code with another key', async () => {
    const ann = ['Ann', ['x', 'ab'], { publicKey: 'ann' }];
    const results = await resultsOf(lesson, ann, ['Bob', ['x'], { publicKey: 'bob' }]);
    assert.deepEqual(results.told, { ann: ['essay', 'exercise'], bob: ['essay', 'exercise'] });
    await results.add('Ann', ['x'], { publicKey: 'eve' });
    assert.deepEqual([results.told.ann, results.told.eve], [['exercise'], []]);
    results.decide(trusting(deviceKey('Ann~ann', 'ann'), true));
    assert.deepEqual([results.told.ann, results.told.eve], [['essay', 'exercise'], []]);
    results.decide(moving('c2', 'eve~'));
    assert.deepEqual(results.told.eve, []);
  });

  it('does not reach somebody who adds a key to a code that had none', async () => {
    const copy = ['Ann', ['x'], { publicKey: 'eve' }];
    assert.deepEqual((await resultsOf(lesson, ['Ann', ['x']], copy)).told, { eve: [] });
  });

  it('opens with its own key alone, for its own lesson, and shows no name', async () => {
    const [ann, bob, eve] = await Promise.all([newKeyPair(), newKeyPair(), newKeyPair()]);
    const code = await packForClass('l', [
      { publicKey: ann.public, feedback: feedback(1, ['p~annabel']) },
      { publicKey: bob.public, feedback: feedback(2) },
    ]);
    const given = await readGiveBack(`Title\n\nhttps://school.example/#/feedback/${code}\n`);
    assert.deepEqual(await openWith(given, [ann]), [feedback(1, ['p~annabel'])]);
    assert.deepEqual(await openWith(given, [eve]), []);
    assert.deepEqual(await openWith({ ...given, lesson: 'other' }, [ann]), []);
    assert.doesNotMatch(given.envelopes.map(atob).join(), /annabel/);
    await assert.rejects(openWith({ ...given, from: 'x' }, [ann]), /damaged/);
    await assert.rejects(readGiveBack(code.slice(0, -5)), /cut off/);
    await assert.rejects(readGiveBack(await pack('L', lesson)), /not feedback/);
  });

  it('is the one for the name at the device, and never gives way to an older one', () => {
    const [own, other] = [feedback(1), feedback(1, ['p~bob'])];
    assert.equal(feedbackMeant([other, own], WORK), own);
    const held = withFeedback(WORK, feedback(5), 9);
    assert.equal(withFeedback(held, feedback(4), 9).feedback.made, 5);
    const full = withFeedback(WORK, { ...feedback(1), tasks: { essay: { points: 4 } } }, 9);
    assert.deepEqual(Object.keys(withFeedback(full, feedback(2), 9).feedback.tasks), ['essay']);
    const ahead = withFeedback(WORK, feedback(1e13), 9);
    assert.equal(withFeedback(ahead, feedback(4), 9).feedback.made, 4);
  });

  it('brings back work without overwriting any, and merges with its keys', () => {
    const [first, second] = ['1', '2'].map((n) => ({ public: n, private: n }));
    const here = withAttempts(WORK, { a: answered('mine') }, first, 1);
    const { tasks } = withAttempts(here, { a: answered('old'), b: answered('lost') }, second, 2);
    assert.deepEqual([tasks.a.attempt.answer, tasks.b.attempt.answer], ['mine', 'lost']);
    const { value } = mergeWork(WORK, here, { ...WORK, keyPairs: [second], feedback: feedback(3) });
    assert.deepEqual([value.keyPairs, value.feedback.made], [[first, second], 3]);
  });
});
