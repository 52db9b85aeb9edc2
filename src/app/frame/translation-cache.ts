/**
 * The service worker's store of the app's translations. They are kept apart from the precache, so
 * that the first download holds only the device's own language.
 */
import type { PrecacheEntry } from 'workbox-precaching';

const CACHE = `recess-languages-${new URL('.', location.href).href}`;

/** The language of a translation's file, and nothing for any other address. */
export const languageOf = (url: string): string | undefined =>
  /\bassets\/lang\/([\w-]+)\/[^/]+$/.exec(url)?.[1];

export class TranslationCache {
  readonly #files: Request[];

  constructor(entries: PrecacheEntry[]) {
    this.#files = entries.map(({ url, integrity }) => new Request(url, { integrity }));
  }

  get languages(): string[] {
    return [...new Set(this.#files.flatMap(({ url }) => languageOf(url) ?? []))];
  }

  has(url: string): boolean {
    return this.#files.some((file) => file.url === url);
  }

  async answer(request: Request): Promise<Response> {
    return (await caches.match(request, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
  }

  /** Fetches what the device lacks of these languages. One that fails stops no other, but throws. */
  async keep(languages = this.languages): Promise<void> {
    const cache = await caches.open(CACHE);
    const kept = (await cache.keys()).map(({ url }) => url);
    const lacking = this.#files.filter(({ url }) => !kept.includes(url));
    const failures: unknown[] = [];
    for (const code of languages) {
      const files = lacking.filter(({ url }) => languageOf(url) === code);
      await cache.addAll(files).catch((failure: unknown) => failures.push(failure));
    }
    if (failures.length) throw failures[0];
  }

  async dropOtherBuilds(): Promise<void> {
    const cache = await caches.open(CACHE);
    for (const key of await cache.keys()) if (!this.has(key.url)) await cache.delete(key);
  }
}
