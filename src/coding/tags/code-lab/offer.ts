/** The attributes `program`, `blocks` and `editor`: what a page or a link puts into the editors. */
import { texts } from '../../../compiled/en/code-lab.js';
import { hash } from '../../../core/random.js';
import { refusals } from '../../../core/refusal.js';
import type { Starter } from './editors.js';
import { plainLines } from './files.js';
import { isProgram } from '../../blocks/logic/block.js';
import { dialectOf } from '../../blocks/logic/dialect.js';
import { FAMILIES } from '../../challenges/families.js';
import type { Task } from '../../challenges/challenges.js';

const refuse = refusals(texts);

export const OFFERED = ['program', 'blocks', 'editor'] as const;
export type Offer = Partial<Record<(typeof OFFERED)[number], string>>;

/** A program that comes with the page has a draft of its own, so it never lies over the pupil's. */
export function draftId(slot: string, task: string, { python, blocks }: Starter = {}): string {
  const given = python || blocks?.length ? hash(JSON.stringify([python, blocks])).toString(36) : '';
  return [slot, task, given].join('|');
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** Throws a `Refusal` if the blocks are not a program for this task. */
export function starterOf({ program, blocks: json, editor }: Offer, { family }: Task): Starter {
  const starter: Starter = {};
  if (program !== undefined)
    Object.assign(starter, { python: plainLines(program), mode: 'python' });
  if (json) {
    const blocks = parsed(json);
    if (!isProgram(blocks, dialectOf(FAMILIES[family]).specs)) throw refuse('badBlocks');
    Object.assign(starter, { blocks, mode: 'blocks' });
  }
  if (editor === 'blocks' || editor === 'python') starter.mode = editor;
  return starter;
}
