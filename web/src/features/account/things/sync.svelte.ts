// Keeps an account's saves in step with the server, and its rounds here within bounds.

import { untrack } from 'svelte';
import { database, outbox } from '../../../lib/net/outbox/outbox.svelte';
import { Rounds } from '../../../lib/net/outbox/rounds';
import { SaveSync } from '../../../lib/net/outbox/saveSync';
import { route } from '../../../lib/router/router.svelte';
import { device, local, reloadSaves, saveEvents } from '../../../lib/storage/device.svelte';
import { GUEST } from '../../../lib/storage/save';
import { isStarred, KEPT_ROUNDS, marks } from '../../records/saved';
import { allSaveKinds } from './saveKinds';
import { clearLeftSpaces, moveGuestRounds } from './spaces';

/** A change is sent after this long, so that the ones that come with it share its request. */
const GATHER_MS = 200;
/** A game's score is saved as it grows, and must not make a request each time. */
const MIN_GAP_MS = 3000;
/** Other devices' changes are fetched this often while the page is in sight. */
const POLL_MS = 60_000;

/** Whether the server has refused saves for lack of room. */
export const syncStatus = $state({ isFull: false });

/** `deletions` counts the marks of deleted rounds that have been dealt with. */
let current: { space: number; sync: SaveSync; deletions?: number } | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
let sentAt = -Infinity;

function sendSoon() {
  timer ??= setTimeout(sendNow, Math.max(GATHER_MS, sentAt + MIN_GAP_MS - performance.now()));
}

function sendNow() {
  clearTimeout(timer);
  timer = undefined;
  sentAt = performance.now();
  void outbox.flush();
}

/** Removes the rounds that another device has deleted, and the oldest that the server has too. */
async function evictRounds(space: number) {
  const rounds = new Rounds(database, space);
  const [writes, all] = [await rounds.writes(), await rounds.all()];
  if (space !== device.space) return;
  const changes = all.flatMap(({ entry, upload }, index) => {
    if (upload !== 'sent' || writes.has(entry.id)) return [];
    if (marks.deleted.includes(entry.playedAt)) return rounds.removal(entry.id);
    if (index < KEPT_ROUNDS || isStarred(entry)) return [];
    return rounds.removal(entry.id).filter(([[, shelf]]) => shelf !== 'figures');
  });
  await database.write(changes);
}

async function enter(space: number) {
  if (space !== GUEST) await moveGuestRounds(space, space);
  current = undefined;
  syncStatus.isFull = false;
  await Promise.all([outbox.flush(), clearLeftSpaces()]);
}

outbox.sendSaves = async (space, call) => {
  if (current?.space !== space)
    current = { space, sync: new SaveSync(local, space, await allSaveKinds()) };
  const own = current;
  try {
    syncStatus.isFull = !(await own.sync.exchange(call));
  } finally {
    reloadSaves();
  }
  // This waits for an exchange, since the marks must have arrived first.
  if (own.deletions !== marks.deleted.length) await evictRounds(space);
  own.deletions = marks.deleted.length;
};

saveEvents.addEventListener('edit', sendSoon);
addEventListener('visibilitychange', sendNow);
addEventListener('focus', sendSoon);
setInterval(() => document.hidden || sendNow(), POLL_MS);
$effect.root(() => {
  // The page that opens may show something that another device has changed.
  $effect(() => {
    void route.query;
    sendSoon();
  });
  $effect(() => {
    const { space } = device;
    untrack(() => void enter(space));
  });
});
