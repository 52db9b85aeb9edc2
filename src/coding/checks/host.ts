/** In Python's worker: the boards, as the module `lab_host`. Python never holds a puzzle's secrets. */
import { provide } from '../runtime/worker/provide.js';
import { FAMILIES, type FamilyName } from '../challenges/families.js';
import { BadArgument, type Board, type Family } from '../challenges/family.js';
import { Play } from '../challenges/play.js';

let family: Family;
let waiting: Board[];
let play: Play;

const reply = (value: unknown, problem?: unknown): string =>
  JSON.stringify([value ?? null, play.length, !!play.ending, problem ?? null]);

provide('lab_host', {
  load(json: string): void {
    const setup: { family: FamilyName; boards: Board[] } = JSON.parse(json);
    family = FAMILIES[setup.family];
    waiting = setup.boards;
  },

  next(): string {
    play = new Play(family, waiting.shift() as Board);
    return reply(null);
  },

  call(name: string, ...args: string[]): string {
    const { act, answer } = family.functions[name];
    try {
      if (act) play.act(act(...args));
      return reply(answer?.(play.state, ...args));
    } catch (error) {
      if (error instanceof BadArgument) return reply(null, error.phrase);
      throw error;
    }
  },

  question: (): string => reply(family.choose?.values(play.state)),

  act(act: string): string {
    play.act(act);
    return reply(null);
  },

  acts: (): string => JSON.stringify(play.acts),
});
