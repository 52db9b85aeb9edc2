import type { App, Page } from '../../frame/page.js';
import type { RouteTo } from '../../frame/routes.js';
import { DeckEditPage } from './edit-page.js';
import { DeckImportPage, NEW_DECK } from './import-page.js';
import { DeckListPage } from './list-page.js';

type DeckRoute = RouteTo<'decks'>;

export function deckPageFor({ key, adding }: DeckRoute): new (app: App, route: DeckRoute) => Page {
  if (!key) return DeckListPage;
  return key === NEW_DECK || adding ? DeckImportPage : DeckEditPage;
}
