import type { RoomOutcome } from '$generated/types/RoomOutcome';
import { api } from '../../lib/net/api';
import type { Stay } from './stay.svelte';
import { describeRatingChange, t } from './text';

/** What became of a room, or of the player's match in it. */
export interface News {
  title: string;
  advice: string;
  /** The id of the round that they missed the end of. */
  record?: string;
}

export function plainNews(kind: 'restarting' | 'gone' | 'emptied' | 'unknown'): News {
  return { title: t(`closed.${kind}`), advice: t(`closed.${kind}.advice`) };
}

export function fetchOutcome(code: string): Promise<RoomOutcome | null> {
  return api(`GET rooms/${code}/outcome`);
}

export function isOwnForfeit({ record, seat }: RoomOutcome): boolean {
  return record.byForfeit && record.winner !== seat;
}

export function newsOf(outcome: RoomOutcome): News {
  const kind = isOwnForfeit(outcome) ? 'forfeited' : 'missed';
  const { ratingChange, record } = outcome;
  const rating = ratingChange === null ? t('ratingKept') : describeRatingChange(ratingChange);
  return { title: t(kind), advice: `${t(`${kind}.advice`)} ${rating}`, record: record.id };
}

/** For a player who has been away from their match. Only the server knows whether it counted. */
export async function newsOfMatch(stay: Stay): Promise<News> {
  try {
    const outcome = await fetchOutcome(stay.room.code);
    if (outcome && !stay.seenRounds.includes(outcome.record.id)) return newsOf(outcome);
    return plainNews(stay.line.closed ? 'gone' : 'unknown');
  } catch {
    return plainNews('unknown');
  }
}
