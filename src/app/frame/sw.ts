/**
 * The service worker. Its install fails unless the whole build is on the device, so whichever way
 * it becomes active, by the Update button or by the last tab closing, nothing is missing offline.
 */
import { clientsClaim } from 'workbox-core';
import type { WorkboxPlugin } from 'workbox-core/types.js';
import { PrecacheController, PrecacheRoute, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { dropOtherBuildsFiles, renewLateFiles } from './late-files.js';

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
  addEventListener(type: 'message', hear: (event: MessageEvent) => void): void;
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
precache.addToCacheList(files);
// Routes are in the fragment, so other paths under the scope belong to someone else.
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] }));
clientsClaim();

self.addEventListener('install', (event) => {
  event.waitUntil(precache.install(event).then(renewLateFiles));
});

self.addEventListener('activate', (event) => {
  // A still newer build is gathering its files in the same caches, and tidies up in its turn.
  if (self.registration.installing) return;
  event.waitUntil(Promise.all([precache.activate(event), dropOtherBuildsFiles()]));
});

self.addEventListener('message', ({ data }) => {
  if (data?.type === 'SKIP_WAITING') void self.skipWaiting();
});
