// Answers for the game's own files, and for nothing else on the host.

import { PrecacheController, PrecacheRoute, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { CacheFirst } from 'workbox-strategies';
import { dropUnusedReleases, keepForOpenTabs } from './open-tabs.ts';
import { dropOldLanguages, isOptional, keepLanguages, renewLanguages } from './languages.ts';

declare const self: ServiceWorkerGlobalScope;

const ASSETS = new URL('assets/', self.registration.scope).href;
const BUILDS = new URL('builds/', self.registration.scope).href;

const precache = new PrecacheController();
const files = self.__WB_MANIFEST as PrecacheEntry[];
const languages = files.map(({ url }) => url).filter(isOptional);
precache.addToCacheList(files.filter(({ url }) => !isOptional(url)));

self.addEventListener('install', (event) => {
  event.waitUntil(Promise.all([precache.install(event), renewLanguages(languages)]));
});

self.addEventListener('activate', (event) => {
  const isOutdated = ({ url }: Request): boolean =>
    url.startsWith(ASSETS) && !precache.getCacheKeyForURL(url);
  event.waitUntil(
    keepForOpenTabs(precache.strategy.cacheName, isOutdated)
      .then(() => precache.activate(event))
      .then(() => dropOldLanguages(languages))
      .finally(() => self.clients.claim()),
  );
});

self.addEventListener('message', (event) => {
  const { type, language } = event.data ?? {};
  // Every release's page sends this one.
  if (type === 'SKIP_WAITING') void self.skipWaiting();
  if (type === 'KEEP_LANGUAGE') event.waitUntil(keepLanguages(languages, [language]));
});

self.addEventListener('fetch', (event) => {
  if (event.request.mode === 'navigate') event.waitUntil(dropUnusedReleases());
});

registerRoute(
  new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./], cleanURLs: false }),
);

// Assets are named by their content, so any cache's copy is right.
registerRoute(
  ({ url }) => url.href.startsWith(ASSETS),
  async ({ request }) => (await caches.match(request, { ignoreVary: true })) ?? fetch(request),
);

// An earlier release's players are fetched only to audit its records, and then work offline too.
registerRoute(
  ({ url }) => url.href.startsWith(BUILDS),
  new CacheFirst({
    cacheName: `boneyard-builds ${self.registration.scope}`,
    matchOptions: { ignoreVary: true },
    plugins: [
      {
        // Some hosts answer for a missing file with their front page, which would be kept for ever.
        cacheWillUpdate: async ({ response }) =>
          response.ok && !response.headers.get('content-type')?.includes('html') ? response : null,
      },
    ],
  }),
);
