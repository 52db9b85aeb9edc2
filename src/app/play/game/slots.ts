/** Where the app saves each game, so that starting one never wipes another. */
import { hash } from '../../../core/random.js';
import { unlessSlow } from '../../../storage/health.js';
import { cardOf } from '../../frame/catalogue.js';
import { playedLinks } from '../../frame/collections.js';
import { hrefOf, parseRoute, type Attributes, type Route } from '../../frame/routes.js';

/** The game that is opened with no attributes. */
export const FREE_PLAY_SLOT = 'app';
/**
 * Asks for the link's own slot. Earlier releases kept every linked game in the one slot of this
 * name, and noted whose it was under the tag in `playedLinks`. That link keeps it.
 */
export const LINK_SLOT = 'link';
/** With a level's number after it, the slot of that level. */
export const LEVEL_SLOT = 'journey-';
/** In a game's query, this asks for whatever the player went on to from that link. */
export const RESUME = 'resume';
/** A game does not wait longer than this to learn whether its link has the old slot. */
const OLD_LINK_WAIT_MS = 1000;

export interface PlayedLink {
  route: Route;
  slot: string;
}

export const dailySlot = (seed: string): string => `daily-${seed}`;

const lastLinkId = (tag: string): string => `${tag} last`;

export function withResume(route: Route): Route {
  if (!('attributes' in route)) return route;
  return { ...route, attributes: { ...route.attributes, [RESUME]: '' } };
}

/** The same for a link with or without `resume`, and in whatever order its attributes stand. */
function ownSlotOf(route: Route): string {
  const [path, query] = hrefOf(withResume(route)).split('?');
  const attributes = new URLSearchParams(query);
  attributes.sort();
  return `${LINK_SLOT}-${hash(`${path}?${attributes}`)}`;
}

async function linkSlot(tag: string, route: Route): Promise<string> {
  const card = cardOf(tag);
  // These keep their work themselves, not as moves.
  if (card?.toy || card?.kind === 'code') return LINK_SLOT;
  const own = ownSlotOf(route);
  const old = await unlessSlow(playedLinks.get(tag), OLD_LINK_WAIT_MS);
  return old && ownSlotOf(parseRoute(old)) === own ? LINK_SLOT : own;
}

export const isLinked = (attributes: Attributes): boolean =>
  Object.keys(attributes).some((name) => name !== 'save');

/** The level of the game's journey that the attributes ask for, or 0. */
export function levelOf(tag: string, { journey }: Attributes): number {
  return Number(journey) <= (cardOf(tag)?.levels ?? 0) ? Number(journey) : 0;
}

export async function slotFor(tag: string, attributes: Attributes, route: Route): Promise<string> {
  const level = levelOf(tag, attributes);
  const { seed, save = level ? 'journey' : isLinked(attributes) ? LINK_SLOT : FREE_PLAY_SLOT } =
    attributes;
  if (save === 'journey' && level) return LEVEL_SLOT + level;
  if (save === 'daily' && seed) return dailySlot(seed);
  return save === LINK_SLOT ? linkSlot(tag, route) : save;
}

/** Notes a move in a linked game. Games in other slots need no note. */
export function notePlayed(tag: string, { route, slot }: PlayedLink): void {
  if (slot !== LINK_SLOT && slot !== ownSlotOf(route)) return;
  // A failure shows in the tag's warning, and the collection tries again.
  playedLinks.put(slot === LINK_SLOT ? tag : lastLinkId(tag), hrefOf(route)).catch(() => undefined);
}

/** Gives, for any tag, the links from which a game of it may be under way. */
export async function readPlayedLinks(): Promise<(tag: string) => PlayedLink[]> {
  const routes = new Map(
    (await playedLinks.list()).map(({ id, value }) => [id, parseRoute(value)]),
  );
  return (tag) => {
    const [old, last] = [routes.get(tag), routes.get(lastLinkId(tag))];
    return [
      ...(old ? [{ route: old, slot: LINK_SLOT }] : []),
      ...(last ? [{ route: last, slot: ownSlotOf(last) }] : []),
    ];
  };
}
