import { me } from '../lib/net/me.svelte';
import { startOutbox } from '../lib/net/outbox/outbox.svelte';
import { route } from '../lib/router/router.svelte';
import { device } from '../lib/storage/device.svelte';

/** The first page waits this long to learn whose things it should show. */
const FIRST_WAIT_MS = 1500;

/** Starts sending and fetching the player's things. Resolves once it is known whose they are. */
export async function startSync(): Promise<void> {
  // The first release kept all saves together, and they are those of whoever is logged in.
  me.onFirstSeen = async ({ id }) =>
    (await import('../features/account/things/spaces')).moveGuestThings(id);
  startOutbox();
  $effect.root(() => {
    $effect(() => {
      if (me.registered) void import('../features/account/things/sync.svelte');
    });
  });
  void me.loaded.then(() =>
    $effect.root(() => {
      $effect(() => void me.sendAvatar());
    }),
  );
  if (route.query.has('invite')) return me.loaded;
  if (device.knowsUser) return;
  await Promise.race([me.loaded, new Promise((done) => setTimeout(done, FIRST_WAIT_MS))]);
}
