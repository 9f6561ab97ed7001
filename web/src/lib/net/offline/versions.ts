/** Registration waits this long, so that caching the whole site does not slow the first page. */
const FIRST_PAUSE_MS = 2000;
/** A reload waits this long, so that the game that was just left can finish saving. */
const SAVING_MS = 300;

/** Browsers have service workers only on localhost and over TLS. */
const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;

let isOutdated = false;
let reloading: ReturnType<typeof setTimeout> | undefined;

export function registerServiceWorker(): void {
  if (!workers || import.meta.env.DEV) return;
  let isControlled = workers.controller !== null;
  workers.addEventListener('controllerchange', () => {
    isOutdated = isControlled;
    isControlled = true;
  });
  workers.controller?.postMessage('started');
  // If registration fails, the site still works while online.
  setTimeout(() => workers.register('worker.js').catch(() => {}), FIRST_PAUSE_MS);
}

/**
 * Checks for a new version, or reloads into one. This happens only at a menu, never during a game.
 */
export function updateAtMenu(isAtMenu: boolean): void {
  clearTimeout(reloading);
  if (!isAtMenu || !workers?.controller) return;
  if (isOutdated) {
    const reload = () => document.querySelector('dialog[open]') ?? location.reload();
    reloading = setTimeout(reload, SAVING_MS);
  } else if (navigator.onLine) {
    workers.ready.then((registration) => registration.update()).catch(() => {});
  }
}

/** Reloads the page from the server, bypassing the cached version. */
export async function reloadNewest(): Promise<void> {
  if (workers?.controller) await (await workers.getRegistration())?.unregister();
  location.reload();
}
