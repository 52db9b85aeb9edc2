import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { CLASS_LISTS, readClassList } from '../../src/classroom/pupils/class-list.ts';
import { matchName } from '../../src/classroom/pupils/names.ts';
import { resume, suspend, SUSPEND_LIMIT } from '../../src/classroom/transport/scorm/suspend.ts';
import { Random } from '../../src/core/random.ts';
import { answerPasses } from '../../src/classroom/tasks/question/marking.ts';
import { sealed, versionId, withoutAnswers } from '../../src/classroom/lesson/lesson.ts';
import { answered, lessonOf, question } from './support.js';
import { workKey } from '../../src/classroom/tasks/kinds.ts';
import { deflateSync } from 'fflate';
import { certainPlaces } from '../../src/classroom/lesson/format-2.ts';
import { owesCode } from '../../src/classroom/transport/scorm/report.ts';

const PUPILS = ['Ann Lee', 'José Núñez', "Mia O'Hara"];

describe('class lists', () => {
  const LISTS = {
    'one to a line': "Ann Lee\nJosé Núñez\nMia O'Hara",
    'numbered, with blank lines': "1. Ann Lee\r\n\r\n2. José  Núñez\r\n3) Mia O'Hara\r\n",
    'under a title and a heading': "Class 7B\n\nName\nAnn Lee\nJosé Núñez\nMia O'Hara",
    'from Moodle': `\uFEFF"First name",Surname,"Email address"\nAnn,Lee,a@example.org\nJosé,Núñez,j@example.org\nMia,O'Hara,m@example.org`,
    'from German Excel':
      "sep=;\nNr.;Name;Vorname;Klasse\n1;Lee;Ann;7b\n2;Núñez;José;7b\n3;O'Hara;Mia;7b\n;;;",
    'pasted cells': "1042\tAnn\tLee\tF\n1043\tJosé\tNúñez\tM\n1044\tMia\tO'Hara\tF",
    'with marks beside':
      "Student Name,Test 1,Notes\nAnn Lee,7,good\nJosé Núñez,9,\nMia O'Hara,4,away",
  };
  for (const [name, text] of Object.entries(LISTS)) {
    it(`reads one ${name}`, () => assert.deepEqual(readClassList(text).names, PUPILS));
  }

  it('reads family names first, and keeps those that are there twice', () => {
    assert.deepEqual(readClassList('Name\nLee, Ann\nAli, Sam\nali,  sam').names, [
      'Ann Lee',
      'Sam Ali',
      'sam ali',
    ]);
  });

  it('refuses another encoding and a list past the limit, and nothing else', () => {
    assert.throws(() => readClassList('Jos\uFFFD'), /UTF-8/);
    assert.throws(() => readClassList('Ann\n'.repeat(501)), /500 pupils/);
    const namesIn = (list) => {
      try {
        return CLASS_LISTS.read(list, {}).names;
      } catch (error) {
        assert.match(error.message, /quotation mark/);
        return [];
      }
    };
    const text = fc.string({ unit: fc.constantFrom(...'ab ,;\t\n"1.@'), maxLength: 60 });
    fc.assert(
      fc.property(text, (list) => namesIn(list).every((name) => name.trim())),
      { seed: 1 },
    );
  });
});

describe('names', () => {
  const LISTED = PUPILS.map((name) => ({ name }));

  it('are matched despite case, spacing, punctuation and order', () => {
    const typed = [' ANN  lee', 'annlee', 'Núñez, José', 'mia o’hara', 'Ａｎｎ Lee'];
    assert.deepEqual(
      typed.map((name) => LISTED.indexOf(matchName(name, LISTED).sure)),
      [0, 0, 1, 2, 0],
    );
  });

  it('are asked about when in doubt', () => {
    const asked = ['Jose Nunez', 'Ann', 'Mia O', 'Ann Lea', 'Zed'].map((name) =>
      matchName(name, LISTED),
    );
    assert.deepEqual(
      asked,
      [[LISTED[1]], [LISTED[0]], [LISTED[2]], [LISTED[0]], []].map((maybe) => ({
        sure: undefined,
        maybe,
      })),
    );
  });
});

describe('questions', () => {
  const passing = (task, answers) => answers.filter((answer) => answerPasses(task, answer));

  it('take a number as pupils write it', () => {
    const right = [
      '1000',
      '1,000',
      '1.000',
      '1 000',
      '١٠٠٠',
      '１０００',
      'about 1000 steps',
      '1000.0',
    ];
    assert.deepEqual(
      passing({ form: 'number', answers: ['1000'] }, [
        ...right,
        '100',
        '-1000',
        '1000 or 2000',
        '',
      ]),
      right,
    );
    const near = { form: 'number', answers: ['3.14'], tolerance: 0.01 };
    assert.deepEqual(passing(near, ['3,14', '3.15', '3.16', '314']), ['3,14', '3.15']);
  });

  it('take a text despite case and spacing, and leave one with no answer to the teacher', () => {
    const task = { form: 'text', answers: ['Binary search', 'halving'] };
    assert.deepEqual(passing(task, ['binary  Search.', 'HALVING', 'search']), [
      'binary  Search.',
      'HALVING',
    ]);
    assert.equal(answerPasses({ form: 'text', answers: [] }, 'Because'), null);
  });

  it('are marked alike when sealed, and their answers cannot be read', () => {
    const seal = (task) => sealed(lessonOf('a', task)).tasks[0];
    const text = seal(question('q', 'text', { answers: ['Binary search'] }));
    assert.deepEqual(passing(text, ['binary  Search.', 'search']), ['binary  Search.']);
    assert.doesNotMatch(JSON.stringify(text), /binary/i);
    const hundredths = (max) => fc.integer({ min: -max, max }).map((n) => n / 100);
    const property = fc.property(
      hundredths(1e6),
      hundredths(300),
      hundredths(400),
      (right, within, off) => {
        const task = question('q', 'number', {
          answers: [String(right)],
          tolerance: Math.abs(within),
        });
        for (const typed of [right, right + within, right - within, right + off].map((n) =>
          n.toFixed(2),
        )) {
          assert.equal(answerPasses(seal(task), typed), answerPasses(task, typed), typed);
        }
        assert.deepEqual(Object.keys(seal(task)), [
          'id',
          'kind',
          'prompt',
          'form',
          'choices',
          'seal',
        ]);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it('lose their answers for pupils, and stay the same lesson', () => {
    const task = {
      kind: 'question',
      id: 'q',
      form: 'number',
      choices: [],
      answers: ['4711'],
      tolerance: 13,
    };
    const lesson = { id: 'a', title: '', instructions: '', tasks: [task] };
    assert.doesNotMatch(JSON.stringify(withoutAnswers(lesson)), /4711|13/);
    assert.equal(versionId(withoutAnswers(lesson)), versionId(lesson));
  });
});

describe('suspended work', () => {
  it('fits its limit however long the answers are, and keeps every mark', () => {
    const random = new Random(1);
    const noise = (n) =>
      String.fromCharCode(...Array.from({ length: n }, () => random.between(0x4e00, 0x9fff)));
    const attempt = (task) => ({
      moves: [],
      hints: 0,
      time: 1,
      solved: true,
      passed: task % 3 > 0,
      answer: noise(task ? 500 : 3),
    });
    const lesson = lessonOf(
      'a',
      ...Array.from({ length: 20 }, (_, n) => question(`q${n}`, 'text')),
    );
    const onTask = (task, n) => [
      workKey(task),
      {
        attempt: attempt(n),
        at: 1.8e12 + random.below(1e6),
        tried: n === 4 ? Array(300).fill('id') : [],
        deal: 0,
        dealtTo: `${task.id}.round`,
        slot: `lesson-round-${workKey(task)}`,
      },
    ];
    const tasks = Object.fromEntries(lesson.tasks.map(onTask));
    const data = suspend({ lesson, round: 'round', tasks });
    assert.ok(data.length <= SUSPEND_LIMIT);
    const attempts = (all) => Object.values(all).map(({ attempt }) => attempt);
    const [before, after] = [attempts(tasks), attempts(resume(lesson, data).tasks)];
    assert.deepEqual(
      after.map(({ passed }) => passed),
      before.map(({ passed }) => passed),
    );
    assert.deepEqual([after[0], resume(lesson, 'damaged')], [before[0], undefined]);
  });

  it('of format 2 is taken only where it is certain which task stood in that place', () => {
    const [a, b, c] = [...'abc'].map((id) => question(id, 'text'));
    const old = { attempts: { 0: answered('first'), 1: answered('second') } };
    const data = Buffer.from(deflateSync(Buffer.from(JSON.stringify(old)))).toString('base64');
    const answers = (...versions) => {
      const places = certainPlaces(versions.map((tasks) => ({ tasks })));
      const { tasks } = resume({ ...lessonOf('l', c, b, a), places }, data);
      return [a, b, c].map((task) => tasks[workKey(task)]?.attempt.answer);
    };
    assert.deepEqual(answers([a, b]), ['first', 'second', undefined]);
    assert.deepEqual(answers([a, b, c], [a, c, b]), ['first', undefined, undefined]);
  });

  it('owes a code for a long answer, even on a device that has only its mark', () => {
    const task = question('q', 'text');
    const owes = (attempt, sent) =>
      owesCode({
        lesson: lessonOf('l', task),
        tasks: { [workKey(task)]: { attempt, at: 5, sent } },
      });
    const long = answered('x'.repeat(300));
    assert.deepEqual(
      [
        owes(answered('Short')),
        owes(long),
        owes(long, 5),
        owes(long, 4),
        owes(answered(undefined, { shortened: true })),
      ],
      [false, true, false, true, true],
    );
  });
});
