/**
 * The second download: Python and the embed files. Each is kept under its checksum, apart
 * from the precache, so an update that leaves one alone keeps it. Pages and the service worker both
 * use this.
 */
import SECOND_DOWNLOAD from 'virtual:second-download';

const FOLDER = new URL('.', location.href).href;
const CACHE = `recess-late-${FOLDER}`;
/** Pages of released builds delete from this one whatever they do not know, so it is only read. */
const RELEASED_CACHE = `recess-python-${FOLDER}`;

export const LATE_FILES = Object.keys(SECOND_DOWNLOAD);

const urlOf = (name: string): string => `${FOLDER}embed/${name}.js`;
const keyOf = (name: string): string => `${urlOf(name)}?${SECOND_DOWNLOAD[name].sha256}`;

/** This build's file, if it is on the device. Plain HTTP and blocked site data have no caches. */
export async function keptFile(name: string): Promise<Response | undefined> {
  return isSecureContext ? caches.match(keyOf(name)).catch(() => undefined) : undefined;
}

async function isGenuine(name: string, file: Blob): Promise<boolean> {
  const { bytes, sha256 } = SECOND_DOWNLOAD[name];
  if (file.size !== bytes) return false;
  if (!isSecureContext) return true;
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', await file.arrayBuffer()));
  return [...digest].map((byte) => byte.toString(16).padStart(2, '0')).join('') === sha256;
}

export async function download(name: string, progressed?: (share: number) => void): Promise<Blob> {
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

export async function keep(name: string, file: Blob): Promise<void> {
  await (await caches.open(CACHE)).put(keyOf(name), new Response(file));
}

/** Fetches this build's version of each file that the device has from another build, or throws. */
export async function renewLateFiles(): Promise<void> {
  for (const name of LATE_FILES) {
    const hasAnyVersion = await caches.match(urlOf(name), { ignoreSearch: true });
    if (hasAnyVersion && !(await keptFile(name))) await keep(name, await download(name));
  }
}

export async function dropOtherBuildsFiles(): Promise<void> {
  const current = LATE_FILES.map(keyOf);
  for (const name of [CACHE, RELEASED_CACHE]) {
    if (!(await caches.has(name))) continue;
    const cache = await caches.open(name);
    for (const key of await cache.keys()) if (!current.includes(key.url)) await cache.delete(key);
  }
}
