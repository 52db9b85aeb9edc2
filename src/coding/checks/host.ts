/**
 * In Python's worker: the board. The page sets it up and asks what was done on it; Python, through
 * the module `lab_host`, can only play on it. So a program can neither see its secrets, nor start it
 * again, nor leave a move out.
 */
import { answerPage, provide } from '../runtime/worker/provide.js';
import { FAMILIES, type FamilyName } from '../challenges/families.js';
import { BadArgument, type Board } from '../challenges/family.js';
import { BoardGame } from '../challenges/board-game.js';

export interface BoardSetup {
  family: FamilyName;
  board: Board;
  /** The functions that the program may call. */
  functions: string[];
}

let game: BoardGame;
let allowed: string[];

answerPage('board.begin', ({ family, board, functions }: BoardSetup) => {
  game = new BoardGame(FAMILIES[family], board);
  allowed = functions;
});

answerPage('board.acts', () => game.acts);

const reply = (value: unknown, problem?: unknown): string =>
  JSON.stringify([value ?? null, game.length, game.over, problem ?? null]);

// Python may pass any object in place of a text, so each is read once, before it is used.
provide('lab_host', {
  look: (): string => reply(null),

  call(...given: unknown[]): string {
    const [name, ...args] = given.map(String);
    if (!allowed.includes(name)) throw new Error(`No function ${name}`);
    const { act, answer } = game.family.functions[name];
    try {
      if (act) game.act(act(...args));
      return reply(answer?.(game.state, ...args));
    } catch (error) {
      if (error instanceof BadArgument) return reply(null, error.phrase);
      throw error;
    }
  },

  question: (): string => reply(game.family.choose?.values(game.state)),

  act(act: unknown): string {
    game.act(String(act));
    return reply(null);
  },
});
