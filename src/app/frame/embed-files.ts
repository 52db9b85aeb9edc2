/** The files of `embed/`, which come with the second download. */
import { download, keep, keptFile, LATE_FILES } from './late-files.js';

export async function isKept(name: string): Promise<boolean> {
  return !!(await keptFile(name));
}

/** `embed/<name>.js`, from the device or else the network. */
export async function embedFile(name: string, progressed?: (share: number) => void): Promise<Blob> {
  const kept = await keptFile(name);
  if (kept) return kept.blob();
  const file = await download(name, progressed);
  // On a full device, or one that keeps nothing, the file still serves this visit.
  await keep(name, file).catch(() => undefined);
  return file;
}

/** Fetches what comes with Python. A file that fails is asked for again when it is needed. */
export async function keepCompanions(): Promise<void> {
  for (const name of LATE_FILES) {
    if (name !== 'python' && !(await isKept(name))) await embedFile(name).catch(() => undefined);
  }
}
