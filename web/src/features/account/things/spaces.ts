// Moves and removes a player's things in this browser.

import type { SaveEntry } from '$generated/types/SaveEntry';
import { database } from '../../../lib/net/outbox/outbox.svelte';
import { additions, Rounds, SHELVES, type LocalRecord } from '../../../lib/net/outbox/rounds';
import { SaveSync } from '../../../lib/net/outbox/saveSync';
import type { Change } from '../../../lib/storage/database';
import { device, local, reloadSaves, saveEvents } from '../../../lib/storage/device.svelte';
import { GUEST, Save, storageKey } from '../../../lib/storage/save';
import { attempt } from '../../../lib/storage/saved';
import { allSaveKinds } from './saveKinds';

async function savesIn(space: number): Promise<Save[]> {
  return (await allSaveKinds()).map((kind) => new Save(local, space, kind));
}

/** Returns the parts of all saves, without the marks of removed ones. */
export async function entriesIn(space: number): Promise<SaveEntry[]> {
  const entries = (await savesIn(space)).flatMap((save) => save.entries());
  return entries.filter(({ value }) => value !== null);
}

export async function addTo(space: number, entries: SaveEntry[]): Promise<void> {
  for (const save of await savesIn(space)) save.add(entries);
  reloadSaves();
  saveEvents.dispatchEvent(new Event('edit'));
}

/** Tells whether the server lacks anything of an account's: for now, or for good. */
export async function findUnsent(space: number): Promise<'queued' | 'refused' | 'nothing'> {
  const rounds = new Rounds(database, space);
  const writes = [...(await rounds.writes()).values()];
  const saves = new SaveSync(local, space, await allSaveKinds()).unsent();
  if (saves.length > 0 || writes.some(({ refusal }) => refusal !== 'notLoggedIn')) return 'queued';
  return (await rounds.all()).some(({ upload }) => upload !== 'sent') ? 'refused' : 'nothing';
}

/** Moves the rounds that the first release kept for `owner`, or else the guest's own, to an account. */
export async function moveGuestRounds(space: number, owner?: number): Promise<void> {
  const [guest, account] = [new Rounds(database, GUEST), new Rounds(database, space)];
  const writes = await guest.writes();
  const changes: Change[] = [];
  for (const [id, round] of await database.list<LocalRecord>(GUEST, 'round')) {
    if (round.owner !== owner) continue;
    const text = await guest.text(id);
    // Another tab may have moved it meanwhile.
    if (text === undefined) continue;
    changes.push(...additions(space, { ...round, owner: undefined }, text), ...guest.removal(id));
  }
  for (const id of owner === undefined ? writes.keys() : [])
    changes.push(account.queue(id), [guest.key('outbox', id), undefined]);
  await database.write(changes);
}

/** Moves all the guest's things in this browser to an account. */
export async function moveGuestThings(space: number): Promise<void> {
  await addTo(space, await entriesIn(GUEST));
  await moveGuestRounds(space);
  await clearSpace(GUEST, ['figures']);
}

/** Removes a space's saves, and everything on those shelves. */
export async function clearSpace(space: number, shelves: readonly string[] = SHELVES) {
  for (const shelf of shelves) {
    const ids = await database.ids(space, shelf);
    await database.write(ids.map((id) => [[space, shelf, id], undefined]));
  }
  for (const save of await savesIn(space)) save.clear();
  for (const key of space === GUEST ? [] : storedKeys())
    if (key.startsWith(storageKey(space, ''))) local.removeItem(key);
  reloadSaves();
}

/** Removes the things of the accounts that have left this browser, unless some are still unsent. */
export async function clearLeftSpaces(): Promise<void> {
  const spaces = storedKeys().flatMap((key) => /^asobiba\.player(\d+)\./.exec(key)?.[1] ?? []);
  for (const space of new Set(spaces.map(Number))) {
    if ((await findUnsent(space)) === 'nothing' && space !== device.space) await clearSpace(space);
  }
}

function storedKeys(): string[] {
  return attempt(() => Object.keys(localStorage)) ?? [];
}
