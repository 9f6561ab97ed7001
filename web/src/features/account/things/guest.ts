// Offers an account what was played on this browser as a guest.

import { api } from '../../../lib/net/api';
import { me } from '../../../lib/net/me.svelte';
import { database, outbox } from '../../../lib/net/outbox/outbox.svelte';
import { Rounds } from '../../../lib/net/outbox/rounds';
import { device, local } from '../../../lib/storage/device.svelte';
import { GUEST, storageKey } from '../../../lib/storage/save';
import { entriesIn, moveGuestThings } from './spaces';

export interface GuestThings {
  rounds: number;
  /** Those that the server has, which may include shared ones of `rounds`. */
  onlineRounds: number;
  hasSaves: boolean;
}

const declinedKey = () => storageKey(device.space, 'hasDeclinedGuest');

/** Returns undefined if the guest has nothing. */
export async function guestThings(): Promise<GuestThings | undefined> {
  const onlineRounds = me.guestRounds ?? 0;
  const all = await new Rounds(database, GUEST).all();
  const rounds = all.filter(({ owner }) => owner === undefined).length;
  const hasSaves = (await entriesIn(GUEST)).length > 0;
  return rounds + onlineRounds > 0 || hasSaves ? { rounds, onlineRounds, hasSaves } : undefined;
}

export async function takeGuestThings(): Promise<void> {
  const { space } = device;
  if (me.guestRounds !== null) await api('POST me/guest', undefined, { user: space });
  await outbox.flushBriefly();
  await moveGuestThings(space);
  me.guestRounds = null;
}

/** The offer is made again at the next log-in. */
export function declineGuestThings(): void {
  local.setItem(declinedKey(), 'true');
}

export function hasDeclinedGuestThings(): boolean {
  return local.getItem(declinedKey()) !== null;
}
