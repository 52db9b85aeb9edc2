/** Whether storage is answering. Every read and write goes through `monitored`. */

/** Storage that takes longer than this is called slow, and nobody is kept waiting for it. */
export const PATIENCE_MS = 3000;

export type Health = 'ok' | 'slow' | 'failing';

/** Storage refused or failed. This never means that there is nothing stored. */
export class StorageUnavailable extends Error {
  constructor(cause: unknown) {
    super('Storage is unavailable', { cause });
  }
}

const listeners = new Set<() => void>();
/** A full disk still reads, so only a write that works clears a failed write. */
const failed = { read: false, write: false };
let overdue = 0;

export function health(): Health {
  if (failed.read || failed.write) return 'failing';
  return overdue ? 'slow' : 'ok';
}

/** Gives the function that stops listening. */
export function watchHealth(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

const refusalListeners = new Set<() => void>();

/** Hears of every read or write that fails. */
export function watchRefusals(listener: () => void): void {
  refusalListeners.add(listener);
}

function note(change: () => unknown): void {
  const before = health();
  change();
  if (health() !== before) [...listeners].forEach((listener) => listener());
}

/** Waits as long as the work takes. The browser's own errors become `StorageUnavailable`. */
export async function monitored<T>(mode: 'read' | 'write', work: () => Promise<T>): Promise<T> {
  let late = false;
  const timer = setTimeout(() => note(() => ((late = true), overdue++)), PATIENCE_MS);
  try {
    const result = await work();
    note(() => (failed.read = failed[mode] = false));
    return result;
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    note(() => (failed[mode] = true));
    refusalListeners.forEach((listener) => listener());
    throw new StorageUnavailable(error);
  } finally {
    clearTimeout(timer);
    if (late) note(() => overdue--);
  }
}

/** The work's result, or undefined if it fails or is slow. Slow work carries on. */
export function unlessSlow<T>(work: Promise<T>, ms = PATIENCE_MS): Promise<T | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms, undefined);
    void work.then(resolve, () => resolve(undefined)).finally(() => clearTimeout(timer));
  });
}
