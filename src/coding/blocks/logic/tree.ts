/** Edits to a block program. Each gives a new program and leaves the old one as it was. */
import { isBlock, type Block, type BlockSpecs, type Part, type PartSpec } from './block.js';

/**
 * The way from the program to one of its parts: [2] is its third step, [2, 1] that step's second
 * part and, if that is a body, [2, 1, 0] the first step in it.
 */
export type Path = readonly number[];

/** A program, and the part of it that the edit leaves chosen. */
export interface Edit {
  program: Block[];
  path: Path;
}

const childrenOf = (part?: Part): Part[] =>
  isBlock(part) ? part.parts : Array.isArray(part) ? part : [];
export const parentOf = (path: Path): Path => path.slice(0, -1);
const lastOf = (path: Path): number => path[path.length - 1];

export const isWithin = (path: Path, outer: Path): boolean =>
  outer.every((n, at) => path[at] === n);

export function partAt(program: Block[], path: Path): Part | undefined {
  return path.reduce<Part | undefined>((part, n) => childrenOf(part)[n], program);
}

export function isStep(program: Block[], path: Path): boolean {
  return path.length > 0 && Array.isArray(partAt(program, parentOf(path)));
}

/** What a block's part must be; nothing for a step or the whole program. */
export function specAt(program: Block[], path: Path, specs: BlockSpecs): PartSpec | undefined {
  const owner = partAt(program, parentOf(path));
  return isBlock(owner) ? specs[owner.kind].parts?.[lastOf(path)] : undefined;
}

/** Every path within a part, in reading order. */
function pathsIn(part: Part | undefined, path: Path): Path[] {
  return [path, ...childrenOf(part).flatMap((child, n) => pathsIn(child, [...path, n]))];
}

/** Where a step goes when this part is chosen: at the start of a body, or after the step. */
export function gapAfter(program: Block[], path: Path): Path {
  if (Array.isArray(partAt(program, path))) return [...path, 0];
  if (isStep(program, path)) return [...parentOf(path), lastOf(path) + 1];
  return gapAfter(program, parentOf(path));
}

/** The chosen slot if it takes this shape, or else the first that does in the block around it. */
export function slotNear(
  program: Block[],
  path: Path,
  shape: string,
  specs: BlockSpecs,
): Path | undefined {
  const fits = (each: Path): boolean => specAt(program, each, specs) === shape;
  const inBody = (each: Path): boolean =>
    each.some((_, n) => n >= path.length && isStep(program, each.slice(0, n + 1)));
  const slots = pathsIn(partAt(program, path), path).filter((each) => fits(each) && !inBody(each));
  const open = slots.find((each) => !isBlock(partAt(program, each)));
  const found = fits(path) ? path : (open ?? slots[0]);
  if (found || !path.length || isStep(program, path)) return found;
  return slotNear(program, parentOf(path), shape, specs);
}

/** Puts a step into a gap, or anything else in place of what is there. */
export function put(program: Block[], path: Path, part: Part): Edit {
  const copy = structuredClone(program);
  const replaced = isStep(copy, path) ? 0 : 1;
  childrenOf(partAt(copy, parentOf(path))).splice(lastOf(path), replaced, structuredClone(part));
  return { program: copy, path };
}

export function remove(program: Block[], path: Path): Edit {
  if (!isStep(program, path)) return put(program, path, '');
  const copy = structuredClone(program);
  const body = partAt(copy, parentOf(path)) as Block[];
  body.splice(lastOf(path), 1);
  const stays = body.length && (lastOf(path) || path.length > 1);
  const before = [...parentOf(path), Math.max(0, lastOf(path) - 1)];
  return { program: copy, path: stays ? before : parentOf(path) };
}

/** `to` is a gap or a slot of the program as it is before the move. */
export function move(program: Block[], from: Path, to: Path): Edit {
  if (isWithin(to, from)) return { program, path: from };
  const target = [...to];
  const depth = from.length - 1;
  if (isStep(program, from) && isWithin(to, parentOf(from)) && to[depth] > from[depth])
    target[depth]--;
  return put(remove(program, from).program, target, partAt(program, from) as Block);
}

/** Every gap in reading order. */
function gapsIn(part: Part, path: Path): Path[] {
  const inner = childrenOf(part).map((child, n) => gapsIn(child, [...path, n]));
  if (!Array.isArray(part)) return inner.flat();
  return [...inner.flatMap((gaps, n) => [[...path, n], ...gaps]), [...path, part.length]];
}

/** Moves a step one place up or down, into and out of bodies too. */
export function shift(program: Block[], path: Path, by: -1 | 1): Edit {
  if (!isStep(program, path)) return { program, path };
  const rest = remove(program, path).program;
  const gaps = gapsIn(rest, []);
  const to = gaps[gaps.findIndex((gap) => String(gap) === String(path)) + by];
  return to ? put(rest, to, partAt(program, path) as Block) : { program, path };
}
