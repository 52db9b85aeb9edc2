/**
 * What each challenge's words claim: its goal, then its two hints. A claim is a program with the
 * stars that it earns (0: it fails), or a fact about the boards. `SOLVES` and `SLIPS` stand for the
 * two programs in solutions.js, the first of which follows the hints to the letter.
 */
import { parseMaze } from '../../../src/maze/text.ts';
import { shortestRoute } from '../../../src/maze/route.ts';
import { FAMILIES } from '../../../src/coding/challenges/families.ts';
import { pythonOf } from './programs.js';
import { SOLUTIONS } from './solutions.js';

const SOLVES = { reference: 0, stars: 3 };
const SLIPS = { reference: 1, stars: 0 };
const earns = (stars, program) => ({ program, stars });
const fails = (program) => earns(0, program);
const fact = (holds) => ({ holds });
const each = (holds) => fact((boards) => boards.every(holds));
const long = (statements) => ({ ...SOLVES, statements });

const pythonFor = (id, n = 0) => pythonOf(SOLUTIONS[id][n], { family: id.split('-')[0] });
const solutionOf = (id, stars) => earns(stars, pythonFor(id));
const changed = (id, from, to, stars) => earns(stars, pythonFor(id).replace(from, to));
const walks = (route) => `for way in '${route}':\n    step(way)`;
const routeOf = ({ puzzle }) => shortestRoute(parseMaze(puzzle)).join('');
const routes = (pattern) => each((board) => pattern.test(routeOf(board)));
const differ = (of) => fact((boards) => new Set(boards.map(of)).size === boards.length);
const owl = (board) => FAMILIES.guess.start(board);
const pile =
  (holds) =>
  ({ puzzle }) =>
    holds(...puzzle.split(':').map(Number));
const piles = (holds) => each(pile(holds));
const isTrap = pile((matches, most) => matches % (most + 1) === 0);
const takes = (sum) => `def choose(pile, most):\n    return ${sum}`;
const paints = (choice) => `import random\ndef choose(board):\n    return ${choice}`;
const parcels = (holds) => each(({ puzzle, limit }) => holds(puzzle.split(',').length, limit));

/** The goal and the first hint say that it goes wrong, and the second how it is put right. */
const MEND = [SLIPS, SLIPS, SOLVES];

export const CLAIMS = {
  'maze-1': [SOLVES, SOLVES, [routes(/^RRR$/), SLIPS]],
  'maze-2': [routes(/^R+D+$/), SOLVES, SLIPS],
  'maze-3': [routes(/^R+U+R+$/), SLIPS, SOLVES],
  'maze-3a': MEND,
  'maze-4': [long(2), SOLVES, SLIPS],
  'maze-4a': [routes(/^R+D+$/), SOLVES, SLIPS],
  'maze-5': [routes(/^(RD)+$/), SOLVES, SLIPS],
  'maze-5a': MEND,
  'maze-5b': [routes(/^RRDDLL$/), SLIPS, SOLVES],
  'maze-5c': MEND,
  'maze-6': [long(4), SOLVES, routes(/^R{4}D{4}L{4}$/)],
  'maze-6a': [[fact(({ length }) => length === 3), SLIPS], differ(routeOf), SOLVES],
  'maze-7': [[fact(({ length }) => length === 4), SLIPS], differ(routeOf), SOLVES],
  'maze-8': [
    [SLIPS, changed('maze-8', 'while not wall_ahead()', 'for _ in range(6)', 0)],
    SOLVES,
    routes(/^R+D+$/),
  ],
  'maze-8a': [
    routes(/^RR[RD]$/),
    fails('forward()\nforward()\nturn_right()\nforward()'),
    [SOLVES, SLIPS],
  ],
  'maze-9': [SOLVES, SLIPS, SOLVES],
  'maze-9a': [routes(/^R(UU|DD)$/), SLIPS, SOLVES],
  'maze-10': [SLIPS, SOLVES, SOLVES],
  'maze-10a': MEND,
  'maze-11': [routes(/^(URRDR*){3}$/), SOLVES, SOLVES],
  'maze-12': [SOLVES, SLIPS, changed('maze-12', 'wall_left', 'wall_ahead', 0)],
  'maze-12a': [differ((board) => routeOf(board)[0]), SLIPS, SOLVES],
  'maze-13': [
    changed('maze-13', /right|left/g, (side) => (side === 'left' ? 'right' : 'left'), 3),
    SLIPS,
    SOLVES,
  ],
  'maze-13a': MEND,
  'maze-14': [
    each((board) =>
      /^(R+)(D+)/
        .exec(routeOf(board))
        .slice(1)
        .every((run, _, [first]) => run.length === first.length),
    ),
    SLIPS,
    SOLVES,
  ],
  'maze-15': [SLIPS, SOLVES, SOLVES],
  'maze-15a': MEND,
  'maze-16': [SLIPS, SOLVES, SOLVES],
  'maze-17': [long(2), earns(3, walks('RRDDRRUURRDDD')), SOLVES],
  'maze-17a': MEND,
  'maze-17b': MEND,
  'maze-18': [
    each((board) => board.limit === routeOf(board).length),
    changed('maze-18', /^/, 'print(maze())\nprint(position())\n', 3),
    SOLVES,
  ],
  'maze-18a': MEND,
  'maze-19': [each((board) => board.limit === routeOf(board).length), SLIPS, SOLVES],

  'guess-1': [
    each((board) => owl(board).max === 3),
    differ((board) => owl(board).secret),
    [SOLVES, SLIPS],
  ],
  'guess-2': [[each((board) => owl(board).max === 10), SOLVES], SOLVES, SLIPS],
  'guess-3': [differ((board) => owl(board).max), SOLVES, SLIPS],
  'guess-4': [each(({ limit }) => limit === 2), SLIPS, SOLVES],
  'guess-5': [each((board) => owl(board).max === 100 && board.limit === 20), SLIPS, SOLVES],
  'guess-6': [each((board) => owl(board).max === 100 && board.limit === 7), SOLVES, SLIPS],
  'guess-7': [
    each((board) => board.limit === Math.floor(Math.log2(owl(board).max)) + 1),
    fact(() => 2 ** 20 > 1e6),
    [solutionOf('guess-6', 0), SOLVES],
  ],

  'sort-1': [SOLVES, SLIPS, SOLVES],
  'sort-2': [
    fact((boards) => new Set(boards.map(({ puzzle }) => puzzle)).size === 6),
    SLIPS,
    SOLVES,
  ],
  'sort-3': [differ(({ puzzle }) => puzzle.length), SOLVES, SLIPS],
  'sort-4': [SLIPS, solutionOf('sort-3', 0), SOLVES],
  'sort-5': [SLIPS, SOLVES, SOLVES],
  'sort-6': [[parcels((count, limit) => limit === 2 * count), SLIPS], SOLVES, SOLVES],
  'sort-7': [
    [
      parcels((count) => count === 24),
      ...['sort-4', 'sort-5', 'sort-6'].map((id) => solutionOf(id, 0)),
    ],
    ['last', '(first + last) // 2'].map((place) =>
      changed('sort-7', 'pivot = first', `swap(first, ${place})\n    pivot = first`, 3),
    ),
    SOLVES,
  ],
  'sort-8': [
    [parcels((count) => count === 12), SLIPS],
    changed('sort-8', /$/, '\nswap(0, 1)\nswap(0, 1)', 2),
    SOLVES,
  ],

  'bachet-1': [piles((_, most) => most === 5), SOLVES, SLIPS],
  'bachet-2': [piles((pile, most) => pile <= most), fails(takes('most')), SOLVES],
  'bachet-3': [piles((_, most) => most === 3), SLIPS, SOLVES],
  'bachet-4': [piles((_, most) => most === 3), SLIPS, SOLVES],
  'bachet-5': [differ(({ puzzle }) => puzzle.split(':')[1]), solutionOf('bachet-4', 0), SOLVES],
  'bachet-6': [fact((boards) => boards.filter(isTrap).length > boards.length / 2), SLIPS, SOLVES],
  'bachet-7': [SLIPS, SOLVES, earns(3, takes('(pile - 1) % (most + 1) or 1'))],

  'flood-1': [SOLVES, SOLVES, SLIPS],
  'flood-2': [SOLVES, fails(paints('board[0][0]')), SOLVES],
  'flood-3': [SLIPS, SOLVES, SOLVES],
  'flood-4': [changed('flood-4', '> most', '>= most', 3), SLIPS, SOLVES],
  'flood-5': [[fails(paints('max(colours(), key=gain)')), SLIPS], SOLVES, SOLVES],
  'flood-6': [
    fails(paints('max(colours(), key=gain)')),
    SOLVES,
    changed('flood-6', 'max(colours()', 'max(colours()[::-1]', 3),
  ],
  'flood-7': [
    [SLIPS, fails(paints('max(colours()[::-1], key=gain)'))],
    SOLVES,
    // Without the rule for a tie, the last move is put off for ever.
    [
      changed('flood-7', 'max(colours()', 'max(colours()[::-1]', 3),
      changed('flood-7', ', gain(first)', '', 0),
    ],
  ],

  'snake-1': [SOLVES, SLIPS, SOLVES],
  'snake-2': [SLIPS, SOLVES, SOLVES],
  'snake-3': [differ(({ puzzle }) => puzzle), SOLVES, SLIPS],
  'snake-4': [
    each(({ target }) => target === 40),
    SLIPS,
    changed('snake-4', "'U', 'D', 'L', 'R'", "'R', 'L', 'D', 'U'", 3),
  ],
  'snake-5': [each(({ target }) => target === 6), [SLIPS, solutionOf('snake-4', 0)], SOLVES],
  'snake-6': [each(({ target }) => target === 16), SLIPS, SOLVES],
  'snake-7': [SLIPS, SOLVES, SOLVES],
};
