/** A block program is a tree of plain data. */
import * as v from 'valibot';

/** Typed or chosen text, a block in a slot, or the steps inside a loop or a choice. */
export type Part = string | Block | Block[];

export interface Block {
  kind: string;
  parts: Part[];
}

export type Shape = 'step' | 'value' | 'truth';

/** A list is a menu. A `new` name is typed; the others are chosen from the names that exist. */
export type PartSpec =
  | Exclude<Shape, 'step'>
  | 'body'
  | 'variable'
  | 'new variable'
  | 'function'
  | 'new function'
  | readonly string[];

/** A piece of Python, and how tightly it holds together. */
export interface Code {
  text: string;
  binds: number;
}

export const BINDS = { or: 1, and: 2, not: 3, compare: 4, sum: 5, product: 6, atom: 9 };

/** A kind of block. Its words are the text `block.<kind>`, with its parts as {a}, {b} and {c}. */
export interface BlockSpec {
  shape: Shape;
  hue: 'act' | 'loop' | 'choice' | 'sense' | 'data' | 'sum' | 'own';
  /** A stroked path on a 24×24 grid. */
  icon?: string;
  parts?: readonly PartSpec[];
  /** `$0` stands for the first part. */
  python: string | ((...parts: Code[]) => string);
  /** For an operator. Parts that bind less tightly get brackets. */
  binds?: number;
  imports?: string;
}

export type BlockSpecs = Readonly<Record<string, BlockSpec>>;

export const MOST_BLOCKS = 300;
export const DEEPEST = 20;

export const block = (kind: string, ...parts: Part[]): Block => ({ kind, parts });

export const isBlock = (part: Part | undefined): part is Block =>
  typeof part === 'object' && !Array.isArray(part);

const blockShape: v.GenericSchema<Block> = v.object({
  kind: v.string(),
  parts: v.array(v.lazy(() => v.union([v.string(), blocksShape, blockShape]))),
});
export const blocksShape: v.GenericSchema<Block[]> = v.array(blockShape);

/** Every block in a part, outer ones first. */
export function blocksIn(part: Part): Block[] {
  if (typeof part === 'string') return [];
  return Array.isArray(part) ? part.flatMap(blocksIn) : [part, ...part.parts.flatMap(blocksIn)];
}

/** Whether something is a program of these blocks, each part in its place, within the limits. */
export function isProgram(value: unknown, specs: BlockSpecs): value is Block[] {
  let count = 0;
  const isShaped = (part: unknown, shape: Shape, depth: number): boolean => {
    const { kind, parts } = Object(part) as Partial<Block>;
    const spec = typeof kind === 'string' && Object.hasOwn(specs, kind) ? specs[kind] : undefined;
    if (spec?.shape !== shape || ++count > MOST_BLOCKS || depth > DEEPEST) return false;
    const wanted = spec.parts ?? [];
    if (!Array.isArray(parts) || parts.length !== wanted.length) return false;
    return wanted.every((each, n) => fits(parts[n], each, depth + 1));
  };
  const fits = (part: unknown, spec: PartSpec, depth: number): boolean => {
    if (spec === 'body') {
      return Array.isArray(part) && part.every((each) => isShaped(each, 'step', depth));
    }
    if (typeof part === 'string') return typeof spec === 'string' || spec.includes(part);
    return (spec === 'value' || spec === 'truth') && isShaped(part, spec, depth);
  };
  return fits(value, 'body', 1);
}
