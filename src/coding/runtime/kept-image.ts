/**
 * Python's image, stored on the device so that it need not boot again. Anything wrong with the
 * store or the image reads as no image, and the next one takes its place.
 */
import { unlessSlow } from '../../storage/health.js';
import type { PlainImage } from './protocol.js';

const CACHE = 'recess-image';
/** A site may hold Recess and the embed files of another release side by side. */
const MOST_IMAGES = 2;
const PARTS = ['wasm', 'stdlib', 'snapshot'] as const;

async function digestOf(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  return btoa(String.fromCharCode(...digest));
}

/** Pyodide sets itself up by what the browser can do, so the browser is part of the recipe. */
async function keyOf(recipe: string): Promise<string> {
  const all = [recipe, navigator.userAgent, 'Suspending' in WebAssembly].join();
  return `https://python.invalid/${encodeURIComponent(await digestOf(new TextEncoder().encode(all)))}`;
}

async function read(recipe: string): Promise<PlainImage | undefined> {
  const response = await caches.match(await keyOf(recipe), { cacheName: CACHE });
  if (!response) return undefined;
  const file = await response.blob();
  const lengths = String(response.headers.get('lengths')).split(',').map(Number);
  const starts = [0, lengths[0], lengths[0] + lengths[1], file.size];
  const parts = await Promise.all(
    PARTS.map(
      async (_, n) => new Uint8Array(await file.slice(starts[n], starts[n + 1]).arrayBuffer()),
    ),
  );
  const digests = await Promise.all(parts.map(digestOf));
  const [wasm, stdlib, snapshot] = parts;
  return digests.join() === response.headers.get('digests')
    ? { wasm, stdlib, snapshot }
    : undefined;
}

async function write(recipe: string, image: PlainImage): Promise<void> {
  const parts = PARTS.map((name) => image[name]);
  const headers = {
    lengths: parts.map(({ length }) => length).join(),
    digests: (await Promise.all(parts.map(digestOf))).join(),
  };
  const cache = await caches.open(CACHE);
  await cache.put(await keyOf(recipe), new Response(new Blob(parts), { headers }));
  for (const older of (await cache.keys()).slice(0, -MOST_IMAGES)) await cache.delete(older);
}

/** `recipe` is all the code that goes into making it. */
export function keptImage(recipe: string): Promise<PlainImage | undefined> {
  return unlessSlow(read(recipe));
}

export function keepImage(recipe: string, image: PlainImage): Promise<void> {
  return write(recipe, image).catch(() => undefined);
}
