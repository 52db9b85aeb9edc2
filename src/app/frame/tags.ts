/** Tags inside the app. */
import type { PuzzleReader, TagContext } from '../../shell/element/context.js';
import { loadTag, type AnyGame } from './catalogue.js';
import type { Page } from './page.js';
import { goTo, type Attributes } from './routes.js';

type TagName = keyof HTMLElementTagNameMap;
/** The tag's own class where its name is known, else what every game offers. */
type ElementOf<Tag extends string> = Tag extends TagName ? HTMLElementTagNameMap[Tag] : AnyGame;

export interface HostedTag<Element = AnyGame> {
  element: Element;
  /** The element, with the app's theme and sound. */
  show(): Element;
}

/** Attributes come from links, so only the tag's own are set: never `style` or `onclick`. */
function setAttributes(element: AnyGame, attributes: Attributes): void {
  const known: string[] = Reflect.get(element.constructor, 'observedAttributes');
  for (const [name, value] of Object.entries(attributes)) {
    if (known.includes(name)) element.setAttribute(name, value);
  }
}

/** A tag has no words for the importer's refusals, so they come in the page's. */
export function puzzleReader(page: Page): PuzzleReader {
  return async (file, read) => {
    const { puzzleInFile } = await import('./puzzle-file.js');
    return puzzleInFile(file, page.language, read).catch(async (cause: unknown) => {
      throw new Error(await page.explained(cause), { cause });
    });
  };
}

/** The element alone, with nothing of the app's settings or routes. */
export async function createElement(
  tag: string,
  attributes: Attributes,
  context: TagContext,
): Promise<AnyGame> {
  await loadTag(tag);
  const element = document.createElement(tag) as AnyGame;
  setAttributes(element, attributes);
  element.provide(context);
  return element;
}

export function createTag<Tag extends string>(
  page: Page,
  tag: Tag,
  attributes: Attributes,
  context?: TagContext,
): Promise<HostedTag<ElementOf<Tag>>>;
export async function createTag(
  page: Page,
  tag: string,
  attributes: Attributes,
  context: TagContext = {},
): Promise<HostedTag<unknown>> {
  const element = await createElement(tag, attributes, {
    readPuzzle: puzzleReader(page),
    ...context,
  });
  element.className = 'guest';
  element.addEventListener('game-mute', ({ detail }) => page.preferences.set(detail));
  element.addEventListener('game-open', (event) => {
    event.preventDefault();
    goTo({ page: 'game', ...event.detail });
  });
  const show = (): AnyGame => {
    const { theme, muted } = page.preferences.values;
    if (!('theme' in attributes)) element.theme = theme;
    if (!('muted' in attributes)) element.muted = muted;
    return element;
  };
  return { element, show };
}
