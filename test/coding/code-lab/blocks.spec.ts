import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { texts } from '../../../src/compiled/en/code-lab.js';
import { Random } from '../../../src/core/random.js';
import { block as b, blocksIn, isProgram } from '../../../src/coding/blocks/logic/block.js';
import { get } from '../../../src/coding/blocks/logic/common.js';
import { dialectOf } from '../../../src/coding/blocks/logic/dialect.js';
import { toPython } from '../../../src/coding/blocks/logic/to-python.js';
import { move, partAt, shift } from '../../../src/coding/blocks/logic/tree.js';
import { FAMILIES } from '../../../src/coding/challenges/families.js';
import {
  CHALLENGE_IDS,
  EXERCISE_IDS,
  exerciseOf,
  toolboxOf,
} from '../../../src/coding/challenges/challenges.js';
import { BLANK } from '../../../src/coding/challenges/family.js';
import { goalOf, hintOf, titleOf, type Words } from '../../../src/coding/tags/code-lab/words.js';
import { CLAIMS } from './claims.js';
import { SOLUTIONS } from './solutions.js';

const maze = dialectOf(FAMILIES.maze);
const python = (...program) => toPython(program, maze).text;
const [forward, left] = [b('forward'), b('left')];

/** A block is the whole one but for its blanks, and for the end of a body. */
function begins(piece, whole) {
  if (typeof piece === 'string') return piece === BLANK || piece === whole;
  if (Array.isArray(piece)) return piece.every((step, n) => whole[n] && begins(step, whole[n]));
  return piece.kind === whole.kind && begins(piece.parts, whole.parts);
}

const literally = (text) => text.replace(/[^\w\s]/g, '\\$&');

/** Blocks must lie together in the solution. Lines must come in its order, and `…` is any text. */
function isPieceOf(piece, solution) {
  if (typeof piece === 'string') {
    const lines = piece.split('\n').map((line) => line.trim().split('…').map(literally).join('.*'));
    return new RegExp(lines.map((line) => `^ *${line}$`).join('[^]*'), 'm').test(solution);
  }
  const runs = [
    solution,
    ...blocksIn(solution).flatMap(({ parts }) => parts.map((part) => [part].flat())),
  ];
  return runs.some((run) => run.some((_, n) => begins(piece, run.slice(n))));
}

describe('the challenges', () => {
  it('have their goal and both hints tried, with none left out', () => {
    assert.deepEqual(Object.keys(CLAIMS), CHALLENGE_IDS);
    for (const [id, claims] of Object.entries(CLAIMS))
      assert.deepEqual(
        claims.map((some) => [some].flat().length > 0),
        [true, true, true],
        id,
      );
  });

  it('show as their last hint a true piece of the solution', () => {
    const untrue = (id) => !isPieceOf(exerciseOf(id).challenge.worked, SOLUTIONS[id][0]);
    assert.deepEqual(CHALLENGE_IDS.filter(untrue), []);
  });

  it('name no id, and no Python where there are blocks', () => {
    const say = ({ key }) => texts.english[key]();
    for (const exercise of CHALLENGE_IDS.map((id) => exerciseOf(id))) {
      const words = { say } as Words;
      const told = [
        goalOf(words, exercise),
        hintOf(words, exercise, 1),
        hintOf(words, exercise, 2),
      ];
      assert.doesNotMatch(
        told.join(),
        exercise.challenge.toolbox ? /Python|\(\)|[a-z]-\d/ : /[a-z]-\d/,
      );
    }
  });

  it('are at least 40, each with a solution and its words', () => {
    assert.ok(CHALLENGE_IDS.length >= 40);
    assert.deepEqual(Object.keys(SOLUTIONS), CHALLENGE_IDS);
    const keys = [
      ...EXERCISE_IDS.flatMap((id) => {
        const [exercise, keys] = [exerciseOf(id), { say: ({ key }) => key } as Words];
        const hints = exercise.challenge ? [1, 2].map((n) => hintOf(keys, exercise, n)) : [];
        return [titleOf(keys, id), goalOf(keys, exercise), ...hints];
      }),
      ...Object.entries(FAMILIES).flatMap(([name, family]) => [
        `family.${name}`,
        ...(family.choose ? [`choose.${name}`] : []),
        ...Object.keys(family.functions).map((each) => `function.${each}`),
        ...Object.keys(dialectOf(family).specs).map((kind) => `block.${kind}`),
      ]),
    ];
    assert.deepEqual(
      keys.filter((key) => !texts.english[key]),
      [],
    );
  });

  it('can be solved from their toolboxes, and no hint gives a whole solution', () => {
    for (const id of CHALLENGE_IDS) {
      const exercise = exerciseOf(id);
      const { toolbox, worked, faulty = [] } = exercise.challenge;
      const dialect = dialectOf(FAMILIES[exercise.family]);
      const [solution] = SOLUTIONS[id];
      const text = (program) =>
        Array.isArray(program) ? toPython(program, dialect).text : program;
      assert.ok(!text(worked).includes(text(solution)), id);
      assert.equal(Array.isArray(solution), !!toolbox, id);
      if (!toolbox) continue;
      const offered = new Set(blocksIn([...toolbox, ...faulty]).map(({ kind }) => kind));
      assert.ok(isProgram(solution, dialect.specs), id);
      assert.deepEqual(
        blocksIn(solution).filter(({ kind }) => !offered.has(kind)),
        [],
        id,
      );
    }
  });

  it('offer a question by itself wherever a hint puts it into a loop that comes with another', () => {
    const missing = CHALLENGE_IDS.filter((id) => {
      const { toolbox = [], worked } = exerciseOf(id).challenge;
      const testsIn = (program) =>
        blocksIn([...program]).flatMap(({ kind, parts }) => (kind === 'until' ? parts[0] : []));
      const offered = [...toolbox, ...testsIn(toolbox)].map(({ kind }) => kind);
      return Array.isArray(worked) && testsIn(worked).some(({ kind }) => !offered.includes(kind));
    });
    assert.deepEqual(missing, []);
  });

  it('deal free play by seed, and refuse a puzzle of another game', () => {
    for (const family of Object.keys(FAMILIES)) {
      const exercise = exerciseOf(family, { seed: 'a' });
      assert.deepEqual(exerciseOf(family, { seed: 'a' }), exercise);
      assert.deepEqual(exerciseOf(family, { puzzle: exercise.boards[0].puzzle }), exercise);
      assert.throws(() => exerciseOf(family, { puzzle: 'what?' }), /\w+ \w+/);
      assert.ok(toolboxOf(exercise).some(({ kind }) => kind === 'print'));
    }
  });
});

describe('blocks as Python', () => {
  it('read as a person would write them', () => {
    const choice = b('ifElse', b('wall', 'ahead'), [left], [b('ifElse', b('exit'), [], [forward])]);
    assert.equal(
      python(b('until', b('path', 'left'), [choice])),
      'while wall_left():\n    if wall_ahead():\n        turn_left()\n    elif at_exit():\n        pass\n    else:\n        forward()\n',
    );
    assert.equal(python(b('count', 'n', '1', '10', [])), 'for n in range(1, 11):\n    pass\n');
  });

  it('have brackets exactly where they matter', () => {
    const sum = b('plus', get('a'), '1');
    const printed = (value) => python(b('print', value)).slice(6, -2);
    assert.equal(printed(b('divide', sum, '2')), '(a + 1) // 2');
    assert.equal(printed(b('minus', sum, sum)), 'a + 1 - (a + 1)');
    assert.equal(printed(b('plus', b('times', '2', '3'), '4')), '2 * 3 + 4');
    assert.equal(
      python(b('until', b('or', b('exit'), ''), [])).split('\n')[0],
      'while not (at_exit() or False):',
    );
  });

  it('keep names in any script, and turn no typed text into code', () => {
    const set = (name, value) => python(b('set', name, value)).trim();
    assert.equal(set('шаги', '007'), 'шаги = 7');
    assert.equal(set('步 数', '٤٢'), '步_数 = 42');
    assert.equal(set('if', '1,5'), 'if_ = 1.5');
    assert.equal(set('forward', ''), 'forward_ = 0');
    assert.equal(set('2x', 'exit("a")'), '_2x = "exit(\\"a\\")"');
  });

  it('put functions first, share variables with them, and know each line’s block', () => {
    const program = [
      b('set', 'n', '0'),
      b('call', 'up'),
      b('define', 'up', [b('change', 'n', '1')]),
    ];
    assert.deepEqual(toPython(program, maze), {
      text: 'def up():\n    global n\n    n += 1\n\nn = 0\nup()\n',
      paths: ['2', '2', '2.1.0', undefined, '0', '1'],
    });
  });
});

describe('a block program', () => {
  it('is refused if a part is out of place, or it is too long or too deep', () => {
    const nested = (depth) => (depth ? [b('forever', nested(depth - 1))] : []);
    const bad = [
      null,
      {},
      [b('take', '1')],
      [b('exit')],
      [b('if', forward, [])],
      [b('repeat', '1')],
      [b('constructor')],
      [b('if', b('wall', 'up()#'), [])],
      Array(301).fill(forward),
      nested(21),
    ];
    assert.deepEqual(
      bad.filter((program) => isProgram(program, maze.specs)),
      [],
    );
    assert.ok(isProgram(nested(20), maze.specs));
  });

  it('loses no block however its steps are moved, and a shift can be shifted back', () => {
    const random = new Random(13);
    const kinds = (program) =>
      blocksIn(program)
        .map(({ kind }) => kind)
        .sort();
    let [program] = SOLUTIONS['maze-16'];
    const before = kinds(program);
    for (let n = 0; n < 500; n++) {
      const steps = toPython(program, maze)
        .paths.filter(Boolean)
        .map((key) => key.split('.').map(Number));
      const [from, to] = [random.pick(steps), random.pick(steps)];
      const down = shift(program, from, 1);
      if (down.program !== program)
        assert.deepEqual(shift(down.program, down.path, -1).program, program);
      const moved = move(program, from, to);
      assert.deepEqual(partAt(moved.program, moved.path), partAt(program, from));
      program = n % 2 ? moved.program : down.program;
      assert.deepEqual(kinds(program), before);
      assert.ok(isProgram(program, maze.specs));
    }
  });
});
