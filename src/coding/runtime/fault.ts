/** What went wrong in a program, and one true sentence about it. */
import * as v from 'valibot';
import type { Text } from '../../compiled/en/python.js';
import type { Phrase } from '../../core/text.js';
import { PythonStopped } from './interpreter.js';
import { LIMITS } from './limits.js';

const short = v.pipe(v.string(), v.maxLength(1000));
const params = v.record(short, v.union([short, v.number()]));

/** As `describe` in recess_runtime.py makes it. Line 0 is no line. */
export const faultShape = v.object({
  type: short,
  message: short,
  file: short,
  line: v.pipe(v.number(), v.integer(), v.minValue(0)),
  text: short,
  suggestion: short,
  /** A mistake that Python would not have named, or a library's. */
  problem: v.optional(v.object({ key: short, params })),
  /** What the program's text or variables tell of the cause. */
  cause: v.optional(v.object({ key: v.pipe(short, v.regex(/^fault\.\w+$/)), params })),
});
export type Fault = v.InferOutput<typeof faultShape>;

/** What recess_advice/slips.py finds in any program. Each has a text `note.<kind>`. */
export const SLIPS = [
  'uncalled',
  'compares',
  'unstored',
  'swappedSigns',
  'orValue',
  'noF',
  'noGlobal',
  'neverCalled',
] as const;

function pageFault(type: string, message: string): Fault {
  return { type, message, file: '', line: 0, text: '', suggestion: '' };
}

/** For a call that got no usable answer. */
export function faultOf(error: unknown): Fault {
  const timeout = error instanceof PythonStopped && error.reason === 'timeout';
  return pageFault(timeout ? 'Timeout' : 'Crash', '');
}

export function sizeFault(program: string): Fault | undefined {
  return program.length > LIMITS.program ? pageFault('ProgramLimit', '') : undefined;
}

const LIMIT_TYPES = /^(\w+Limit|Timeout|MemoryError|RecursionError)$/;

/** The program was stopped for what it used, and may have no mistake in it. */
export const isLimit = ({ type }: Fault): boolean => LIMIT_TYPES.test(type);

/**
 * Tried in order on `Type: message`, a line break and the program's line. A named group becomes a
 * value of the sentence.
 */
const CAUSES: readonly (readonly [RegExp, keyof Text])[] = [
  [/^OutputLimit: more than (?<max>\d+)/, 'fault.output'],
  [/^ProgramLimit/, 'fault.size'],
  [/^Timeout:/, 'fault.timeout'],
  [/^Crash:/, 'fault.crash'],
  [/^MemoryError/, 'fault.memory'],
  [/^RecursionError/, 'fault.recursion'],
  [/^SyntaxError: invalid character '(?<sign>.+?)'/u, 'fault.character'],
  [/^SyntaxError: invalid non-printable/, 'fault.invisible'],
  [/^SyntaxError: expected ':'/, 'fault.colon'],
  [/^SyntaxError: expected '\('/, 'fault.defBrackets'],
  [/^IndentationError: expected an indented block/, 'fault.needsIndent'],
  [/^IndentationError: unexpected indent/, 'fault.extraIndent'],
  [/^(IndentationError|TabError)/, 'fault.unevenIndent'],
  [/^SyntaxError: f-string: expecting '}'/, 'fault.unclosedValue'],
  [/^SyntaxError: '(?<sign>.)' was never closed/, 'fault.unclosed'],
  [/^SyntaxError: (unmatched|closing parenthesis) '(?<sign>.)'/, 'fault.unopened'],
  [/^SyntaxError: unterminated/, 'fault.quote'],
  [/^SyntaxError: cannot assign.*\n(?!\s*for )/, 'fault.assign'],
  [/^SyntaxError: Missing parentheses in call to 'print'/, 'fault.print'],
  [/^SyntaxError: .*forgot a comma/, 'fault.comma'],
  [/^SyntaxError: leading zeros/, 'fault.leadingZero'],
  [/^SyntaxError: \(unicode error\) 'unicodeescape'/, 'fault.backslash'],
  [/^SyntaxError: positional argument follows keyword/, 'fault.namedLast'],
  [/^SyntaxError: name '(?<name>.+?)' is .* global declaration/, 'fault.lateGlobal'],
  [/^SyntaxError: invalid decimal literal/, 'fault.digitName'],
  [/^SyntaxError: 'return' outside function/, 'fault.return'],
  [/^SyntaxError: '(?<name>break|continue)' /, 'fault.break'],
  [/^SyntaxError/, 'fault.syntax'],
  [/^NameError: name '(?<name>.+?)'/, 'fault.name'],
  [/^(AttributeError: 'NoneType'|TypeError: .*'NoneType')/, 'fault.none'],
  [/^(Attribute|Import)Error: .*consider renaming '.*\/(?<name>\w+\.py)'/, 'fault.ownModule'],
  [/^ImportError: cannot import name '(?<name>\w+)'/, 'fault.notInModule'],
  [/^AttributeError: .* has no attribute '(?<name>.+?)'/, 'fault.attribute'],
  [/^TypeError: can only concatenate str \(not "(int|float)"/, 'fault.textAndNumber'],
  [/^TypeError: .*'(int|float)' and 'str'/, 'fault.textAndNumber'],
  [/^TypeError: .*'str' and '(int|float)'/, 'fault.textAndNumber'],
  [
    /^TypeError: .*(unsupported operand|not supported between).*'(function|method)'/,
    'fault.uncalled',
  ],
  [/^TypeError: unsupported operand .*'str' and 'str'/, 'fault.textForNumber'],
  [/^TypeError: can't multiply sequence by non-int of type '(str|float)'/, 'fault.timesText'],
  [
    /^TypeError: ('str' object cannot be interpreted|must be real number, not str)/,
    'fault.textForNumber',
  ],
  [/^TypeError: '(list|tuple)' object cannot be interpreted as an integer/, 'fault.listForNumber'],
  [/^TypeError: object of type '(int|float)' has no len/, 'fault.noLength'],
  [/^TypeError: (?<name>\w+)\(\) takes no arguments/, 'fault.noInit'],
  [/^TypeError: (?<name>\w+) expected at most/, 'fault.manyValues'],
  [/^TypeError: \S*?(?<name>\w+)\(\) takes exactly one argument \(0/, 'fault.fewValues'],
  [/^TypeError: \S*?(?<name>\w+)\(\) takes exactly one argument/, 'fault.manyValues'],
  [/^TypeError: turtle\.Vec2D\(\) argument .* not (int|float)/, 'fault.oneForPair'],
  [/^TypeError: '(function|method|builtin_\w+)' object is not iterable/, 'fault.uncalled'],
  [/^TypeError: cannot unpack non-iterable (int|float)/, 'fault.oneForPair'],
  [
    /^TypeError: (\S*\.)?(?<name>[^\W_]\w*)(\.__init__)?\(\) missing \d+ required/,
    'fault.fewValues',
  ],
  [
    /^TypeError: (\S*\.)?(?<name>[^\W_]\w*)(\.__init__)?\(\) takes .* positional .* given/,
    'fault.manyValues',
  ],
  [/^TypeError: .*unexpected keyword argument '(?<name>\w+)'/, 'fault.parameter'],
  [/^TypeError: .* object is not callable/, 'fault.notFunction'],
  [/^TypeError: '(int|float)' object is not iterable\n\s*for /, 'fault.loopNumber'],
  [/^TypeError: '(\w*function\w*|method)' object is not subscriptable/, 'fault.squareBrackets'],
  [/^TypeError: type '\w+' is not subscriptable/, 'fault.squareBrackets'],
  [/^TypeError: .* object is not subscriptable/, 'fault.notList'],
  [/^TypeError: .*indices must be integers.*not '?tuple/, 'fault.twoPlaces'],
  [/^TypeError: .*indices must be integers.*not '?str/, 'fault.textForPlace'],
  [
    /^TypeError: ('float' object cannot be interpreted|.*indices must be .*not '?float)/,
    'fault.whole',
  ],
  [/^TypeError: .* does not support item assignment/, 'fault.unchangeable'],
  [/^IndexError: pop from (an )?empty/, 'fault.empty'],
  [/^IndexError: .*out of range/, 'fault.index'],
  [/^KeyError: (?<name>.{1,40})/, 'fault.key'],
  [/^ZeroDivisionError/, 'fault.zero'],
  [/^ValueError: (invalid literal for int|could not convert string)/, 'fault.notNumber'],
  [/^ValueError: .* not in list/, 'fault.notInList'],
  [/^ValueError: .* values to unpack/, 'fault.unpack'],
  [/^FileNotFoundError: .*: '(?<name>.{1,80}?)'/, 'fault.file'],
  [/^EOFError: EOF when reading/, 'fault.noAnswer'],
  [/^ModuleNotFoundError: .*?'(?<name>[\w.]+)'/, 'fault.module'],
];

function causeOf({ type, message, text }: Fault): Phrase {
  const report = `${type}: ${message}\n${text}`;
  const [pattern, key = 'fault.other'] = CAUSES.find(([cause]) => cause.test(report)) ?? [];
  return { key, params: { max: LIMITS.program, ...pattern?.exec(report)?.groups } };
}

/** A `Problem`'s key belongs to the tag's texts; every other key is in python.json. */
export function explainFault(fault: Fault): Phrase {
  const { suggestion, problem } = fault;
  const cause = problem ?? fault.cause ?? causeOf(fault);
  return suggestion ? { key: 'fault.suggest', params: { cause, suggestion } } : cause;
}

/** Python's own words, or nothing where the page stopped the program. */
export function pythonWords({ type, message, problem }: Fault): string {
  return problem || !message || type.endsWith('Limit') ? '' : `${type}: ${message}`;
}
