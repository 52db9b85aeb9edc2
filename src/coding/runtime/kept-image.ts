/**
 * Python's image, stored on the device so that it need not boot again. Anything wrong with the
 * store or the image reads as no image, and the next one takes its place.
 */
import { unlessSlow } from '../../storage/health.js';
import type { Piece } from './protocol.js';

const CACHE = 'recess-image';
/** A site may hold Recess and the embed files of another release side by side. */
const MOST_IMAGES = 2;

/** What the stored file's header `pieces` says of each piece, in their order. */
interface Label extends Omit<Piece, 'bytes'> {
  length: number;
  digest: string;
}

/** A piece that is ready to be stored. */
export interface Parcel {
  label: Label;
  blob: Blob;
}

async function digestOf(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  return btoa(String.fromCharCode(...digest));
}

/** Pyodide sets itself up by what the browser can do, so the browser is part of the recipe. */
async function keyOf(recipe: string): Promise<string> {
  const all = [recipe, navigator.userAgent, 'Suspending' in WebAssembly].join();
  return `https://python.invalid/${encodeURIComponent(await digestOf(new TextEncoder().encode(all)))}`;
}

async function read(recipe: string, send: (piece: Piece) => void): Promise<boolean> {
  const response = await caches.match(await keyOf(recipe), { cacheName: CACHE });
  if (!response) return false;
  const file = await response.blob();
  const labels: Label[] = JSON.parse(String(response.headers.get('pieces')));
  let end = 0;
  const sound = labels.map(async ({ part, at, length, digest }) => {
    end += length;
    const bytes = new Uint8Array(await file.slice(end - length, end).arrayBuffer());
    const isSound = (await digestOf(bytes)) === digest;
    send({ part, at, bytes });
    return isSound;
  });
  return (await Promise.all(sound)).every(Boolean);
}

async function write(recipe: string, packing: Promise<Parcel>[]): Promise<void> {
  const parcels = await Promise.all(packing);
  const headers = { pieces: JSON.stringify(parcels.map(({ label }) => label)) };
  const cache = await caches.open(CACHE);
  const file = new Blob(parcels.map(({ blob }) => blob));
  await cache.put(await keyOf(recipe), new Response(file, { headers }));
  for (const older of (await cache.keys()).slice(0, -MOST_IMAGES)) await cache.delete(older);
}

/**
 * Sends the stored image's pieces as they are read, and says whether they were all there and sound.
 * `recipe` is all the code that goes into making it.
 */
export async function sendKeptImage(
  recipe: string,
  send: (piece: Piece) => void,
): Promise<boolean> {
  return !!(await unlessSlow(read(recipe, send)));
}

export function pack({ part, at, bytes }: Piece): Promise<Parcel> {
  const blob = new Blob([bytes]);
  const parcel = digestOf(bytes).then((digest) => ({
    blob,
    label: { part, at, length: bytes.length, digest },
  }));
  // A page on plain HTTP cannot make digests. `keepImage` hears of it, if it is called.
  parcel.catch(() => undefined);
  return parcel;
}

export function keepImage(recipe: string, parcels: Promise<Parcel>[]): Promise<void> {
  return write(recipe, parcels).catch(() => undefined);
}
