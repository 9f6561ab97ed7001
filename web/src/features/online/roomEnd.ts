import type { RoomOutcome } from '$generated/types/RoomOutcome';
import { api } from '../../lib/net/api';
import type { RoomConnection } from './roomConnection.svelte';
import { describeRatingChange, t } from './text';

/** Describes how a room, or the player's match in it, has ended. */
export interface RoomEndNotice {
  title: string;
  advice: string;
  /** The record id of the round whose end the player missed. */
  record?: string;
}

export function plainNotice(kind: 'restarting' | 'gone' | 'emptied' | 'unknown'): RoomEndNotice {
  return { title: t(`closed.${kind}`), advice: t(`closed.${kind}.advice`) };
}

export function fetchOutcome(code: string): Promise<RoomOutcome | null> {
  return api(`GET rooms/${code}/outcome`);
}

export function isOwnForfeit({ record, seat }: RoomOutcome): boolean {
  return record.byForfeit && record.winner !== seat;
}

export function noticeOf(outcome: RoomOutcome): RoomEndNotice {
  const kind = isOwnForfeit(outcome) ? 'forfeited' : 'missed';
  const { ratingChange, record } = outcome;
  const rating = ratingChange === null ? t('ratingKept') : describeRatingChange(ratingChange);
  return { title: t(kind), advice: `${t(`${kind}.advice`)} ${rating}`, record: record.id };
}

/** Asks the server how a match ended while the player was away, and whether it counted. */
export async function noticeOfMatch(connection: RoomConnection): Promise<RoomEndNotice> {
  try {
    const outcome = await fetchOutcome(connection.room.code);
    if (outcome && !connection.seenRounds.includes(outcome.record.id)) return noticeOf(outcome);
    return plainNotice(connection.socket.closed ? 'gone' : 'unknown');
  } catch {
    return plainNotice('unknown');
  }
}
