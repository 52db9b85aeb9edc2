import { mazes } from '../../games/maze-lab/collections.js';
import { listDecks } from '../../words/deck-store.js';
import { writeList } from '../../words/write-list.js';

/** Something the user made, as the attribute that gives it to a tag. */
export interface Material {
  name: string;
  attribute: string;
  text: string;
}

/** Without pictures and recordings, which would not fit a link. */
async function ownDecks(): Promise<Material[]> {
  const rows = await listDecks().catch(() => []);
  return rows.map(({ value }) => ({
    name: value.name,
    attribute: 'words',
    text: writeList(value, false),
  }));
}

async function ownMazes(): Promise<Material[]> {
  const rows = await mazes.list().catch(() => []);
  return rows.map(({ value }) => ({ ...value, attribute: 'puzzle' }));
}

export async function ownMaterial(tag: string): Promise<Material[]> {
  if (tag === 'maze-hunter' || tag === 'maze-lab') return ownMazes();
  return tag === 'talking-words' ? ownDecks() : [];
}
