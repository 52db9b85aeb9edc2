/** Every folder of src/games and src/coding/tags is in the catalogue. */
import { texts, type Text } from '../../compiled/en/cards.js';
import { SHELF_ORDER, type Card } from '../../core/card.js';
import type { OptionValues } from '../../core/options.js';
import type { Texts, Translate } from '../../core/text.js';
import type { GameDefinition, TagText } from '../../shell/element/definition.js';
import type { GameElement } from '../../shell/element/game-element.js';
import type { Route } from './routes.js';

/** Any tag, as the app sees it. Tools and toys lack the parts that concern moves. */
export type AnyGame = GameElement<unknown, OptionValues, TagText>;
export type AnyDefinition = GameDefinition<unknown, OptionValues, TagText>;

/** A page, as far as the catalogue needs one. */
interface Translating {
  translator<D>(file: Texts<D>): Translate<D>;
}

/** By the name of each file's folder, which is its tag. */
function byTag<T>(files: Record<string, T>): Record<string, T> {
  return Object.fromEntries(
    Object.entries(files).map(([path, file]) => [path.split('/').at(-2), file]),
  );
}

const cards = import.meta.glob<Card>('../../{games,coding/tags}/*/card.ts', {
  eager: true,
  import: 'card',
});
const elements = byTag(import.meta.glob('../../{games,coding/tags}/*/index.ts'));
const pictures = byTag(
  import.meta.glob<string>('../../{games,coding/tags}/*/card.svg', {
    eager: true,
    query: '?no-inline',
    import: 'default',
  }),
);
const places = byTag(
  import.meta.glob<string>('../../{games,coding/tags}/*/place.svg', {
    eager: true,
    query: '?no-inline',
    import: 'default',
  }),
);

export const CARDS = Object.values(cards).sort(
  (a, b) => SHELF_ORDER.indexOf(a.kind) - SHELF_ORDER.indexOf(b.kind) || a.order - b.order,
);

export function cardOf(tag: string): Card | undefined {
  return CARDS.find((card) => card.tag === tag);
}

export function pictureOf(tag: string): string {
  return pictures[tag];
}

export function placeOf(tag = ''): string | undefined {
  return places[tag];
}

export function freePlayRoute({ tag, opening }: Card, language: string): Route {
  return { page: 'game', tag, attributes: opening?.(language) };
}

export function embedUrl(tag: string): string {
  return new URL(`embed/${tag}.js`, location.href).href;
}

/** Registers the tag. */
export async function loadTag(tag: string): Promise<void> {
  await elements[tag]();
}

export async function loadDefinition(tag: string): Promise<AnyDefinition> {
  await loadTag(tag);
  return (document.createElement(tag) as AnyGame).definition as AnyDefinition;
}

/** A game's title or blurb, which need none of its modules. */
export function cardText(page: Translating, tag: string, key: 'title' | 'blurb'): string {
  return cardOf(tag) ? page.translator(texts)(`${tag}.${key}` as keyof Text) : tag;
}

export const gameName = (page: Translating, tag: string): string => cardText(page, tag, 'title');
