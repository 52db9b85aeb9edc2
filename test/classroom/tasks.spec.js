import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import * as v from 'valibot';
import { isFormatted, markdownHtml, plainText } from '../../src/app/teach/tasks/markdown.ts';
import {
  copyOf,
  copyOfTask,
  lessonShape,
  sealed,
  withoutAnswers,
} from '../../src/classroom/lesson/lesson.ts';
import { markCode } from '../../src/classroom/tasks/code/marking.ts';
import { workKey } from '../../src/classroom/tasks/kinds.ts';
import { answerPasses, markQuestion } from '../../src/classroom/tasks/question/marking.ts';
import { hash } from '../../src/core/random.ts';
import { answered, lessonOf, question } from './support.js';

describe('a prompt’s Markdown', () => {
  it('leaves plain text about sums and programs as it was typed', () => {
    const texts = [
      '2 * 3 * 4, 2*3*4 and 2**3 + 3**2',
      'a_b_c, _x_ and __init__',
      'print("a\\"b\\n")',
      'for n in x:\n    print(n)',
      '    indented',
      'main.py, a@b.de and items[0](1)',
      'Title\n---',
    ];
    for (const text of texts) {
      const escaped = text.replaceAll('"', '&quot;').replaceAll('\n', '<br>');
      assert.equal(markdownHtml(text), `<p>${escaped}</p>`);
      assert.equal(isFormatted(text), false);
    }
  });

  it('makes no HTML, picture or script out of what is typed', () => {
    const html = markdownHtml(
      '<b>&lt; [a](javascript:alert(1)) ![b](https://a.org/"b)\n```"><i>\n</script>\n```',
    );
    assert.deepEqual([...new Set(html.match(/(?<=<)\w+/g))], ['p', 'a', 'pre', 'code']);
    assert.deepEqual(html.match(/href="[^"]*"/g), ['href="https://a.org/%22b"']);
    assert.match(html, /&amp;lt;/);
  });

  it('keeps an address whole, and opens it in a new tab', () => {
    const address = 'https://a.org/#/python-studio?program=a+*+b+*+c_d_%28%29';
    assert.equal(
      markdownHtml(`See ${address}.`),
      `<p>See <a href="${address}" target="_blank" rel="noopener noreferrer">${address}</a>.</p>`,
    );
  });

  it('keeps a list’s numbers, and shows no signs in an excerpt', () => {
    assert.match(markdownHtml('2. a\n7. b'), /value="7"/);
    assert.equal(plainText('# A\n**b** `c`\n- d\n```\ne\n```'), 'A b c d e');
  });
});

describe('a practice question', () => {
  const task = question('sum', 'number', { answers: ['4711'], practice: true });
  const lesson = lessonOf('One', task);

  it('reaches pupils sealed, however often its answers are taken out', () => {
    for (const given of [withoutAnswers(lesson), sealed(lesson)]) {
      const [again] = withoutAnswers(given).tasks;
      assert.doesNotMatch(JSON.stringify(again), /4711/);
      assert.deepEqual([answerPasses(again, '4711'), answerPasses(again, '4712')], [true, false]);
    }
    const [plain] = withoutAnswers(lessonOf('One', { ...task, practice: false })).tasks;
    assert.equal(answerPasses(plain, '4711'), null);
  });

  it('earns fewer stars at a second try, and tells nothing before Check', async () => {
    const stars = async (answer, number) =>
      (await markQuestion.check(task)(answered(answer, { number }))).stars;
    assert.deepEqual([await stars('4711', 1), await stars('4711', 2), await stars('1')], [3, 2, 0]);
    assert.equal(markQuestion.rate(task, answered('4711', { solved: false })).passed, null);
  });

  it('is not marked by its old seal once it is copied', () => {
    const [given] = withoutAnswers(lesson).tasks;
    assert.equal(answerPasses(copyOfTask(given, 'new'), '4711'), null);
    assert.equal(answerPasses(copyOfTask(task, 'new'), '4711'), true);
  });
});

describe('a copy of a lesson', () => {
  it('is fixed in its language', () => {
    const ready = lessonOf('week-1', question('a', 'text', { translated: true }));
    assert.equal('translated' in copyOf(ready, 'new').tasks[0], false);
  });
});

describe('a program in the teacher’s maze', () => {
  const task = { id: 'a', kind: 'code', challenge: 'maze', maze: '#####\n#S.E#\n#####', stars: 2 };

  it('earns stars by its moves, and none without reaching the exit', async () => {
    const marks = [];
    for (const [status, moves] of [
      ['passed', 2],
      ['passed', 4],
      ['passed', 6],
      ['failed', 1],
    ]) {
      const judge = async (_, __, maze) => maze === task.maze && { status, moves, stars: 0 };
      const { stars, passed } = await markCode.check(task, { judge })(answered(''));
      marks.push(`${stars} ${passed}`);
    }
    assert.deepEqual(marks, ['3 true', '2 true', '1 false', '0 false']);
  });

  it('is other work in another maze, while a challenge’s work key stays', () => {
    assert.notEqual(workKey(task), workKey({ ...task, maze: '####\n#SE#\n####' }));
    const released = `a@${hash('["code",["maze-1"]]').toString(36)}`;
    assert.equal(workKey({ id: 'a', kind: 'code', challenge: 'maze-1', stars: 1 }), released);
  });
});

describe('a prompt’s signs', () => {
  it('all stay in a lesson from before Markdown, and stars in quotes stay in any', () => {
    const prompt = '+ adds\n# a *star*\nprint("*" * 3)\nprint("*")';
    const old = { kind: 'question', id: 'q', form: 'text', choices: [], prompt };
    const lesson = v.parse(lessonShape, { id: 'l', title: '', instructions: prompt, tasks: [old] });
    for (const { plain } of [lesson, lesson.tasks[0]])
      assert.equal(plainText(prompt, plain), prompt.replaceAll('\n', ' '));
    assert.equal(plainText(prompt), 'adds a star print("*" * 3) print("*")');
  });
});
