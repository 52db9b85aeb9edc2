/** What an assistant or a chat puts around a puzzle, a code or a program. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { findCodes } from '../../src/classroom/transport/codec.js';
import { unfencedProgram } from '../../src/coding/project/program-fence.js';
import { startOf } from '../../src/core/solve.js';
import { solve } from '../../src/games/maze-lab/api.js';
import { formatMaze, parseMaze } from '../../src/maze/text.js';

const FENCES = [
  (text) => `\`\`\`\n${text}\n\`\`\``,
  (text) =>
    `Here's one (it is 7 by 4):\r\n\r\n\`\`\`text\r\n${text}\r\n\`\`\`\r\nIt's "easy": 1, 2, 3!`,
  (text) => `\`\`\`${text}\`\`\``,
  (text) => `~~~\n${text}\n~~~`,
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

  it('leaves a code as it is', () => {
    for (const fenced of FENCES)
      assert.deepEqual(findCodes(fenced('Recess1G3xabc')), ['Recess1G3xabc']);
  });

  it('is taken from around a program, and never from inside its strings', () => {
    const withString = 'HELP = """\n```python\nprint(1)\n```\n"""\nprint(HELP, "```")  # it\'s ```';
    for (const program of ['if True:\n    print("hi")', withString]) {
      assert.equal(unfencedProgram(program), program);
      for (const fenced of [FENCES[0], FENCES[1]])
        assert.equal(unfencedProgram(fenced(program)), `${program}\n`);
    }
    assert.equal(unfencedProgram('```print(1)```'), 'print(1)\n');
    assert.equal(unfencedProgram('```python\nprint(1)'), 'print(1)\n');
    const steps =
      '1. Save:\n   ```python\n   if x:\n       y()\n   ```\n2. Run:\n```sh\npython a.py\n```';
    assert.equal(unfencedProgram(steps), 'if x:\n    y()\n');
    const two = '```python\na = 1\n```\nor\n```python\na = 2\n```';
    assert.equal(unfencedProgram(two), two);
  });
});
