/** Maze text: one row per line. docs/games/maze-lab.md describes every form that is read. */
import { texts } from '../compiled/en/maze.js';
import { excerpt, orRefusal, Refusal, refusals } from '../core/refusal.js';
import { linesOf, withoutFence } from './layout.js';
import { guessLegend, mazeOf, type Guess } from './legend.js';
import type { Maze } from './maze.js';
import { parsePlain } from './plain-text.js';
import { looksPlainButIsNot, symbolsOf, type Symbols } from './symbols.js';

export { formatMaze } from './plain-text.js';

const refuse = refusals(texts);

export interface Reading {
  maze: Maze;
  /** Set if some symbols were taken for floor for want of a better guess. It names the first. */
  doubt?: Refusal;
}

function bodyOf(text: string): string[] {
  const lines = linesOf(text);
  return lines.slice(lines.findIndex(Boolean), lines.findLastIndex(Boolean) + 1);
}

/** The symbols of a text, with a guess at their meaning. Nothing if it does not look like a maze. */
export function legendOf(given: string): (Guess & { symbols: Symbols }) | undefined {
  const text = withoutFence(given);
  if (/[\0\ufffd\u200b]/.test(text)) return undefined;
  const lines = bodyOf(text);
  const symbols = lines.length ? symbolsOf(text, lines) : undefined;
  const guess = symbols && guessLegend(symbols);
  return guess && { ...guess, symbols };
}

const isPlainOr = (others: string[]) => (symbol: string) =>
  /^[ 0.1#@█SsEe$]$/.test(symbol) || others.includes(symbol);

/** Plain maze text first, since it is quick to read and its mistakes can be pointed at. */
export function readMaze(given: string): Reading {
  const text = withoutFence(given);
  const plain = orRefusal(() => parsePlain(text));
  const refused = plain instanceof Refusal;
  if (refused && /tooBig|tooMany|noMaze/.test(plain.phrase.key)) throw plain;
  if (!refused && plain.walls.includes(1) && !looksPlainButIsNot(bodyOf(text)))
    return { maze: plain };
  const guess = legendOf(text);
  const hasWalls = guess && [...guess.legend.values()].includes('wall');
  const guessed = hasWalls ? orRefusal(() => mazeOf(guess.symbols, guess.legend)) : undefined;
  if (guess && guessed && !(guessed instanceof Refusal)) {
    const [symbol] = guess.unknown;
    // Where the other symbols are the plain ones, the plain reader has found the place.
    const placed = refused && [...guess.legend.keys()].every(isPlainOr(guess.unknown));
    const doubt = placed ? plain : refuse('unknownSymbol', { symbol: excerpt(symbol ?? '') });
    return symbol ? { maze: guessed, doubt } : { maze: guessed };
  }
  if (!refused) return { maze: plain };
  throw guessed instanceof Refusal && guessed.phrase.key !== 'noMaze' ? guessed : plain;
}

/** Throws a `Refusal` that names whatever it cannot read. */
export function parseMaze(text: string): Maze {
  const { maze, doubt } = readMaze(text);
  if (doubt) throw doubt;
  return maze;
}
