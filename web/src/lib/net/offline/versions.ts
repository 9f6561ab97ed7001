/** So that fetching the whole site does not slow its first page. */
const FIRST_PAUSE_MS = 2000;
/** For what the game just left is still saving. */
const SAVING_MS = 300;

/** Browsers have them only on localhost and behind TLS. */
const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;

let isOutdated = false;
let reloading: ReturnType<typeof setTimeout> | undefined;

export function keepForOffline(): void {
  if (!workers || import.meta.env.DEV) return;
  let isControlled = workers.controller !== null;
  workers.addEventListener('controllerchange', () => {
    [isOutdated, isControlled] = [isControlled, true];
  });
  workers.controller?.postMessage('started');
  // Without it the site works all the same, for as long as it is online.
  setTimeout(() => workers.register('worker.js').catch(() => {}), FIRST_PAUSE_MS);
}

/** A new version takes over only as the player arrives at a menu, and so never during a game. */
export function noteArrival(isAtMenu: boolean): void {
  clearTimeout(reloading);
  if (!isAtMenu || !workers?.controller) return;
  if (isOutdated) {
    const reload = () => document.querySelector('dialog[open]') ?? location.reload();
    reloading = setTimeout(reload, SAVING_MS);
  } else if (navigator.onLine) {
    workers.ready.then((registration) => registration.update()).catch(() => {});
  }
}

/** From the server, whichever version is kept. */
export async function reloadNewest(): Promise<void> {
  if (workers?.controller) await (await workers.getRegistration())?.unregister();
  location.reload();
}
