import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

export const ROOT = join(import.meta.dirname, '..');

/** Every folder of these that has a card is a tag. */
const HOMES = ['games', 'coding/tags'];
const FOLDERS = new Map(
  HOMES.flatMap((home) =>
    readdirSync(join(ROOT, 'src', home)).map((tag) => [tag, `${home}/${tag}`]),
  ),
);

/** A tag's folder, from `src`. */
export const folderOf = (tag) => String(FOLDERS.get(tag));
export const gameFile = (tag, file) => join(ROOT, 'src', folderOf(tag), file);

export const TAGS = [...FOLDERS.keys()]
  .filter((tag) => existsSync(gameFile(tag, 'card.ts')))
  .sort();
