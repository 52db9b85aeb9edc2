/**
 * The service worker. Its install fails unless the device has all that it had of the build before,
 * so whichever way it becomes active, by the Update button or by the last tab closing, nothing goes
 * missing offline.
 */
import { clientsClaim } from 'workbox-core';
import type { WorkboxPlugin } from 'workbox-core/types.js';
import { PrecacheController, PrecacheRoute, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { pickLanguage } from '../../core/text.js';
import { dropOtherBuildsFiles, renewLateFiles } from './late-files.js';
import { languageOf, TranslationCache } from './translation-cache.js';

interface LifecycleEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}

/** The types of a page have no service worker's scope. */
declare const self: {
  /** The build lists its files here. One that a host may add to has a `mark` for its checksum. */
  __WB_MANIFEST: (PrecacheEntry & { mark?: string })[];
  registration: ServiceWorkerRegistration;
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate', hear: (event: LifecycleEvent) => void): void;
  addEventListener(type: 'message', hear: (event: MessageEvent & LifecycleEvent) => void): void;
};

const files = self.__WB_MANIFEST;
const marks = new Map(files.map(({ url, mark }) => [new URL(url, location.href).href, mark]));

/** Neither a filter's block page nor another build's page has the mark. */
const onlyWithMark: WorkboxPlugin = {
  async cacheWillUpdate({ request, response }) {
    if (!response.ok) return null;
    const mark = marks.get(request.url.split('?')[0]);
    return !mark || (await response.clone().text()).includes(mark) ? response : null;
  },
};

const precache = new PrecacheController({ plugins: [onlyWithMark] });
precache.addToCacheList(files.filter(({ url }) => !languageOf(url)));
// Routes are in the fragment, so other paths under the scope belong to someone else.
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] }));
clientsClaim();

const translations = new TranslationCache(files.filter(({ url }) => languageOf(url)));
registerRoute(
  ({ url }) => translations.has(url.href),
  ({ request, event }) => {
    // A language that is used here is kept whole.
    event.waitUntil(translations.keep([languageOf(request.url) as string]).catch(() => undefined));
    return translations.answer(request);
  },
);

async function install(event: LifecycleEvent): Promise<void> {
  const own = pickLanguage(navigator.languages, ['en', ...translations.languages]);
  await precache.install(event);
  await translations.keep(self.registration.active ? undefined : [own]);
  await renewLateFiles();
}

self.addEventListener('install', (event) => event.waitUntil(install(event)));

self.addEventListener('activate', (event) => {
  // A still newer build is gathering its files in the same caches, and tidies up in its turn.
  if (self.registration.installing) return;
  event.waitUntil(
    Promise.all([precache.activate(event), dropOtherBuildsFiles(), translations.dropOtherBuilds()]),
  );
});

self.addEventListener('message', (event) => {
  const { data, ports } = event;
  if (data?.type === 'SKIP_WAITING') void self.skipWaiting();
  if (data?.type !== 'KEEP_LANGUAGES') return;
  event.waitUntil(translations.keep(data.languages).finally(() => ports[0].postMessage('over')));
});
