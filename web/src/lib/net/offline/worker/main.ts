// Keeps one whole version of the site, so that local play needs no server. The build copies this
// file by itself, so it imports only types.

import type { Build } from '../build';

declare const self: ServiceWorkerGlobalScope;
declare const BUILD: Build;

const { scope } = self.registration;
const CACHE = `${scope} ${BUILD.version}`;

async function fill() {
  const page = await fetch(scope, { cache: 'no-cache' });
  // While nodes are being upgraded, it may come from one of another version.
  if (!(await page.clone().text()).includes(BUILD.entry)) throw new Error('another version’s page');
  const cache = await caches.open(CACHE);
  await cache.addAll(BUILD.assets);
  await cache.put(scope, page);
  // Open pages go on as they are, with the older version's files.
  await self.skipWaiting();
}

/** A page in another tab may be an older one, which still needs its own files. */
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

// Each page sends one as it starts.
self.addEventListener('message', (event) => event.waitUntil(tidy()));

self.addEventListener('fetch', (event) => {
  const answer = kept(event.request);
  if (answer) event.respondWith(answer.then((found) => found ?? fetch(event.request)));
});
