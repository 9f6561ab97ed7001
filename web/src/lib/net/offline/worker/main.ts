// Caches one whole version of the site, so that local play needs no server. The build copies this
// file without bundling it, so it imports only types.

import type { Build } from '../build';

declare const self: ServiceWorkerGlobalScope;
declare const BUILD: Build;

const { scope } = self.registration;
const CACHE = `${scope} ${BUILD.version}`;

async function fill() {
  const page = await fetch(scope, { cache: 'no-cache' });
  // During an upgrade, the page may come from a node that runs another version.
  if (!(await page.clone().text()).includes(BUILD.entry)) throw new Error('another version’s page');
  const cache = await caches.open(CACHE);
  await cache.addAll(BUILD.assets);
  await cache.put(scope, page);
  // Open pages keep using the older version's files.
  await self.skipWaiting();
}

/** Deletes older caches, unless another tab is open and may still need them. */
async function tidy() {
  const pages = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  if (pages.length > 1 || self.registration.installing || self.registration.waiting) return;
  const older = (await caches.keys()).filter((key) => key.startsWith(`${scope} `) && key !== CACHE);
  await Promise.all(older.map((key) => caches.delete(key)));
}

function kept({ url, mode }: Request): Promise<Response | undefined> | undefined {
  const path = new URL(url).pathname.slice(new URL(scope).pathname.length).replace(/\/+$/, '');
  if (path.startsWith('assets/')) return caches.match(url, { ignoreVary: true });
  const isPage = path === '' || BUILD.pages.includes(path.replace(/\/[^/]+$/, '/*'));
  return mode === 'navigate' && isPage ? caches.match(scope, { cacheName: CACHE }) : undefined;
}

self.addEventListener('install', (event) => event.waitUntil(fill()));

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

// Each page sends a message as it starts.
self.addEventListener('message', (event) => event.waitUntil(tidy()));

self.addEventListener('fetch', (event) => {
  const answer = kept(event.request);
  if (answer) event.respondWith(answer.then((found) => found ?? fetch(event.request)));
});
