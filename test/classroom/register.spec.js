import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import * as v from 'valibot';
import { lessonShape } from '../../src/classroom/lesson/lesson.ts';
import { ClassIndex } from '../../src/classroom/marks/owners.ts';
import { Examiner, MarkScheme } from '../../src/classroom/marks/paper.ts';
import { NO_DECISIONS } from '../../src/classroom/marks/decisions.ts';
import { registerOf } from '../../src/classroom/marks/register.ts';
import { handInFor as resolved } from '../../src/classroom/pupils/hand-in.ts';
import { BLANK_CLASS, classShape, pupilsOf } from '../../src/classroom/pupils/school-class.ts';
import { workKey } from '../../src/classroom/tasks/kinds.ts';
import { gameJobs } from '../../src/core/jobs.ts';
import { finish } from '../../src/core/search.ts';
import { rules } from '../../src/games/flood-it/rules.ts';
import { solver } from '../../src/games/flood-it/solver.ts';
import { answered, choice, FLOOD, handInFor, lessonOf, played, question } from './support.js';

const jobs = gameJobs(rules, solver);
const TOOLS = {
  signal: new AbortController().signal,
  game: async () => ({ rules, think: async (name, args) => finish(jobs[name](...args)) }),
  judge: () => Promise.reject(new Error('No Python')),
};
const CAPITAL = choice('capital', ['Lyon', 'Paris', 'Nice'], 'paris');
const ESSAY = question('essay', 'text');

async function mark([lesson, ...others], handIns, { decisions, schoolClass } = {}) {
  const [scheme, examiner] = [new MarkScheme(lesson, others), new Examiner(TOOLS)];
  const scripts = [];
  for (const [n, handIn] of handIns.entries()) {
    scripts.push({
      ...(await examiner.paperFor(scheme, resolved(scheme.versions, handIn), n)),
      code: `c${n}`,
    });
  }
  return registerOf(scheme, scripts, { ...NO_DECISIONS, ...decisions }, new ClassIndex(schoolClass))
    .entries;
}
const states = ({ cells }) => cells.map(({ state }) => state).join(' ');
const classOf = (list, more) => ({ ...BLANK_CLASS, list, ...more });

describe('a lesson’s marks', () => {
  it('count the latest answer and the best game, in whatever order the codes come', async () => {
    const lesson = lessonOf('l', CAPITAL, { ...FLOOD, pass: { by: 'par', n: 0 } });
    const codes = [
      ['lyon', '2123'],
      ['paris', '213'],
      ['nice', '2'],
    ].map(([answer, moves]) =>
      handInFor(lesson, 'Ann', [answered(answer), played(moves, moves.length > 1)]),
    );
    for (const order of [codes, codes.toReversed()])
      assert.deepEqual((await mark([lesson], order)).map(states), ['failed passed']);
  });

  it('keep the teacher’s mark while that work is unchanged, and say when it is not', async () => {
    const lesson = lessonOf('l', ESSAY, CAPITAL);
    const sent = (essay, capital) => handInFor(lesson, 'Ann', [answered(essay), answered(capital)]);
    const codes = [sent('Because', 'lyon'), sent('Because', 'paris'), sent('Rewritten', 'paris')];
    const [{ cells }] = await mark([lesson], codes.slice(0, 1));
    const decisions = { given: { [cells[0].givenKeys[0]]: true } };
    assert.equal(
      states((await mark([lesson], codes.slice(0, 2), { decisions }))[0]),
      'passed passed',
    );
    const [rewritten] = await mark([lesson], codes, { decisions });
    assert.deepEqual([states(rewritten), rewritten.cells[0].superseded], ['unmarked passed', true]);
  });

  it('follow a task that is moved, respelt, corrected, given another puzzle or taken out', async () => {
    const given = lessonOf('l', choice('capital', ['Lyon', 'Pariss'], 'lyon'), FLOOD, ESSAY);
    const code = handInFor(given, 'Ann', [
      answered('pariss', { words: 'Pariss' }),
      played('213'),
      answered('So'),
    ]);
    const mended = {
      ...given.tasks[0],
      choices: [
        { id: 'pariss', text: 'Paris' },
        { id: 'lyon', text: 'Lyon' },
      ],
      answers: ['pariss'],
    };
    const now = lessonOf(
      'l',
      question('new', 'number'),
      { ...FLOOD, puzzle: '3x2:122331' },
      mended,
    );
    const [entry] = await mark([now, given], [code]);
    assert.deepEqual([states(entry), entry.percent], ['missing passed passed unmarked', 67]);
    assert.equal(states((await mark([now], [code]))[0]), 'missing unchecked passed');
  });

  it('follow a choice whose words were typed into another’s place', async () => {
    const swapped = {
      ...CAPITAL,
      choices: [
        { id: 'lyon', text: 'Paris' },
        { id: 'paris', text: 'Lyon' },
      ],
      answers: ['lyon'],
    };
    const code = handInFor(lessonOf('l', CAPITAL), 'Ann', [answered('paris', { words: 'Paris' })]);
    assert.equal(states((await mark([lessonOf('l', swapped)], [code]))[0]), 'passed');
  });

  it('give no credit for a choice that was typed over with another answer', async () => {
    const code = handInFor(lessonOf('l', CAPITAL), 'Ann', [answered('paris', { words: 'Rome' })]);
    assert.equal(states((await mark([lessonOf('l', CAPITAL)], [code]))[0]), 'failed');
    const translated = lessonOf('l', { ...CAPITAL, translated: true });
    assert.equal(states((await mark([translated], [code]))[0]), 'passed');
  });

  it('keep a game of format 2 with its task after its board was changed', async () => {
    const [first, second] = [true, false].map((hints) =>
      v.parse(lessonShape, {
        id: 'l',
        title: '',
        instructions: '',
        tasks: [{ tag: FLOOD.tag, options: {}, puzzle: FLOOD.puzzle, hints }],
      }),
    );
    const code = { lesson: first.fingerprint, name: 'Ann', attempts: [played('213')] };
    assert.deepEqual((await mark([second, first], [code])).map(states), ['passed']);
  });

  it('never take a program that could not be run for a failed one', async () => {
    const lesson = lessonOf('l', { id: 'code', kind: 'code', challenge: 'maze-1', stars: 1 });
    assert.equal(
      states((await mark([lesson], [handInFor(lesson, 'Ann', [answered('forward()')])]))[0]),
      'unchecked',
    );
  });

  it('put the codes of two versions of format 2 into one table', async () => {
    const flood = { tag: FLOOD.tag, options: {}, puzzle: FLOOD.puzzle, hints: true };
    const asked = (choices, right) => ({
      kind: 'question',
      id: 'q',
      form: 'choice',
      choices,
      answers: [right],
    });
    const [first, second] = [
      [flood, asked(['Lyon', 'Paris'], '1')],
      [asked(['Paris', 'Nice', 'Lyon'], '0'), flood],
    ].map((tasks) => v.parse(lessonShape, { id: 'l', title: '', instructions: '', tasks }));
    assert.deepEqual(first.tasks.map(workKey), second.tasks.map(workKey).reverse());
    const codes = [
      { lesson: first.fingerprint, name: 'Ann', attempts: [played('213'), answered('1')] },
      { lesson: second.fingerprint, name: 'Bob', attempts: [answered('1'), null] },
    ];
    assert.deepEqual(
      (await mark([second, first], codes)).map((entry) => `${entry.name} ${states(entry)}`).sort(),
      ['Ann passed passed', 'Bob failed missing'],
    );
  });
});

describe('whose a code is', () => {
  const lesson = lessonOf('l', CAPITAL);
  const sams = ['paris', 'lyon'].map((answer, n) =>
    handInFor(lesson, 'Sam', [answered(answer)], { pupil: `device${n}` }),
  );
  const percents = (entries) =>
    entries.filter(({ onList }) => onList).map(({ percent }) => percent);

  it('is asked about when two pupils type one name, and then remembered for each', async () => {
    assert.deepEqual(
      (await mark([lesson], sams)).map(({ percent }) => percent),
      [0, 100],
    );
    const schoolClass = classOf('Sam\nSamuel Ode');
    const asking = await mark([lesson], sams, { schoolClass });
    assert.deepEqual(
      [percents(asking), asking.filter(({ maybe }) => maybe?.length === 2).length],
      [[undefined, undefined], 2],
    );
    const senders = { 'device0~sam': pupilsOf(schoolClass)[1].id };
    assert.deepEqual(
      percents(await mark([lesson], sams, { schoolClass: { ...schoolClass, senders } })),
      [0, 100],
    );
  });

  it('does not split a pupil who sent one code before ids and one after', async () => {
    const both = (name) =>
      [undefined, 'device'].map((pupil) =>
        handInFor(lesson, name, [answered(pupil ? 'paris' : 'lyon')], { pupil }),
      );
    assert.deepEqual(
      (await mark([lesson], both('Ann'))).map(({ percent }) => percent),
      [100],
    );
    const schoolClass = v.parse(classShape, {
      name: '',
      list: 'Ann Lee\nRobert Ray',
      meant: { bobby: 'Robert Ray' },
    });
    const entries = await mark([lesson], [...both('Lee Ann'), ...both('Bobby')], { schoolClass });
    assert.deepEqual(
      entries.map(({ percent }) => percent),
      [100, 100],
    );
  });

  it('stays with each of two namesakes while they are given initials one at a time', () => {
    const before = pupilsOf(classOf('Sam\nSam'));
    const after = ['Sam A\nSam', 'Sam A\nSam B'].reduce(
      (pupils, list) => pupilsOf(classOf(list, { pupils })),
      before,
    );
    assert.deepEqual(
      after.map(({ id }) => id),
      before.map(({ id }) => id),
    );
  });

  it('can be changed for one code', async () => {
    const schoolClass = classOf('Sam\nAnn');
    const decisions = { moved: { c0: pupilsOf(schoolClass)[1].id } };
    assert.deepEqual(percents(await mark([lesson], sams, { schoolClass, decisions })), [0, 100]);
  });

  it('stays when the list is sorted or a name is mended, but not when a pupil is replaced', () => {
    const pupils = pupilsOf(classOf('Ann Lee\nSam\nSam\nBob Ray'));
    assert.equal(new Set(pupils.map(({ id }) => id)).size, 4);
    const after = pupilsOf(classOf('Zoe Zhang\nSam\nAnne Lee\nSam K', { pupils }));
    assert.deepEqual(
      after.map(({ id }) => pupils.findIndex((pupil) => pupil.id === id)),
      [-1, 1, 0, 2],
    );
  });

  it('is as the teacher said in format 2', () => {
    const { pupils, senders } = v.parse(classShape, {
      name: '7B',
      list: 'Ann\nJosé',
      meant: { pepe: 'José', x: '' },
    });
    assert.deepEqual(senders, { '~pepe': pupils[1].id, '~x': '' });
  });
});
