import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { shareOf } from '../../../src/coding/exercise/check.ts';
import { constructsIn } from '../../../src/coding/exercise/constructs.ts';
import { unlikeness } from '../../../src/coding/exercise/drawings.ts';
import { isLiteral, isSameLiteral } from '../../../src/coding/exercise/literal.ts';
import { forChecking } from '../../../src/coding/exercise/outcome.ts';
import { parseChecks } from '../../../src/coding/exercise/parse.ts';
import {
  firstColumn,
  firstDifference,
  linesOfText,
  wrongWord,
} from '../../../src/coding/exercise/printed.ts';

const isSameOutput = (expected, text) => !firstDifference(expected, linesOfText(text));
const holds = (compare, pairs, expected) => {
  for (const pair of pairs) assert.equal(compare(...pair), expected, JSON.stringify(pair));
};

describe('comparing for checks', () => {
  it('forgives case, spacing and closing punctuation, and nothing else', () => {
    holds(
      isSameOutput,
      [
        ['Hello, Sam!', 'hello , sam'],
        ['a\nb', '\r\na.\r\n\r\n b \r\n'],
        ['[1, 2, 3]', '[1,2,3]'],
        ['你好，世界。', '你好, 世界'],
        ['It’s ÉTÉ', "it's été"],
        ['مرحبا!', 'مرحبا'],
        ['Take 3', 'Take３'],
      ],
      true,
    );
    holds(
      isSameOutput,
      [
        ['1 2 3', '123'],
        ['3.5', '35'],
        ['3.5', '3. 5'],
        ['49', '49.0'],
        ['-4', '4'],
        ['*\n**', '***'],
        ['...', '.'],
        ['!', ''],
        ['a\nb', 'b\na'],
      ],
      false,
    );
    assert.equal(firstColumn('the  area is 48', 'The area is 49'), 14);
    assert.equal(firstColumn('the area', 'The area', true), 0);
  });

  it('finds whole words and numbers in any script', () => {
    const has = (word, text) => !wrongWord(linesOfText(text), { includes: [word] });
    holds(
      has,
      [
        ['too low', 'Too   low!'],
        ['3.5', 'is 3.50.'],
        ['5', '10-5'],
        ['大', '太大了'],
        ['да', 'Да!'],
        ['-3', 'x = -3'],
        ['7', 'Area=7cm'],
      ],
      true,
    );
    holds(
      has,
      [
        ['да', 'дальше'],
        ['3', '3.5'],
        ['5', '3.5'],
        ['3', '-3'],
        ['10', '100'],
        ['odd', 'oddity'],
        ['نعم', 'نعمة'],
      ],
      false,
    );
  });

  it('reads Python’s literals', () => {
    holds(
      isSameLiteral,
      [
        ['4', '4.0'],
        ['0.3', '0.30000000000000004'],
        ['1_000', '1e3'],
        ['"it\'s"', "'it\\'s'"],
        ['"é\\n"', "'\\xe9\\n'"],
        ['{"a": [1, -2], 2: None}', "{2: None, 'a': [1, -2]}"],
        ['1, 2', '(1, 2)'],
        ['{1, 2}', '{2, 1}'],
        ['set()', 'set()'],
      ],
      true,
    );
    holds(
      isSameLiteral,
      [
        ['True', '1'],
        ['"4"', '4'],
        ['[1, 2]', '(1, 2)'],
        ['[1, 2]', '[2, 1]'],
        ['(1,)', '(1)'],
        ['{}', 'set()'],
        ['"a"', '"A"'],
        ['{"a": 1}', '{"a": 2}'],
        ['100000000000000000001', '100000000000000000002'],
        ['0', '0.001'],
      ],
      false,
    );
    for (const text of ['', 'hello', '1 +', 'f(1)', '1) + (2', '<Thing>', '[x]', '-x'])
      assert.equal(isLiteral(text), false, text);
  });

  it('finds constructs in code alone', () => {
    const { has } = constructsIn([
      'from random import randint\nn = [1]  # while\nn[0] *= len("for")\nprint(f"if {n}")',
    ]);
    holds(has, [['len()'], ['random.randint'], ['*'], ['['], ['import'], ['f"']], true);
    assert.equal(constructsIn(['from turtle import *']).has('*'), false);
    holds(has, [['while'], ['for'], ['if'], ['rand'], ['**']], false);
  });

  it('finds a drawing alike however its strokes are ordered, turned round and cut up', () => {
    const coordinate = fc.integer({ min: -200, max: 200 });
    const segments = fc.array(fc.tuple(coordinate, coordinate, coordinate, coordinate), {
      minLength: 1,
      maxLength: 6,
    });
    const alike = (lines) => {
      const model = lines.map((points) => ({ points }));
      const halves = lines
        .flatMap(([ax, ay, bx, by]) => [
          { points: [bx, by, (ax + bx) / 2, (ay + by) / 2] },
          { points: [ax, ay, (ax + bx) / 2, (ay + by) / 2] },
        ])
        .reverse();
      const mirrored = halves.map(({ points }) => ({
        points: points.map((n, at) => (at % 2 ? n + 31 : -n)),
      }));
      assert.equal(unlikeness(model, halves), undefined);
      assert.equal(unlikeness(model, mirrored, true), undefined);
      assert.equal(unlikeness(model, [...halves, { points: [300, 300, 300, 310] }]), 'extra');
    };
    fc.assert(fc.property(segments, alike), { seed: 24, numRuns: 40 });
  });

  it('gives nothing for how a program is written until it does something right', () => {
    const checks = [{ prints: 'a' }, { prints: 'b' }, { avoids: ['sum'] }, { uses: ['for'] }];
    assert.equal(shareOf(checks, [false, false, true, true]), 0);
    assert.equal(shareOf(checks, [true, false, true, false]), 0.5);
  });

  it('checks with the starter’s data files, whatever runs have written', () => {
    const starter = { program: '', files: { 'scores.txt': '1', 'more.py': 'a' } };
    const files = { 'scores.txt': '1\n2', 'log.txt': 'old', 'more.py': 'b' };
    assert.deepEqual(forChecking(starter, { program: 'p', files }), {
      program: 'p',
      files: { 'more.py': 'b', 'scores.txt': '1' },
    });
  });

  it('reads the attribute, and names what is wrong with it', () => {
    assert.deepEqual(parseChecks('[{"input": [7], "prints": 49}]'), [
      { input: ['7'], prints: '49' },
    ]);
    for (const [json, cause] of [
      ['{"prints": "a"}', /list of checks/],
      ['[{prints: 1}]', /list of checks/],
      ['[{"prints": "a"}, {"print": "a"}]', /number 2 .*“print”/],
      ['[{"input": "7", "prints": "a"}]', /“input”/],
      ['[{"input": ["7"]}]', /what to expect/],
      ['[{"call": "f()", "gives": "hello"}]', /in quotes/],
      [JSON.stringify(Array(31).fill({ prints: '' })), /at most 30/],
    ])
      assert.throws(() => parseChecks(json), cause);
  });
});
