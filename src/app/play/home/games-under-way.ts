/** The games that a player has begun and not finished, from the heads of their saves. */
import type { Card } from '../../../core/card.js';
import { saveHeads, SaveSlot } from '../../../storage/saves.js';
import type { SaveHead } from '../../../storage/schema.js';
import { CARDS } from '../../frame/catalogue.js';
import type { Attributes, Route } from '../../frame/routes.js';
import {
  FREE_PLAY_SLOT,
  LEVEL_SLOT,
  readPlayedLinks,
  slotFor,
  withResume,
  type PlayedLink,
} from '../game/slots.js';
import { dailyPuzzle } from './daily.js';

export interface GameUnderWay {
  tag: string;
  way: 'free' | 'friend' | 'daily' | 'level';
  /** Of the journey, from 1. */
  level?: number;
  route: Route;
  updated: number;
}

const isUnderWay = (head: SaveHead | null): head is SaveHead =>
  !!head && head.playing && head.cursor > 0;

async function linkTo(tag: string, attributes: Attributes): Promise<PlayedLink> {
  const route: Route = { page: 'game', tag, attributes };
  return { route, slot: await slotFor(tag, attributes, route) };
}

/** Free play and the links played last. The options in the save say whether it is for two. */
async function freeGames({ tag, friend }: Card, links: PlayedLink[]): Promise<GameUnderWay[]> {
  const linked = friend ? [...links, await linkTo(tag, friend)] : links;
  const routes = new Map<string, Route>([
    [FREE_PLAY_SLOT, { page: 'game', tag }],
    ...linked.map(({ slot, route }) => [slot, withResume(route)] as const),
  ]);
  const isForTwo = ({ options }: SaveHead): boolean =>
    !!friend && Object.entries(friend).every(([name, value]) => String(options[name]) === value);
  const games = [...routes].map(async ([slot, route]): Promise<GameUnderWay[]> => {
    const head = await new SaveSlot(tag, slot).head();
    if (!isUnderWay(head)) return [];
    return [{ tag, way: isForTwo(head) ? 'friend' : 'free', route, updated: head.updated }];
  });
  return (await Promise.all(games)).flat();
}

/** One read for a whole journey, where a slot at a time would take two hundred for the home screen. */
async function levels({ tag }: Card): Promise<GameUnderWay[]> {
  const heads = await saveHeads(tag, LEVEL_SLOT);
  return heads.filter(isUnderWay).flatMap(({ level, updated }) => {
    const route: Route = { page: 'game', tag, attributes: { journey: String(level) } };
    return level ? [{ tag, way: 'level', level, route, updated }] : [];
  });
}

async function todaysPuzzle(): Promise<GameUnderWay[]> {
  const { tag, attributes } = dailyPuzzle(new Date());
  const { route, slot } = await linkTo(tag, attributes);
  const head = await new SaveSlot(tag, slot).head();
  if (!isUnderWay(head) || head.chosen) return [];
  return [{ tag, way: 'daily', route, updated: head.updated }];
}

/** Latest first. */
export async function readGamesUnderWay(): Promise<GameUnderWay[]> {
  const linksOf = await readPlayedLinks();
  const games = await Promise.all([
    todaysPuzzle(),
    ...CARDS.map((card) => freeGames(card, linksOf(card.tag))),
    ...CARDS.filter((card) => card.levels).map(levels),
  ]);
  return games.flat().sort((a, b) => b.updated - a.updated);
}
