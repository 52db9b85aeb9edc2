/** A translation is fifty small files, and an install fetches each in turn, so most travel together. */
import { relative, sep } from 'node:path';
import type { Rolldown } from 'vite';
import { folderOf, TAGS } from '../catalogue.js';
import { COMPILED } from './texts.js';

const GAMES = TAGS.filter((tag) => folderOf(tag).startsWith('games/'));

/** Each part also takes the files that its own include, unless an earlier part has them. */
const PARTS = {
  home: ['index'],
  games: ['shell', ...GAMES, ...GAMES.map((tag) => `${tag}-journey`)],
  coding: ['arena', 'guides', 'make'],
};

export const TEXT_CHUNKS: Rolldown.CodeSplittingGroup[] = Object.entries(PARTS).map(
  ([part, names]) => ({
    debugName: `${part} texts`,
    name(id) {
      const [code, file] = relative(COMPILED, id).split(sep);
      // English is TypeScript, and stays with the code that uses it.
      return names.some((name) => file === `${name}.js`) ? `${code}-${part}` : null;
    },
  }),
);
