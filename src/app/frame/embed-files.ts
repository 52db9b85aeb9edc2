/**
 * The files of `embed/`. The largest are a second download, in a cache of their own, so an update
 * that leaves one alone keeps it.
 */
import SECOND_DOWNLOAD from 'virtual:second-download';
import { embedUrl } from './catalogue.js';

const CACHE = `recess-python-${new URL('.', location.href)}`;
const LATE_FILES = Object.keys(SECOND_DOWNLOAD);

const keyOf = (name: string): string => `${embedUrl(name)}?${SECOND_DOWNLOAD[name].sha256}`;

/** There is no cache on plain HTTP, or where site data is blocked. */
async function openCache(): Promise<Cache | undefined> {
  return isSecureContext ? caches.open(CACHE).catch(() => undefined) : undefined;
}

async function cached(name: string): Promise<Response | undefined> {
  return (await openCache())?.match(keyOf(name));
}

export async function isKept(name: string): Promise<boolean> {
  return !!(await cached(name));
}

async function isGenuine(name: string, file: Blob): Promise<boolean> {
  const { bytes, sha256 } = SECOND_DOWNLOAD[name];
  if (file.size !== bytes) return false;
  if (!isSecureContext) return true;
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', await file.arrayBuffer()));
  return [...digest].map((byte) => byte.toString(16).padStart(2, '0')).join('') === sha256;
}

async function download(name: string, progressed?: (share: number) => void): Promise<Blob> {
  let received = 0;
  progressed?.(0);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform: (chunk, stream) => {
      received += chunk.length;
      progressed?.(Math.min(1, received / SECOND_DOWNLOAD[name].bytes));
      stream.enqueue(chunk);
    },
  });
  // A filter's block page must not be remembered either.
  const { body } = await fetch(keyOf(name), { cache: 'no-store' });
  const file = await new Response(body?.pipeThrough(counter)).blob();
  if (!(await isGenuine(name, file))) throw new Error(`The download is not ${name}.js`);
  return file;
}

async function keep(name: string, file: Blob): Promise<void> {
  const cache = await openCache();
  if (!cache) return;
  await cache.put(keyOf(name), new Response(file));
  const current = LATE_FILES.map(keyOf);
  for (const old of await cache.keys()) if (!current.includes(old.url)) await cache.delete(old);
}

/** `embed/<name>.js`, from the device or else the network. */
export async function embedFile(name: string, progressed?: (share: number) => void): Promise<Blob> {
  if (!LATE_FILES.includes(name)) {
    const response = await fetch(embedUrl(name));
    if (!response.ok) throw new Error(response.statusText);
    return response.blob();
  }
  const kept = await cached(name);
  if (kept) return kept.blob();
  const file = await download(name, progressed);
  // On a full device the file still serves this visit.
  await keep(name, file).catch(() => undefined);
  return file;
}

/** Fetches what comes with Python. A file that fails is asked for again when it is needed. */
export async function keepCompanions(): Promise<void> {
  for (const name of LATE_FILES) {
    if (name !== 'python' && !(await isKept(name))) await embedFile(name).catch(() => undefined);
  }
}
