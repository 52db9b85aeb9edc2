import { expect } from 'chai';
import { readText } from '../../src/ui/files.js';
import { readBackup } from '../../src/storage/backup-file.js';
import { eraseEverything, writeBackup } from '../../src/storage/backup.js';
import { deckMedia, decks } from '../../src/words/collections.js';
import { listDecks } from '../../src/words/deck-store.js';
import { mergeBackup } from '../../src/storage/merge.js';

describe('a backup from when decks held their media', () => {
  afterEach(() => eraseEverything());

  it('adds no copy of a deck that has been split since', async () => {
    const card = { id: '0', word: 'a', meaning: 'b', picture: 'data:image/png;base64,AAAA' };
    await decks.put('pets', { name: 'Pets', language: 'de', cards: [card] });
    const backup = await readBackup(await writeBackup({ collections: [] }), readText);
    const [split] = await listDecks();
    expect(split.value.cards[0].picture).not.to.equal(card.picture);
    await mergeBackup(backup, { collections: [decks, deckMedia], label: String });
    expect((await listDecks()).map(({ id }) => id)).to.eql(['pets']);
  });
});
