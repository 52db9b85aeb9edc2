/**
 * The files that this window was launched with, and has not opened yet. Their handles are stored,
 * because choosing who is playing loads the page again, and a browser may hand them over only once.
 */
import { openDB, type IDBPDatabase } from 'idb';
import { unlessSlow } from '../../storage/health.js';
import { hrefOf } from '../frame/routes.js';

const TAB_KEY = 'recess-launch';
const STORE = 'launches';
/** What a closed window left behind goes with the first launch after this. */
const KEPT_MS = 24 * 60 * 60 * 1000;

/** `time` is its key in the store. */
interface Launch {
  time: number;
  names: string;
}

export const changes = new EventTarget();
let handles: FileSystemFileHandle[] | undefined;
let openedAny = false;

/** Whoever comes back for the rest of the files is not sent on unasked. */
export const hasOpenedAny = (): boolean => openedAny;

function launchOfTab(): Launch | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(TAB_KEY) ?? '') as Launch;
  } catch {
    return undefined;
  }
}

/** Without storage the files still open, but do not outlast a reload. */
async function withStore<T>(work: (db: IDBPDatabase) => Promise<T>): Promise<T | undefined> {
  try {
    const db = await openDB(TAB_KEY, 1, { upgrade: (fresh) => fresh.createObjectStore(STORE) });
    return await work(db).finally(() => db.close());
  } catch {
    return undefined;
  }
}

function wasReloaded(): boolean {
  const [entry] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return entry?.type === 'reload';
}

export async function receive(files: readonly FileSystemFileHandle[]): Promise<void> {
  const launch = { time: Date.now(), names: files.map(({ name }) => name).join('/') };
  // Older browsers repeat the launch at every reload.
  if (wasReloaded() && launchOfTab()?.names === launch.names) return;
  [handles, openedAny] = [[...files], false];
  location.replace(hrefOf({ page: 'open' }));
  changes.dispatchEvent(new Event('change'));
  await withStore(async (db) => {
    sessionStorage.setItem(TAB_KEY, JSON.stringify(launch));
    await db.put(STORE, handles, launch.time);
    await db.delete(STORE, IDBKeyRange.upperBound(launch.time - KEPT_MS));
  });
}

export async function waitingFiles(): Promise<readonly FileSystemFileHandle[]> {
  const launch = launchOfTab();
  if (!handles && launch) {
    const stored = await withStore<typeof handles>((db) => db.get(STORE, launch.time));
    handles ??= stored;
  }
  return handles ?? [];
}

/** Gives whether any file is still waiting. */
export async function stopWaiting(opened: readonly FileSystemFileHandle[]): Promise<boolean> {
  const rest = (handles = (handles ?? []).filter((handle) => !opened.includes(handle)));
  const launch = launchOfTab();
  openedAny = true;
  if (launch) await unlessSlow(withStore((db) => db.put(STORE, rest, launch.time)));
  return rest.length > 0;
}
