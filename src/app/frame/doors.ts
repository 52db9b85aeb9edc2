/** The home screen's three doors: which one a page lies behind, and which one a player used last. */
import { unlessSlow } from '../../storage/health.js';
import { cardOf } from './catalogue.js';
import { lastDoors } from './collections.js';
import type { Door, Route } from './routes.js';

const ROW = 'home';
/** The first screen does not wait longer than this for storage. */
const WAIT_MS = 400;

/** Undefined for a page that every door leads to, such as Settings or a pupil's lesson. */
export function doorOf(route: Route): Door | undefined {
  switch (route.page) {
    case 'game':
    case 'journey':
      return cardOf(route.tag)?.kind === 'code' ? 'code' : 'play';
    case 'shared':
      return 'play';
    case 'first-python':
    case 'make':
    case 'python-game':
    case 'python-studio':
      return 'code';
    case 'lessons':
    case 'decks':
    case 'arena':
    case 'embed':
      return 'teach';
    default:
      return undefined;
  }
}

export async function lastDoor(): Promise<Door> {
  return (await unlessSlow(lastDoors.get(ROW), WAIT_MS)) ?? 'play';
}

/** Writes only a change, so that a look at the home screen stores nothing. */
export async function rememberDoor(door: Door): Promise<void> {
  try {
    if (door !== ((await lastDoors.get(ROW)) ?? 'play')) await lastDoors.put(ROW, door);
  } catch {
    // The page's own warning tells of storage that fails.
  }
}
