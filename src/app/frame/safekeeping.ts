/** What the app does so that nothing is lost while storage is slow or full, or to the browser's tidying. */
import { watchChanges } from '../../storage/changes.js';
import { refusedGames, saveEverything, unsavedCollections } from '../../storage/collection.js';
import { health, watchRefusals } from '../../storage/health.js';
import { dropJournal, journalKeys, writeJournal } from '../../storage/journal.js';
import { emptyOldEntries } from '../../storage/emptying.js';

const RETRY_MS = 3000;

/** Asks the browser not to evict the data, once there is something that somebody would miss. */
function askToPersistOnce(): void {
  const stop = watchChanges(({ valued }) => {
    if (!valued) return;
    stop();
    // `storage` exists only in secure contexts. A framed game is a guest, and asks for nothing.
    if (parent === window) navigator.storage?.persist().catch(() => undefined);
  });
}

function askBeforeLeaving(event: Event): void {
  const valued = unsavedCollections().some(({ declaration }) => !declaration.incidental);
  // A write that is merely under way ends in a moment, and the journal has it besides.
  if (valued && (health() !== 'ok' || unsavedCollections().some(({ refused }) => refused)))
    event.preventDefault();
}

let retrying = 0;

/** Another write may work while a large one still does not, so it goes on until nothing is left. */
function keepRetrying(): void {
  retrying ||= window.setTimeout(async () => {
    await saveEverything();
    retrying = 0;
    if (unsavedCollections().length || refusedGames.size) keepRetrying();
  }, RETRY_MS);
}

export function startSafekeeping(): void {
  askToPersistOnce();
  emptyOldEntries().catch(() => undefined);
  watchRefusals(keepRetrying);
  addEventListener('beforeunload', askBeforeLeaving);
  addEventListener('pagehide', writeJournal);
  addEventListener('pageshow', dropJournal);
}

/** Call once it is known who is playing. */
export async function recoverUnsaved(): Promise<void> {
  if (!journalKeys().length) return;
  const [{ COLLECTIONS }, { replayJournal }] = await Promise.all([
    import('../settings/all-collections.js'),
    import('../../storage/journal-replay.js'),
  ]);
  await replayJournal(COLLECTIONS);
}
