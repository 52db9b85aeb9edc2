/** What an assistant or a chat puts around a puzzle, a code or a program. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { findCodes } from '../../src/classroom/transport/codec.js';
import { endsInString, unfencedProgram } from '../../src/coding/project/program-fence.js';
import { startOf } from '../../src/core/solve.js';
import { solve } from '../../src/games/maze-lab/api.js';
import { puzzlesIn } from '../../src/games/sudoku-game/logic/puzzle-text.js';
import { formatMaze, parseMaze } from '../../src/maze/text.js';

const FENCES = [
  (text) => `\`\`\`\n${text}\n\`\`\``,
  (text) =>
    `Here's one (it is 7 by 4):\r\n\r\n\`\`\`text\r\n${text}\r\n\`\`\`\r\nIt's "easy": 1, 2, 3!`,
  (text) => `\`\`\`${text}\`\`\``,
  (text) => `Here: \`\`\`${text}\`\`\` Enjoy!`,
  (text) => `\`\`\`text title="a.txt"\n${text}\`\`\`\nEnjoy`,
  (text) => `~~~\n${text}\n~~~`,
  (text) => `~~~text\n${text}\n~~~`,
];
const MAZE = '#######\n#S#..E#\n#...###\n#######';
const PUZZLES = {
  'bachet-game': '15:5',
  'flood-it': '3x2:121331',
  'glass-flip': '0000000:3',
  'guess-number': '100:banana',
  'maze-hunter': MAZE,
  'sort-scales': '5:monday',
  'sudoku-game': '12.4\n3.1.\n.1.3\n4.2.',
  'talking-alphabet': 'B D P T',
};

describe('a fence', () => {
  for (const [tag, puzzle] of Object.entries(PUZZLES)) {
    it(`makes no difference to ${tag}`, async () => {
      const { rules } = await import(`../../src/games/${tag}/rules.js`);
      for (const fenced of FENCES) {
        assert.deepEqual(startOf(rules, fenced(puzzle), {}), startOf(rules, puzzle, {}));
      }
    });
  }

  it('leaves a maze as it is, in any symbols, and its lines with their numbers', () => {
    const file = new URL('../maze/files/maze-in-fence.txt', import.meta.url);
    assert.equal(solve(readFileSync(file, 'utf8'))?.moves.length, 6);
    for (const fenced of FENCES) {
      assert.equal(formatMaze(parseMaze(fenced(MAZE.replaceAll('#', 'X')))), MAZE);
    }
    const withRoute = `${FENCES[1](MAZE)}\nSolved:\n${FENCES[0](MAZE.replaceAll('.', '*'))}`;
    assert.equal(formatMaze(parseMaze(withRoute)), MAZE);
    assert.throws(() => parseMaze(FENCES[1](MAZE.replace('#...', '#.?.'))), /Line 6, column 3/);
  });

  it('does not hide a puzzle that stands beside it', () => {
    const [puzzle, solution] = ['1204\n3010\n0103\n4020', '1234\n3412\n2143\n4321'];
    const [fenced] = FENCES;
    for (const text of [
      `Puzzle:\n${puzzle}\nSolution:\n${fenced(solution)}`,
      `${fenced(puzzle)}\nSolution:\n${solution}`,
      `${puzzle}\n${fenced('solve(grid)')}`,
      `${fenced('solve(grid)')}\n${puzzle}`,
    ]) {
      assert.deepEqual(puzzlesIn(text), [{ cells: puzzle.replaceAll('\n', '') }]);
    }
    assert.throws(() => puzzlesIn(`${fenced(puzzle.slice(1))}\n${solution}`));
    for (const text of [`${MAZE}\n${fenced('DRRURR')}`, `${fenced('# wall')}\n${fenced(MAZE)}`]) {
      assert.equal(formatMaze(parseMaze(text)), MAZE);
    }
  });

  it('is not begun by bare tildes in a drawing', () => {
    assert.equal(formatMaze(parseMaze('~~~\nS.E\n~~~')), '###\nS.E\n###');
    assert.equal(formatMaze(parseMaze(`~~~\nMy maze\n~~~\n${MAZE}`)), MAZE);
    const cells =
      '530070000600195000098000060800060003400803001700020006060000280000419005000080079';
    const bands = cells.match(/.{27}/g).map((band) => band.match(/.{9}/g).join('\n'));
    assert.deepEqual(puzzlesIn(bands.join('\n~~~\n')), [{ cells }]);
  });

  it('costs a program none of the code around it', () => {
    const lines = ['import turtle', 't = turtle.Turtle()', '```', 't.forward(1)', '```', 'done()'];
    assert.equal(
      unfencedProgram(lines.join('\n')),
      `${lines.join('\n').replaceAll('```\n', '')}\n`,
    );
    assert.deepEqual(['help = """\n', 'a = "b"', '# "'].map(endsInString), [true, false, false]);
  });

  it('leaves a code as it is', () => {
    for (const fenced of FENCES)
      assert.deepEqual(findCodes(fenced('Recess1G3xabc')), ['Recess1G3xabc']);
  });

  it('is taken from around a program, and never from inside its strings', () => {
    const withString = 'HELP = """\n```python\nprint(1)\n```\n"""\nprint(HELP, "```")  # it\'s ```';
    for (const program of ['if True:\n    print("hi")', withString]) {
      assert.equal(unfencedProgram(program), program);
      assert.equal(unfencedProgram(FENCES[0](program)), `${program}\n`);
      assert.equal(
        unfencedProgram(FENCES[1](program)),
        `# Here's one (it is 7 by 4):\n${program}\n# It's "easy": 1, 2, 3!\n`,
      );
    }
    assert.equal(unfencedProgram('```print(1)```'), 'print(1)\n');
    assert.equal(unfencedProgram('```python\nprint(1)'), 'print(1)\n');
    const steps =
      '1. Save:\n   ```python\n   if x:\n       y()\n   ```\n2. Run:\n```sh\npython a.py\n```';
    assert.equal(unfencedProgram(steps), '# 1. Save:\nif x:\n    y()\n# 2. Run:\n# python a.py\n');
    assert.equal(unfencedProgram('```python title="a.py"\nx = 1\n```'), 'x = 1\n');
    const two = '```python\na = 1\n```\nor\n```python\na = 2\n```';
    assert.equal(unfencedProgram(two), two);
  });
});
