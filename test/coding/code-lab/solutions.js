/**
 * For each challenge, the solution that its hints describe, which earns three stars, and
 * a plausible mistake. Where the
 * challenge has a toolbox, the solution is in blocks.
 */
import { block as b } from '../../../src/coding/blocks/logic/block.ts';
import { challengeOf } from '../../../src/coding/challenges/challenges.ts';

const [forward, left, right, drop, exit, crumb] = [
  'forward',
  'left',
  'right',
  'drop',
  'exit',
  'crumb',
].map((kind) => b(kind));
const wall = b('wall', 'ahead');
const path = (side) => b('path', side);
const get = (name) => b('get', name);
const set = (name, value) => b('set', name, value);
const repeat = (times, ...body) => b('repeat', times, body);
const until = (test, ...body) => b('until', test, body);
const when = (test, ...body) => b('if', test, body);
const either = (test, yes, no) => b('ifElse', test, yes, no);
const hop = b('call', 'hop');
const HOP = [left, forward, right, forward, forward, right, forward, left];
const follower = [until(exit, when(path('right'), right), until(path('ahead'), left), forward)];
const explore = (back) => [
  b('define', 'explore', [
    drop,
    repeat(
      '4',
      when(b('and', path('ahead'), b('not', crumb)), forward, b('call', 'explore'), ...back),
      right,
    ),
  ]),
  b('call', 'explore'),
];
const wave = `rows = maze()
routes = {position(): ''}
waiting = [position()]
for row, col in waiting:
    if rows[row][col] == 'E':
        for direction in routes[row, col]:
            step(direction)
    for direction, r, c in [('U', row - 1, col), ('D', row + 1, col), ('L', row, col - 1), ('R', row, col + 1)]:
        if rows[r][c] != '#' and (r, c) not in routes:
            routes[r, c] = routes[row, col] + direction
            waiting.append((r, c))
`;

const guess = (n) => b('guess', n);
const [number, low, high, middle] = ['number', 'low', 'high', 'middle'].map(get);
const isLow = b('answer', 'low');
const halving = (from, to, past = '1') => [
  set('low', from),
  set('high', to),
  b('forever', [
    set('middle', b('divide', b('plus', low, high), '2')),
    guess(middle),
    either(isLow, [set('low', b('plus', middle, past))], [set('high', b('minus', middle, past))]),
  ]),
];

const take = (n) => b('take', n);
const [pile, most] = ['pile', 'most'].map(get);
const bundle = b('plus', most, '1');
const loose = b('remainder', pile, bundle);

const colour = get('colour');
const gain = b('gain', colour);
const paint = (value) => b('paint', value);
const firstGain = [b('eachColour', 'colour', [when(b('compare', gain, '>', '0'), paint(colour))])];
const greedy = [
  set('most', '0'),
  b('eachColour', 'colour', [
    when(b('compare', gain, '>', most), set('most', gain), set('best', colour)),
  ]),
  paint(get('best')),
];
const FLOODING = `def area(board):
    found = [(0, 0)]
    for row, col in found:
        for r, c in [(row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)]:
            inside = 0 <= r < len(board) and 0 <= c < len(board[0])
            if inside and board[r][c] == board[0][0] and (r, c) not in found:
                found.append((r, c))
    return found

def painted(board, colour):
    copy = [list(row) for row in board]
    for row, col in area(board):
        copy[row][col] = colour
    return copy
`;

const go = (way) => b('go', b('way', way));
const apple = (way) => b('apple', way);
const towards = (ways) => [...ways].map((way) => when(apple(way), go(way)));
const anySafe = b('eachWay', 'way', [when(b('safe', get('way')), b('go', get('way')))]);
const careful = [
  ...[...'UDLR'].map((way) => when(b('and', apple(way), b('safe', b('way', way))), go(way))),
  anySafe,
];
const roomy = `def around(row, col):
    return {'U': (row - 1, col), 'D': (row + 1, col), 'L': (row, col - 1), 'R': (row, col + 1)}

def choose(head, apple, body):
    def worth(way):
        start = around(*head)[way]
        room = [start]
        for row, col in room:
            for near in [(row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)]:
                if near not in room and near not in body[:-1] and 0 <= min(near) <= max(near) < size():
                    room.append(near)
        return len(room), -abs(start[0] - apple[0]) - abs(start[1] - apple[1])
    return max([way for way in 'UDLR' if is_safe(way)] or ['U'], key=worth)
`;

const [i, j, lightest, parcels] = [...['i', 'j', 'lightest'].map(get), b('parcels')];
const minus = (from, n) => b('minus', from, n);
const next = b('plus', i, '1');
const mend = (one, other) => when(b('heavier', one, other), b('swap', one, other));
const pass = (last = minus(parcels, '2')) => b('count', 'i', '0', last, [mend(i, next)]);
const bubble = [repeat(parcels, pass())];
const selection = [
  b('count', 'i', '0', minus(parcels, '2'), [
    set('lightest', i),
    b('count', 'j', next, minus(parcels, '1'), [
      when(b('heavier', lightest, j), set('lightest', j)),
    ]),
    b('swap', i, lightest),
  ]),
];
const insertion = [
  b('count', 'i', '1', minus(parcels, '1'), [
    set('j', i),
    until(
      b('or', b('compare', j, '==', '0'), b('heavier', j, minus(j, '1'))),
      b('swap', j, minus(j, '1')),
      b('change', 'j', '-1'),
    ),
  ]),
];
const quickSort = `def quick(first, last):
    if first >= last:
        return
    pivot = first
    for i in range(first + 1, last + 1):
        if heavier(first, i):
            pivot += 1
            swap(pivot, i)
    swap(first, pivot)
    quick(first, pivot - 1)
    quick(pivot + 1, last)

quick(0, count() - 1)`;
const binaryInsertion = `for i in range(1, count()):
    low, high = 0, i
    while low < high:
        middle = (low + high) // 2
        if heavier(middle, i):
            high = middle
        else:
            low = middle + 1
    for j in range(i, low, -1):
        swap(j - 1, j)`;

const stair = b('call', 'stair');
const walk = b('call', 'walk');
const side = repeat(get('steps'), forward);
/** A program to mend has its own mistake. */
const mended = (id, solution) => ({ [id]: [solution, challengeOf(id).faulty] });
const retyped = (id, wrong, right) => mended(id, challengeOf(id).faulty.replace(wrong, right));

export const SOLUTIONS = {
  'maze-1': [
    [forward, forward, forward],
    [forward, forward],
  ],
  'maze-2': [
    [forward, forward, right, forward, forward],
    [forward, forward, right, forward],
  ],
  'maze-3': [
    [forward, left, forward, forward, right, forward, forward],
    [forward, right, forward],
  ],
  ...mended('maze-3a', [forward, forward, left, forward, right, forward, forward]),
  'maze-4': [[repeat('8', forward)], [repeat('7', forward)]],
  'maze-4a': [
    [repeat('6', forward), right, repeat('4', forward)],
    [repeat('6', forward, right), repeat('4', forward)],
  ],
  'maze-5': [[repeat('5', forward, right, forward, left)], [repeat('5', forward, right, forward)]],
  ...mended('maze-5a', [repeat('4', forward, left, forward, right)]),
  'maze-5b': [[repeat('3', forward, forward, right)], [repeat('3', forward, right)]],
  ...mended('maze-5c', [repeat('2', repeat('5', forward), left)]),
  'maze-6': [
    [repeat('3', repeat('4', forward), right)],
    [repeat('3', repeat('4', forward, right))],
  ],
  'maze-6a': [[until(exit, forward)], [forward, forward, forward, forward]],
  'maze-7': [
    [until(exit, forward, left, forward, right)],
    [repeat('3', forward, left, forward, right)],
  ],
  'maze-8': [
    [until(wall, forward), right, until(exit, forward)],
    [forward, forward, forward, right, until(exit, forward)],
  ],
  'maze-8a': [
    [forward, forward, when(wall, right), forward],
    [forward, forward, when(wall, right, forward)],
  ],
  'maze-9': [[until(exit, when(wall, right), forward)], [until(exit, when(wall, right, forward))]],
  'maze-9a': [
    [forward, either(path('left'), [left], [right]), forward, forward],
    [forward, left, forward, forward],
  ],
  'maze-10': [
    [until(exit, when(wall, either(path('left'), [left], [right])), forward)],
    [until(exit, when(wall, right), forward)],
  ],
  ...mended('maze-10a', [
    b('define', 'stair', [forward, right, forward, left]),
    stair,
    forward,
    forward,
    stair,
  ]),
  'maze-11': [
    [b('define', 'hop', HOP), hop, forward, forward, hop, forward, forward, forward, hop],
    [b('define', 'hop', HOP), hop, hop, hop],
  ],
  'maze-12': [
    [until(exit, when(path('left'), left), forward)],
    [until(exit, when(wall, left), forward)],
  ],
  'maze-12a': [
    [until(path('ahead'), left), until(exit, forward)],
    [when(wall, left), until(exit, forward)],
  ],
  'maze-13': [follower, [until(exit, until(path('ahead'), right), forward)]],
  ...mended('maze-13a', [set('steps', '5'), side, right, side]),
  'maze-14': [
    [
      set('steps', '0'),
      until(wall, forward, b('change', 'steps', '1')),
      right,
      repeat(get('steps'), forward),
      left,
      until(wall, forward),
    ],
    [until(wall, forward), right, repeat('4', forward), left, until(wall, forward)],
  ],
  'maze-15': [
    [until(exit, drop, when(b('or', wall, crumb), right), forward)],
    [until(exit, when(wall, right), forward)],
  ],
  ...mended('maze-15a', [b('define', 'walk', [when(wall, right), forward, walk]), walk]),
  'maze-16': [explore([repeat('2', right), forward, repeat('2', right)]), follower],
  'maze-17': [
    "for direction in 'RRDDRRUURRDDD':\n    step(direction)",
    "for direction in 'RDRURD':\n    step(direction)",
  ],
  ...retyped('maze-17a', "step('D')", "    step('D')"),
  ...retyped('maze-17b', '[0] < 6', '[1] < 6'),
  'maze-18': [
    "for row, line in enumerate(maze()):\n    if 'E' in line:\n        while position()[0] < row:\n            step('D')\n        while position()[1] < line.index('E'):\n            step('R')",
    "for direction in 'DDDRRRR':\n    step(direction)",
  ],
  ...retyped('maze-18a', '[col]', '[col + 1]'),
  'maze-19': [
    wave,
    wave.replace('for row, col in waiting:', 'while waiting:\n    row, col = waiting.pop()'),
  ],

  'guess-1': [['1', '2', '3'].map(guess), ['3', '1'].map(guess)],
  'guess-2': [
    [set('number', '1'), repeat('10', guess(number), b('change', 'number', '1'))],
    [set('number', '1'), repeat('10', b('change', 'number', '1'), guess(number))],
  ],
  'guess-3': [
    [b('count', 'number', b('lowest'), b('highest'), [guess(number)])],
    [b('count', 'number', '1', '12', [guess(number)])],
  ],
  'guess-4': [[guess('2'), either(isLow, [guess('3')], [guess('1')])], ['1', '2', '3'].map(guess)],
  'guess-5': [
    [
      set('number', '10'),
      b('forever', [
        guess(number),
        either(isLow, [b('change', 'number', '10')], [b('change', 'number', '-1')]),
      ]),
    ],
    [b('count', 'number', '1', '100', [guess(number)])],
  ],
  'guess-6': [halving('1', '100'), halving('1', '100', '0')],
  'guess-7': [halving(b('lowest'), b('highest')), halving('1', '1000000')],

  'sort-1': [[mend('0', '1')], [b('swap', '0', '1')]],
  'sort-2': [
    [mend('0', '1'), mend('1', '2'), mend('0', '1')],
    [mend('0', '1'), mend('1', '2')],
  ],
  'sort-3': [[pass()], [pass(minus(parcels, '1'))]],
  'sort-4': [bubble, [repeat('4', pass())]],
  'sort-5': [selection, bubble],
  'sort-6': [insertion, selection],
  'sort-7': [quickSort, insertion],
  'sort-8': [binaryInsertion, quickSort],

  'bachet-1': [[take('5')], [take('4')]],
  'bachet-2': [[take(pile)], [take('7')]],
  'bachet-3': [
    [either(b('compare', pile, '>', '3'), [take(b('minus', pile, '4'))], [take(pile)])],
    [take('2')],
  ],
  'bachet-4': [[take(b('remainder', pile, '4'))], [take(b('remainder', pile, '3'))]],
  'bachet-5': [[take(loose)], [take(b('remainder', pile, most))]],
  'bachet-6': [[either(b('compare', loose, '==', '0'), [take('1')], [take(loose)])], [take(loose)]],
  'bachet-7': [[take(b('remainder', b('minus', pile, '1'), bundle))], [take(loose)]],

  'flood-1': [[paint('3')], [paint('2')]],
  'flood-2': [[paint(b('anyColour'))], [b('eachColour', 'colour', [paint(colour)])]],
  'flood-3': [firstGain, [paint(b('anyColour'))]],
  'flood-4': [greedy, firstGain],
  'flood-5': [
    'def choose(board):\n    for colour in board[0]:\n        if colour != board[0][0]:\n            return colour',
    'def choose(board):\n    return board[0][1]',
  ],
  'flood-6': [
    `${FLOODING}\ndef choose(board):\n    return max(colours(), key=lambda colour: len(area(painted(board, colour))))`,
    'def choose(board):\n    return max(colours(), key=sum(board, []).count)',
  ],
  'flood-7': [
    `${FLOODING}
def choose(board):
    def worth(first):
        after = painted(board, first)
        return max(len(area(painted(after, second))) for second in range(1, 6)), gain(first)
    return max(colours(), key=worth)`,
    greedy,
  ],

  'snake-1': [[go('R')], [go('U')]],
  'snake-2': [[either(apple('D'), [go('D')], [go('R')])], [go('R')]],
  'snake-3': [towards('UDLR'), towards('LRUD')],
  'snake-4': [[anySafe], towards('UDLR')],
  'snake-5': [careful, towards('UDLR')],
  'snake-6': [roomy, careful],
  'snake-7': [
    `def choose(head, apple, body):
    row, col = head
    if col == 0:
        return 'U' if row > 0 else 'R'
    if row % 2 == 0:
        return 'R' if col < size() - 1 else 'D'
    return 'L' if col > 1 or row == size() - 1 else 'D'`,
    careful,
  ],
};
