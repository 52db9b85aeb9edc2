import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { readClassList } from '../../../src/app/teach/classes/class-list.ts';
import { matchName } from '../../../src/app/teach/classes/names.ts';
import { fingerprint } from '../../../src/app/teach/codes/formats.ts';
import { answerPasses, withoutAnswers } from '../../../src/app/teach/lesson/marks.ts';
import { resume, suspend, SUSPEND_LIMIT } from '../../../src/app/teach/scorm/suspend.ts';
import { Random } from '../../../src/core/random.ts';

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
    it(`reads one ${name}`, () => assert.deepEqual(readClassList(text).pupils, PUPILS));
  }

  it('reads family names first, and names those that are there twice', () => {
    assert.deepEqual(readClassList('Name\nLee, Ann\nAli, Sam\nali,  sam'), {
      pupils: ['Lee Ann', 'Ali Sam'],
      repeated: ['ali sam'],
    });
  });

  it('refuses another encoding and a list past the limit, and nothing else', () => {
    assert.throws(() => readClassList('Jos\uFFFD'), /UTF-8/);
    assert.throws(() => readClassList('Ann\n'.repeat(501)), /500 pupils/);
    const text = fc.string({ unit: fc.constantFrom(...'ab ,;\t\n"1.@'), maxLength: 60 });
    fc.assert(
      fc.property(text, (list) => readClassList(list).pupils.every((name) => name.trim())),
      { seed: 1 },
    );
  });
});

describe('names', () => {
  it('are matched despite case, spacing, punctuation and order', () => {
    const typed = [' ANN  lee', 'annlee', 'Núñez, José', 'mia o’hara', 'Ａｎｎ Lee'];
    assert.deepEqual(
      typed.map((name) => PUPILS.indexOf(matchName(name, PUPILS).sure)),
      [0, 0, 1, 2, 0],
    );
  });

  it('are asked about when in doubt', () => {
    const asked = ['Jose Nunez', 'Ann', 'Mia O', 'Ann Lea', 'Zed'].map((name) =>
      matchName(name, PUPILS),
    );
    assert.deepEqual(
      asked,
      [[PUPILS[1]], [PUPILS[0]], [PUPILS[2]], [PUPILS[0]], []].map((maybe) => ({ maybe })),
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
    assert.equal(fingerprint(withoutAnswers(lesson)), fingerprint(lesson));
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
    const attempts = Object.fromEntries(
      Array.from({ length: 20 }, (_, task) => [task, attempt(task)]),
    );
    const data = suspend({ attempts, tried: { 4: Array(300).fill('id') } });
    assert.ok(data.length <= SUSPEND_LIMIT);
    const marks = (all) => Object.values(all).map(({ passed }) => passed);
    assert.deepEqual(marks(resume(data).attempts), marks(attempts));
    assert.deepEqual([resume(data).attempts[0], resume('damaged')], [attempts[0], {}]);
  });
});
