/** The blocks that every family has. */
import { BINDS, block, type Block, type BlockSpec, type BlockSpecs, type Code } from './block.js';

const LOOP = 'M17 3l3 3-3 3M4 12v-1a5 5 0 0 1 5-5h11M7 21l-3-3 3-3m13-3v1a5 5 0 0 1-5 5H4';
const FORK = 'M12 21v-8L5 5m7 8 7-8M5 10V5h5m4 0h5v5';
const PIECE = 'M4 6h5l1 2h4l1-2h5v12H4z';
export const RETURN = 'M20 5v7a3 3 0 0 1-3 3H5m5-5-5 5 5 5';

function negated({ text, binds }: Code): string {
  if (binds === BINDS.not) return text.slice('not '.length);
  return binds < BINDS.not ? `not (${text})` : `not ${text}`;
}

function plusOne({ text }: Code): string {
  return /^\d{1,15}$/.test(text) ? String(Number(text) + 1) : `${text} + 1`;
}

export const loop = (
  python: BlockSpec['python'],
  ...parts: ('value' | 'truth' | 'new variable')[]
): BlockSpec => ({
  shape: 'step',
  hue: 'loop',
  icon: LOOP,
  parts: [...parts, 'body'],
  python,
});

const sum = (sign: string, binds: number): BlockSpec => ({
  shape: 'value',
  hue: 'sum',
  parts: ['value', 'value'],
  python: `$0 ${sign} $1`,
  binds,
});

const joined = (word: 'and' | 'or'): BlockSpec => ({
  shape: 'truth',
  hue: 'choice',
  parts: ['truth', 'truth'],
  python: `$0 ${word} $1`,
  binds: BINDS[word],
});

const step = { shape: 'step' } as const;

export const COMMON: BlockSpecs = {
  repeat: loop('for _ in range($0):', 'value'),
  until: loop((test) => `while ${negated(test)}:`, 'truth'),
  forever: loop('while True:'),
  count: loop(
    (name, from, to) => `for ${name.text} in range(${from.text}, ${plusOne(to)}):`,
    'new variable',
    'value',
    'value',
  ),
  if: { ...step, hue: 'choice', icon: FORK, parts: ['truth', 'body'], python: 'if $0:' },
  ifElse: {
    ...step,
    hue: 'choice',
    icon: FORK,
    parts: ['truth', 'body', 'body'],
    python: 'if $0:',
  },
  define: {
    ...step,
    hue: 'own',
    icon: PIECE,
    parts: ['new function', 'body'],
    python: 'def $0():',
  },
  call: { ...step, hue: 'own', icon: PIECE, parts: ['function'], python: '$0()' },
  set: { ...step, hue: 'data', parts: ['new variable', 'value'], python: '$0 = $1' },
  change: { ...step, hue: 'data', parts: ['variable', 'value'], python: '$0 += $1' },
  print: { ...step, hue: 'own', parts: ['value'], python: 'print($0)' },
  get: { shape: 'value', hue: 'data', parts: ['variable'], python: '$0' },
  plus: sum('+', BINDS.sum),
  minus: sum('-', BINDS.sum),
  times: sum('*', BINDS.product),
  divide: sum('//', BINDS.product),
  remainder: sum('%', BINDS.product),
  compare: {
    shape: 'truth',
    hue: 'sense',
    parts: ['value', ['>', '<', '==', '!='], 'value'],
    python: '$0 $1 $2',
    binds: BINDS.compare,
  },
  and: joined('and'),
  or: joined('or'),
  not: { shape: 'truth', hue: 'choice', parts: ['truth'], python: 'not $0', binds: BINDS.not },
};

export const get = (name: string): Block => block('get', name);

/** What free play offers beside its family's blocks. */
export const EVERYDAY: readonly Block[] = [
  block('repeat', '3', []),
  block('until', '', []),
  block('if', '', []),
  block('ifElse', '', [], []),
  block('set', 'number', '0'),
  block('change', 'number', '1'),
  get('number'),
  ...['plus', 'minus', 'times', 'divide', 'remainder'].map((kind) => block(kind, '1', '1')),
  block('compare', '1', '>', '0'),
  block('and', '', ''),
  block('or', '', ''),
  block('not', ''),
  block('print', '1'),
];
