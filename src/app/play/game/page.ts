import { button } from '../../../ui/button.js';
import { cardOf, gameName, placeOf } from '../../frame/catalogue.js';
import { playedLinks } from '../../frame/collections.js';
import { SHARE } from '../../../ui/icons.js';
import { RESUME, withResume } from '../../frame/links.js';
import type { Page } from '../../frame/page.js';
import type { PageFunction, View } from '../../frame/view.js';
import { applySiteColours } from '../../frame/site-colours.js';
import { createTag } from '../../frame/tags.js';
import type { Attributes } from '../../frame/routes.js';

/**
 * A game that fills the window. One opened from a link has a slot apart from the home screen's, and
 * is the game that the link asks for. Once the player goes on to another, the address says so, and a
 * reload resumes that one.
 */
export async function gameView(page: Page, tag: string, asked: Attributes): Promise<View> {
  const { [RESUME]: resume, ...attributes } = asked;
  const linked = Object.keys(attributes).some((name) => name !== 'save');
  const level =
    Number(attributes.journey) <= (cardOf(tag)?.levels ?? 0) && Number(attributes.journey);
  const save = attributes.save ?? (level ? 'journey' : linked ? 'link' : 'app');
  const route = location.hash;
  let replaced = false;
  const context = {
    placed: !!placeOf(tag),
    exact: linked && resume === undefined,
    started(chosenByPlayer: boolean): void {
      replaced = chosenByPlayer;
      if (linked && chosenByPlayer) history.replaceState(null, '', withResume(route));
    },
  };
  const [{ element, show }, words] = await Promise.all([
    createTag(page, tag, { ...attributes, save }, context),
    level
      ? import('../journey/words.js').then(({ journeyWords }) => journeyWords(page, tag))
      : undefined,
  ]);
  void import('../progress/rewards.js').then(
    ({ giveRewards }) => giveRewards(page, element, () => !replaced),
    () => undefined,
  );
  const share = async (): Promise<void> => (await import('../share/sheet.js')).share(page, element);
  const remember = (): unknown => playedLinks.put(tag, route).catch(() => undefined);
  if (save === 'link') element.addEventListener('game-move', remember, { once: true });
  return {
    layout: 'fill',
    place: tag,
    back: level ? `#/journey/${tag}` : undefined,
    title: () => (level ? `${level}. ${words?.(`level.${level}`)}` : gameName(page, tag)),
    actions: () => button({ label: page.t('share'), icon: SHARE, look: 'quiet', run: share }),
    body: show,
    focus: () => void element.ready.then(() => element.focus({ preventScroll: true })),
  };
}

export const gamePage: PageFunction = (page, { name, query }) =>
  gameView(page, name, Object.fromEntries(query));

/** The game alone, for an iframe. Like any embed it resumes, and leaves the focus where it is. */
export const framePage: PageFunction = async (page, { rest: [tag], query }) => {
  applySiteColours(query);
  const save = `frame:${query}`.slice(0, 200);
  const { element, show } = await createTag(page, tag, { save, ...Object.fromEntries(query) });
  for (const type of ['game-start', 'game-end'] as const) {
    element.addEventListener(type, ({ detail }) => {
      if (parent !== window) parent.postMessage({ source: 'recess', type, tag, detail }, '*');
    });
  }
  return { layout: 'bare', title: () => gameName(page, tag), body: show, focus: () => undefined };
};
