/** Blocks as the Python that a careful person would write. */
import { BINDS, blocksIn, isBlock } from './block.js';
import type { Block, BlockSpecs, Code, Part, PartSpec } from './block.js';

const TAKEN = `False None True and as assert async await break class continue def del elif else
  except finally for from global if import in is lambda nonlocal not or pass raise return try while
  with yield print range random choose`.split(/\s+/);

/** The blocks of one family. */
export interface Dialect {
  specs: BlockSpecs;
  /** Those of `choose`, if the whole program is that function. */
  params?: readonly string[];
  /** The family's functions, which a variable must not hide. */
  functions: readonly string[];
}

export interface Listing {
  text: string;
  /** For each line, the path of its block with dots between the numbers. */
  paths: (string | undefined)[];
}

/** Any script stays as it is, since Python allows that. */
export function pythonName(typed: string, { functions }: Dialect): string {
  const name = typed
    .trim()
    .normalize('NFKC')
    .replace(/\P{XID_Continue}/gu, '_');
  if (TAKEN.includes(name) || functions.includes(name)) return `${name}_`;
  return /^[\p{XID_Start}_]/u.test(name) ? name : `_${name}`;
}

/** The names that some blocks make. */
export function namesIn(part: Part, specs: BlockSpecs, of: 'variable' | 'function'): string[] {
  const made = blocksIn(part).filter(({ kind }) => specs[kind].parts?.[0] === `new ${of}`);
  return [...new Set(made.map(({ parts }) => parts[0] as string))];
}

/** A number as Python reads it, whatever its digits and decimal sign. Anything else is text. */
function literal(typed: string): string {
  const text = typed
    .trim()
    .normalize('NFKC')
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));
  if (!/^-?\d+([.,]\d+)?$/.test(text)) return text ? JSON.stringify(typed) : '0';
  return text.replace(',', '.').replace(/^(-?)0+(?=\d)/, '$1');
}

function codeOf(part: Part, spec: PartSpec, dialect: Dialect): Code {
  if (isBlock(part)) {
    return { text: lineOf(part, dialect), binds: dialect.specs[part.kind].binds ?? BINDS.atom };
  }
  const atom = (text: string): Code => ({ text, binds: BINDS.atom });
  if (typeof part !== 'string') return atom('');
  if (typeof spec !== 'string') return atom(part);
  if (spec === 'truth') return atom('False');
  return atom(spec === 'value' ? literal(part) : pythonName(part, dialect));
}

function lineOf({ kind, parts }: Block, dialect: Dialect): string {
  const { python, binds = 0, parts: specs = [] } = dialect.specs[kind];
  const codes = specs.map((spec, n) => codeOf(parts[n], spec, dialect));
  if (typeof python !== 'string') return python(...codes);
  return python.replace(/\$(\d)/g, (_, n) => {
    const code = codes[n];
    const loose = code.binds < binds || (code.binds === binds && n > 0 && binds > BINDS.and);
    return loose ? `(${code.text})` : code.text;
  });
}

export function toPython(program: Block[], dialect: Dialect): Listing {
  const { specs, params } = dialect;
  const lines: [text: string, path?: string][] = [];
  const isDefinition = ({ kind }: Block): boolean => kind === 'define';
  const outer = namesIn(
    program.filter((each) => !isDefinition(each)),
    specs,
    'variable',
  );

  const writeBody = (body: Block[], path: string, indent: string): void => {
    if (!body.length) lines.push([`${indent}pass`]);
    body.forEach((step, n) => writeStep(step, `${path}.${n}`, indent));
  };
  const writeStep = (step: Block, path: string, indent: string, prefix = ''): void => {
    const inner = `${indent}    `;
    lines.push([indent + prefix + lineOf(step, dialect), path]);
    if (isDefinition(step)) {
      const changed = blocksIn(step).filter(({ kind }) => kind === 'set' || kind === 'change');
      const shared = outer.filter((name) => changed.some(({ parts }) => parts[0] === name));
      const names = shared.map((name) => pythonName(name, dialect)).join(', ');
      if (names) lines.push([`${inner}global ${names}`, path]);
    }
    const at = step.parts.findIndex(Array.isArray);
    if (at < 0) return;
    const [body, otherwise] = step.parts.slice(at) as Block[][];
    writeBody(body, `${path}.${at}`, inner);
    if (!otherwise?.length) return;
    if (otherwise.length === 1 && /^if/.test(otherwise[0].kind)) {
      return writeStep(otherwise[0], `${path}.${at + 1}.0`, indent, 'el');
    }
    lines.push([`${indent}else:`, path]);
    writeBody(otherwise, `${path}.${at + 1}`, inner);
  };

  const modules = new Set(blocksIn(program).flatMap(({ kind }) => specs[kind].imports ?? []));
  for (const name of modules) lines.push([`import ${name}`], ['']);
  // Wherever a function's block lies, the function is there from the start.
  program.forEach((step, n) => {
    if (!isDefinition(step)) return;
    writeStep(step, String(n), '');
    lines.push(['']);
  });
  if (params) lines.push([`def choose(${params.join(', ')}):`, '']);
  if (params && program.every(isDefinition)) lines.push(['    pass', '']);
  program.forEach((step, n) => {
    if (!isDefinition(step)) writeStep(step, String(n), params ? '    ' : '');
  });
  return {
    text: lines.map(([text]) => `${text}\n`).join(''),
    paths: lines.map(([, path]) => path),
  };
}
