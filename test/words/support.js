import { whenStored } from '../support/storage.js';
import { press } from '../support/pages.js';

export const PETS = 'der Hund;dog\ndie Katze;cat\ndas Kätzchen;kitten\nbellen;to bark';

export const fileOf = (name, content) => ({ name, mimeType: '', buffer: Buffer.from(content) });

/** `word=meaning` for each card in the preview. */
export function previewed(page) {
  const text = (rows) => rows.map((row) => [...row.cells].map((cell) => cell.innerText).join('='));
  return page.locator('.preview tbody tr').evaluateAll(text);
}

export async function saveDeck(page) {
  await press(page, 'Save the deck');
  await cardRow(page, 1).waitFor();
}

/** Types a list into a new deck, and leaves the page in the editor. */
export async function makeDeck(page, site, text = PETS, language = 'de') {
  await page.goto(`${site.url}#/decks/new`);
  await page.getByLabel('Type or paste').fill(text);
  await page.getByLabel('Name of the deck').fill('Pets');
  await page.getByLabel('Language of the words').selectOption(language);
  await saveDeck(page);
}

export const cardRow = (page, n) => page.getByRole('group', { name: `Card ${n}`, exact: true });

/** The stored decks with their media, once they satisfy `holds`. */
export async function storedDecks(page, holds = () => true) {
  const decks = ({ items }) => {
    const rowsOf = (kind) => items.map(([, row]) => row).filter((row) => row.kind === kind);
    const media = new Map(rowsOf('deck-media').map(({ id, data }) => [id, data]));
    const whole = ({ word, meaning, picture, recording }) => ({
      word,
      meaning,
      ...(media.has(picture) && { picture: media.get(picture) }),
      ...(media.has(recording) && { recording: media.get(recording) }),
    });
    return rowsOf('deck').map(({ name, data }) => ({
      name,
      ...data,
      cards: data.cards.map(whole),
    }));
  };
  return decks(await whenStored(page, (dump) => holds(decks(dump))));
}
