/** The attributes `program`, `blocks` and `editor`: what a page or a link puts into the editors. */
import { texts } from '../../../compiled/en/code-lab.js';
import { refusals } from '../../../core/refusal.js';
import { isProgram, type Block } from '../../blocks/logic/block.js';
import { dialectOf } from '../../blocks/logic/dialect.js';
import { FAMILIES } from '../../challenges/families.js';
import type { Exercise } from '../../challenges/challenges.js';

const refuse = refusals(texts);

export type Mode = 'blocks' | 'python';

export const OFFERED = ['program', 'blocks', 'editor'] as const;
export type Offer = Partial<Record<(typeof OFFERED)[number], string>>;

/** What the editors start from, and go back to. */
export interface Starter {
  python?: string;
  blocks?: Block[];
  mode?: Mode;
  /** The editor for an exercise on which the pupil has chosen none yet. */
  usual?: Mode;
}

export const bringsProgram = ({ python, blocks }: Starter): boolean => !!(python || blocks?.length);

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** Throws a `Refusal` if the blocks are not a program for this exercise. */
export function starterOf({ program, blocks: json, editor }: Offer, { family }: Exercise): Starter {
  const starter: Starter = {};
  if (program !== undefined)
    // The editor knows one kind of line end.
    Object.assign(starter, { python: program.replace(/\r\n?/g, '\n'), mode: 'python' });
  if (json) {
    const blocks = parsed(json);
    if (!isProgram(blocks, dialectOf(FAMILIES[family]).specs)) throw refuse('badBlocks');
    Object.assign(starter, { blocks, mode: 'blocks' });
  }
  if (editor === 'blocks' || editor === 'python') starter.mode = editor;
  return starter;
}
